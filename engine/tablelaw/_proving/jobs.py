"""The work that one process does at a time. What it gives back can be stored if nothing failed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import Any, Final

import attrs

from tablelaw._core.errors import RuleError
from tablelaw._proving import real_games, replay
from tablelaw._proving.checking import Trial, faults, laws_at_fault, with_default_options
from tablelaw._proving.declaring import Law, short_path
from tablelaw._proving.failures import Failure, failure_of, subject_of
from tablelaw._proving.plans import Plan, Task, jobs_of, laws_in, spec_of
from tablelaw._proving.real_games import Game, Moment
from tablelaw._proving.theorems import Spec, a_move_follows_the_laws, a_new_game_is_lawful
from tablelaw._symbolic import branches, calls
from tablelaw._symbolic.allowed import Unsupported
from tablelaw._symbolic.branches import Branch
from tablelaw._symbolic.flow import Raised
from tablelaw._symbolic.prover import Claim, Finding, findings

_RIVAL_GAMES: Final = 30  # in which a shorter counterexample is looked for
_GUIDED_GAMES: Final = 8


@attrs.define
class Outcome:
    """Laws are given by their numbers, since another process has other functions."""

    failures: list[tuple[tuple[int, ...], Failure]] = attrs.Factory(list)
    covered: dict[str, Any] = attrs.Factory(dict)
    calls: list[tuple[str, str]] = attrs.Factory(list)  # the file of a caller, and what it called
    met: list[str] = attrs.Factory(list)  # the branches that no real game took
    reached: list[str] = attrs.Factory(list)  # those of them that an input of the solver's took
    left_open: list[int] = attrs.Factory(list)  # which of the plan's laws need induction

    def add(self, plan: Plan, failure: Failure) -> set[int]:
        numbers = tuple(n for n, law in enumerate(laws_in(plan.paths)) if law in failure.laws)
        self.failures.append((numbers, attrs.evolve(failure, laws=())))
        return set(numbers)


def try_real_games(plan: Plan) -> Outcome:
    """Tries the laws on real games, and notes the branches that those take."""
    outcome, spec, rng = Outcome(), _for_real_states(plan), Random(0)
    games = [*real_games.steered_games(spec, real_games.set_ups(spec), rng)]
    games += islice(real_games.directed_games(spec, [games[0].start], rng), 0, None, 2)
    sample: dict[Any, Moment] = {}
    for moment in real_games.moments(spec, games, rng):
        sample.setdefault(real_games.outline(spec, moment), moment)
    # The game's own laws are too many to try at every move, and are tried that way by its tests.
    everything = () if spec.all_laws else real_games.moments(spec, games, rng)
    plan = _search(plan, everything, outcome)
    ends = [reduce(spec.game.apply, actions, start) for start, actions in games]
    with replay.measuring(spec) as meter:
        _search(plan, sample.values(), outcome)
        # The hypothesis is under proof too. Some of its branches need a position such as a whole
        # pyramid, which the solver takes minutes to find or to rule out.
        for state in ends:
            spec.game.violations(state)
    _note_coverage(outcome, replay.covered(meter, spec))
    return outcome


def _note_coverage(outcome: Outcome, covered: replay.Covered) -> None:
    for file, (lines, arcs) in covered.items():
        outcome.covered[short_path(file)] = sorted(lines), sorted(arcs)


def look_for_a_real_game(plan: Plan, guide: Trial) -> Outcome:
    """A longer search, for laws that the solver has found a position against."""
    outcome, spec, rng = Outcome(), _for_real_states(plan), Random(1)
    state = guide.arguments[0]
    if guide.theorem is a_new_game_is_lawful:
        with suppress(RuleError):
            _search(plan, [Moment(Game(spec.game.new_game(*guide.arguments), []), guide)], outcome)
    if not isinstance(state, spec.game.State) or spec.game.violations(state):
        return outcome
    starts = [spec.game.new_game(state.players, state.rules), *real_games.set_ups(spec)]
    move = guide.arguments[1] if guide.theorem is a_move_follows_the_laws else None
    if move and spec.laws[0].kind == "invariant":
        with suppress(RuleError):
            state = spec.game.apply(state, move)  # it is the next state that breaks the law
    games = chain(
        real_games.games_towards(spec, state, move, _GUIDED_GAMES, rng),
        real_games.directed_games(spec, starts[: 1 + len(spec.game.PLAYERS)], rng),
        real_games.steered_games(spec, starts[:1] * _RIVAL_GAMES + starts * 3, rng),
    )
    _search(plan, _with_the_guides_move(real_games.moments(spec, games, rng), guide), outcome)
    return outcome


def _with_the_guides_move(moments: Iterable[Moment], guide: Trial) -> Iterator[Moment]:
    for moment in moments:
        yield moment
        if moment.trial.theorem is guide.theorem and guide.arguments[1:]:
            arguments = moment.trial.arguments[0], *guide.arguments[1:]
            if arguments[0].players == guide.arguments[0].players:
                yield Moment(moment.game, Trial(guide.theorem, arguments))


def _for_real_states(plan: Plan) -> Spec:
    return attrs.evolve(spec_of(attrs.evolve(plan, by_induction=())), is_real=True)


def _search(plan: Plan, moments: Iterable[Moment], outcome: Outcome) -> Plan:
    """Gives the plan without the laws that have failed."""
    spec = _for_real_states(plan)
    for moment in moments:
        while found := faults(spec, moment.trial):
            failed = outcome.add(plan, _from_a_short_game(spec, moment, found[0]))
            if spec.all_laws or not failed or not (plan := plan.without(failed)).wanted:
                return plan
            spec = _for_real_states(plan)
    return plan


def _from_a_short_game(spec: Spec, moment: Moment, fault: Claim | Exception) -> Failure:
    def same_fault(trial: Trial) -> Claim | Exception | None:
        return next((x for x in faults(spec, trial) if _sort_of(spec, x) == sort), None)

    sort, rng = _sort_of(spec, fault), Random(2)
    if moment.game.actions and not spec.all_laws:
        for game in real_games.steered_games(spec, [moment.game.start] * _RIVAL_GAMES, rng):
            shorter = Game(game.start, game.actions[: len(moment.game.actions)])
            others = real_games.moments(spec, [shorter], rng)
            moment = next((other for other in others if same_fault(other.trial)), moment)
    if moment.game.actions:
        moment = real_games.shrunk(spec, moment, lambda trial: same_fault(trial) is not None)
    fault = same_fault(moment.trial) or fault
    return failure_of(spec, moment.trial, fault, laws_at_fault(spec, fault), moment.game)


def _sort_of(spec: Spec, fault: Claim | Exception) -> Any:
    return fault.about if isinstance(fault, Claim) else (type(fault), laws_at_fault(spec, fault))


def prove(plan: Plan, name: str, covered: dict[str, Any]) -> Outcome:
    """Proves one job. After a law of a user's fails, it goes on with the others."""
    branches.WANTED.clear()
    for file, (lines, arcs) in covered.items():
        branches.WANTED[str(Path.cwd() / file)] = set(lines), set(map(tuple, arcs))
    outcome, files = Outcome(), set(replay.files_under_proof(spec_of(plan)))
    for task in jobs_of(plan)[name]:
        while failures := [*_failures(spec_of(plan), task)]:
            failed = [outcome.add(plan, failure) for failure in failures]
            is_assumed = any(numbers & set(plan.by_induction) for numbers in failed)
            if spec_of(plan).all_laws or is_assumed or not all(failed):
                return outcome
            if not (plan := plan.without(set().union(*failed))).wanted:
                return outcome
    # This process may have worked on another game too, which is no part of what is stored here.
    met = [branch for branch in branches.MET if branch.file in files]
    outcome.met = sorted(map(_place, met))
    outcome.reached = sorted(_place(branch) for branch in met if not branch.is_wanted)
    _note_coverage(outcome, branches.WANTED)
    own = [pair for pair in calls.CALLED if pair[0] and not files.isdisjoint(map(_file, pair))]
    outcome.calls = sorted({(short_path(_file(caller)), _name(called)) for caller, called in own})
    return outcome


def _file(function: Any) -> str:
    return str(function.__code__.co_filename)


def _name(function: Any) -> str:
    return f"{function.__module__}.{function.__qualname__}"


def _place(branch: Branch) -> str:
    way = "into" if branch.enters else "past"
    return f"{short_path(branch.file)}:{branch.head.start}, {way} its body"


def _failures(spec: Spec, task: Task) -> Iterator[Failure]:
    said = set[str]()
    for finding in findings(task.theorem, spec, task.case, task.focus):
        failure = _judged(spec, task, finding)
        if failure and failure.subject not in said:
            said.add(failure.subject)
            yield failure
        if failure and not isinstance(finding.what, Claim):
            return  # nothing that comes after an error means anything


def _judged(spec: Spec, task: Task, finding: Finding) -> Failure | None:
    """CPython has the last word on what the solver has found."""
    what, laws = finding.what, _laws_of(spec, finding.what)
    subject = subject_of(laws[0] if laws else getattr(what, "about", task.theorem.__name__))
    if finding.arguments is None:
        return Failure("time-out", subject, _where(what), tuple(laws))
    trial = Trial(task.theorem, finding.arguments)
    with replay.measuring(spec) as meter:
        found = faults(spec, trial)
    for file, (_, arcs) in branches.WANTED.items():
        arcs |= replay.arcs_in(meter, file)
    found.sort(
        key=lambda fault: (
            not (isinstance(fault, Claim) and fault.about == getattr(what, "about", None))
        )
    )
    if found and (not laws or laws == laws_at_fault(spec, found[0]) or spec.all_laws):
        return _from_a_plain_position(spec, trial, found[0])
    own = [fault for fault in found if laws == laws_at_fault(spec, fault)]
    if own:
        return _from_a_plain_position(spec, trial, own[0])
    if isinstance(what, Raised) and what.kind is Unsupported:
        return Failure("unsupported", subject, f"{_where(what)}: {what.error}", tuple(laws))
    if isinstance(what, Branch) and not what.is_wanted:
        return None
    if found:  # another law's error has hidden this one's, and goes first
        return _from_a_plain_position(spec, trial, found[0])
    return Failure("disagreement", subject, f"{_where(what)}\n{trial.arguments!r}", tuple(laws))


def _from_a_plain_position(spec: Spec, trial: Trial, fault: Claim | Exception) -> Failure:
    def same_fault(other: Trial) -> Claim | Exception | None:
        return next((x for x in faults(spec, other) if _sort_of(spec, x) == sort), None)

    sort = _sort_of(spec, fault)
    trial = with_default_options(spec, trial, same_fault)
    fault = same_fault(trial) or fault
    return failure_of(spec, trial, fault, laws_at_fault(spec, fault))


def _laws_of(spec: Spec, what: Any) -> list[Law]:
    if isinstance(what, Claim):
        return [what.about] if isinstance(what.about, Law) else []
    every = (*spec.laws, *spec.kept, *spec.assumed, *spec.all_laws)
    within = what.within if isinstance(what, Raised) else ()
    return [law for function in reversed(within) for law in every if law.function is function][:1]


def _where(what: Any) -> str:
    if isinstance(what, Branch):
        return f"the branch at {_place(what)}"
    return f"{short_path(what.file)}:{what.line}" if isinstance(what, Raised) else ""

"""Tests somebody's implementation against the reference, through the protocol."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any, Final

from tablelaw._conform.blame import Charge, blame
from tablelaw._conform.candidate import Candidate, Misbehaved
from tablelaw._conform.clues import refusal
from tablelaw._conform.report import Fault, Report
from tablelaw._conform.shrinking import disturbing_refusal, shrink
from tablelaw._conform.trial import Difference, Script, Trial, Unsupported
from tablelaw._core.clauses import clauses
from tablelaw._core.errors import RuleError
from tablelaw._core.kit import Kit
from tablelaw._records.record import Record
from tablelaw._records.referee import Entry

_MOST_CRASHES: Final = 5
_SEEDED_GAMES: Final = 2  # at each player count
_USUAL_PLAYERS: Final = 3


def starts(kit: Kit, players: Iterable[int] | None, rules: Any) -> list[Any]:
    """A new game for each of these player counts that goes with these rules."""
    found, refusals = [], []
    for count in kit.game.PLAYERS if players is None else players:
        try:
            found.append(kit.game.new_game(count, rules))
        except RuleError as error:
            refusals.append(error)
    if not found:
        raise refusals[0] if refusals else ValueError("no player count is given")
    return found


def scripts(kit: Kit, set_ups: Sequence[Any], rng: Random) -> Iterator[Script]:
    """The directed games are the same at every seed, and so is all that they cover."""
    usual = min(set_ups, key=lambda start: abs(start.players - _USUAL_PLAYERS))
    for start in set_ups:
        games = [*kit.trials.directed_games(start, Random(0), start is usual)]
        games += [kit.trials.steered_game(start, rng) for _ in range(_SEEDED_GAMES)]
        yield from (Script(start.players, actions) for actions in games)


def conform(
    kit: Kit,
    candidate: Candidate,
    players: Iterable[int] | None,
    rules: Any,
    seed: int,
    progress: Callable[[Sequence[Script]], Iterable[Script]] = iter,
) -> Report:
    run = _Run(Trial(kit, rules, candidate))
    rng = Random(seed)
    set_ups = starts(kit, players, rules)
    report, trial = run.report, run.trial
    try:
        for start in set_ups:
            run.play(Script(start.players, []), None)
        report.games = 0
        set_ups = [start for start in set_ups if start.players not in report.skipped]
        games = list(scripts(kit, set_ups, rng)) if set_ups and not run.given_up else []
        cut_short = [script for script in progress(games) if run.play(script, rng)]
        # A fault that ends games early hides others, so those games are played again without it.
        trial.avoided = {charge.clue for charge in blame(run.differences, trial.agreements)}
        for script in cut_short:
            run.play(script, rng)
        run.confirm_differences()
        report.positions = trial.compared
        seen = dict(chain(*trial.agreements.values(), *[found.clues for found in run.differences]))
        run.bring_charges()
    finally:
        candidate.stop()
    for id in [clause.id for clause in clauses(kit.game.NAME)]:
        used = report.exercised if id in seen else report.not_exercised
        (report.invisible if id in kit.trials.invisible else used).append(id)
    if not report.games and report.ok:
        report.error = "nothing was tested: the candidate supports none of these set-ups"
    return report


class _Run:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.report = trial, Report(trial.kit.trials.advice)
        self.differences: list[Difference] = []
        self.crashes, self.given_up = 0, False

    def play(self, script: Script, rng: Random | None) -> bool:
        """Whether the game ended early, because the two disagreed about the turn."""
        difference = None
        try:
            for difference in () if self.given_up else self.trial.run(script, rng):
                if not self.differences:
                    self.trial.candidate.expect_silence()
                self.differences.append(difference)
            self.report.games += not self.given_up
        except Unsupported as reason:
            self.report.skipped[script.players] = str(reason)
        except Misbehaved as error:
            self._note(error)
        return difference is not None and difference.subject == "turn"

    def confirm_differences(self) -> None:
        """Replies that have fallen out of step with the requests are no evidence on any rule."""
        try:
            if self.differences:
                self.trial.candidate.expect_silence()
        except Misbehaved as error:
            self.differences.clear()
            self._note(error)

    def _note(self, error: Misbehaved) -> None:
        """Keeps the first breach of the protocol. After a crash, other games may tell more."""
        trial, report = self.trial, self.report
        trial.candidate.stop()
        self.crashes += 1
        self.given_up = not error.may_restart or self.crashes >= _MOST_CRASHES
        if report.error is None:
            report.error = str(error)
            report.stderr = trial.candidate.stderr.decode(errors="replace").strip()
            found = Difference(trial.current, "turn", [], "a reply", str(error))
            # A crash at an illegal action is a failure to refuse it.
            offered = trial.offered if error.may_restart else None
            report.faults.append(self._fault(offered, [], found))

    def bring_charges(self) -> None:
        faults: dict[str, Fault] = {}
        for charge in blame(self.differences, self.trial.agreements):
            clause, found = self._shortest(charge)
            suspects = charge.suspects if clause == charge.clue[0] else []
            faults.setdefault(clause, self._fault(clause, suspects, found))
        self.report.faults[:0] = faults.values()

    def _shortest(self, charge: Charge) -> tuple[str, Difference]:
        clue, example = charge.clue, charge.example
        try:
            if not self.given_up and (shorter := shrink(self.trial, example, clue)):
                return clue[0], shorter
            if not self.given_up and (disturbed := disturbing_refusal(self.trial, example, clue)):
                return disturbed
        except Misbehaved as error:
            self._note(error)
        return clue[0], example

    def _fault(self, clause: str | None, suspects: list[str], found: Difference) -> Fault:
        game, (players, actions) = self.trial.game, found.script
        state, entries = game.new_game(players, self.trial.rules), []
        for number, action in enumerate(actions, 1):
            turn = game.to_move(state)
            entry = Entry(action, turn if isinstance(turn, int) else None)
            if not refusal(self.trial.kit, state, action):
                state = game.apply(state, action)
            elif number < len(actions):
                entry = Entry(comment=f"offered and refused: {action}")
            entries.append(entry)
        if found.subject == "scores":
            entries.append(Entry(scores=game.scores(state)))
        record = Record(game.NAME, players, entries, rules=self.trial.rules)
        return Fault(clause, suspects, found.expected, found.came, str(record), state, found.cause)

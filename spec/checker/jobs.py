"""Shares out the theorems' cases, and proves them on every core."""

import gc
import multiprocessing
import pkgutil
import runpy
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from itertools import product
from random import Random
from time import process_time
from typing import Any, NamedTuple

import tablelaw
from spec.checker.citations import names_of
from spec.checker.report import described, vacuous
from spec.laws import theorems
from spec.laws.kinds import Law
from spec.laws.theorems import Spec
from spec.prover.proving import EFFORT, Prover
from spec.prover.shapes import Other, fits
from spec.prover.solver import TimedOut

Case = tuple[Any, ...]  # a theorem, then the shapes of its arguments after the game
# The kinds of law that each part of the work establishes.
PARTS = {
    "moves": {"forbids", "permits", "effect", "invariant"},
    "lists": {"forbids", "permits"},
    "answers": {"answer", "knowledge"},
    "violations": {"invariant"},
    "set-up": {"forbids_set_up", "default", "set_up", "invariant"},
    "one next state": set(),
}
PARTS["examples"] = set().union(*PARTS.values()) - {"knowledge"}
_LONGEST_GAME = 1000


class Request(NamedTuple):
    game: str
    clauses: tuple[str, ...] = ()  # by default, all
    own_laws: str | None = None  # a file of laws to prove, in place of the rulebook's
    engine: str | None = None  # where to import the game from, if not from the package
    effort: int = EFFORT

    def spec(self) -> Spec:
        package = f"spec.laws.{self.game.replace('-', '_')}"
        rulebook = _laws(vars(import_module(f"{package}.laws")))
        wanted = _laws(runpy.run_path(self.own_laws)) if self.own_laws else rulebook
        return Spec(
            pkgutil.resolve_name(self.engine) if self.engine else tablelaw.game(self.game),
            import_module(f"{package}.packing"),
            import_module(f"{package}.cases"),
            rulebook,
            tuple(sorted([law for law in rulebook if law.kind == "forbids"], key=lambda x: x.row)),
            tuple(law for law in wanted if law.clause in self.clauses or not self.clauses),
        )


class Job(NamedTuple):
    request: Request
    part: str
    group: int = 0


class Outcome(NamedTuple):
    job: Job
    cases: int
    seconds: float
    called: set[str]
    failure: str | None


def _laws(names: dict[str, Any]) -> tuple[Law, ...]:
    return tuple(value for value in names.values() if isinstance(value, Law))


def jobs(request: Request) -> Iterator[Job]:
    spec, is_whole = request.spec(), not (request.clauses or request.own_laws)
    for part, kinds in PARTS.items():
        if is_whole or kinds & {law.kind for law in spec.wanted}:
            groups = len(spec.cases.GROUPS) if part == "moves" else 1
            yield from (Job(request, part, group) for group in range(groups))


def _cases(job: Job, cases: Any) -> Iterator[Case]:
    theorem: Any
    if job.part == "moves":
        moves = [(m, True) for m in cases.MOVES] + [(m, False) for m in cases.MISTAKES]
        for state, move in product(cases.GROUPS[job.group], moves):
            yield theorems.apply_follows_the_laws, state, *move
    elif job.part == "lists":
        theorem = theorems.legal_actions_lists_each_lawful_move_once
        yield from product([theorem], cases.STATES, cases.LISTED)
    elif job.part == "answers":
        yield from product([theorems.the_answers_follow_the_laws], cases.STATES)
    elif job.part == "violations":
        yield from product([theorems.violations_accepts_just_the_lawful_states], cases.STATES)
        yield from product([theorems.violations_accepts_only_states_with_a_case], cases.ANY_STATES)
    elif job.part == "set-up":
        counts = [*cases.PLAYERS, Other(int, tuple(cases.PLAYERS))]
        yield from product([theorems.a_new_game_is_lawful], counts, [cases.RULES])
    elif job.part == "one next state":
        theorem = theorems.the_laws_leave_one_next_board
        for board, move in product(cases.BOARDS.values(), cases.MOVES):
            yield theorem, board, move._replace(seat=None), board, board


def _without_examples(prover: Prover, job: Job, spec: Spec) -> set[Any]:
    cases, missing = spec.cases, {law for law in spec.wanted if law.kind in PARTS["examples"]}
    for theorem, *shapes in _cases(job._replace(part="set-up"), cases):
        missing = prover.without_example(theorem, [spec, *shapes], missing)
    pairs = [(board, board) for board in cases.BOARDS.values()]
    for (board, other), move in product(cases.EXAMPLES + pairs, cases.MOVES + cases.MISTAKES):
        if missing:
            shapes = [spec, board, move, other, cases.answers(board.players)]
            missing = prover.without_example(theorems.every_law_can_fail, shapes, missing)
    return missing


def _played_states(name: str) -> Iterator[Any]:
    """States of real games. As examples they spare Z3 a search whose length is a matter of luck."""
    with suppress(Exception):  # a faulty engine is for the proofs to report
        for players, seed in product(tablelaw.game(name).PLAYERS, range(3)):
            table, rng = tablelaw.Table(name, players, seed=seed), Random(seed)
            while table.turn is not None and len(table.steps) < _LONGEST_GAME:
                table.advance(tablelaw.bots.greedy(table.view(table.turn), rng))
            yield from (*[step.before for step in table.steps], table.state)


def _vacuous_case(prover: Prover, job: Job, spec: Spec) -> str | None:
    theorem, played = theorems.the_case_is_possible, list(_played_states(job.request.game))
    for number, shape in enumerate(spec.cases.STATES, 1):
        known = (any(theorem(spec, state)) for state in played if fits(state, shape))
        if not any(known) and prover.without_example(theorem, [spec, shape], {"the case"}):
            return f"vacuous: no state of case {number} of {job.request.game} is lawful"
    return None


def work(job: Job) -> Outcome:
    spec, prover, began = job.request.spec(), Prover(job.request.effort), process_time()
    count, failure = 0, None
    for theorem, *shapes in _cases(job, spec.cases):
        count += 1
        if found := prover.failure(theorem, [spec, *shapes]):
            failure = described(found, spec, theorem)
            if found.kind == "counterexample":
                break
    if job.part == "examples":
        try:
            failure = _vacuous_case(prover, job, spec) or vacuous(
                _without_examples(prover, job, spec)
            )
        except TimedOut:
            failure = "time-out in the search for an example of each law and case"
    called = names_of(prover.evaluator.called)
    return Outcome(job, count, process_time() - began, called, failure)


def outcomes(requests: list[Request]) -> Iterator[Outcome]:
    """The outcome of each job as it ends, up to the first counterexample."""
    waiting = [job for request in requests for job in jobs(request)]
    waiting.sort(key=lambda job: (list(PARTS).index(job.part), job.group))
    # Nearly all that a job makes is kept until it ends, so collecting garbage only costs time.
    with multiprocessing.get_context("spawn").Pool(None, gc.disable, maxtasksperchild=1) as pool:
        for outcome in pool.imap_unordered(work, waiting):
            yield outcome
            if (outcome.failure or "").startswith("counterexample"):
                return

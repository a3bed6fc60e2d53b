"""Proves the laws in some files: first on real games, and then for every state."""

import inspect
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Final, Protocol

import attrs

from tablelaw._proving import jobs
from tablelaw._proving.declaring import Law, LawError
from tablelaw._proving.failures import Failure
from tablelaw._proving.jobs import Outcome
from tablelaw._proving.plans import Plan, completeness, is_small, jobs_of, laws_in, spec_of
from tablelaw._proving.running import Job, outcomes
from tablelaw._proving.store import Store
from tablelaw._proving.workers import Pool
from tablelaw._registry import game

_REAL_GAMES: Final = "real games"


class Watcher(Protocol):
    def expect(self, count: int) -> None: ...
    def finished(self, name: str, verdict: str) -> None: ...
    def failed(self, failure: Failure) -> None: ...


@attrs.define
class Result:
    laws: list[Law] = attrs.Factory(list)
    failures: list[Failure] = attrs.Factory(list)
    finished: set[Law] = attrs.Factory(set)  # the laws for which every job has ended
    unsettled: set[str] = attrs.Factory(set)  # the games in which a failure leaves no law proved
    ran: list[str] = attrs.Factory(list)
    reused: list[str] = attrs.Factory(list)
    outcomes: list[Outcome] = attrs.Factory(list)

    def failure_of(self, law: Law) -> Failure | None:
        return next((failure for failure in self.failures if law in failure.laws), None)

    def is_proved(self, law: Law) -> bool:
        return law in self.finished and law.game not in self.unsettled and not self.failure_of(law)

    @property
    def is_all_proved(self) -> bool:
        return not self.failures and all(map(self.is_proved, self.laws))

    @property
    def unreachable(self) -> list[str]:
        """The branches that no input of any theorem takes. Only a whole proof can tell."""
        met = {branch for outcome in self.outcomes for branch in outcome.met}
        reached = {branch for outcome in self.outcomes for branch in outcome.reached}
        return sorted(met - reached) if self.is_all_proved else []


def plans_for(paths: Sequence[Path], clauses: Collection[str]) -> list[Plan]:
    own = tuple(dict.fromkeys(path.resolve() for path in paths))
    laws = laws_in(own)
    for id in clauses:
        if id not in {law.clause for law in laws}:
            raise LawError(f"none of these laws is about {id}")
    asked = [law for law in laws if not clauses or law.clause in clauses]
    plans = []
    for name in dict.fromkeys(law.game for law in asked):
        if not inspect.isfunction(game(name).apply):
            raise LawError(
                "a proof reads the source of the rules, which this compiled build does not run;"
                " install tablelaw[prove] again, without TABLELAW_COMPILE"
            )
        is_complete = bool(completeness(own, name))
        # A user's law may rely on an invariant of another clause.
        helpers = [law for law in laws if law.kind == "invariant" and not is_complete]
        wanted = {law for law in (*asked, *helpers) if law.game == name}
        numbers = tuple(n for n, law in enumerate(laws) if law in wanted)
        plans.append(Plan(own, name, numbers, is_complete and not clauses))
    return plans


@attrs.define
class Session:
    pool: Pool
    store: Store
    watcher: Watcher
    result: Result = attrs.Factory(Result)
    _covered: dict[str, dict[str, Any]] = attrs.Factory(dict)

    def prove(self, plans: list[Plan]) -> Result:
        self.result.laws = [law for plan in plans for law in _laws(plan, plan.wanted)]
        self.watcher.expect(len(plans))
        self._run([Job(plan, _REAL_GAMES, jobs.try_real_games) for plan in plans])
        plans = [self._with_induction(plan) for plan in self._what_is_left(plans)]
        while plans := self._what_is_left(plans):
            self._run_proofs(plans, jobs.prove)
            # What relied on an invariant that has failed is proved again without it.
            again = [plan for plan in plans if self._has_lost_an_invariant(plan)]
            self.result.finished.update(*[_laws(p, p.wanted) for p in plans if p not in again])
            plans = again
        return self.result

    def _failed(self, plan: Plan) -> set[int]:
        return {n for n, law in enumerate(laws_in(plan.paths)) if self.result.failure_of(law)}

    def _has_lost_an_invariant(self, plan: Plan) -> bool:
        return not self._failed(plan).isdisjoint(plan.by_induction)

    def _is_needed(self, job: Job) -> bool:
        is_open = not self._failed(job.plan).issuperset(job.plan.wanted)
        return is_open and not self._has_lost_an_invariant(job.plan)

    def _what_is_left(self, plans: list[Plan]) -> list[Plan]:
        left = []
        for plan in plans:
            standing = tuple(n for n in plan.by_induction if n not in self._failed(plan))
            left.append(attrs.evolve(plan.without(self._failed(plan)), by_induction=standing))
        return [plan for plan in left if plan.wanted and plan.game not in self.result.unsettled]

    def _run_proofs(self, plans: list[Plan], work: Any) -> list[Outcome]:
        """Small cases go first: counterexamples and branches' inputs are quick to find there."""
        self.watcher.expect(sum(len(jobs_of(plan)) for plan in plans))
        found = []
        for are_small in True, False:
            found += self._run(
                [
                    Job(plan, name, work, (name, self._covered[plan.game]))
                    for plan in (plans if are_small else plans[::-1])  # the longest job first
                    for name in jobs_of(plan)
                    if is_small(plan, name) == are_small
                ]
            )
        return found

    def _with_induction(self, plan: Plan) -> Plan:
        """A user's invariant needs induction, unless it holds of every valid state."""
        invariants = tuple(n for n in plan.wanted if laws_in(plan.paths)[n].kind == "invariant")
        if spec_of(plan).all_laws or not invariants:
            return plan
        tries = self._run_proofs([attrs.evolve(plan, wanted=invariants)], _try_without_induction)
        open_ones = {invariants[n] for outcome in tries for n in outcome.left_open}
        done = set(invariants) - open_ones
        self.result.finished.update(_laws(plan, done))
        return attrs.evolve(plan.without(done), by_induction=tuple(sorted(open_ones)))

    def _run(self, waiting: list[Job]) -> list[Outcome]:
        start = len(self.result.outcomes)
        for job, outcome, is_reused in outcomes(waiting, self.pool, self.store, self._is_needed):
            name = f"{job.plan.game}: {job.name}"
            (self.result.reused if is_reused else self.result.ran).append(name)
            self.result.outcomes.append(outcome)
            self.watcher.finished(name, "reused" if is_reused else _verdict(job, outcome))
            for numbers, failure in outcome.failures:
                self._report(job.plan, numbers, failure)
            self._covered[job.plan.game] = _joined(self._covered.get(job.plan.game, {}), outcome)
        return self.result.outcomes[start:]

    def _report(self, plan: Plan, numbers: tuple[int, ...], failure: Failure) -> None:
        laws, is_ours = _laws(plan, numbers), bool(spec_of(plan).all_laws)
        if is_ours or not laws:
            self.result.unsettled.add(plan.game)
        known = self.result.failures
        if any(x.laws == laws and (laws or x.subject == failure.subject) for x in known):
            return
        if failure.kind == "counterexample" and failure.trial and laws and not is_ours:
            found = jobs.look_for_a_real_game(attrs.evolve(plan, wanted=numbers), failure.trial)
            failure = found.failures[0][1] if found.failures else failure
        known.append(attrs.evolve(failure, laws=laws))
        self.watcher.failed(known[-1])


def _joined(covered: dict[str, Any], outcome: Outcome) -> dict[str, Any]:
    """What CPython has covered so far, with the arcs that this job's inputs took."""
    return covered | {
        file: (lines, sorted({*map(tuple, arcs), *covered.get(file, ((), ()))[1]}))
        for file, (lines, arcs) in outcome.covered.items()
    }


def _laws(plan: Plan, numbers: Collection[int]) -> tuple[Law, ...]:
    return tuple(laws_in(plan.paths)[n] for n in numbers)


def _try_without_induction(plan: Plan, name: str, covered: dict[str, Any]) -> Outcome:
    """An invariant that fails here may still be true. Only a disagreement is held against it."""
    outcome = jobs.prove(plan, name, covered)
    failed = {n for numbers, _ in outcome.failures for n in numbers or plan.wanted}
    outcome.left_open = sorted(map(plan.wanted.index, failed))
    outcome.failures = [pair for pair in outcome.failures if pair[1].kind == "disagreement"]
    return outcome


def _verdict(job: Job, outcome: Outcome) -> str:
    if outcome.failures:
        return "failed"
    return "tried" if job.name == _REAL_GAMES or outcome.left_open else "proved"

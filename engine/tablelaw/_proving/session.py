"""Proves the laws in some files: first on real games, and then for every state."""

import inspect
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Executor, as_completed
from pathlib import Path
from typing import Any, Final, NamedTuple, Protocol

import attrs

from tablelaw._proving import jobs
from tablelaw._proving.declaring import Law, LawError
from tablelaw._proving.failures import Failure
from tablelaw._proving.fingerprints import digest, fingerprint
from tablelaw._proving.jobs import Outcome
from tablelaw._proving.plans import Plan, completeness, jobs_of, laws_in, spec_of
from tablelaw._proving.store import Store
from tablelaw._registry import game

_REAL_GAMES: Final = "real games"


class Watcher(Protocol):
    def expect(self, count: int) -> None: ...
    def finished(self, name: str, verdict: str) -> None: ...
    def failed(self, failure: Failure) -> None: ...


@attrs.define
class Result:
    laws: list[Law]
    failures: list[Failure] = attrs.Factory(list)
    unsettled: set[str] = attrs.Factory(set)  # the games whose other laws are left unproved
    ran: list[str] = attrs.Factory(list)
    reused: list[str] = attrs.Factory(list)
    outcomes: list[Outcome] = attrs.Factory(list)

    def failure_of(self, law: Law) -> Failure | None:
        return next((failure for failure in self.failures if law in failure.laws), None)

    def is_proved(self, law: Law) -> bool:
        return law.game not in self.unsettled and self.failure_of(law) is None

    @property
    def unreachable(self) -> list[str]:
        """The branches that no input of any theorem takes."""
        met = {branch for outcome in self.outcomes for branch in outcome.met}
        return sorted(met - {branch for outcome in self.outcomes for branch in outcome.reached})


class _Job(NamedTuple):
    plan: Plan
    name: str
    work: Callable[..., Outcome]
    arguments: tuple[Any, ...] = ()


def plans_for(paths: Sequence[Path], clauses: Collection[str]) -> list[Plan]:
    own = tuple(dict.fromkeys(path.resolve() for path in paths))
    laws = laws_in(own)
    for id in clauses:
        if id not in {law.clause for law in laws}:
            raise LawError(f"{id} has no law")
    wanted = [n for n, law in enumerate(laws) if not clauses or law.clause in clauses]
    plans = []
    for name in dict.fromkeys(laws[n].game for n in wanted):
        if not inspect.isfunction(game(name).apply):
            raise LawError(
                "the prover reads the rules' source, which this compiled build does not run;"
                " install tablelaw[prove] without TABLELAW_COMPILE"
            )
        numbers = tuple(n for n in wanted if laws[n].game == name)
        plans.append(Plan(own, name, numbers, not clauses and bool(completeness(own, name))))
    return plans


@attrs.define
class Session:
    pool: Executor
    store: Store
    watcher: Watcher
    result: Result = attrs.Factory(lambda: Result([]))
    _covered: dict[str, dict[str, Any]] = attrs.Factory(dict)

    def prove(self, plans: list[Plan]) -> Result:
        self.result.laws = [laws_in(plan.paths)[n] for plan in plans for n in plan.wanted]
        for job, outcome in self._run([_Job(p, _REAL_GAMES, jobs.try_real_games) for p in plans]):
            self._covered[job.plan.game] = outcome.covered
            self._report(job.plan, outcome)
        plans = [self._with_induction(plan) for plan in self._what_is_left(plans)]
        while plans := self._what_is_left(plans):
            for job, outcome in self._run(self._jobs(plans)):
                self._report(job.plan, outcome)
            # What relied on an invariant that has failed is proved again without it.
            plans = [plan for plan in plans if self._failed(plan) & set(plan.by_induction)]
        return self.result

    def _failed(self, plan: Plan) -> set[int]:
        return {n for n, law in enumerate(laws_in(plan.paths)) if self.result.failure_of(law)}

    def _what_is_left(self, plans: list[Plan]) -> list[Plan]:
        left = []
        for plan in plans:
            standing = tuple(n for n in plan.by_induction if n not in self._failed(plan))
            left.append(attrs.evolve(plan.without(self._failed(plan)), by_induction=standing))
        return [plan for plan in left if plan.wanted and plan.game not in self.result.unsettled]

    def _jobs(self, plans: list[Plan]) -> list[_Job]:
        return [
            _Job(plan, name, jobs.prove, (name, self._covered[plan.game]))
            for plan in reversed(plans)
            for name in jobs_of(plan)
        ]

    def _with_induction(self, plan: Plan) -> Plan:
        """A user's invariant needs induction, unless it holds of every valid state."""
        laws = laws_in(plan.paths)
        invariants = tuple(n for n in plan.wanted if laws[n].kind == "invariant")
        if spec_of(plan).all_laws or not invariants:
            return plan
        open_ones: set[int] = set()
        for _, outcome in self._run(self._jobs([attrs.evolve(plan, wanted=invariants)]), True):
            open_ones.update(*[numbers or invariants for numbers, _ in outcome.failures])
        left = plan.without(set(invariants) - open_ones)
        return attrs.evolve(left, by_induction=tuple(sorted(open_ones)))

    def _run(self, waiting: list[_Job], may_fail: bool = False) -> Iterator[tuple[_Job, Outcome]]:
        self.watcher.expect(len(waiting))
        prints = {plan: fingerprint(spec_of(plan)) for plan in {job.plan for job in waiting}}
        running, stored = {}, []
        for job in waiting:
            key = digest([prints[job.plan], job.name])
            if (found := self.store.get(key)) is None:
                running[self.pool.submit(job.work, job.plan, *job.arguments)] = job, key
            else:
                stored.append((job, Outcome(**found)))
        for job, outcome in stored:
            self._note(job, outcome, "reused")
            yield job, outcome
        for future in as_completed(running):
            (job, key), outcome = running[future], future.result()
            if not outcome.failures:
                self.store.put(key, attrs.asdict(outcome))
            passed = "tried" if job.name == _REAL_GAMES else "proved"
            self._note(
                job, outcome, ("open" if may_fail else "FAILED") if outcome.failures else passed
            )
            yield job, outcome

    def _note(self, job: _Job, outcome: Outcome, verdict: str) -> None:
        name = f"{job.plan.game}: {job.name}"
        (self.result.reused if verdict == "reused" else self.result.ran).append(name)
        self.result.outcomes.append(outcome)
        self.watcher.finished(name, verdict)

    def _report(self, plan: Plan, outcome: Outcome) -> None:
        for numbers, found in outcome.failures:
            laws = tuple(laws_in(plan.paths)[n] for n in numbers)
            if spec_of(plan).all_laws or not laws:
                self.result.unsettled.add(plan.game)
            known = self.result.failures
            if any(x.laws == laws and (laws or x.subject == found.subject) for x in known):
                continue
            if found.kind == "counterexample" and laws and not spec_of(plan).all_laws:
                found = self._from_a_real_game(attrs.evolve(plan, wanted=numbers), found)
            known.append(attrs.evolve(found, laws=laws))
            self.watcher.failed(known[-1])

    def _from_a_real_game(self, plan: Plan, failure: Failure) -> Failure:
        assert failure.trial
        found = jobs.look_for_a_real_game(plan, failure.trial).failures
        return found[0][1] if found else failure

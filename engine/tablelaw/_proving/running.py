"""Has the workers do jobs, unless their results are stored."""

import json
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from functools import partial
from itertools import islice
from traceback import format_exception
from typing import Any, Final, NamedTuple

import attrs

from tablelaw._proving.declaring import LawError
from tablelaw._proving.failures import Failure
from tablelaw._proving.fingerprints import digest, fingerprints
from tablelaw._proving.jobs import Outcome
from tablelaw._proving.plans import Plan, laws_in
from tablelaw._proving.store import Store
from tablelaw._proving.workers import Pool

_UNSTEADY: Final = (
    "the laws came out differently when their file was run again. Was a file edited just now,"
    " or do they depend on the time, on random numbers or on the order of a set?"
)
_DIED: Final = (
    "A process ended before its work was done. It may have run out of memory,"
    " in which case a lower --jobs helps."
)


class Job(NamedTuple):
    plan: Plan
    name: str
    work: Callable[..., Outcome]  # it is given the plan, and then the arguments
    arguments: tuple[Any, ...] = ()

    @property
    def key(self) -> str:
        """All that the result depends on. The laws of another game do not count."""
        plan = self.plan
        own = [n for n, law in enumerate(laws_in(plan.paths)) if law.game == plan.game]
        alone = attrs.evolve(
            plan,
            paths=(),
            wanted=tuple(map(own.index, plan.wanted)),
            by_induction=tuple(map(own.index, plan.by_induction)),
        )
        read = fingerprints(plan.paths)[plan.game]
        return digest([read, alone, self.work.__name__, json.dumps(self.arguments, sort_keys=True)])


def outcomes(
    jobs: list[Job], pool: Pool, store: Store, is_needed: Callable[[Job], bool]
) -> Iterator[tuple[Job, Outcome, bool]]:
    """Each job as it ends, and whether it was reused. One that is no longer needed is dropped."""
    stored = [(job, store.get(job.key)) for job in jobs]
    yield from ((job, Outcome(**found), True) for job, found in stored if found is not None)
    waiting = filter(is_needed, [job for job, found in stored if found is None])
    running: dict[Future[Outcome], Job] = {}
    while True:
        for job in islice(waiting, pool.size - len(running)):
            running[_started(job, pool, store)] = job
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), _outcome_of(future), False
        running = {future: job for future, job in running.items() if is_needed(job)}


def _started(job: Job, pool: Pool, store: Store) -> Future[Outcome]:
    try:
        future = pool.submit(_do, job, fingerprints(job.plan.paths))
    except BrokenExecutor as error:
        future = Future()
        future.set_exception(error)
    # At once, so that Ctrl-C loses nothing that is finished.
    future.add_done_callback(partial(_keep, store, job.key))
    return future


def _do(job: Job, expected: dict[str, str]) -> Outcome:
    """A worker runs the files of laws again, and must not prove something else in their name."""
    if [*fingerprints(job.plan.paths).items()] != [*expected.items()]:
        raise LawError(_UNSTEADY)
    return job.work(job.plan, *job.arguments)


def _keep(store: Store, key: str, future: Future[Outcome]) -> None:
    if not (future.exception() or future.result().failures):
        store.put(key, attrs.asdict(future.result()))


def _outcome_of(future: Future[Outcome]) -> Outcome:
    error = future.exception()
    if error is None or isinstance(error, LawError):
        return future.result()
    if isinstance(error, BrokenExecutor):
        return Outcome([((), Failure("crash", _DIED))])
    details = "".join(format_exception(error.__cause__ or error))
    return Outcome([((), Failure("crash", f"It raised {type(error).__name__}.", details))])

"""The processes that do the jobs."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any, Final

_BYTES_FOR_A_WORKER: Final = 1_500_000_000
_DEEPEST_RECURSION: Final = 20_000


def how_many() -> int:
    """One for each core, as far as the memory goes."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    limits = [cores]
    with suppress(AttributeError, ValueError, OSError):
        limits.append(
            os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // _BYTES_FOR_A_WORKER
        )
    with suppress(ValueError, OSError):  # that of a container
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()) // _BYTES_FOR_A_WORKER)
    return max(min(limits), 1)


class Pool(ProcessPoolExecutor):
    def __init__(self, size: int) -> None:
        super().__init__(size, multiprocessing.get_context("spawn"), _begin)
        self.size = size

    def submit(self, work: Any, /, *args: Any, **named: Any) -> Future[Any]:
        """A worker that is started here ignores Ctrl-C from the outset, and leaves that to us."""
        earlier = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            return super().submit(work, *args, **named)
        finally:
            signal.signal(signal.SIGINT, earlier)


@contextmanager
def pool(size: int) -> Iterator[Pool]:
    """However it is left, no worker stays behind."""
    others = set(multiprocessing.active_children())
    executor = Pool(size)
    try:
        yield executor
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        executor.shutdown()


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # what a law prints is no part of the report
    sys.setrecursionlimit(_DEEPEST_RECURSION)
    gc.set_threshold(200_000, 50, 1000)  # formulas are kept for good, so there is little to collect
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

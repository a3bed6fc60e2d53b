"""The processes in which bots run, and the watch that is kept on them."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, Process, RawArray, parent_process
from multiprocessing.connection import Connection
from random import Random
from threading import Thread
from typing import Any, Final, NamedTuple

from tablelaw import bots
from tablelaw._arena.games import BotFailed, Result, play_game
from tablelaw._core.names import quoted
from tablelaw._signals import handle
from tablelaw._tables.table import Table

_TICK: Final = 0.1  # seconds between looks at a worker
_SECONDS_TO_LEAVE: Final = 1.0


class Shift(NamedTuple):
    """One worker's games: some of the deals, all with the same rotation of the seats."""

    game: str
    rules: Any
    seated: Sequence[str]
    rotation: int
    seed: int
    deals: range


class Worker:
    def __init__(self, shift: Shift) -> None:
        self._seated = shift.seated
        # The seat whose bot has control, and the number of turns begun, which is 0 while loading.
        self._busy = RawArray("q", 2)
        self._results, sender = Pipe(duplex=False)
        self._process = Process(target=_work, args=(shift, self._busy, sender))
        with sender:
            self._process.start()

    def next_result(self, timeout: float) -> Result:
        seen, ticks = self._busy[:], 0  # ticks, not the clock, so that a suspended run goes on
        while not self._results.poll(_TICK):
            if not (self._process.is_alive() or self._results.poll()):
                raise self._death()
            now = self._busy[:]
            seen, ticks = now, ticks + 1 if now == seen else 0
            if ticks * _TICK >= timeout and _is_a_users(self._seated[now[0]]):
                what = "gave no move" if now[1] else "did not load"
                raise self._failure(f"{what} in {timeout:g} seconds; --timeout allows it longer")
        try:
            result: Result | Exception = self._results.recv()
        except EOFError:
            raise self._death() from None
        if isinstance(result, Exception):
            raise result
        return result

    def _death(self) -> BotFailed:
        self.wait_briefly()
        return self._failure(f"ended its process, with the status {self._process.exitcode}")

    def _failure(self, what: str) -> BotFailed:
        return BotFailed(f"the bot {quoted(self._seated[self._busy[0]])} {what}")

    def wait_briefly(self) -> None:
        self._process.join(_SECONDS_TO_LEAVE)

    def stop(self) -> None:
        self._process.kill()
        _kill_group(self._process.pid)
        self._process.join()
        self._results.close()


@contextmanager
def working(shifts: Sequence[Shift]) -> Iterator[list[Worker]]:
    """Starts the workers at once: forked under a progress bar, they would inherit its locks."""
    workers: list[Worker] = []
    try:
        workers.extend(map(Worker, shifts))
        yield workers
        for worker in workers:
            worker.wait_briefly()
    finally:
        for worker in workers:
            worker.stop()


def _is_a_users(name: str) -> bool:
    """Ours always end, however long a search was asked for."""
    return name.partition(":")[2].isidentifier()


def _work(shift: Shift, busy: Any, results: "Connection[Any, Any]") -> None:
    _set_apart()
    try:
        for result in _play(shift, busy):
            results.send(result)
    except (BotFailed, ValueError) as error:
        results.send(error)


def _play(shift: Shift, busy: Any) -> Iterator[Result]:
    def begin_turn(seat: int) -> None:
        busy[:] = seat, busy[1] + 1

    loaded = []
    for seat, name in enumerate(shift.seated):
        busy[0] = seat
        loaded.append((name, bots.named(name)))
    for deal in shift.deals:
        seed = Random(f"{shift.seed}/{deal}").getrandbits(48)
        seated = [
            (name, bot, Random(f"{seed}/{shift.rotation}/bot {seat}"))
            for seat, (name, bot) in enumerate(loaded)
        ]
        table = Table(shift.game, len(seated), seed=seed, rules=shift.rules)
        yield play_game(table, seated, begin_turn)


def _set_apart() -> None:
    """Whatever a bot starts ends with its worker, and prints only to standard error."""
    if sys.platform != "win32":
        os.setpgrp()
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # or printing could stop the worker
    handle(("SIGINT", "SIGTERM", "SIGHUP"), signal.SIG_DFL)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        _kill_group(os.getpid())
        os._exit(1)


def _kill_group(leader: int | None) -> None:
    if leader and sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # none of it is left
            os.killpg(leader, signal.SIGKILL)

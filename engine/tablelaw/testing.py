"""For testing your own engine: `conform` in this process, Hypothesis strategies and vectors."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from tablelaw._conform import conform, scripts
from tablelaw._conform.candidate import Candidate
from tablelaw._core.protocol import A, AnyGame, Game, R, S, V
from tablelaw._core.seats import Chance, as_mover, turn_name
from tablelaw._records.reading import read_record
from tablelaw._records.record import Record
from tablelaw._registry import kit

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

__all__ = ["Port", "assert_conforms", "records", "states", "vectors"]


class Port(Protocol):
    """One game in your engine. It is made from the number of players and the options, as text.

    It may have two more methods. `position()` gives a dict with any keys of the JSON state, and
    `chance()` gives the text of the outcome that it would choose now, and changes nothing.
    """

    def turn(self) -> int | Chance | None:
        """A seat counted from 0, `tablelaw.CHANCE`, or `None` at the end."""

    def legal(self) -> Iterable[str]:
        """The mover's actions, in the notation of records."""

    def play(self, action: str, /) -> object:
        """Plays an action of a player or of chance. Raises `ValueError` to refuse it."""

    def scores(self) -> Sequence[int]: ...
    def winners(self) -> Sequence[int]: ...


class _InProcess(Candidate):
    def __init__(self, port: Callable[[int, Mapping[str, str]], Port]) -> None:
        self._new_port, self.lines = port, list[str]()

    def ask(self, request: Mapping[str, Any]) -> dict[str, Any]:
        try:
            if "new" in request:
                set_up = {"game": request["new"], "players": request["players"]}
                set_up |= request["options"]
                self.lines = [f"{name}: {value}" for name, value in set_up.items()]
                self._port = self._new_port(request["players"], request["options"])
            else:
                self.lines.append(request["play"])
                self._port.play(request["play"])
        except ValueError as error:
            self.lines[-1] = f"# offered and refused: {self.lines[-1]}"
            return {"refused": error}
        except NotImplementedError as error:
            if "new" not in request:
                raise
            return {"unsupported": str(error)}
        port, turn = self._port, self._port.turn()
        if not (turn is None or isinstance(turn, Chance) or hasattr(turn, "__index__")):
            raise TypeError(f"turn() must give a seat, tablelaw.CHANCE or None, not {turn!r}")
        chance = _optional(port, "chance") if isinstance(turn, Chance) else None
        return {
            "turn": turn_name(None if turn is None else as_mover(turn)),
            "legal": [] if isinstance(turn, Chance) else list(map(str, port.legal())),
            "scores": [int(n) if n == int(n) else n for n in port.scores()],
            "winners": list(map(turn_name, port.winners())) if turn is None else [],
            "position": _optional(port, "position"),
            "chance": None if chance is None else str(chance),
        }


def _optional(port: Port, name: str) -> Any:
    return method() if callable(method := getattr(port, name, None)) else None


def assert_conforms(
    game: AnyGame | str,
    port: Callable[[int, Mapping[str, str]], Port],
    *,
    players: int | Iterable[int] | None = None,
    options: Mapping[str, str] | None = None,
    seed: int = 0,
    record: Record | str | os.PathLike[str] | None = None,
    vectors: bool = False,
    expect: str | Iterable[str] = (),
    save: str | os.PathLike[str] | None = None,
) -> None:
    """Runs `conform` on `port(players, options)`. The `AssertionError` names each broken clause.

    `record` plays only that record or file, and `vectors` only the vectors. `expect` has the
    clauses of known faults. Each fault's record is written to the folder `save`.
    """
    __tracebackhide__ = True  # pytest then shows the report without this function's source
    own, candidate = kit(game), _InProcess(port)
    try:
        report = conform(
            own,
            candidate,
            players=_counts(players),
            rules=own.game.Rules.from_options(options) if options else None,
            seed=seed,
            record=record if record is None or isinstance(record, Record) else read_record(record),
            vectors=vectors,
            known=[expect] if isinstance(expect, str) else expect,
        )
    except Exception as error:
        if candidate.lines:
            error.add_note("\n    ".join(["The game until then:", *candidate.lines]))
        raise
    if save is not None:
        report.save(Path(save))
    message = "\n".join([report.verdict(), "", *report.details()])
    if not report.ok:
        causes = [fault.found.cause for fault in report.new_faults]
        raise AssertionError(message) from next(
            (c for c in causes if isinstance(c, Exception)), None
        )
    print(message)
    for skip in report.skips():
        warnings.warn(skip, stacklevel=2)


def _counts(players: int | Iterable[int] | None) -> Iterable[int] | None:
    return players if players is None or isinstance(players, Iterable) else [players]


def records(
    game: Game[S, V, A, R] | str, players: int | Iterable[int] | None = None, rules: R | None = None
) -> SearchStrategy[Record[S, V, A, R]]:
    """A strategy for legal records, from the set-up to the end. They shrink to short ones."""
    try:
        from hypothesis import strategies as st
    except ImportError as error:
        message = "the strategies need the extra tablelaw[hypothesis]: pip install hypothesis"
        raise ImportError(message) from error
    own = kit(game)
    set_ups = scripts.starts(own, _counts(players), own.game.Rules() if rules is None else rules)

    @lru_cache(maxsize=8)  # shrinking cuts one game many times
    def whole(start: Any, seed: int) -> list[A]:
        return own.trials.steered_game(start, Random(seed))

    def cut(length: int, start: Any, seed: int) -> Record[S, V, A, R]:
        return Record(own.game, start.players, whole(start, seed)[:length], rules=start.rules)

    # The length is drawn first, so that it shrinks first.
    longest = max(len(whole(start, 0)) for start in set_ups)
    lengths = st.sampled_from([*range(longest), *[2 * longest] * (longest // 8)])
    return st.builds(cut, lengths, st.sampled_from(set_ups), st.integers(0, 2**32))


def states(
    game: Game[S, V, A, R] | str, players: int | Iterable[int] | None = None, rules: R | None = None
) -> SearchStrategy[S]:
    """A strategy for reachable states, from the set-up to the end. They shrink to early ones."""
    return records(game, players, rules).map(Record.replay)


def vectors(game: AnyGame | str) -> list[dict[str, Any]]:
    """The game's conformance vectors, which are generated by this engine."""
    return scripts.vectors(kit(game))

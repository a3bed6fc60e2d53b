"""Seats, turns and winners."""

import enum
import operator
from typing import Annotated, Final, SupportsIndex, TypeAlias, TypeVar

from tablelaw._core.names import NotationError, numeral, plain, quoted, whole_number

T = TypeVar("T")


class Chance(enum.Enum):
    """The type of `tablelaw.CHANCE`."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return "tablelaw.CHANCE"


class Spectator(enum.IntEnum):
    """The type of `tablelaw.SPECTATOR`. It goes wherever a viewer's seat does, and is no seat."""

    SPECTATOR = 99

    def __repr__(self) -> str:
        return "tablelaw.SPECTATOR"


class Referee(enum.Enum):
    """The type of `tablelaw.REFEREE`, the viewer who sees everything."""

    REFEREE = "referee"

    def __repr__(self) -> str:
        return "tablelaw.REFEREE"


class ToMove(enum.Enum):
    """A seat that was left out. `None` cannot say that: it is what looking up a stranger gives."""

    TO_MOVE = "to move"

    def __repr__(self) -> str:
        return "<whoever is to move>"


CHANCE: Final = Chance.CHANCE
SPECTATOR: Final = Spectator.SPECTATOR
REFEREE: Final = Referee.REFEREE
TO_MOVE: Final = ToMove.TO_MOVE
Turn: TypeAlias = int | Chance | None
Mover: TypeAlias = SupportsIndex | Chance | ToMove
Viewer: TypeAlias = SupportsIndex | Referee | None  # None names nobody, and so means a spectator
# Both count from 0 in Python. JSON writes a seat as `P1`, and the number of a place from 1.
Seat: TypeAlias = Annotated[int, "seat"]
Number: TypeAlias = Annotated[int, "number"]


def integer(value: SupportsIndex, what: str) -> int:
    """A plain `int` from any integer type, NumPy's included. A truth value is not one."""
    try:
        if not isinstance(value, bool):
            return int(operator.index(value))
    except TypeError:
        pass
    raise TypeError(f"{what} must be an integer, not {quoted(value)}")


def seat_at(players: int, seat: SupportsIndex) -> int:
    """The seat as an `int`. A negative one never wraps round."""
    number = integer(seat, "a seat")
    if not 0 <= number < players:
        raise ValueError(f"there is no seat {numeral(number)}: seats run from 0 to {players - 1}")
    return number


def viewer_at(players: int, seat: SupportsIndex) -> int:
    return SPECTATOR if seat is SPECTATOR else seat_at(players, seat)


def named_viewer(players: int, viewer: Viewer) -> int | Referee:
    if viewer is None:
        return SPECTATOR
    return viewer if viewer is REFEREE else viewer_at(players, viewer)


def parse_viewer(text: str) -> int:
    return SPECTATOR if text == "spectator" else parse_seat(text)


def as_mover(seat: SupportsIndex | Chance) -> int | Chance:
    return seat if isinstance(seat, Chance | Spectator) else integer(seat, "a seat")


def turn_name(turn: Turn) -> str:
    """`P1`, `chance`, `spectator` or `over`."""
    if turn is None:
        return "over"
    if turn is SPECTATOR:
        return "spectator"
    return "chance" if turn is CHANCE else f"P{numeral(turn + 1)}"


def parse_seat(text: str) -> int:
    if not (word := plain(text)).startswith("p"):
        raise NotationError(f"a seat is written P1, P2 and so on, not {quoted(text)}")
    return whole_number(word[1:], "the number of a seat") - 1


def parse_turn(text: str) -> Turn:
    if text == "over":
        return None
    return CHANCE if text == "chance" else parse_seat(text)


def seats_with(scores: tuple[int, ...], best: int) -> tuple[int, ...]:
    return tuple([seat for seat, score in enumerate(scores) if score == best])


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The items with another for one seat, row or truck."""
    new = list(items)
    new[index] = item
    return tuple(new)

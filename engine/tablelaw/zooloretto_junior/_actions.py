"""The actions and their notation. Numbers count from 0 here, and from 1 in text."""

from typing import Final, SupportsIndex, TypeAlias

import attrs

from tablelaw._core.names import NotationError, plain, quoted, unknown, whole_number
from tablelaw._core.seats import Number, Seat, integer, parse_seat, turn_name

from ._pieces import tile_name


def _number(value: SupportsIndex) -> int:
    return integer(value, "a seat, truck or enclosure")


def _goal(enclosure: SupportsIndex | None) -> int | None:
    return None if enclosure is None else _number(enclosure)


def _goal_name(enclosure: int | None) -> str:
    return "barn" if enclosure is None else str(enclosure + 1)


@attrs.frozen
class _OfTile:
    tile: str = attrs.field(converter=tile_name)


@attrs.frozen
class Draw:
    def __str__(self) -> str:
        return "draw"


@attrs.frozen
class Reveal(_OfTile):
    """Chance's action: the tile that was drawn."""

    def __str__(self) -> str:
        return f"reveal {self.tile}"


@attrs.frozen
class Load:
    truck: Number = attrs.field(converter=_number)

    def __str__(self) -> str:
        return f"load {self.truck + 1}"


@attrs.frozen
class Take:
    truck: Number = attrs.field(converter=_number)

    def __str__(self) -> str:
        return f"take {self.truck + 1}"


@attrs.frozen
class Place(_OfTile):
    """A waiting tile into an enclosure, or into the barn when `enclosure` is None."""

    enclosure: Number | None = attrs.field(converter=_goal)

    def __str__(self) -> str:
        return f"place {self.tile} {_goal_name(self.enclosure)}"


@attrs.frozen
class Claim(_OfTile):
    """A tile from the barn of the seat `opponent`."""

    opponent: Seat = attrs.field(converter=_number)
    enclosure: Number | None = attrs.field(converter=_goal)

    def __str__(self) -> str:
        return f"claim {turn_name(self.opponent)} {self.tile} {_goal_name(self.enclosure)}"


@attrs.frozen
class Discard(_OfTile):
    def __str__(self) -> str:
        return f"discard {self.tile}"


@attrs.frozen
class Decline:
    def __str__(self) -> str:
        return "decline"


Action: TypeAlias = Draw | Reveal | Load | Take | Place | Claim | Discard | Decline

_EXAMPLES: Final = {
    "draw": "draw",
    "reveal": "reveal wolf-male",
    "load": "load 2",
    "take": "take 2",
    "place": "place wolf 1",
    "claim": "claim P3 wolf 2",
    "discard": "discard rock",
    "decline": "decline",
}


def parse_action(text: str) -> Action:
    """The action that this text stands for, legal or not. Raises `NotationError`."""
    words = plain(text).split() or [""]
    match words:
        case ["draw"]:
            return Draw()
        case ["decline"]:
            return Decline()
        case ["load" | "take" as verb, truck]:
            return (Load if verb == "load" else Take)(whole_number(truck, "a truck") - 1)
        case ["reveal" | "discard" as verb, *tile] if tile:
            return (Reveal if verb == "reveal" else Discard)(" ".join(tile))
        case ["place", *tile, goal] if tile:
            return Place(" ".join(tile), _parse_goal(goal))
        case ["claim", opponent, *tile, goal] if tile:
            return Claim(" ".join(tile), parse_seat(opponent), _parse_goal(goal))
    if words[0] in _EXAMPLES:
        then = ", and then a line like 'reveal wolf'" * (words[0] == "draw")
        example = _EXAMPLES[words[0]]
        raise NotationError(f"cannot read {quoted(text)}; write it like '{example}'{then}")
    raise NotationError(unknown("action", words[0], _EXAMPLES))


def _parse_goal(word: str) -> int | None:
    if word == "barn":
        return None
    if word.isalpha():
        raise NotationError(unknown("place", word, ("1", "2", "3", "barn")))
    return whole_number(word, "an enclosure") - 1

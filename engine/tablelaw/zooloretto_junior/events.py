"""The events that `explain` gives for Zooloretto Junior."""

import attrs

from tablelaw._core.names import listed
from tablelaw._core.reports import Event, GameEnded, RoundEnded, TurnPassed, Won
from tablelaw._core.seats import turn_name

__all__ = [
    "BonusDeclined",
    "BonusEarned",
    "Born",
    "Claimed",
    "Discarded",
    "Drew",
    "GameEnded",
    "LastRoundBegan",
    "Loaded",
    "NoBonus",
    "Placed",
    "Revealed",
    "RoundEnded",
    "Took",
    "TruckCleared",
    "TurnPassed",
    "Won",
]


def _goal(enclosure: int | None) -> str:
    return "the barn" if enclosure is None else f"enclosure {enclosure + 1}"


@attrs.frozen
class Drew(Event):
    seat: int

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} draws a tile"


@attrs.frozen
class Revealed(Event):
    tile: str

    def __str__(self) -> str:
        return f"the tile is {self.tile}"


@attrs.frozen
class LastRoundBegan(Event):
    def __str__(self) -> str:
        return "it comes from the end stack, so this round is the last"


@attrs.frozen
class Loaded(Event):
    seat: int
    tile: str
    truck: int

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} loads {self.tile} on truck {self.truck + 1}"


@attrs.frozen
class Took(Event):
    seat: int
    truck: int
    tiles: tuple[str, ...]

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} takes truck {self.truck + 1} with {listed(self.tiles)}"


@attrs.frozen
class Placed(Event):
    seat: int
    tile: str
    enclosure: int | None  # None for the barn

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} puts {self.tile} in {_goal(self.enclosure)}"


@attrs.frozen
class Born(Event):
    seat: int
    tile: str
    enclosure: int | None  # None when there was no room beside its parents
    waiting: bool

    def __str__(self) -> str:
        fate = "waits to be placed" if self.waiting else f"goes to {_goal(self.enclosure)}"
        return f"{self.tile} is born and {fate}"


@attrs.frozen
class BonusEarned(Event):
    seat: int
    enclosure: int

    def __str__(self) -> str:
        return f"{_goal(self.enclosure)} is full, and {turn_name(self.seat)} earns a bonus"


@attrs.frozen
class NoBonus(Event):
    seat: int
    enclosure: int
    reason: str

    def __str__(self) -> str:
        return f"{_goal(self.enclosure)} is full, but {self.reason}"


@attrs.frozen
class Claimed(Event):
    seat: int
    opponent: int
    tile: str
    enclosure: int

    def __str__(self) -> str:
        barn = f"{turn_name(self.opponent)}'s barn"
        return f"{turn_name(self.seat)} claims {self.tile} from {barn} for {_goal(self.enclosure)}"


@attrs.frozen
class Discarded(Event):
    seat: int
    tile: str

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} discards {self.tile} from the barn"


@attrs.frozen
class BonusDeclined(Event):
    seat: int

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} declines the bonus"


@attrs.frozen
class TruckCleared(Event):
    tiles: tuple[str, ...]

    def __str__(self) -> str:
        return f"the game loses {listed(self.tiles)} from the truck that nobody took"

"""The events that `explain` gives for Zooloretto Junior."""

from typing import TypeAlias

import attrs

from tablelaw._core.names import listed
from tablelaw._core.reports import Event, GameEnded, RoundEnded, TurnPassed, Won
from tablelaw._core.seats import Number, Seat, turn_name

__all__ = [
    "AnyEvent", "BonusDeclined", "BonusEarned", "Born", "Claimed", "Discarded", "Drew", "GameEnded",
    "LastRoundBegan", "Loaded", "NoBonus", "Placed", "Revealed", "RoundEnded", "Took",
    "TruckCleared", "TurnPassed", "Won",
]  # fmt: skip


def _goal(enclosure: int | None) -> str:
    return "the barn" if enclosure is None else f"enclosure {enclosure + 1}"


@attrs.frozen
class Drew(Event):
    seat: Seat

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
    seat: Seat
    tile: str
    truck: Number

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} loads {self.tile} on truck {self.truck + 1}"


@attrs.frozen
class Took(Event):
    seat: Seat
    truck: Number
    tiles: tuple[str, ...]

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} takes truck {self.truck + 1} with {listed(self.tiles)}"


@attrs.frozen
class Placed(Event):
    seat: Seat
    tile: str
    enclosure: Number | None  # None for the barn

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} puts {self.tile} in {_goal(self.enclosure)}"


@attrs.frozen
class Born(Event):
    seat: Seat
    tile: str
    enclosure: Number | None  # None when there was no room beside its parents
    waiting: bool

    def __str__(self) -> str:
        fate = "waits to be placed" if self.waiting else f"goes to {_goal(self.enclosure)}"
        return f"{self.tile} is born and {fate}"


@attrs.frozen
class BonusEarned(Event):
    seat: Seat
    enclosure: Number

    def __str__(self) -> str:
        return f"{_goal(self.enclosure)} is full, and {turn_name(self.seat)} earns a bonus"


@attrs.frozen
class NoBonus(Event):
    seat: Seat
    enclosure: Number
    reason: str = attrs.field(metadata={"prose": True})  # the clause says the same

    def __str__(self) -> str:
        return f"{_goal(self.enclosure)} is full, but {self.reason}"


@attrs.frozen
class Claimed(Event):
    seat: Seat
    opponent: Seat
    tile: str
    enclosure: Number

    def __str__(self) -> str:
        barn = f"{turn_name(self.opponent)}'s barn"
        return f"{turn_name(self.seat)} claims {self.tile} from {barn} for {_goal(self.enclosure)}"


@attrs.frozen
class Discarded(Event):
    seat: Seat
    tile: str

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} discards {self.tile} from the barn"


@attrs.frozen
class BonusDeclined(Event):
    seat: Seat

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} declines the bonus"


@attrs.frozen
class TruckCleared(Event):
    tiles: tuple[str, ...]

    def __str__(self) -> str:
        return f"the game loses {listed(self.tiles)} from the truck that nobody took"


AnyEvent: TypeAlias = (
    BonusDeclined | BonusEarned | Born | Claimed | Discarded | Drew | GameEnded | LastRoundBegan
    | Loaded | NoBonus | Placed | Revealed | RoundEnded | Took | TruckCleared | TurnPassed | Won
)  # fmt: skip

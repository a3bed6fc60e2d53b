"""The events that `explain` gives for Penguin Party."""

from typing import TypeAlias

import attrs

from tablelaw._core.names import counted, listed
from tablelaw._core.reports import Event, GameEnded, RoundEnded, TurnPassed, Won
from tablelaw._core.seats import Seat, turn_name

__all__ = [
    "AnyEvent", "Dealt", "DroppedOut", "GameEnded", "LeftOver", "Penalised", "Placed", "Refunded",
    "RoundEnded", "TurnPassed", "Won",
]  # fmt: skip


@attrs.frozen
class Dealt(Event):
    seat: Seat
    size: int
    cards: str | None  # None when the viewer may not see them

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} is dealt {self.cards or counted(self.size, 'card')}"


@attrs.frozen
class LeftOver(Event):
    colour: str
    starts_row: bool

    def __str__(self) -> str:
        fate = "starts the bottom row" if self.starts_row else "is set aside"
        return f"the {self.colour} card left over {fate}"


@attrs.frozen
class Placed(Event):
    seat: Seat
    colour: str
    place: str

    def __str__(self) -> str:
        where = {"start": "first", "left": "on the left", "right": "on the right"}
        place = where.get(self.place, f"at {self.place}")
        return f"{turn_name(self.seat)} plays {self.colour} {place}"


@attrs.frozen
class Refunded(Event):
    seat: Seat
    points: int

    def __str__(self) -> str:
        points = counted(self.points, "point")
        return f"{turn_name(self.seat)} has played every card and gives back {points}"


@attrs.frozen
class DroppedOut(Event):
    seat: Seat
    lacks: tuple[str, ...]

    def __str__(self) -> str:
        lacks = listed(self.lacks or ["place to play"], "or")
        return f"{turn_name(self.seat)} has no {lacks} and drops out"


@attrs.frozen
class Penalised(Event):
    seat: Seat
    points: int

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} takes {counted(self.points, 'penalty point')}"


AnyEvent: TypeAlias = (
    Dealt | DroppedOut | GameEnded | LeftOver | Penalised | Placed | Refunded | RoundEnded
    | TurnPassed | Won
)  # fmt: skip

"""States and views. The rules compute with their fields, and the laws read the same fields."""

from collections.abc import Iterable
from typing import Final, Literal, SupportsIndex, TypeAlias, get_args

import attrs

from tablelaw._core.lists import in_order
from tablelaw._core.piles import Pile
from tablelaw._core.positions import Position
from tablelaw._core.seats import seat_at
from tablelaw._core.speed import quick_evolve

from ._options import Rules
from ._pieces import Enclosures, Trucks, pile_from
from ._tiles import ENCLOSURES, is_last_round
from ._trucks import truck_size

# What is due: draw or take; chance's reveal; load; place; claim, discard or decline; nothing.
Phase: TypeAlias = Literal["choose", "reveal", "load", "place", "bonus", "over"]
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)


def _enclosures(given: Iterable[str | Iterable[str]]) -> Enclosures:
    listed = in_order(given, "the enclosures", "['wolf wolf pond', 'alpaca']")
    enclosures = tuple([pile_from(tiles) for tiles in listed])
    return enclosures + ((),) * (ENCLOSURES - len(enclosures))


@attrs.frozen
class Zoo:
    """One player's tiles by name: `Zoo(["wolf wolf pond", ["alpaca"] * 3], barn="rhino")`."""

    enclosures: Enclosures = attrs.field(default=(), converter=_enclosures)
    barn: Pile = attrs.field(default=(), converter=pile_from)


@attrs.frozen
class Public(Position):
    """What every seat can see, which in this game is everything that has happened."""

    rules: Rules
    phase: Phase
    active_seat: int  # whose turn it is, also while chance reveals a tile; 0 at the end
    waiting: Pile  # the tile that the mover must load, or those that the mover has still to place
    trucks: Trucks
    has_truck: tuple[bool, ...]  # for each seat, whether it has taken one in this round
    enclosures: tuple[Enclosures, ...]  # three for each seat
    barns: tuple[Pile, ...]
    unseen: Pile  # the tiles still face down, sorted: nobody knows their order
    unborn: Pile  # the babies beside the table
    removed: Pile  # the tiles that have left the game

    @property
    def players(self) -> int:
        return len(self.has_truck)

    @property
    def truck_sizes(self) -> tuple[int, ...]:
        """How many tiles each truck can hold."""
        return tuple([truck_size(self.players, truck) for truck in range(len(self.trucks))])

    @property
    def last_round(self) -> bool:
        return is_last_round(self.unseen)

    def took_truck(self, seat: SupportsIndex) -> bool:
        """Whether the seat has taken a truck in this round."""
        return self.has_truck[seat_at(self.players, seat)]

    def zoo(self, seat: SupportsIndex) -> Zoo:
        owner = seat_at(self.players, seat)
        return Zoo(self.enclosures[owner], self.barns[owner])


@attrs.frozen
class State(Public):
    """A whole position. It has the face-down tiles, but does not know their order."""


@attrs.frozen
class View(Public):
    """A position as one seat may know it."""

    seat: int


changed = quick_evolve(State)

"""States and views, and the names by which people read them."""

from collections.abc import Iterable
from typing import Literal, SupportsIndex, TypeAlias

import attrs

from tablelaw._core.counts import Counts, spelled
from tablelaw._core.lists import in_order
from tablelaw._core.positions import Position
from tablelaw._core.seats import seat_at

from ._options import Rules
from ._pieces import TILES, Enclosures, Tiles, Trucks, enclosure_counts, packed_tiles, tile_names
from ._tiles import ENCLOSURES, is_last_round
from ._trucks import truck_size

# What is due: draw or take; chance's reveal; load; place; claim, discard or decline; nothing.
Phase: TypeAlias = Literal["choose", "reveal", "load", "place", "bonus", "over"]


def _names(tiles: str | Iterable[str]) -> tuple[str, ...]:
    return tile_names(packed_tiles(tiles))


def _enclosures(given: Iterable[str | Iterable[str]]) -> tuple[tuple[str, ...], ...]:
    listed = in_order(given, "the enclosures", "['wolf wolf pond', 'alpaca']")
    enclosures = tuple(map(_names, listed))
    return enclosures + ((),) * (ENCLOSURES - len(enclosures))


@attrs.frozen
class Zoo:
    """One player's tiles by name: `Zoo(["wolf wolf pond", ["alpaca"] * 3], barn="rhino")`."""

    enclosures: tuple[tuple[str, ...], ...] = attrs.field(default=(), converter=_enclosures)
    barn: tuple[str, ...] = attrs.field(default=(), converter=_names)


@attrs.frozen
class Public(Position):
    """What every seat can see, which in this game is everything that has happened."""

    rules: Rules
    phase: Phase
    active_seat: int  # whose turn it is, also while chance reveals a tile; 0 at the end
    _waiting: Tiles
    _trucks: Trucks
    _out: tuple[bool, ...]
    _enclosures: tuple[Enclosures, ...]
    _barns: tuple[Counts, ...]
    _unseen: Counts
    _unborn: Counts
    _removed: Counts

    @property
    def players(self) -> int:
        return len(self._out)

    @property
    def trucks(self) -> tuple[tuple[str, ...] | None, ...]:
        """The tiles on each truck, with `None` for a truck that has been taken."""
        return tuple(None if truck is None else tile_names(truck) for truck in self._trucks)

    @property
    def truck_sizes(self) -> tuple[int, ...]:
        """How many tiles each truck can hold."""
        return tuple([truck_size(self.players, truck) for truck in range(len(self._trucks))])

    @property
    def waiting(self) -> tuple[str, ...]:
        """The tile that the mover must load, or the tiles that the mover has still to place."""
        return tile_names(self._waiting)

    @property
    def unseen(self) -> tuple[str, ...]:
        """The tiles still face down, sorted: nobody knows their order."""
        return spelled(self._unseen, TILES)

    @property
    def removed(self) -> tuple[str, ...]:
        """The tiles that have left the game."""
        return spelled(self._removed, TILES)

    @property
    def last_round(self) -> bool:
        return is_last_round(self._unseen)

    def took_truck(self, seat: SupportsIndex) -> bool:
        """Whether the seat has taken a truck in this round."""
        return self._out[seat_at(self.players, seat)]

    def zoo(self, seat: SupportsIndex) -> Zoo:
        owner = seat_at(self.players, seat)
        enclosures = [spelled(enclosure_counts(pen), TILES) for pen in self._enclosures[owner]]
        return Zoo(enclosures, spelled(self._barns[owner], TILES))


@attrs.frozen
class State(Public):
    """A whole position. It counts the face-down tiles, but does not know their order."""


@attrs.frozen
class View(Public):
    """A position as one seat may know it."""

    seat: int

"""States and views, and the names by which people read them."""

from typing import SupportsIndex

import attrs

from tablelaw._core.counts import Counts, spelled
from tablelaw._core.positions import Position
from tablelaw._core.seats import Turn, seat_at

from ._cards import face_up
from ._options import Rules
from ._pieces import COLOURS, EMPTY, ColourSet, Pyramid
from ._pyramid import Openings, openings


@attrs.frozen
class Public(Position):
    """What every seat can see."""

    rules: Rules
    round: int  # the number of deals so far
    _turn: Turn
    _pyramid: Pyramid
    _lacks: tuple[ColourSet, ...]  # no colour at all for a seat that has not dropped out
    _points: tuple[int, ...]
    # These follow from the pyramid. They are kept because the turn and the legal actions need them.
    _openings: Openings = attrs.field(init=False, repr=False, eq=False)
    _playable: ColourSet = attrs.field(init=False, repr=False, eq=False)

    @_openings.default
    def _openings_of_pyramid(self) -> Openings:
        return openings(self._pyramid, len(self._points))[0]

    @_playable.default
    def _colours_of_openings(self) -> ColourSet:
        return openings(self._pyramid, len(self._points))[1]

    @property
    def players(self) -> int:
        return len(self._points)

    @property
    def rows(self) -> tuple[tuple[str | None, ...], ...]:
        """The pyramid, bottom row first, with `None` for an empty place."""
        return tuple(
            tuple(None if card == EMPTY else COLOURS[card] for card in row) for row in self._pyramid
        )

    def lacks(self, seat: SupportsIndex) -> tuple[str, ...]:
        """The colours that this seat's drop-out showed it not to have."""
        return spelled(self._lacks[seat_at(self.players, seat)], COLOURS)

    def dropped_out(self, seat: SupportsIndex) -> bool:
        """A drop-out shows some colours, unless the pyramid is complete and takes none."""
        assert isinstance(self, State | View)
        index = seat_at(self.players, seat)
        return any(self._lacks[index]) or (not any(self._playable) and self.hand_sizes[index] > 0)


@attrs.frozen
class State(Public):
    """A whole position. A finished round stays on the table until the next deal."""

    _hands: tuple[Counts, ...]
    _aside: Counts

    def hand(self, seat: SupportsIndex) -> tuple[str, ...]:
        return spelled(self._hands[seat_at(self.players, seat)], COLOURS)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple([sum(hand) for hand in self._hands])

    @property
    def aside(self) -> tuple[str, ...]:
        """The cards that are in no hand and not in the pyramid."""
        return spelled(self._aside, COLOURS)

    @property
    def face_up(self) -> tuple[str, ...]:
        """The cards set aside that everyone can see."""
        return spelled(face_up(self.players, self._aside), COLOURS)


@attrs.frozen
class View(Public):
    """A position as one seat may know it."""

    seat: int
    hand_sizes: tuple[int, ...]
    _hand: Counts
    _face_up: Counts

    def hand(self, seat: SupportsIndex | None = None) -> tuple[str, ...]:
        """The viewer's own hand. Asking for another raises `ValueError`."""
        if seat is not None and seat_at(self.players, seat) != self.seat:
            raise ValueError("PP-2.2: a view shows only its own seat's hand")
        return spelled(self._hand, COLOURS)

    @property
    def face_up(self) -> tuple[str, ...]:
        """The cards set aside that everyone can see."""
        return spelled(self._face_up, COLOURS)

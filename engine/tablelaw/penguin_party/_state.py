"""States and views. The rules compute with their fields, and the laws read the same fields."""

from typing import SupportsIndex

import attrs

from tablelaw._core.piles import Pile
from tablelaw._core.positions import Position
from tablelaw._core.seats import Turn, seat_at
from tablelaw._core.speed import quick_evolve

from ._cards import face_up
from ._options import Rules
from ._pieces import Rows


@attrs.frozen
class Public(Position):
    """What every seat can see. The last three fields have an entry for each seat."""

    rules: Rules
    round: int  # the number of deals so far
    turn: Turn
    rows: Rows
    points: tuple[int, ...]
    is_out: tuple[bool, ...]  # whether the player has dropped out of this round
    lacked: tuple[Pile, ...]  # the colours that could be played when that happened

    @property
    def players(self) -> int:
        return len(self.points)

    def lacks(self, seat: SupportsIndex) -> Pile:
        """The colours that this seat's drop-out showed it not to have."""
        return self.lacked[seat_at(self.players, seat)]

    def dropped_out(self, seat: SupportsIndex) -> bool:
        return self.is_out[seat_at(self.players, seat)]


@attrs.frozen
class State(Public):
    """A whole position. A finished round stays on the table until the next deal."""

    hands: tuple[Pile, ...]
    aside: Pile  # the cards that are in no hand and not in the pyramid

    def hand(self, seat: SupportsIndex) -> Pile:
        return self.hands[seat_at(self.players, seat)]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple([len(hand) for hand in self.hands])

    @property
    def face_up(self) -> Pile:
        """The cards set aside that everyone can see."""
        return face_up(self.players, self.aside)


@attrs.frozen
class View(Public):
    """A position as one seat may know it."""

    seat: int
    hand_sizes: tuple[int, ...]
    own_hand: Pile
    face_up: Pile  # the cards set aside that everyone can see

    def hand(self, seat: SupportsIndex | None = None) -> Pile:
        """The viewer's own hand. Asking for another raises `ValueError`."""
        if seat is not None and seat_at(self.players, seat) != self.seat:
            raise ValueError("PP-2.2: a view shows only its own seat's hand")
        return self.own_hand


changed = quick_evolve(State)

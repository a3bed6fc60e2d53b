"""What a seat may know."""

from typing import SupportsIndex

from tablelaw._core.errors import not_a_state
from tablelaw._core.seats import seat_at
from tablelaw.penguin_party._cards import face_up
from tablelaw.penguin_party._state import State, View


def view(state: State, seat: SupportsIndex) -> View:
    """PP-2.2: the position with one hand in it, and of the others only their sizes."""
    if not isinstance(state, State):
        raise not_a_state("Penguin Party", state)
    viewer = seat_at(state.players, seat)
    return View(
        state.rules,
        state.round,
        state._turn,
        state._pyramid,
        state._lacks,
        state._points,
        viewer,
        state.hand_sizes,
        state._hands[viewer],
        face_up(state.players, state._aside),
    )

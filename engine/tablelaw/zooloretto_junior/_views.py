"""What a seat may know: from a state to its view, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from tablelaw._core.errors import not_a_state
from tablelaw._core.seats import REFEREE, Referee, viewer_at

from ._state import State, View

if TYPE_CHECKING:
    from random import Random


def _fields_of(seen: State | View) -> tuple[Any, ...]:
    """ZJ-2.2: all that lies face up, and which tiles lie face down."""
    table = seen.rules, seen.phase, seen.active_seat, seen.waiting, seen.trucks, seen.has_truck
    return *table, seen.enclosures, seen.barns, seen.unseen, seen.unborn, seen.removed


@overload
def view(state: State, seat: SupportsIndex) -> View: ...
@overload
def view(state: State, seat: Referee) -> State: ...
def view(state: State, seat: SupportsIndex | Referee) -> State | View:
    """ZJ-2.2: the whole position, since a state does not hold the order of the face-down tiles."""
    if not isinstance(state, State):
        raise not_a_state("Zooloretto Junior", state)
    if seat is REFEREE:
        return state
    fields: list[Any] = [*_fields_of(state), viewer_at(state.players, seat)]
    return View(*fields)


def resample(view: View, rng: Random) -> State:
    """ZJ-2.2: the one state that gives this view."""
    if not isinstance(view, View):
        raise TypeError(
            f"resample needs a view of Zooloretto Junior, not this {type(view).__name__}"
        )
    return State(*_fields_of(view))

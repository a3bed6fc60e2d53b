"""The face-down tiles, which are all that a seat cannot see: the draw, its odds, and views."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, SupportsIndex

from tablelaw._core.counts import shares
from tablelaw._core.errors import RuleError, not_a_position, not_a_state
from tablelaw._core.seats import viewer_at
from tablelaw._core.shuffling import below

from ._actions import Reveal
from ._pieces import TILES
from ._state import Public, State, View
from ._tiles import nth_tile

if TYPE_CHECKING:
    from fractions import Fraction
    from random import Random

_REVEAL: Final = [Reveal(tile) for tile in TILES]


def sample_chance(state: State, rng: Random) -> Reveal:
    """ZJ-2.2: one of the face-down tiles, each as likely as any other."""
    if not isinstance(state, Public):
        raise not_a_position("Zooloretto Junior", state)
    if state.phase != "reveal":
        raise RuleError("ZJ-3.2", "no tile has been drawn")
    return _REVEAL[nth_tile(state._unseen, below(sum(state._unseen), rng))]


def odds(
    state: State | View | None = None, *, position: State | View | None = None
) -> dict[str, Fraction]:
    """ZJ-2.2: the exact odds of the next tile to be revealed, at any moment of the game.

    `position` is another name for `state`.
    """
    seen: object = position if state is None else state
    if not isinstance(seen, Public):
        raise not_a_position("Zooloretto Junior", seen)
    return shares(seen._unseen, TILES)


def _fields_of(seen: State | View) -> tuple[Any, ...]:
    """ZJ-2.2: all that lies face up, and the counts of what lies face down."""
    table = seen.rules, seen.phase, seen.active_seat, seen._waiting, seen._trucks, seen._out
    return *table, seen._enclosures, seen._barns, seen._unseen, seen._unborn, seen._removed


def view(state: State, seat: SupportsIndex) -> View:
    """ZJ-2.2: the whole position, since a state does not hold the order of the face-down tiles."""
    if not isinstance(state, State):
        raise not_a_state("Zooloretto Junior", state)
    fields: list[Any] = [*_fields_of(state), viewer_at(state.players, seat)]
    return View(*fields)


def resample(view: View, rng: Random) -> State:
    """ZJ-2.2: the one state that gives this view."""
    if not isinstance(view, View):
        raise TypeError(
            f"resample needs a view of Zooloretto Junior, not this {type(view).__name__}"
        )
    return State(*_fields_of(view))

"""A changed copy of a state: `attrs.evolve`, spelled out for speed."""

from typing import Any, Final

from tablelaw._core.counts import Counts
from tablelaw._core.drafts import draft_of
from tablelaw._core.seats import Turn

from ._pieces import ColourSet, Pyramid
from ._pyramid import Openings
from ._state import State

_DRAFT: Final[Any] = draft_of(State)


def evolve(
    state: State,
    *,
    turn: Turn,
    pyramid: Pyramid,
    openings: Openings,
    playable: ColourSet,
    lacks: tuple[ColourSet, ...],
    points: tuple[int, ...],
    hands: tuple[Counts, ...],
) -> State:
    new = _DRAFT()
    new.rules = state.rules
    new.round = state.round
    new._turn = turn
    new._pyramid = pyramid
    new._openings = openings
    new._playable = playable
    new._lacks = lacks
    new._points = points
    new._hands = hands
    new._aside = state._aside
    new.__class__ = State
    return new  # type: ignore[no-any-return]

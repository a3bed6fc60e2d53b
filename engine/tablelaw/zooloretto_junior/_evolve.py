"""A changed copy of a state: `attrs.evolve`, spelled out for speed."""

from typing import Any, Final

from tablelaw._core.counts import Counts
from tablelaw._core.drafts import draft_of

from ._pieces import Enclosures, Tiles, Trucks
from ._state import Phase, State

_DRAFT: Final[Any] = draft_of(State)


def evolve(
    state: State,
    phase: Phase,
    *,
    seat: int | None = None,
    waiting: Tiles | None = None,
    trucks: Trucks | None = None,
    out: tuple[bool, ...] | None = None,
    enclosures: tuple[Enclosures, ...] | None = None,
    barns: tuple[Counts, ...] | None = None,
    unseen: Counts | None = None,
    unborn: Counts | None = None,
    removed: Counts | None = None,
) -> State:
    new = _DRAFT()
    new.rules = state.rules
    new.phase = phase
    new.active_seat = state.active_seat if seat is None else seat
    new._waiting = state._waiting if waiting is None else waiting
    new._trucks = state._trucks if trucks is None else trucks
    new._out = state._out if out is None else out
    new._enclosures = state._enclosures if enclosures is None else enclosures
    new._barns = state._barns if barns is None else barns
    new._unseen = state._unseen if unseen is None else unseen
    new._unborn = state._unborn if unborn is None else unborn
    new._removed = state._removed if removed is None else removed
    new.__class__ = State
    return new  # type: ignore[no-any-return]

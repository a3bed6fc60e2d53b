"""A changed copy of a state: `attrs.evolve`, spelled out so that mypyc can compile it."""

from tablelaw._core.counts import Counts
from tablelaw.zooloretto_junior._pieces import Enclosures, Tiles, Trucks
from tablelaw.zooloretto_junior._state import Phase, State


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
    new = object.__new__(State)
    object.__setattr__(new, "rules", state.rules)
    object.__setattr__(new, "phase", phase)
    object.__setattr__(new, "active_seat", state.active_seat if seat is None else seat)
    object.__setattr__(new, "_waiting", state._waiting if waiting is None else waiting)
    object.__setattr__(new, "_trucks", state._trucks if trucks is None else trucks)
    object.__setattr__(new, "_out", state._out if out is None else out)
    object.__setattr__(new, "_enclosures", state._enclosures if enclosures is None else enclosures)
    object.__setattr__(new, "_barns", state._barns if barns is None else barns)
    object.__setattr__(new, "_unseen", state._unseen if unseen is None else unseen)
    object.__setattr__(new, "_unborn", state._unborn if unborn is None else unborn)
    object.__setattr__(new, "_removed", state._removed if removed is None else removed)
    return new

"""A changed copy of a state. It does the job of `attrs.evolve` in a third of the time."""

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
    return State(
        state.rules,
        phase,
        state.active_seat if seat is None else seat,
        state._waiting if waiting is None else waiting,
        state._trucks if trucks is None else trucks,
        state._out if out is None else out,
        state._enclosures if enclosures is None else enclosures,
        state._barns if barns is None else barns,
        state._unseen if unseen is None else unseen,
        state._unborn if unborn is None else unborn,
        state._removed if removed is None else removed,
    )

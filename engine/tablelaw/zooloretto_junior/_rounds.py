"""Sections 3 and 7 of the rulebook: who moves next, and when a round and the game end."""

from tablelaw._core.counts import added
from tablelaw._core.errors import IllegalAction
from tablelaw._core.seats import CHANCE, Chance, turn_name

from ._evolve import evolve
from ._state import State
from ._tiles import is_last_round
from ._trucks import empty_trucks


def next_seat(mover: int, out: tuple[bool, ...]) -> int | None:
    """ZJ-3.1, ZJ-3.7: the next seat clockwise without a truck, which may be the mover again."""
    players = len(out)
    for step in range(1, players + 1):
        seat = (mover + step) % players
        if not out[seat]:
            return seat
    return None


def carry_on(state: State) -> State:
    """ZJ-3.7, ZJ-4.1, ZJ-7.1: the taker places the next tile, or else the turn or round is over."""
    if state._waiting:
        return state
    following = next_seat(state.active_seat, state._out)
    return end_round(state) if following is None else evolve(state, "choose", seat=following)


def end_round(state: State) -> State:
    """ZJ-7.1, ZJ-7.2, ZJ-7.3, ZJ-7.4, ZJ-9.3: the trucks return, and the last taker starts."""
    players, removed = len(state._out), state._removed
    for untaken in state._trucks:
        for tile in untaken or ():
            removed = added(removed, tile, 1)
    trucks, out = empty_trucks(players), (False,) * players
    if is_last_round(state._unseen):
        return evolve(state, "over", seat=0, trucks=trucks, out=out, removed=removed)
    return evolve(state, "choose", trucks=trucks, out=out, removed=removed)


def check_seat(state: State, seat: int | Chance) -> None:
    """ZJ-3.1, ZJ-3.7: refuses a seat whose turn it is not. Chance has a turn only to reveal."""
    if seat == state.active_seat or (seat is CHANCE and state.phase == "reveal"):
        return
    name = turn_name(seat)
    if seat is not CHANCE and 0 <= seat < len(state._out) and state._out[seat]:
        message = f"{name} has taken a truck and is out of this round"
        raise IllegalAction("ZJ-3.7", message, "took-truck", seat=seat)
    message = f"it is {turn_name(state.active_seat)}'s turn, not {name}'s"
    raise IllegalAction("ZJ-3.1", message, "out-of-turn", seat=seat, turn=state.active_seat)

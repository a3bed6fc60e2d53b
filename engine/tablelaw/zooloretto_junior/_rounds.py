"""Sections 3 and 7 of the rulebook: who moves next, and when a round and the game end."""

from tablelaw._core.errors import IllegalAction
from tablelaw._core.piles import together
from tablelaw._core.seats import CHANCE, Chance, turn_name

from ._pieces import sorted_tiles
from ._state import State, changed
from ._tiles import is_last_round
from ._trucks import empty_trucks


def next_seat(mover: int, has_truck: tuple[bool, ...]) -> int:
    """ZJ-3.1, ZJ-3.7: the next seat clockwise without a truck, or else the mover again."""
    players = len(has_truck)
    for step in range(1, players):
        seat = (mover + step) % players
        if not has_truck[seat]:
            return seat
    return mover


def carry_on(state: State) -> State:
    """ZJ-3.7, ZJ-4.1, ZJ-7.1: the taker places the next tile, or else the turn or round is over."""
    if state.waiting:
        return state
    if all(state.has_truck):
        return end_round(state)
    return changed(state, phase="choose", active_seat=next_seat(state.active_seat, state.has_truck))


def end_round(state: State) -> State:
    """ZJ-7.1, ZJ-7.2, ZJ-7.3, ZJ-7.4, ZJ-9.3: the trucks return, and the last taker starts."""
    untaken, is_over = together(state.trucks), is_last_round(state.unseen)
    return changed(
        state,
        phase="over" if is_over else "choose",
        active_seat=0 if is_over else state.active_seat,
        trucks=empty_trucks(state.players),
        has_truck=(False,) * state.players,
        removed=sorted_tiles(state.removed + untaken),
    )


def check_seat(state: State, seat: int | Chance) -> None:
    """ZJ-3.1, ZJ-3.7: refuses a seat whose turn it is not. Chance has a turn only to reveal."""
    if seat == state.active_seat or (seat is CHANCE and state.phase == "reveal"):
        return
    name = turn_name(seat)
    if seat is not CHANCE and 0 <= seat < state.players and state.has_truck[seat]:
        message = f"{name} has taken a truck and is out of this round"
        raise IllegalAction("ZJ-3.7", message, "took-truck", seat=seat)
    message = f"it is {turn_name(state.active_seat)}'s turn, not {name}'s"
    raise IllegalAction("ZJ-3.1", message, "out-of-turn", seat=seat, turn=state.active_seat)

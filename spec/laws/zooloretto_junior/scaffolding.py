"""What the proofs need, and a player does not."""

from tablelaw.laws import complete, effect
from tablelaw.zooloretto_junior import Action, State

from .words import *

complete(
    "zooloretto-junior",
    settling=[
        ["rules", "unseen", "unborn", "enclosures", "barns", "waiting"],
        ["phase"],
        ["active_seat", "trucks", "has_truck", "removed"],
    ],
)


@effect("zooloretto-junior")
def the_set_up_never_changes(before: State, action: Action, after: State) -> bool:
    """No move changes the options or the number of players."""
    return after.rules == before.rules and players(after) == players(before)


@effect("zooloretto-junior")
def no_seat_is_left_to_move(before: State, action: Action, after: State) -> bool:
    """At the end the active seat is 0, so that games which end alike are equal states."""
    return after.phase != "over" or after.active_seat == 0


def work_left(state: State) -> tuple[int, ...]:
    """Numbers that cannot fall for ever, with the weightiest first."""
    to_load = 1 if state.phase == "load" else 0
    free_spaces = sum(6 - len(enclosure) for enclosure in every_enclosure(state))
    step = {"bonus": 2, "choose": 1}.get(state.phase, 0)
    on_trucks = sum(len(truck) for truck in state.trucks if truck is not None)
    return len(state.unseen), to_load, on_trucks, free_spaces, len(state.waiting), step


@effect("zooloretto-junior")
def every_game_ends(before: State, action: Action, after: State) -> bool:
    """Every move lowers the first of those numbers that it changes, and not below zero."""
    for old, new in zip(work_left(before), work_left(after), strict=True):
        if old != new:
            return 0 <= new < old
    return False

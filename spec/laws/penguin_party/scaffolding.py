"""What the proofs need, and a player does not."""

from tablelaw.laws import complete, effect
from tablelaw.penguin_party import Action, State

from .words import *

complete(
    "penguin-party",
    settling=[
        ["rules", "round", "rows", "hands", "aside"],
        ["turn"],
        ["is_out"],
        ["lacked", "points"],
    ],
)


@effect("penguin-party")
def the_set_up_never_changes(before: State, action: Action, after: State) -> bool:
    """No move changes the options or the number of players."""
    return after.rules == before.rules and players(after) == players(before)


def moves_left_at_most(state: State) -> int:
    deal_and_every_card = 1 + 36
    rounds_to_come = players(state) - state.round
    return rounds_to_come * deal_and_every_card + sum(len(hand) for hand in state.hands)


@effect("penguin-party")
def every_game_ends(before: State, action: Action, after: State) -> bool:
    """Every move lowers a number that cannot go below zero."""
    return 0 <= moves_left_at_most(after) < moves_left_at_most(before)

"""Short ways for tests to play moves and read the results."""

from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies as st

import tablelaw
from tablelaw._core.positions import kit_of

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "docs" / "examples"
SET_UPS = [(name, players) for name in tablelaw.GAMES for players in tablelaw.game(name).PLAYERS]
# Those of `st.text()`, which takes over a second to work them out in a fresh clone.
CHARACTERS = st.characters(exclude_categories=["Cs"])
VARIANTS = {
    "penguin-party": {"refund": "one-chip", "leftover": "set-aside"},
    "zooloretto-junior": {
        "claim": "any-tile",
        "homeless-baby": "any-enclosure",
        "enclosure-points": "0 1 3 6 10 15",
    },
}


def after(state, *moves):
    game = kit_of(state).game
    for move in moves:
        state = game.apply(state, game.parse_action(move))
    return state


def legal(position):
    return [str(action) for action in kit_of(position).game.legal_actions(position)]


def story(state, move, viewer=tablelaw.REFEREE):
    game = kit_of(state).game
    return [f"{e.clause} {e}" for e in game.explain(state, game.parse_action(move), viewer)]


def failure(kind, function, /, *arguments, **keywords):
    """The message of the error that the call must raise."""
    with pytest.raises(kind) as caught:
        function(*arguments, **keywords)
    return str(caught.value)


def refusal(state, move, *seat):
    game = kit_of(state).game
    return failure(tablelaw.IllegalAction, game.apply, state, game.parse_action(move), *seat)


def random_game(game, players, seed, options=None):
    """Each state of a whole game, with the action taken there; at the end, None."""
    rng, state = Random(seed), game.new_game(players, game.Rules.from_options(options or {}))
    while (turn := game.to_move(state)) is not None:
        if turn is tablelaw.CHANCE:
            action = game.sample_chance(state, rng)
        else:
            action = rng.choice(game.legal_actions(state))
        yield state, action
        state = game.apply(state, action)
    yield state, None


@cache
def steered_states(game, players):
    """Each state of a whole game that is steered towards high pyramids, or towards bonuses."""
    start = game.new_game(players)
    actions = kit_of(start).trials.steered_game(start, Random(players))
    return tuple(accumulate(actions, game.apply, initial=start))

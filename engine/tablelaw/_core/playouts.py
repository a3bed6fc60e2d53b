"""Whole games for `conform`, steered by a function that picks some of the actions."""

from collections.abc import Callable
from random import Random

from tablelaw._core.kit import Clue
from tablelaw._core.protocol import A, Game, R, S, V
from tablelaw._core.seats import CHANCE


def played_out(
    game: Game[S, V, A, R],
    state: S,
    rng: Random,
    choose: Callable[[S], A | None],
    stop: Callable[[S], bool] = lambda _: False,
) -> tuple[list[A], S]:
    """The actions from here to the end, and the last state. Luck plays where `choose` won't."""
    actions = []
    while (turn := game.to_move(state)) is not None and not stop(state):
        action = choose(state)
        if action is None and turn is CHANCE:
            action = game.sample_chance(state, rng)
        actions.append(rng.choice(game.legal_actions(state)) if action is None else action)
        state = game.apply(state, actions[-1])
    return actions, state


def when(*circumstances: tuple[object, str, str]) -> list[Clue]:
    """The clause and label of each circumstance that holds."""
    return [(clause, label) for holds, clause, label in circumstances if holds]

"""Rules of thumb for Penguin Party."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from tablelaw import penguin_party as pp
from tablelaw.penguin_party._pyramid import openings, with_card

ITERATIONS: Final = 600
BEST: Final = min


def greedy(position: pp.View, legal: Sequence[Any], rng: Random) -> Any:
    """Keeps higher places open for the colours that it holds most of."""

    def merit(play: pp.Play) -> float:
        after = openings(with_card(position._pyramid, play), position.players)
        colours = {card for card, opening in after if opening._spot}
        return sum(position._hand[card] - (card == play._card) for card in colours) + rng.random()

    return max(legal, key=merit)


def quick(position: pp.State, legal: Sequence[Any], rng: Random) -> Any:
    return rng.choice(legal)


def is_between_rounds(position: pp.State) -> bool:
    return not isinstance(pp.to_move(position), int)


def standing(position: pp.State) -> Sequence[float]:
    return [-points for points in pp.scores(position)]

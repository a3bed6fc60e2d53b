"""Rules of thumb for Penguin Party."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from tablelaw import penguin_party as pp
from tablelaw._core.kit import Style
from tablelaw._core.piles import without

from .._pyramid import plays_on_top, with_card


def greedy(position: pp.View, legal: Sequence[Any], rng: Random) -> Any:
    """Keeps higher places open for the colours that it holds most of."""

    def merit(play: pp.Play) -> float:
        after = plays_on_top(with_card(position.rows, play))
        colours = {opening.colour for opening in after}
        rest = without(position.own_hand, play.colour)
        return len([card for card in rest if card in colours]) + rng.random()

    return max(legal, key=merit)


STYLE: Final = Style[pp.State, pp.View, pp.Action](
    iterations=600,
    greedy=greedy,
    quick=lambda _, legal, rng: rng.choice(legal),
    is_between_rounds=lambda state: not isinstance(pp.to_move(state), int),
    standing=lambda state: [-points for points in pp.scores(state)],
)

"""The draw, and its odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablelaw._core.counts import shares
from tablelaw._core.errors import RuleError, not_a_position
from tablelaw._core.shuffling import below
from tablelaw.zooloretto_junior._actions import Reveal
from tablelaw.zooloretto_junior._pieces import TILES
from tablelaw.zooloretto_junior._state import Open, State, View
from tablelaw.zooloretto_junior._tiles import nth_tile

if TYPE_CHECKING:
    from fractions import Fraction
    from random import Random

_REVEAL: Final = [Reveal(tile) for tile in TILES]


def sample_chance(state: State, rng: Random) -> Reveal:
    """ZJ-2.2: one of the face-down tiles, each as likely as any other."""
    if not isinstance(state, Open):
        raise not_a_position("Zooloretto Junior", state)
    if state.phase != "reveal":
        raise RuleError("ZJ-3.2", "no tile has been drawn")
    return _REVEAL[nth_tile(state._unseen, below(sum(state._unseen), rng))]


def odds(position: State | View) -> dict[str, Fraction]:
    """ZJ-2.2: the exact odds of the next tile to be revealed, at any moment of the game."""
    if not isinstance(position, Open):
        raise not_a_position("Zooloretto Junior", position)
    return shares(position._unseen, TILES)

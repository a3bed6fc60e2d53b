"""The draw of a face-down tile, and its odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablelaw._core.errors import RuleError, not_a_position
from tablelaw._core.piles import shares
from tablelaw._core.shuffling import below
from tablelaw._core.speed import remembered

from ._actions import Reveal
from ._pieces import TILES
from ._state import Public, State, View

if TYPE_CHECKING:
    from fractions import Fraction
    from random import Random

_reveal: Final = remembered(Reveal)


def sample_chance(state: State, rng: Random) -> Reveal:
    """ZJ-2.2: one of the face-down tiles, each as likely as any other."""
    if not isinstance(state, Public):
        raise not_a_position("Zooloretto Junior", state)
    if state.phase != "reveal":
        raise RuleError("ZJ-3.2", "no tile has been drawn", "chance-not-due")
    return _reveal(state.unseen[below(len(state.unseen), rng)])


def odds(state: State | View) -> dict[str, Fraction]:
    """ZJ-2.2: the exact odds of the next tile to be revealed, at any moment of the game."""
    if not isinstance(state, Public):
        raise not_a_position("Zooloretto Junior", state)
    return shares(state.unseen, TILES)

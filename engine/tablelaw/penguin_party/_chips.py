"""Sections 5 and 6 of the rulebook: penalties, refunds and the winner."""

from typing import Final

from tablelaw._core.errors import not_a_position
from tablelaw._core.piles import Pile
from tablelaw._core.seats import seats_with

from ._options import Rules
from ._state import Public, State, View

YELLOW_CHIP: Final = 1
RED_CHIP: Final = 5
POINTS_PER_CARD: Final = 1
REFUND: Final = 2


def chips(points: int) -> tuple[int, int]:
    """PP-1.2, PP-1.4: the red and yellow chips that make these points, with change made."""
    return points // RED_CHIP, points % RED_CHIP // YELLOW_CHIP


def penalty(hand: Pile) -> int:
    """PP-5.1: a point for each card left."""
    return POINTS_PER_CARD * len(hand)


def refund(points: int, rules: Rules) -> int:
    """PP-5.2, PP-7.3: what a player who holds these points gives back for an empty hand."""
    if rules.refund == "one-chip":
        red, yellow = chips(points)
        return RED_CHIP if red else YELLOW_CHIP if yellow else 0
    return min(points, REFUND)


def scores(position: State | View) -> tuple[int, ...]:
    """PP-1.4: the penalty points that each seat holds."""
    if not isinstance(position, Public):
        raise not_a_position("Penguin Party", position)
    return position.points


def winners(position: State | View) -> tuple[int, ...]:
    """PP-6.2, PP-6.3: the seats with the fewest points. Empty until the game is over."""
    if not isinstance(position, Public):
        raise not_a_position("Penguin Party", position)
    if position.turn is not None:
        return ()
    return seats_with(position.points, min(position.points))

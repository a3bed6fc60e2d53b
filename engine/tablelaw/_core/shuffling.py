"""Fair draws from `Random.random`, the one method whose stream Python promises never to change."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from collections.abc import Iterable
    from random import Random

T = TypeVar("T")


def below(limit: int, rng: Random) -> int:
    """One of `range(limit)`. Its odds are off by less than 2**-52."""
    return int(rng.random() * limit)


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    pile, random = list(items), rng.random
    for top in range(len(pile) - 1, 0, -1):
        other = floor(random() * (top + 1))
        pile[top], pile[other] = pile[other], pile[top]
    return pile

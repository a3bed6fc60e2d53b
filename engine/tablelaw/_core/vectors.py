"""The pieces from which the games build their observations, with a byte for each number."""

from collections import Counter
from functools import cache, lru_cache

from tablelaw._core.piles import Pile


@cache
def one_hot(chosen: object, among: range | tuple[object, ...]) -> bytes:
    return bytes([chosen == each for each in among])


@lru_cache(maxsize=1024)  # a move changes little, so most piles were seen just before
def counts(pile: Pile, names: Pile) -> bytes:
    found = Counter(pile)
    return bytes([found.get(name, 0) for name in names])

"""Tuples of counts, one for each colour or kind of tile: a form that proofs can reason about."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeAlias, TypeVar

if TYPE_CHECKING:
    from fractions import Fraction

T = TypeVar("T")
Counts: TypeAlias = tuple[int, ...]


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def added(counts: Counts, index: int, amount: int) -> Counts:
    changed = list(counts)
    changed[index] += amount
    return tuple(changed)


def remainder(whole: Counts, parts: Iterable[Counts]) -> Counts:
    """What is left of the whole when all the parts are taken from it."""
    left = list(whole)
    for part in parts:
        for index in range(len(left)):
            left[index] -= part[index]
    return tuple(left)


def tally(items: Sequence[T], kinds: Iterable[T]) -> Counts:
    return tuple([items.count(kind) for kind in kinds])


@cache
def one_hot(place: object, size: int) -> bytes:
    return bytes([place == each for each in range(size)])


def spelled(counts: Counts, names: Sequence[T]) -> tuple[T, ...]:
    """Each name as many times as it is counted."""
    return tuple([names[index] for index in range(len(counts)) for _ in range(counts[index])])


def shares(counts: Counts, names: Sequence[str]) -> "dict[str, Fraction]":
    """Each name's exact share of the total, leaving out those with none."""
    from fractions import Fraction

    total = sum(counts)
    return {
        name: Fraction(count, total) for name, count in zip(names, counts, strict=True) if count
    }

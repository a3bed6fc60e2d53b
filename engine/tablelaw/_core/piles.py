"""Piles of cards or tiles, in which order means nothing. Each is a sorted tuple of names."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from fractions import Fraction

Pile: TypeAlias = tuple[str, ...]


def spelled(counts: Iterable[int], names: Pile) -> Pile:
    """Each name as many times as it is counted."""
    pile: Pile = ()
    for name, count in zip(names, counts, strict=True):
        pile += (name,) * count
    return pile


def tally(items: Sequence[object], names: Pile) -> tuple[int, ...]:
    return tuple([items.count(name) for name in names])


def pile_of(items: Sequence[object], names: Pile) -> Pile:
    """Those of the items that have one of these names, in the names' order."""
    return spelled(tally(items, names), names)


def is_pile(items: Sequence[object], names: Pile) -> bool:
    return items == pile_of(items, names)


def together(piles: Iterable[Sequence[str | None] | None]) -> Pile:
    """All that is in these piles or rows, unsorted."""
    return tuple([item for pile in piles if pile is not None for item in pile if item is not None])


def less(whole: Pile, part: Pile, names: Pile) -> Pile:
    """What is left of the whole without the part. Nothing is left of a name that runs short."""
    return spelled([whole.count(name) - part.count(name) for name in names], names)


def has_any(pile: Pile, names: Pile) -> bool:
    return any([name in pile for name in names])


def without(pile: Pile, item: str) -> Pile:
    rest = list(pile)
    rest.remove(item)
    return tuple(rest)


def shares(pile: Pile, names: Pile) -> "dict[str, Fraction]":
    """Each name's exact share of the pile, leaving out those with none."""
    from fractions import Fraction

    return {name: Fraction(pile.count(name), len(pile)) for name in names if name in pile}

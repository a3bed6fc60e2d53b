"""The options of Zooloretto Junior."""

import re
from collections.abc import Collection, Iterable
from typing import Final, Literal

import attrs

from tablelaw._core.errors import RuleError
from tablelaw._core.lists import in_any_order, in_order, words_in
from tablelaw._core.names import (
    NotationError,
    is_whole_number,
    plain,
    quoted,
    unknown,
    whole_number,
)
from tablelaw._core.options import Options, one_of

from ._pieces import SPECIES

ENCLOSURE_POINTS: Final = (1, 2, 3, 4, 8, 12)
ASSUMED_FOR: Final = (1, 2, 5)  # no source confirms the points for so many animals


def _species(names: str | Iterable[str] | None) -> tuple[str, ...] | None:
    if names is None or (isinstance(names, tuple) and names == _in_order(names)):
        return names
    given = [names] if isinstance(names, str) else in_any_order(names, "species", "['wolf', ...]")
    words = words_in(" ".join(map(str, given)))
    for word in words:
        if word not in SPECIES:
            raise RuleError("ZJ-1.2", unknown("species", word, SPECIES), "unknown-species")
        if words.count(word) > 1:
            raise RuleError(
                "ZJ-2.1", f"the species {word} is named twice", "species-twice", species=word
            )
    return _in_order(words)


def _in_order(names: Collection[object]) -> tuple[str, ...]:
    return tuple([name for name in SPECIES if name in names])


def _points(values: str | Iterable[int]) -> tuple[int, ...]:
    if isinstance(values, tuple) and all([is_whole_number(value) for value in values]):
        points = values
    else:
        points = tuple(
            [whole_number(word, "each of enclosure-points") for word in _numbers(values)]
        )
    if len(points) != len(ENCLOSURE_POINTS):
        message = f"enclosure-points needs six numbers, not {len(points)}"
        raise RuleError("ZJ-8.1", message, "points-count", count=len(points))
    return points


def _numbers(values: str | Iterable[int]) -> list[str]:
    if not isinstance(values, str):
        return [plain(str(n)) for n in in_order(values, "enclosure_points", "[1, 2, 3, 4, 8, 12]")]
    if " " in plain(values) and re.search(r"\d,\d", plain(values)):
        raise NotationError(
            f"{quoted(values)} is ambiguous: a comma could be inside a number or between two;"
            " write enclosure-points like '1 2 3 4 8 12'"
        )
    return words_in(values)


@attrs.frozen(kw_only=True)
class Rules(Options):
    """The options, which settle ZJ-2.1, ZJ-8.1, ZJ-6.2 and ZJ-5.3 in that order.

    With `species` left as None, `new_game` takes as many of the first species as it needs.
    """

    species: tuple[str, ...] | None = attrs.field(default=None, converter=_species)
    enclosure_points: tuple[int, ...] = attrs.field(default=ENCLOSURE_POINTS, converter=_points)
    claim: Literal["animals", "any-tile"] = attrs.field(
        default="animals", validator=one_of("animals", "any-tile")
    )
    homeless_baby: Literal["barn", "any-enclosure"] = attrs.field(
        default="barn", validator=one_of("barn", "any-enclosure")
    )


DEFAULT_RULES = Rules()

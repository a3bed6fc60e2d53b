"""Section 8 of the rulebook: scores and the winner."""

from typing import Final

from tablelaw._core.counts import Counts
from tablelaw._core.errors import not_a_position
from tablelaw._core.seats import seats_with

from ._options import Rules
from ._pieces import (
    FIRST_LANDSCAPE,
    KINDS,
    LANDSCAPES,
    SPECIES,
    Enclosure,
    Enclosures,
    count_of_species,
)
from ._state import Public, State, View

LANDSCAPE_POINTS: Final = 2
BARN_COST: Final = 2


def animals(enclosure: Enclosure) -> int:
    """ZJ-1.3, ZJ-8.1: babies are animals, and landscapes are not."""
    return sum(enclosure.kinds[:KINDS])


def enclosure_points(enclosure: Enclosure, rules: Rules) -> int:
    """ZJ-8.1: the points for that many animals."""
    count = animals(enclosure)
    return rules.enclosure_points[count - 1] if count else 0


def landscapes_shown(enclosures: Enclosures) -> list[bool]:
    """ZJ-8.2: for each type of landscape, whether any enclosure has it."""
    kinds = range(KINDS, KINDS + len(LANDSCAPES))
    return [sum([enclosure.kinds[kind] for enclosure in enclosures]) > 0 for kind in kinds]


def kept_in_barn(barn: Counts) -> list[bool]:
    """ZJ-8.3: for each species and then each type of landscape, whether the barn has it."""
    species = [count_of_species(barn, species) for species in range(len(SPECIES))]
    return [count > 0 for count in [*species, *barn[FIRST_LANDSCAPE:]]]


def zoo_points(enclosures: Enclosures, barn: Counts, rules: Rules) -> int:
    """ZJ-8.1, ZJ-8.2, ZJ-8.3: the score of one zoo."""
    return (
        sum([enclosure_points(enclosure, rules) for enclosure in enclosures])
        + LANDSCAPE_POINTS * sum(landscapes_shown(enclosures))
        - BARN_COST * sum(kept_in_barn(barn))
    )


def scores(position: State | View) -> tuple[int, ...]:
    """ZJ-8.1, ZJ-8.2, ZJ-8.3: what each zoo would make as it stands."""
    if not isinstance(position, Public):
        raise not_a_position("Zooloretto Junior", position)
    zoos, barns = position._enclosures, position._barns
    return tuple([zoo_points(zoos[seat], barns[seat], position.rules) for seat in range(len(zoos))])


def winners(position: State | View) -> tuple[int, ...]:
    """ZJ-8.4, ZJ-8.5: the seats with the highest score. Empty until the game is over."""
    if not isinstance(position, Public):
        raise not_a_position("Zooloretto Junior", position)
    if position.phase != "over":
        return ()
    points = scores(position)
    return seats_with(points, max(points))

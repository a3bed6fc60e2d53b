"""Section 8 of the rulebook: scores and the winner."""

from typing import Final

from tablelaw._core.errors import not_a_position
from tablelaw._core.piles import Pile, together
from tablelaw._core.seats import seats_with

from ._options import Rules
from ._pieces import LANDSCAPES, SPECIES, Enclosures, sort_of
from ._state import Public, State, View

LANDSCAPE_POINTS: Final = 2
BARN_COST: Final = 2


def animals(enclosure: Pile) -> int:
    """ZJ-1.3, ZJ-8.1: babies are animals, and landscapes are not."""
    return len([tile for tile in enclosure if tile not in LANDSCAPES])


def enclosure_points(enclosure: Pile, rules: Rules) -> int:
    """ZJ-8.1: the points for that many animals."""
    count = animals(enclosure)
    return rules.enclosure_points[count - 1] if count > 0 else 0


def landscapes_shown(enclosures: Enclosures) -> Pile:
    """ZJ-8.2: each type of landscape that some enclosure has."""
    tiles = together(enclosures)
    return tuple([landscape for landscape in LANDSCAPES if landscape in tiles])


def kept_in_barn(barn: Pile) -> Pile:
    """ZJ-8.3: each species and each type of landscape that the barn has."""
    sorts = [sort_of(tile) for tile in barn]
    return tuple([sort for sort in SPECIES + LANDSCAPES if sort in sorts])


def zoo_points(enclosures: Enclosures, barn: Pile, rules: Rules) -> int:
    """ZJ-8.1, ZJ-8.2, ZJ-8.3: the score of one zoo."""
    return (
        sum([enclosure_points(enclosure, rules) for enclosure in enclosures])
        + LANDSCAPE_POINTS * len(landscapes_shown(enclosures))
        - BARN_COST * len(kept_in_barn(barn))
    )


def scores(position: State | View) -> tuple[int, ...]:
    """ZJ-8.1, ZJ-8.2, ZJ-8.3: what each zoo would make as it stands."""
    if not isinstance(position, Public):
        raise not_a_position("Zooloretto Junior", position)
    zoos, barns = position.enclosures, position.barns
    return tuple([zoo_points(zoos[seat], barns[seat], position.rules) for seat in range(len(zoos))])


def winners(position: State | View) -> tuple[int, ...]:
    """ZJ-8.4, ZJ-8.5: the seats with the highest score. Empty until the game is over."""
    if not isinstance(position, Public):
        raise not_a_position("Zooloretto Junior", position)
    if position.phase != "over":
        return ()
    points = scores(position)
    return seats_with(points, max(points))

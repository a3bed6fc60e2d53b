"""Sections 4 and 5 of the rulebook: placing tiles, and breeding."""

from typing import Final

from tablelaw._core.errors import IllegalAction
from tablelaw._core.names import numeral
from tablelaw._core.piles import Pile, without
from tablelaw._core.seats import replaced
from tablelaw._core.speed import remembered

from ._actions import Action, Place
from ._pieces import LANDSCAPES, Enclosures, baby_of, sort_of, with_tile
from ._state import State, changed

ENCLOSURE_SIZE: Final = 6
_place: Final = remembered(Place)


def is_full(enclosure: Pile) -> bool:
    """ZJ-4.3: six tiles fill an enclosure, landscapes and babies included."""
    return len(enclosure) >= ENCLOSURE_SIZE


def species_in(enclosure: Pile) -> str | None:
    """ZJ-4.2, ZJ-4.5: the species that lives there. Landscapes fix none."""
    for tile in enclosure:
        if tile not in LANDSCAPES:
            return sort_of(tile)
    return None


@remembered
def fits(enclosure: Pile, tile: str) -> bool:
    """ZJ-4.2, ZJ-4.3, ZJ-4.5: there is room, and the tile brings in no second species."""
    agrees = tile in LANDSCAPES or species_in(enclosure) in (None, sort_of(tile))
    return agrees and not is_full(enclosure)


def placings(waiting: Pile, enclosures: Enclosures) -> tuple[Action, ...]:
    """ZJ-4.1, ZJ-4.6: each waiting tile into each enclosure that it fits, or into the barn."""
    found: list[Action] = []
    for tile in dict.fromkeys(waiting):
        for number, enclosure in enumerate(enclosures):
            if fits(enclosure, tile):
                found.append(_place(tile, number))
        found.append(_place(tile, None))
    return tuple(found)


def check_fit(enclosures: Enclosures, number: int, tile: str) -> None:
    """ZJ-1.5, ZJ-4.2, ZJ-4.3: refuses a tile that cannot go into this enclosure."""
    if not 0 <= number < len(enclosures):
        message = f"a zoo has no enclosure {numeral(number + 1)}"
        raise IllegalAction("ZJ-1.5", message, "no-such-enclosure", enclosure=number)
    enclosure = enclosures[number]
    if is_full(enclosure):
        message = f"enclosure {number + 1} is full"
        raise IllegalAction("ZJ-4.3", message, "enclosure-full", enclosure=number)
    if not fits(enclosure, tile):
        living = species_in(enclosure)
        message = f"{tile} cannot join the {living} enclosure"
        raise IllegalAction(
            "ZJ-4.2", message, "other-species", tile=tile, enclosure=number, species=living
        )


def pairs(enclosure: Pile, species: str) -> int:
    """ZJ-5.2: the pairs that have bred. Animals never leave an enclosure, so every pair has."""
    return min(enclosure.count(species + "-male"), enclosure.count(species + "-female"))


def breeds(enclosure: Pile, tile: str) -> bool:
    """ZJ-5.1, ZJ-5.2: whether the tile finds an animal of the other sex that has not bred."""
    if tile.endswith("-male"):
        return enclosure.count(sort_of(tile) + "-female") > enclosure.count(tile)
    if tile.endswith("-female"):
        return enclosure.count(sort_of(tile) + "-male") > enclosure.count(tile)
    return False


def house(state: State, tile: str, number: int) -> State:
    """ZJ-4.4, ZJ-4.5, ZJ-5.1: a tile enters one of the mover's enclosures, and may breed there."""
    own = state.enclosures[state.active_seat]
    check_fit(own, number, tile)
    state = to_enclosure(state, tile, number)
    return give_birth(state, baby_of(tile), number) if breeds(own[number], tile) else state


def give_birth(state: State, baby: str, number: int) -> State:
    """ZJ-1.3, ZJ-5.1, ZJ-5.3: a baby from beside the table joins its parents, if it has room."""
    state = changed(state, unborn=without(state.unborn, baby))
    if not is_full(state.enclosures[state.active_seat][number]):
        return to_enclosure(state, baby, number)
    if state.rules.homeless_baby == "barn":
        return to_barn(state, baby)
    return changed(state, waiting=with_tile(state.waiting, baby))


def to_enclosure(state: State, tile: str, number: int) -> State:
    """ZJ-4.4: the tile joins those in one of the mover's enclosures."""
    seat = state.active_seat
    own = state.enclosures[seat]
    own = replaced(own, number, with_tile(own[number], tile))
    return changed(state, enclosures=replaced(state.enclosures, seat, own))


def to_barn(state: State, tile: str) -> State:
    """ZJ-4.6: the mover's barn takes any tile."""
    seat = state.active_seat
    return changed(state, barns=replaced(state.barns, seat, with_tile(state.barns[seat], tile)))

"""Sections 4 and 5 of the rulebook: placing tiles, and breeding."""

from typing import Final, NamedTuple

from tablelaw._core.counts import added, replaced
from tablelaw._core.errors import IllegalAction
from tablelaw._core.names import numeral

from ._evolve import evolve
from ._pieces import (
    FEMALE,
    MALE,
    NO_SPECIES,
    SPECIES,
    TILES,
    Enclosure,
    Enclosures,
    Tile,
    Tiles,
    baby_of,
    kind_of,
    species_of,
    with_tile,
)
from ._state import State

ENCLOSURE_SIZE: Final = 6


class Arrival(NamedTuple):
    """What comes of a tile's joining an enclosure."""

    enclosure: Enclosure
    born: bool  # whether a baby was born
    homeless: bool  # whether that baby found no room


def is_full(enclosure: Enclosure) -> bool:
    """ZJ-4.3: six tiles fill an enclosure, landscapes and babies included."""
    return sum(enclosure.kinds) >= ENCLOSURE_SIZE


def fits(enclosure: Enclosure, tile: Tile) -> bool:
    """ZJ-4.2, ZJ-4.3, ZJ-4.5: there is room, and the tile brings in no second species."""
    species, living = species_of(tile), enclosure.species
    agrees = species == NO_SPECIES or living == NO_SPECIES or species == living
    return agrees and not is_full(enclosure)


def check_fit(enclosures: Enclosures, number: int, tile: Tile) -> None:
    """ZJ-1.5, ZJ-4.2, ZJ-4.3: refuses a tile that cannot go into this enclosure."""
    if not 0 <= number < len(enclosures):
        message = f"a zoo has no enclosure {numeral(number + 1)}"
        raise IllegalAction("ZJ-1.5", message, "no-such-enclosure", enclosure=number)
    enclosure = enclosures[number]
    if fits(enclosure, tile):
        return
    if is_full(enclosure):
        message = f"enclosure {number + 1} is full"
        raise IllegalAction("ZJ-4.3", message, "enclosure-full", enclosure=number)
    living = SPECIES[enclosure.species]
    message = f"{TILES[tile]} cannot join the {living} enclosure"
    raise IllegalAction(
        "ZJ-4.2", message, "other-species", tile=TILES[tile], enclosure=number, species=living
    )


def with_one_more(enclosure: Enclosure, tile: Tile) -> Enclosure:
    """ZJ-4.4, ZJ-4.5: the tile joins those there. Only an animal fixes the species."""
    species = enclosure.species if species_of(tile) == NO_SPECIES else species_of(tile)
    return Enclosure(species, added(enclosure.kinds, kind_of(tile), 1))


def pairs(enclosure: Enclosure) -> int:
    """ZJ-5.2: the pairs that have bred. Animals never leave an enclosure, so every pair has."""
    return min(enclosure.kinds[MALE], enclosure.kinds[FEMALE])


def admit(enclosure: Enclosure, tile: Tile) -> Arrival:
    """ZJ-5.1, ZJ-5.2, ZJ-5.3: the tile comes in, and so does any baby that has room."""
    joined = with_one_more(enclosure, tile)
    if pairs(joined) == pairs(enclosure):
        return Arrival(joined, born=False, homeless=False)
    if is_full(joined):
        return Arrival(joined, born=True, homeless=True)
    return Arrival(with_one_more(joined, baby_of(joined.species)), born=True, homeless=False)


def house(state: State, tile: Tile, number: int, waiting: Tiles) -> State:
    """ZJ-1.3, ZJ-4.4, ZJ-5.1, ZJ-5.3: a tile enters one of the mover's enclosures."""
    seat, barns, unborn = state.active_seat, state._barns, state._unborn
    own = state._enclosures[seat]
    check_fit(own, number, tile)
    enclosure, born, homeless = admit(own[number], tile)
    if born:
        unborn = added(unborn, enclosure.species, -1)
    if homeless:
        baby = baby_of(enclosure.species)
        if state.rules.homeless_baby == "barn":
            barns = replaced(barns, seat, added(barns[seat], baby, 1))
        else:
            waiting = with_tile(waiting, baby)
    enclosures = replaced(state._enclosures, seat, replaced(own, number, enclosure))
    return evolve(
        state, "place", waiting=waiting, enclosures=enclosures, barns=barns, unborn=unborn
    )

"""The invariants of the tiles: which there are, and how they may be kept in enclosures."""

from tablelaw._core.piles import Pile, together
from tablelaw._core.reports import Fault, Faults

from ._enclosures import ENCLOSURE_SIZE, is_full, pairs
from ._pieces import SPECIES, TILES, Enclosures, baby_of, is_baby, sort_of
from ._state import State
from ._tiles import ENCLOSURES, babies, face_down, species_clause, species_needed, supply_clause


def box(species: Pile) -> Pile:
    """Every tile of a game with these species, babies included."""
    return face_down(species) + babies(species)


def every_tile(state: State) -> Pile:
    housed = [enclosure for own in state.enclosures for enclosure in own]
    loose = state.waiting, state.unseen, state.unborn, state.removed
    return together([*loose, *state.trucks, *state.barns, *housed])


def all_pairs(state: State, species: str) -> int:
    return sum([pairs(enclosure, species) for own in state.enclosures for enclosure in own])


def not_three(enclosures: Enclosures) -> Fault:
    return "ZJ-1.5", f"a zoo has {ENCLOSURES} enclosures, not {len(enclosures)}"


def enclosure_faults(enclosures: Enclosures) -> Faults:
    if len(enclosures) != ENCLOSURES:
        yield not_three(enclosures)
    for number, enclosure in enumerate(enclosures, 1):
        sorts = [sort_of(tile) for tile in enclosure]
        living = tuple([species for species in SPECIES if species in sorts])
        if len(living) > 1:
            yield "ZJ-4.2", f"{living[0]} and {living[1]} share an enclosure"
        if len(enclosure) > ENCLOSURE_SIZE:
            yield "ZJ-4.3", f"enclosure {number} holds more than {ENCLOSURE_SIZE} tiles"
        homeless = 1 if is_full(enclosure) else 0
        if any([enclosure.count(baby_of(s)) < pairs(enclosure, s) - homeless for s in SPECIES]):
            yield "ZJ-5.1", f"a pair in enclosure {number} had room for a baby and has none"


def _miscounted(players: int, tile: str, found: int, wanted: int) -> Fault:
    if not wanted:
        return species_clause(players), f"the {sort_of(tile)} tiles are not in this game"
    return supply_clause(tile), f"there are {found} {tile} tiles, not {wanted}"


def tile_faults(state: State) -> Faults:
    species, players = state.rules.species or (), state.players
    if len(species) != species_needed(players):
        yield species_clause(players), f"{players} players use {species_needed(players)} species"
    tiles, supply = every_tile(state), box(species)
    for tile in TILES:
        found, wanted = tiles.count(tile), supply.count(tile)
        if is_baby(tile) and found - state.unborn.count(tile) != all_pairs(state, sort_of(tile)):
            yield "ZJ-5.2", f"the {tile} tiles in play do not match the pairs that have had them"
        if found != wanted:
            yield _miscounted(players, tile, found, wanted)
    drawn = together([state.unseen, *state.trucks])
    if state.phase == "load" or state.rules.homeless_baby == "barn":
        drawn += state.waiting
    if any([is_baby(tile) for tile in drawn]):
        yield "ZJ-1.3", "a baby is among the tiles that are drawn"
    if not all([is_baby(tile) for tile in state.unborn]):
        yield "ZJ-1.3", "a tile beside the table is no baby"

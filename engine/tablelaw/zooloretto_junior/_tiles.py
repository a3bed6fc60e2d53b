"""Sections 1 and 2 of the rulebook: the tiles in play, and those still face down."""

from typing import Final

from tablelaw._core.counts import Counts, added
from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.names import numeral

from ._pieces import BABY, LANDSCAPES, NO_SPECIES, SPECIES, TILES, Tile, kind_of, species_of

PLAYERS: Final = range(2, 6)
ENCLOSURES: Final = 3
FACE_DOWN_OF_A_SPECIES: Final = (7, 2, 2, 0)  # plain, male, female, baby
BABIES: Final = 2
OF_A_LANDSCAPE: Final = 3
SPECIES_LEFT_OUT: Final = {2: 3, 3: 2, 4: 1, 5: 0}
END_STACK: Final = 15


def check_players(players: int) -> None:
    """ZJ-1.1: two to five may play."""
    if not PLAYERS.start <= players < PLAYERS.stop:
        message = f"Zooloretto Junior is for 2 to 5 players, not {numeral(players)}"
        raise RuleError("ZJ-1.1", message, "player-count", players=players)


def species_clause(players: int) -> str:
    """ZJ-2.1, ZJ-9.1: the two-player set-up overrides the usual one."""
    return "ZJ-9.1" if players == 2 else "ZJ-2.1"


def species_in_play(players: int, chosen: tuple[str, ...] | None) -> tuple[str, ...]:
    """ZJ-2.1, ZJ-9.1: the chosen species if there are just enough, or by default the first."""
    needed = len(SPECIES) - SPECIES_LEFT_OUT[players]
    if chosen is None:
        return SPECIES[:needed]
    if len(chosen) != needed:
        message = f"{players} players use {needed} species, not {len(chosen)}"
        raise RuleError(
            species_clause(players),
            message,
            "species-count",
            players=players,
            needed=needed,
            count=len(chosen),
        )
    return chosen


def face_down(species: tuple[str, ...]) -> Counts:
    """ZJ-1.2, ZJ-1.4, ZJ-2.2: the animals and landscapes that are mixed at the start."""
    animals = [count * (name in species) for name in SPECIES for count in FACE_DOWN_OF_A_SPECIES]
    return (*animals, *[OF_A_LANDSCAPE] * len(LANDSCAPES))


def babies(species: tuple[str, ...]) -> Counts:
    """ZJ-1.3: the babies that wait beside the table at the start, by species."""
    return tuple([BABIES * (name in species) for name in SPECIES])


def after_reveal(unseen: Counts, tile: Tile, players: int, species: tuple[str, ...]) -> Counts:
    """ZJ-1.2, ZJ-1.3, ZJ-1.4, ZJ-2.1, ZJ-9.1: one tile fewer face down. Refuses one not there."""
    if unseen[tile] > 0:
        return added(unseen, tile, -1)
    if kind_of(tile) == BABY:
        raise IllegalAction(
            "ZJ-1.3", "babies are born, never drawn", "baby-drawn", tile=TILES[tile]
        )
    is_animal = species_of(tile) != NO_SPECIES
    if is_animal and SPECIES[species_of(tile)] not in species:
        name = SPECIES[species_of(tile)]
        message = f"the {name} tiles are not in this game"
        raise IllegalAction(species_clause(players), message, "species-left-out", species=name)
    clause, message = "ZJ-1.2" if is_animal else "ZJ-1.4", f"no {TILES[tile]} is left face down"
    raise IllegalAction(clause, message, "none-face-down", tile=TILES[tile])


def nth_tile(unseen: Counts, number: int) -> int:
    """ZJ-2.2: the face-down tile with this number, counting from 0, so that each has one number."""
    tile = 0
    while number >= unseen[tile]:
        number -= unseen[tile]
        tile += 1
    return tile


def is_last_round(unseen: Counts) -> bool:
    """ZJ-2.2, ZJ-7.3: whether a tile of the end stack has been drawn."""
    return sum(unseen) < END_STACK

"""Sections 1 and 2 of the rulebook: the tiles in play, and those still face down."""

from typing import Final

from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.names import numeral
from tablelaw._core.piles import Pile, spelled, without

from ._pieces import LANDSCAPES, SPECIES, TILES, baby_of, is_baby, sort_of

PLAYERS: Final = range(2, 6)
ENCLOSURES: Final = 3
FACE_DOWN_OF_A_SPECIES: Final = (7, 2, 2, 0)  # plain, male, female, baby
BABIES: Final = 2
OF_A_LANDSCAPE: Final = 3
END_STACK: Final = 15


def check_players(players: int) -> None:
    """ZJ-1.1: two to five may play."""
    if players not in PLAYERS:
        message = f"Zooloretto Junior is for 2 to 5 players, not {numeral(players)}"
        raise RuleError("ZJ-1.1", message, "player-count", players=players)


def species_needed(players: int) -> int:
    """ZJ-2.1, ZJ-9.1: five players use every species, and each player fewer leaves one out."""
    return len(SPECIES) - (max(PLAYERS) - players)


def species_clause(players: int) -> str:
    """ZJ-2.1, ZJ-9.1: the two-player set-up overrides the usual one."""
    return "ZJ-9.1" if players == 2 else "ZJ-2.1"


def species_in_play(players: int, chosen: Pile | None) -> Pile:
    """ZJ-2.1, ZJ-9.1: the chosen species if there are just enough, or by default the first."""
    needed = species_needed(players)
    if chosen is None:
        return SPECIES[:needed]
    if len(chosen) != needed:
        raise RuleError(
            species_clause(players),
            f"{players} players use {needed} species, not {len(chosen)}",
            "species-count",
            players=players,
            needed=needed,
            count=len(chosen),
        )
    return chosen


def face_down(species: Pile) -> Pile:
    """ZJ-1.2, ZJ-1.4, ZJ-2.2: the animals and landscapes that are mixed at the start."""
    animals = [n if name in species else 0 for name in SPECIES for n in FACE_DOWN_OF_A_SPECIES]
    return spelled(animals + [OF_A_LANDSCAPE] * len(LANDSCAPES), TILES)


def babies(species: Pile) -> Pile:
    """ZJ-1.3: the babies that wait beside the table at the start."""
    return tuple([baby_of(name) for name in species for _ in range(BABIES)])


def supply_clause(tile: str) -> str:
    """ZJ-1.2, ZJ-1.3, ZJ-1.4: the clause that says how many such tiles there are."""
    if tile in LANDSCAPES:
        return "ZJ-1.4"
    return "ZJ-1.3" if is_baby(tile) else "ZJ-1.2"


def after_reveal(unseen: Pile, tile: str, players: int, species: Pile) -> Pile:
    """ZJ-1.2, ZJ-1.3, ZJ-1.4, ZJ-2.1, ZJ-9.1: one tile fewer face down. Refuses one not there."""
    if tile in unseen:
        return without(unseen, tile)
    if is_baby(tile):
        raise IllegalAction("ZJ-1.3", "babies are born, never drawn", "baby-drawn", tile=tile)
    name = sort_of(tile)
    if name in SPECIES and name not in species:
        message = f"the {name} tiles are not in this game"
        raise IllegalAction(species_clause(players), message, "species-left-out", species=name)
    message = f"no {tile} is left face down"
    raise IllegalAction(supply_clause(tile), message, "none-face-down", tile=tile)


def is_last_round(unseen: Pile) -> bool:
    """ZJ-2.2, ZJ-7.3: whether a tile of the end stack has been drawn."""
    return len(unseen) < END_STACK

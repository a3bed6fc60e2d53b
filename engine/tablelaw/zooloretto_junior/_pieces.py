"""The names of the tiles."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from tablelaw._core.lists import in_any_order, words_in
from tablelaw._core.names import one_named
from tablelaw._core.piles import Pile, pile_of
from tablelaw._core.speed import remembered

SPECIES: Final[Pile] = ("alpaca", "wolf", "meerkat", "ostrich", "rhino", "giraffe", "rabbit")
LANDSCAPES: Final[Pile] = ("pond", "bush", "rock")
SUFFIXES: Final = ("", "-male", "-female", "-baby")
# Every pile is kept in this order, so that the order in which it grew leaves no trace.
TILES: Final[Pile] = (*[name + suffix for name in SPECIES for suffix in SUFFIXES], *LANDSCAPES)

Trucks: TypeAlias = tuple[Pile | None, ...]  # a truck that has been taken is None
Enclosures: TypeAlias = tuple[Pile, ...]


@remembered
def sort_of(tile: str) -> str:
    """An animal's species, or a landscape's type."""
    return tile.partition("-")[0]


def is_baby(tile: str) -> bool:
    return tile.endswith("-baby")


def baby_of(tile: str) -> str:
    return sort_of(tile) + "-baby"


@remembered
def _rank(tile: str) -> int:
    return TILES.index(tile)


def sorted_tiles(tiles: Pile) -> Pile:
    return tuple(sorted(tiles, key=_rank))


@remembered
def with_tile(tiles: Pile, tile: str) -> Pile:
    return sorted_tiles((*tiles, tile))


def tile_name(word: str) -> str:
    """`wolf-male`, from that or from `Wolf male`."""
    return TILES[TILES.index(word if word in TILES else one_named("tile", word, TILES))]


def read_tiles(tiles: str | Iterable[str]) -> list[str]:
    """The names of tiles, from a list or from one string."""
    if isinstance(tiles, str):
        return [tile_name(word) for word in words_in(tiles)]
    return [tile_name(word) for word in in_any_order(tiles, "tiles", "['wolf', 'wolf', 'pond']")]


def pile_from(tiles: str | Iterable[str]) -> Pile:
    return pile_of(read_tiles(tiles), TILES)

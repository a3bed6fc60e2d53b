"""How tiles, trucks and enclosures are packed, and their names."""

from collections.abc import Iterable
from typing import Final, NamedTuple, NewType, TypeAlias

from tablelaw._core.counts import Counts, tally
from tablelaw._core.lists import in_any_order, words_in
from tablelaw._core.names import one_named

SPECIES: Final = ("alpaca", "wolf", "meerkat", "ostrich", "rhino", "giraffe", "rabbit")
LANDSCAPES: Final = ("pond", "bush", "rock")
SUFFIXES: Final = ("", "-male", "-female", "-baby")

# A tile is an index into TILES: the four kinds of each species in turn, then the landscapes.
TILES: Final = (*[name + suffix for name in SPECIES for suffix in SUFFIXES], *LANDSCAPES)
Tile = NewType("Tile", int)
EACH_TILE: Final = tuple(map(Tile, range(len(TILES))))
MALE: Final = 1
FEMALE: Final = 2
BABY: Final = 3
KINDS: Final = 4
FIRST_LANDSCAPE: Final = 28
NO_SPECIES: Final = -1
NO_TILES: Final[Counts] = (0,) * len(TILES)

# Sorted tiles, so that the order of loading leaves no trace. A truck that was taken is None.
Tiles: TypeAlias = tuple[Tile, ...]
Trucks: TypeAlias = tuple[Tiles | None, ...]


class Enclosure(NamedTuple):
    species: int
    kinds: Counts  # plain, male, female and baby animals, then ponds, bushes and rocks


Enclosures: TypeAlias = tuple[Enclosure, ...]
EMPTY_ENCLOSURE: Final = Enclosure(NO_SPECIES, (0,) * (KINDS + len(LANDSCAPES)))


def species_of(tile: Tile) -> int:
    return tile // KINDS if tile < FIRST_LANDSCAPE else NO_SPECIES


def kind_of(tile: Tile) -> int:
    """The tile's place in `Enclosure.kinds`."""
    return tile % KINDS if tile < FIRST_LANDSCAPE else KINDS + tile - FIRST_LANDSCAPE


def baby_of(species: int) -> Tile:
    return EACH_TILE[species * KINDS + BABY]


def with_tile(tiles: Tiles, tile: Tile) -> Tiles:
    return tuple(sorted([*tiles, tile]))


def without_tile(tiles: Tiles, tile: Tile) -> Tiles:
    index = tiles.index(tile)
    return tiles[:index] + tiles[index + 1 :]


def tile_counts(tiles: Tiles) -> Counts:
    return tally(tiles, EACH_TILE)


def count_of_species(heap: Counts, species: int) -> int:
    """The animals of this species in a barn, whatever their sex or age."""
    return sum(heap[species * KINDS : (species + 1) * KINDS])


def enclosure_counts(enclosure: Enclosure) -> Counts:
    """How many of each tile the enclosure holds."""
    own, none = enclosure.kinds[:KINDS], (0,) * KINDS
    animals = [own if species == enclosure.species else none for species in range(len(SPECIES))]
    return (*[count for counts in animals for count in counts], *enclosure.kinds[KINDS:])


def tile_names(tiles: Tiles) -> tuple[str, ...]:
    return tuple([TILES[tile] for tile in tiles])


def tile_name(word: str) -> str:
    """`wolf-male`, from that or from `Wolf male`."""
    return word if word in TILES else one_named("tile", word, TILES)


def read_tiles(tiles: str | Iterable[str]) -> list[str]:
    """The names of tiles, from a list or from one string."""
    if isinstance(tiles, str):
        return [tile_name(word) for word in words_in(tiles)]
    return [tile_name(word) for word in in_any_order(tiles, "tiles", "['wolf', 'wolf', 'pond']")]


def packed_tiles(tiles: str | Iterable[str]) -> Tiles:
    return tuple(sorted(Tile(TILES.index(name)) for name in read_tiles(tiles)))

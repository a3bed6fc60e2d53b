"""How tiles, trucks and enclosures are packed, and their names."""

from collections.abc import Iterable
from typing import Final, NamedTuple, TypeAlias

from tablelaw._core.counts import Counts, tally
from tablelaw._core.names import NotationError, dashed, plain, unknown

SPECIES: Final = ("alpaca", "wolf", "meerkat", "ostrich", "rhino", "giraffe", "rabbit")
LANDSCAPES: Final = ("pond", "bush", "rock")
SUFFIXES: Final = ("", "-male", "-female", "-baby")

# A tile is an index into TILES: the four kinds of each species in turn, then the landscapes.
TILES: Final = (*[name + suffix for name in SPECIES for suffix in SUFFIXES], *LANDSCAPES)
MALE: Final = 1
FEMALE: Final = 2
BABY: Final = 3
KINDS: Final = 4
FIRST_LANDSCAPE: Final = 28
NO_SPECIES: Final = -1
NO_TILES: Final[Counts] = (0,) * len(TILES)

# Sorted tiles, so that the order of loading leaves no trace. A truck that was taken is None.
Tiles: TypeAlias = tuple[int, ...]
Trucks: TypeAlias = tuple[Tiles | None, ...]


class Enclosure(NamedTuple):
    species: int
    kinds: Counts  # plain, male, female and baby animals, then ponds, bushes and rocks


Enclosures: TypeAlias = tuple[Enclosure, ...]
EMPTY_ENCLOSURE: Final = Enclosure(NO_SPECIES, (0,) * (KINDS + len(LANDSCAPES)))


def species_of(tile: int) -> int:
    return tile // KINDS if tile < FIRST_LANDSCAPE else NO_SPECIES


def kind_of(tile: int) -> int:
    """The tile's place in `Enclosure.kinds`."""
    return tile % KINDS if tile < FIRST_LANDSCAPE else KINDS + tile - FIRST_LANDSCAPE


def baby_of(species: int) -> int:
    return species * KINDS + BABY


def with_tile(tiles: Tiles, tile: int) -> Tiles:
    return tuple(sorted([*tiles, tile]))


def without_tile(tiles: Tiles, tile: int) -> Tiles:
    index = tiles.index(tile)
    return tiles[:index] + tiles[index + 1 :]


def tile_counts(tiles: Tiles) -> Counts:
    return tally(tiles, range(len(TILES)))


def enclosure_counts(enclosure: Enclosure) -> Counts:
    """How many of each tile the enclosure holds."""
    own, none = enclosure.kinds[:KINDS], (0,) * KINDS
    animals = [own if species == enclosure.species else none for species in range(len(SPECIES))]
    return (*[count for counts in animals for count in counts], *enclosure.kinds[KINDS:])


def tile_names(tiles: Tiles) -> tuple[str, ...]:
    return tuple([TILES[tile] for tile in tiles])


def tile_name(word: str) -> str:
    """`wolf-male`, from that or from `Wolf male`."""
    if word in TILES:
        return word
    if (name := dashed(word)) not in TILES:
        raise NotationError(unknown("tile", name, TILES))
    return name


def packed_tiles(tiles: str | Iterable[str]) -> Tiles:
    """Tiles from a list of names, or from names in one string."""
    names = plain(tiles).replace(",", " ").split() if isinstance(tiles, str) else tiles
    return tuple(sorted(TILES.index(tile_name(name)) for name in names))

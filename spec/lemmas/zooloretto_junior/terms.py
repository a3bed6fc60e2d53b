"""The rulebook's numbers and notions, for the lemmas of Zooloretto Junior."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Annotated, Any

from spec.checker.lemma import booleans, integers, tuples
from spec.checker.terms import Opaque, opaques, put

PLAYERS = range(2, 6)
SPECIES = ("alpaca", "wolf", "meerkat", "ostrich", "rhino", "giraffe", "rabbit")
NAMES = (
    *[species + kind for species in SPECIES for kind in ("", "-male", "-female", "-baby")],
    *("pond", "bush", "rock"),
)
TILES = range(31)
MALE, FEMALE, BABY = 1, 2, 3
NO_SPECIES = -1
SPECIES_USED = {2: 4, 3: 5, 4: 6, 5: 7}
TRUCK_SIZES = {2: (1, 2, 3), 3: (3,) * 3, 4: (3,) * 4, 5: (3,) * 5}
PHASES = ("choose", "reveal", "load", "place", "bonus", "over")
CLAIMS = ("animals", "any-tile")
HOMES = ("barn", "any-enclosure")

Natural = Annotated[int, integers(0)]
EachTile = Annotated[tuple[int, ...], tuples(integers(0), 31)]
EachSeat = Annotated[tuple[bool, ...], tuples(booleans, "players")]
Living = Annotated[int, integers(NO_SPECIES, 6)]
# Plain animals, males, females, babies, ponds, bushes and rocks.
Kinds = Annotated[tuple[int, ...], tuples(integers(0, 6), 7)]


def seats(players: int) -> range:
    return range(players)


def is_animal(tile: int) -> bool:
    return tile < 28


def kind(tile: int) -> int:
    return tile % 4 if is_animal(tile) else tile - 24


def is_lawful(species: int, kinds: tuple[int, ...]) -> bool:
    """An enclosure has at most six tiles, and a species exactly when it has an animal."""
    return all([sum(kinds) <= 6, (species == NO_SPECIES) == (sum(kinds[:4]) == 0)])


def loads(players: int) -> Iterator[tuple[int | None, ...]]:
    """Every way that the trucks can be filled, with None for one that has been taken."""
    return product(*[[None, *range(size + 1)] for size in TRUCK_SIZES[players]])


def truck(number: int, load: int | None) -> Any:
    return None if load is None else opaques(f"truck {number}", load)


def own(players: int, seat: int, name: str, value: Any) -> tuple[Any, ...]:
    """Something that each seat has, of which only this seat's is known."""
    return put(opaques(name, players), seat, value)


def census(state: Any) -> dict[Any, int]:
    """How many there are of each tile, wherever it lies. Of an Opaque, what was added to it."""
    found = Counter[Any]()
    for tile in _loose(state._waiting) + _loose(state._trucks):
        found[tile.key if isinstance(tile, Opaque) else tile] += 1
    for counts in [*_parts(state._barns), state._unseen, state._removed]:
        for tile, count in enumerate(_parts(counts)):
            found[tile] += _known(count)
    for species, count in enumerate(_parts(state._unborn)):
        found[4 * species + BABY] += _known(count)
    for pen in [pen for zoo in _parts(state._enclosures) for pen in _parts(zoo)]:
        for index, count in enumerate(() if isinstance(pen, Opaque) else pen.kinds):
            found[4 * pen.species + index if index < 4 else 24 + index] += _known(count)
    return {tile: count for tile, count in found.items() if count}


def measure(state: Any) -> int:
    """Falls with every action and is never negative, so every game ends."""
    moment = {"reveal": 0, "bonus": 2, "load": 3}.get(state.phase, 1)
    unseen, unborn = [sum(map(_known, _parts(c))) for c in (state._unseen, state._unborn)]
    waiting, on_trucks = len(_loose(state._waiting)), len(_loose(state._trucks))
    return 8 * unseen + 5 * on_trucks + 4 * (waiting + unborn) + moment


def keeps_the_tiles_and_advances(before: Any, after: Any) -> bool:
    return census(after) == census(before) and measure(after) < measure(before)


def _parts(value: Any) -> Any:
    return () if isinstance(value, Opaque) else value


def _known(count: Any) -> Any:
    return count.offset if isinstance(count, Opaque) else count


def _loose(tiles: Any) -> list[Any]:
    """The tiles of a pile, or of several trucks."""
    piles = [part if isinstance(part, tuple) else (part,) for part in _parts(tiles)]
    return [tile for pile in piles for tile in pile if tile is not None]

"""Each function calls a rule function, and its docstring says what must come of that."""

from tablelaw.zooloretto_junior import _enclosures, _tiles
from tablelaw.zooloretto_junior._pieces import Enclosure, Tile

# Plain, male, female and baby animals, then ponds, bushes and rocks. A tile is four times its
# species plus its kind, or 28 to 30 for a landscape.
Kinds = tuple[int, int, int, int, int, int, int]


def fit(species: int, kinds: Kinds, tile: int) -> bool:
    """ZJ-4.2, ZJ-4.3: a tile fits if there is room, and it brings in no second species.

    pre: -1 <= species < 7 and 0 <= tile < 31
    post: _ == (sum(kinds) < 6 and (tile >= 28 or species in (-1, tile // 4)))
    """
    return _enclosures.fits(Enclosure(species, kinds), Tile(tile))


def size_with(species: int, kinds: Kinds, tile: int) -> int:
    """ZJ-4.3: an enclosure with room gains the tile and perhaps a baby, and never passes six.

    pre: -1 <= species < 7 and 0 <= tile < 31 and sum(kinds) < 6
    post: sum(kinds) < _ <= min(sum(kinds) + 2, 6)
    """
    return sum(_enclosures.admit(Enclosure(species, kinds), Tile(tile)).enclosure.kinds)


def breed(species: int, kinds: Kinds, kind: int) -> tuple[bool, bool, int]:
    """ZJ-5.1, ZJ-5.2, ZJ-5.3: an animal breeds if one of the other sex has no mate yet.

    The baby joins them, unless that animal was the sixth tile.

    pre: 0 <= species < 7 and 0 <= kind < 3 and sum(kinds) < 6
    post: _[0] == (kind == 1 and kinds[1] < kinds[2] or kind == 2 and kinds[2] < kinds[1])
    post: _[1] == (_[0] and sum(kinds) == 5)
    post: _[2] == kinds[3] + (1 if _[0] and not _[1] else 0)
    """
    tile = Tile(4 * species + kind)
    enclosure, born, homeless = _enclosures.admit(Enclosure(species, kinds), tile)
    return born, homeless, enclosure.kinds[3]


def draw(unseen: Kinds, number: int) -> int:
    """ZJ-2.2: each face-down tile has one number, so a fair number draws a fair tile.

    pre: all(count >= 0 for count in unseen) and 0 <= number < sum(unseen)
    post: sum(unseen[:_]) <= number < sum(unseen[: _ + 1])
    """
    return _tiles.nth_tile(unseen, number)

"""Each function calls a rule function, and its docstring says what must come of that."""

from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior import _enclosures, _rounds, _scoring, _trucks

_USUAL = zj.Rules()


def _tiles(**counts: int) -> tuple[str, ...]:
    return tuple(name.replace("_", "-") for name, n in counts.items() for _ in range(n))


def fit(wolves: int, ponds: int) -> tuple[bool, ...]:
    """ZJ-4.2, ZJ-4.3, ZJ-4.5: a tile fits if there is room, and it brings in no second species.

    pre: wolves >= 0 and 0 <= ponds <= 3 and wolves + ponds <= 6
    post: _ == (wolves + ponds < 6, wolves + ponds < 6, wolves == 0)
    """
    enclosure = _tiles(wolf=wolves, pond=ponds)
    return tuple(_enclosures.fits(enclosure, tile) for tile in ("wolf-baby", "rock", "rhino"))


def breed(males: int, females: int) -> tuple[bool, ...]:
    """ZJ-5.1, ZJ-5.2: an animal breeds if one of the other sex has no mate yet.

    pre: 0 <= males <= 2 and 0 <= females <= 2
    post: _ == (males < females, females < males, False, False)
    """
    enclosure = _tiles(wolf_male=males, wolf_female=females)
    arrivals = "wolf-male", "wolf-female", "wolf", "wolf-baby"
    return tuple(_enclosures.breeds(enclosure, tile) for tile in arrivals)


def score(wolves: int, ponds: int) -> int:
    """ZJ-8.1: an enclosure scores by its animals alone.

    pre: wolves >= 0 and 0 <= ponds <= 3 and wolves + ponds <= 6
    post: _ == (12 if wolves == 6 else 8 if wolves == 5 else wolves)
    """
    return _scoring.enclosure_points(_tiles(wolf=wolves, pond=ponds), _USUAL)


def load(players: int, truck: int) -> int:
    """ZJ-3.3, ZJ-9.2: a truck holds three tiles, or with two players as many as its number.

    pre: 2 <= players <= 5 and 0 <= truck < max(players, 3)
    post: _ == (truck + 1 if players == 2 else 3)
    """
    return _trucks.truck_size(players, truck)


def pass_the_turn(mover: int, has_truck: tuple[bool, bool, bool, bool]) -> int:
    """ZJ-3.1, ZJ-3.7: the turn goes to a player without a truck, and skips only those with one.

    pre: 0 <= mover < 4 and not all(has_truck)
    post: not has_truck[_]
    post: all(has_truck[(mover + step) % 4] for step in range(1, (_ - mover - 1) % 4 + 1))
    """
    return _rounds.next_seat(mover, has_truck)

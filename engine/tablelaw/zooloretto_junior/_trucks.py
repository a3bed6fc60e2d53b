"""Section 3 of the rulebook: loading and taking trucks."""

from typing import Final

from tablelaw._core.errors import IllegalAction
from tablelaw._core.names import numeral
from tablelaw._core.piles import Pile
from tablelaw._core.seats import replaced
from tablelaw._core.speed import remembered

from ._actions import Action, Draw, Load, Take
from ._pieces import Trucks, with_tile

TRUCK_SIZE: Final = 3
TWO_PLAYER_TRUCK_SIZES: Final[tuple[int, ...]] = (1, 2, 3)
_draw: Final = remembered(Draw)
_load: Final = remembered(Load)
_take: Final = remembered(Take)


def truck_size(players: int, truck: int) -> int:
    """ZJ-3.3, ZJ-9.2: how many tiles this truck holds."""
    return TWO_PLAYER_TRUCK_SIZES[truck] if players == 2 else TRUCK_SIZE


def size_clause(players: int) -> str:
    """ZJ-3.3, ZJ-9.2: the two-player trucks override the usual ones."""
    return "ZJ-9.2" if players == 2 else "ZJ-3.3"


def empty_trucks(players: int) -> Trucks:
    """ZJ-2.3, ZJ-7.1, ZJ-9.2: the trucks as a round begins."""
    return ((),) * (len(TWO_PLAYER_TRUCK_SIZES) if players == 2 else players)


def can_load(trucks: Trucks, players: int, truck: int) -> bool:
    """ZJ-3.2, ZJ-3.3, ZJ-9.2: the truck is still on the table and has room."""
    tiles = trucks[truck]
    return tiles is not None and len(tiles) < truck_size(players, truck)


def can_draw(trucks: Trucks, players: int) -> bool:
    """ZJ-3.6: a tile may be drawn only if some truck can be loaded."""
    for truck in range(len(trucks)):
        if can_load(trucks, players, truck):
            return True
    return False


def can_take(trucks: Trucks, truck: int) -> bool:
    """ZJ-3.4, ZJ-3.5: the truck is still on the table and is not empty."""
    tiles = trucks[truck]
    return tiles is not None and len(tiles) > 0


def turns(trucks: Trucks, players: int) -> tuple[Action, ...]:
    """ZJ-3.1: the ways to begin a turn."""
    found: list[Action] = [_draw()] if can_draw(trucks, players) else []
    for truck in range(len(trucks)):
        if can_take(trucks, truck):
            found.append(_take(truck))
    return tuple(found)


def loadings(trucks: Trucks, players: int) -> tuple[Action, ...]:
    """ZJ-3.2: the trucks that a revealed tile may go on."""
    return tuple([_load(truck) for truck in range(len(trucks)) if can_load(trucks, players, truck)])


def tiles_on(trucks: Trucks, truck: int, clause: str) -> Pile:
    """ZJ-3.2, ZJ-3.4: the truck's tiles. Refuses a truck that is not on the table."""
    if not 0 <= truck < len(trucks):
        message = f"there is no truck {numeral(truck + 1)}"
        raise IllegalAction(clause, message, "no-such-truck", truck=truck)
    tiles = trucks[truck]
    if tiles is None:
        raise IllegalAction(clause, f"truck {truck + 1} has been taken", "truck-taken", truck=truck)
    return tiles


def loaded(trucks: Trucks, players: int, truck: int, tile: str) -> Trucks:
    """ZJ-3.2, ZJ-3.3, ZJ-9.2: the trucks with one more tile. Refuses a full truck."""
    tiles = tiles_on(trucks, truck, "ZJ-3.2")
    if not can_load(trucks, players, truck):
        message = f"truck {truck + 1} is full"
        raise IllegalAction(size_clause(players), message, "truck-full", truck=truck)
    return replaced(trucks, truck, with_tile(tiles, tile))

"""Rules of thumb for Zooloretto Junior."""

from collections.abc import Sequence
from math import fsum
from random import Random
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Style

from .._enclosures import fits
from .._pieces import NO_SPECIES, Tile, count_of_species, kind_of, species_of
from .._scoring import animals

_WORTH_TAKING: Final = 2.5


def greedy(position: zj.State | zj.View, legal: Sequence[Any], rng: Random) -> Any:
    """Collects few species, keeps the barn plain, and takes a truck once it is good enough."""
    seat = position.active_seat

    def merit(action: zj.Action) -> float:
        match action:
            case zj.Draw():
                return _WORTH_TAKING
            case zj.Take(truck):
                return _truck_worth(position, seat, truck)
            case zj.Load(truck):  # good tiles together, and bad ones with the bad
                worth = _best_worth(position, seat, position._waiting[0])
                return worth * _truck_worth(position, seat, truck)
            case zj.Place() | zj.Claim():
                return _worth(position, seat, action._tile, action.enclosure)
            case zj.Discard():
                return 2 / _in_barn(position, seat, action._tile) ** 2
        return 0

    return max(legal, key=lambda action: merit(action) + rng.random() / 100)


def _truck_worth(position: zj.State | zj.View, seat: int, truck: int) -> float:
    return fsum([_best_worth(position, seat, tile) for tile in position._trucks[truck] or ()])


def _best_worth(position: zj.State | zj.View, seat: int, tile: Tile) -> float:
    homes = [number for number, pen in enumerate(position._enclosures[seat]) if fits(pen, tile)]
    return max([_worth(position, seat, tile, goal) for goal in [*homes, None]])


def _worth(position: zj.State | zj.View, seat: int, tile: Tile, goal: int | None) -> float:
    if goal is None:
        return 0 if _in_barn(position, seat, tile) else -2
    zoo = position._enclosures[seat]
    living = animals(zoo[goal])
    if species_of(tile) != NO_SPECIES:
        return 1 + living / 2 if living else 0.5
    is_new = not any([pen.kinds[kind_of(tile)] for pen in zoo])
    return 2 * is_new - living / 2 - 0.25


def _in_barn(position: zj.State | zj.View, seat: int, tile: Tile) -> int:
    barn, species = position._barns[seat], species_of(tile)
    return barn[tile] if species == NO_SPECIES else count_of_species(barn, species)


def is_between_rounds(position: zj.State) -> bool:
    return position.phase == "choose" and not any(position._out) and not any(position._trucks)


def standing(position: zj.State) -> Sequence[float]:
    """The scores, and while there is time to use them, something for room and for growing herds."""
    time_left = 0 if position.phase == "over" else min(sum(position._unseen) / 15 - 0.7, 1)
    return [
        score + time_left * fsum([_promise(animals(pen), sum(pen.kinds)) for pen in zoo])
        for score, zoo in zip(zj.scores(position), position._enclosures, strict=True)
    ]


def _promise(living: int, tiles: int) -> float:
    if tiles == living:
        return (2.5, 1.5, 2.2, 3.0, 4.0, 2.5, 0)[living]
    return (2.0, 0.8, 1.2, 1.6, 2.0, 0)[living] * (tiles == living + 1)


STYLE: Final = Style[zj.State, zj.View, zj.Action](
    iterations=300,
    greedy=greedy,
    quick=greedy,
    is_between_rounds=is_between_rounds,
    standing=standing,
)

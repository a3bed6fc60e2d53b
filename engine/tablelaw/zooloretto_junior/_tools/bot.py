"""Rules of thumb for Zooloretto Junior."""

from collections.abc import Sequence
from math import fsum
from random import Random
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Style

from .._enclosures import fits
from .._pieces import LANDSCAPES, sort_of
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
                worth = _best_worth(position, seat, position.waiting[0])
                return worth * _truck_worth(position, seat, truck)
            case zj.Place() | zj.Claim():
                return _worth(position, seat, action.tile, action.enclosure)
            case zj.Discard():
                return 2 / _in_barn(position, seat, action.tile) ** 2
        return 0

    return max(legal, key=lambda action: merit(action) + rng.random() / 100)


def _truck_worth(position: zj.State | zj.View, seat: int, truck: int) -> float:
    return fsum([_best_worth(position, seat, tile) for tile in position.trucks[truck] or ()])


def _best_worth(position: zj.State | zj.View, seat: int, tile: str) -> float:
    homes = [number for number, pen in enumerate(position.enclosures[seat]) if fits(pen, tile)]
    return max([_worth(position, seat, tile, goal) for goal in [*homes, None]])


def _worth(position: zj.State | zj.View, seat: int, tile: str, goal: int | None) -> float:
    if goal is None:
        return 0 if _in_barn(position, seat, tile) else -2
    zoo = position.enclosures[seat]
    living = animals(zoo[goal])
    if tile not in LANDSCAPES:
        return 1 + living / 2 if living else 0.5
    is_new = not any([tile in pen for pen in zoo])
    return 2 * is_new - living / 2 - 0.25


def _in_barn(position: zj.State | zj.View, seat: int, tile: str) -> int:
    return list(map(sort_of, position.barns[seat])).count(sort_of(tile))


def is_between_rounds(position: zj.State) -> bool:
    return position.phase == "choose" and not any(position.has_truck) and not any(position.trucks)


def standing(position: zj.State) -> Sequence[float]:
    """The scores, and while there is time to use them, something for room and for growing herds."""
    time_left = 0 if position.phase == "over" else min(len(position.unseen) / 15 - 0.7, 1)
    return [
        score + time_left * fsum([_promise(animals(pen), len(pen)) for pen in zoo])
        for score, zoo in zip(zj.scores(position), position.enclosures, strict=True)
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

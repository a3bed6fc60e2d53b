"""Bots against each other: every deal is played once with each rotation of the seats."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from tablelaw._arena.games import Result
from tablelaw._arena.rates import Rate, rate
from tablelaw._arena.workers import Shift, working
from tablelaw._core.seats import turn_name
from tablelaw._registry import game


class Outcome(NamedTuple):
    """The shares of one deal's games that were won: by each bot, by each seat, and from behind."""

    bots: dict[str, float]
    seats: list[float]
    comebacks: float


class Standings(NamedTuple):
    games: int
    bots: dict[str, Rate]
    seats: dict[str, Rate]
    comebacks: Rate


def arena(
    name: str,
    entrants: Sequence[str],
    rules: Any,
    *,
    games: int,
    seed: int,
    timeout: float,
    progress: Callable[[Iterable[Outcome], int], Iterable[Outcome]],
) -> Standings:
    """No process plays two rotations, or a bot could recall the hand that its opponent now has."""
    players = game(name).new_game(len(entrants), rules).players
    deals = -(-games // players)
    lanes = min(-(-(os.cpu_count() or 1) // players), deals)  # each with a worker for each rotation
    seatings = [[*entrants[first:], *entrants[:first]] for first in range(players)]
    shifts = [
        Shift(name, rules, seated, rotation, seed, range(lane, deals, lanes))
        for lane in range(lanes)
        for rotation, seated in enumerate(seatings)
    ]
    with working(shifts) as workers:
        by_lane = [workers[lane * players : (lane + 1) * players] for lane in range(lanes)]
        coming = (
            _outcome(seatings, [worker.next_result(timeout) for worker in by_lane[deal % lanes]])
            for deal in range(deals)
        )
        outcomes = list(progress(coming, deals))
    return Standings(
        deals * players,
        {bot: rate([o.bots[bot] for o in outcomes], players) for bot in entrants},
        {turn_name(s): rate([o.seats[s] for o in outcomes], players) for s in range(players)},
        rate([outcome.comebacks for outcome in outcomes], players),
    )


def _outcome(seatings: Sequence[Sequence[str]], results: Sequence[Result]) -> Outcome:
    players = len(seatings)
    won, by_seat, comebacks = dict.fromkeys(seatings[0], 0.0), [0.0] * players, 0.0
    for seated, (winners, leaders) in zip(seatings, results, strict=True):
        for seat in winners:
            share = 1 / len(winners) / players
            won[seated[seat]] += share
            by_seat[seat] += share
            comebacks += share * (seat not in leaders)
    return Outcome(won, by_seat, comebacks)

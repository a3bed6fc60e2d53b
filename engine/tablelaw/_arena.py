"""Bots against each other: every deal is played once with each rotation of the seats."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from functools import partial
from math import sqrt
from multiprocessing import active_children, parent_process
from random import Random
from statistics import NormalDist, fmean, variance
from threading import Thread
from traceback import format_exception
from typing import Any, Final, NamedTuple

from tablelaw import bots
from tablelaw._core.errors import IllegalAction
from tablelaw._core.names import NotationError, quoted
from tablelaw._core.seats import CHANCE, turn_name
from tablelaw._registry import game, kit
from tablelaw._signals import handle
from tablelaw._tables.table import Table

_Z: Final = NormalDist().inv_cdf(0.975)
_NO_MOVE: Final[Any] = object()


class BotFailed(Exception):
    """A bot raised an error or made an illegal move."""


class Rate(NamedTuple):
    share: float
    low: float
    high: float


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
    games: int,
    seed: int,
    progress: Callable[[Iterable[Outcome], int], Iterable[Outcome]] = lambda outcomes, _: outcomes,
) -> Standings:
    players = game(name).new_game(len(entrants), rules).players
    with redirect_stdout(sys.stderr):
        for entrant in entrants:
            bots.named(entrant)
    deals = -(-games // players)
    seeds = [Random(f"{seed}/{deal}").getrandbits(48) for deal in range(deals)]
    with _in_parallel(partial(_play_deal, name, entrants, rules), seeds) as coming:
        outcomes = list(progress(coming, deals))
    return Standings(
        deals * players,
        {bot: rate([o.bots[bot] for o in outcomes], players) for bot in entrants},
        {turn_name(s): rate([o.seats[s] for o in outcomes], players) for s in range(players)},
        rate([outcome.comebacks for outcome in outcomes], players),
    )


@contextmanager
def _in_parallel(play: Callable[[int], Outcome], seeds: list[int]) -> Iterator[Iterable[Outcome]]:
    """Starts the workers at once: forked under a progress bar, they would inherit its locks."""
    size = 1 + len(seeds) // 500
    batches = [seeds[at : at + size] for at in range(0, len(seeds), size)]
    with ProcessPoolExecutor(initializer=_begin_work) as pool:
        try:
            # Not `pool.map`: it cancels its jobs, and Python 3.11 then trips over a killed worker.
            jobs = [pool.submit(_play_batch, play, batch) for batch in batches]
            yield (outcome for job in jobs for outcome in job.result())
        except BaseException:
            for worker in active_children():  # or leaving would wait for their games
                worker.kill()
            raise


def _play_batch(play: Callable[[int], Outcome], seeds: list[int]) -> list[Outcome]:
    return list(map(play, seeds))


def _begin_work() -> None:
    """A signal ends a worker without a word, and what a bot prints stays out of the results."""
    handle(("SIGINT", "SIGTERM", "SIGHUP"), signal.SIG_DFL)
    sys.stdout = sys.stderr
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def rate(shares: Sequence[float], games_to_a_deal: int) -> Rate:
    """The mean, with a 95% Wilson interval.

    Games on one deal are not independent, so they count for less when the deals differ widely.
    """
    shares = [round(share, 12) for share in shares]  # or thirds that add up to 1 would vary
    share, games = fmean(shares), float(len(shares) * games_to_a_deal)
    if len(shares) > 1 and (spread := variance(shares)):
        games = min(games, share * (1 - share) / spread * len(shares))
    centre = share + _Z**2 / (2 * games)
    margin = _Z * sqrt(max(share * (1 - share), 0) / games + (_Z / (2 * games)) ** 2)
    low, high = [(centre + sign * margin) / (1 + _Z**2 / games) for sign in (-1, 1)]
    return Rate(share, max(min(low, share), 0.0), min(max(high, share), 1.0))


def _play_deal(name: str, entrants: Sequence[str], rules: Any, seed: int) -> Outcome:
    players = len(entrants)
    won, by_seat, comebacks = dict.fromkeys(entrants, 0.0), [0.0] * players, 0.0
    for shift in range(players):
        seated = [*entrants[shift:], *entrants[:shift]]
        table = Table(name, players, seed=seed, rules=rules)
        _play_game(table, seated, shift)
        winners, leaders = table.game.winners(table.state), _leaders_at_half_time(table)
        for seat in winners:
            share = 1 / len(winners) / players
            won[seated[seat]] += share
            by_seat[seat] += share
            comebacks += share * (seat not in leaders)
    return Outcome(won, by_seat, comebacks)


def _play_game(table: Table, seated: Sequence[str], shift: int) -> None:
    playing = [bots.named(entrant) for entrant in seated]
    luck = [Random(f"{table.seed}/{shift}/bot {seat}") for seat in range(len(seated))]
    while (seat := table.turn) is not None:
        let_bot_move(table, playing[seat], luck[seat], f"the bot {quoted(seated[seat])}")


def let_bot_move(table: Table, bot: bots.Bot, rng: Random, name: str) -> None:
    assert table.turn is not None
    view, move = table.view(table.turn), _NO_MOVE
    try:
        table.advance(move := bot(view, rng))
    except (Exception, SystemExit) as error:  # noqa: BLE001 - it is somebody else's code
        if move is not _NO_MOVE and isinstance(error, IllegalAction | NotationError):
            code = getattr(bot, "__code__", None)
            where = f" ({code.co_filename}:{code.co_firstlineno})" if code else ""
            what = f"broke {error}\nIt played {quoted(str(move))}{where}.\n"
        else:
            frames = error.__traceback__ and error.__traceback__.tb_next
            what = f"raised {error!r}\n{''.join(format_exception(None, error, frames))}"
        moment = f"action {len(table.steps) + 1} of a game with the seed {table.seed}"
        raise BotFailed(f"{name} {what}That was {moment}, and it saw this:\n\n{view}\n") from None


def _leaders_at_half_time(table: Table) -> list[int]:
    """Who leads once half of chance's actions have been made."""
    rolls = [step.before for step in table.steps if step.seat is CHANCE]
    scores = [kit(table.game).score_sign * n for n in table.game.scores(rolls[len(rolls) // 2])]
    return [seat for seat, score in enumerate(scores) if score == max(scores)]

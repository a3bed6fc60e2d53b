"""`tablelaw arena`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tablelaw import _arena
from tablelaw._arena.games import BotFailed
from tablelaw._cli.arguments import AsJson, GameName, Options, rules_from
from tablelaw._cli.terminal import BROKEN, complain, say, with_progress
from tablelaw._registry import game

_BOTS_HELP = "One for each seat: random, greedy, search, search:ITERATIONS or module:function."
_TIMEOUT_HELP = "How long a bot of your own may take to load, or to choose a move."


def arena(
    name: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B,...", help=_BOTS_HELP)],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**7, help="Rounded up to a whole rotation.")
    ] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="Fixes the deals and the bots' luck.")] = 0,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0.1, help=_TIMEOUT_HELP)] = 30,
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other. The seats are rotated over the same deals."""
    module, entrants = game(name), [bot.strip() for bot in bots.split(",")]
    sys.path.append(str(Path.cwd()))  # where a user's own bot is likely to be
    try:
        standings = _arena.arena(
            module.NAME,
            entrants,
            rules_from(module, options),
            games=games,
            seed=seed,
            timeout=timeout,
            progress=lambda outcomes, deals: with_progress(outcomes, deals, "Playing"),
        )
    except BotFailed as error:
        complain(str(error))
        raise typer.Exit(BROKEN) from None
    if as_json:
        report: dict[str, object] = {"game": module.NAME, "games": standings.games, "seed": seed}
        for prefix, rates in (("", standings.bots), ("seat_", standings.seats)):
            report[f"{prefix}win_rate"] = {key: rate.share for key, rate in rates.items()}
            report[f"{prefix}interval"] = {key: rate[1:] for key, rate in rates.items()}
        report["comeback_rate"], *report["comeback_interval"] = standings.comebacks
        print(json.dumps(report))
        return
    by_bot = {
        bot + f" (all {entrants.count(bot)})" * (entrants.count(bot) > 1): rate
        for bot, rate in standings.bots.items()
    }
    width = max(map(len, [*by_bot, "from behind"])) + 2
    say(f"{module.TITLE}, {len(entrants)} players, {standings.games} games, seed {seed}")
    say(f"\n{'':<{width}}  wins   95% interval", "bold")
    for rates in (by_bot, standings.seats, {"from behind": standings.comebacks}):
        for label, rate in rates.items():
            say(f"{label:<{width}}{rate.share:>6.1%}   {rate.low:.1%} to {rate.high:.1%}")
        say()

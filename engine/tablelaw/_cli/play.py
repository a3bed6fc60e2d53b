"""`tablelaw play`: sets the table and chooses the file. `dialogue` plays the game."""

import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import attrs
import typer

from tablelaw import bots
from tablelaw._arena import BotFailed
from tablelaw._cli.arguments import GAME_HELP, Options, reading, rules_from
from tablelaw._cli.dialogue import Dialogue
from tablelaw._cli.terminal import BROKEN, complain, say
from tablelaw._cli.writing import SaveFile
from tablelaw._records.lines import parse_names
from tablelaw._records.reading import read_record
from tablelaw._records.record import Record, verdict_on
from tablelaw._registry import game, game_name
from tablelaw._tables.table import Table

# The comment in which a saved game keeps its settings.
_SETTINGS = re.compile(r"tablelaw play --humans (\d) --seed (-?\d+)(?: --bot (\S+))?")
_BUILT_IN_BOT = re.compile(r"random|greedy|search(:\d+)?")


def play(
    name: Annotated[str | None, typer.Argument(metavar="GAME", help=GAME_HELP)] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="All the seats.  [default: 3, or just the people]"),
    ] = None,
    humans: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="The first N seats are people.  [default: 1]"),
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who takes the other seats.  [default: greedy]"),
    ] = None,
    names: Annotated[str | None, typer.Option(metavar="A,B,...", help="One for each seat.")] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Fixes the cards, the tiles and the bots' luck.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file.  [default: GAME-1.txt]")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    options: Options = None,
) -> None:
    """Play at the terminal, against bots or other people. The game is saved after every move."""
    if resume:
        record = _saved(resume, name, players, options)
    elif name:
        rules = rules_from(game(name), options)
        people = max(len(parse_names(names or "")), humans or 0)
        seats = people if people > 1 else 3
        record = Record(name, seats if players is None else players, rules=rules)
    else:
        raise ValueError("name a game to play, or give --resume FILE")
    if kept := next(filter(None, map(_SETTINGS.fullmatch, record.notes)), None):
        humans = int(kept[1]) if humans is None else humans
        seed = int(kept[2]) if seed is None else seed
        if not bot and kept[3] and not _BUILT_IN_BOT.fullmatch(kept[3]):
            raise ValueError(f"a saved game cannot run code: to allow it, give --bot {kept[3]}")
        bot = bot or kept[3]
    humans, bot = 1 if humans is None else humans, bot or "greedy"
    if humans > record.players:
        raise ValueError(f"{humans} people cannot sit in {record.players} seats")
    sys.path.append(str(Path.cwd()))  # where a user's own bot is likely to be
    opponent = bots.named(bot)
    notes = [note for note in record.notes if not _SETTINGS.fullmatch(note)]
    record = attrs.evolve(record, names=parse_names(names) if names else record.names)
    table, file = Table.resume(record, seed=seed), SaveFile(record.game, save, resume)

    def keep() -> None:
        settings = f"tablelaw play --humans {humans} --seed {table.seed} --bot {bot}"
        file.write(str(attrs.evolve(table.record, notes=[*notes, settings])))

    keep()
    say(f"Saving to {file.path} after every move.\nType 'help' for the commands.")
    try:
        with suppress(EOFError, KeyboardInterrupt):
            Dialogue(table, humans, opponent, keep).play()
    except BotFailed as error:
        complain(f"{error}\nThe game is saved in {file.path}.")
        raise typer.Exit(BROKEN) from None
    path = shlex.quote(str(file.path))
    if table.turn is None:
        say(f"\nSaved. To replay it: tablelaw show -o game.html {path}")
    else:
        own_bot = "" if _BUILT_IN_BOT.fullmatch(bot) else f" --bot {shlex.quote(bot)}"
        say(f"\nSaved. To go on: tablelaw play --resume {path}{own_bot}")


def _saved(file: Path, name: str | None, players: int | None, options: list[str] | None) -> Record:
    with reading(file):
        record = read_record(file)
    if (name and game_name(name) != record.game) or players not in (None, record.players):
        raise ValueError(f"{file} is a game of {record.game} for {record.players} players")
    asked = rules_from(game(record.game), options)
    if options and Record(record.game, record.players, rules=asked).rules != record.rules:
        raise ValueError(f"{file} was begun with other options, which cannot change now")
    if (verdict := verdict_on(record)).refused:
        complain(f"{file}:{verdict.refused.line}: breaks {verdict.error}")
        raise typer.Exit(BROKEN)
    return record

"""`tablelaw play`: sets the table and chooses the file. `dialogue` plays the game."""

import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import attrs
import typer

from tablelaw import bots
from tablelaw._cli.arguments import GAME_HELP, Options, bytes_in, reading, rules_from
from tablelaw._cli.check import say_sheets, who
from tablelaw._cli.dialogue import BotFailed, Dialogue
from tablelaw._cli.terminal import BROKEN, complain, say
from tablelaw._cli.writing import SaveFile, is_read_only, unused
from tablelaw._core.names import listed
from tablelaw._records.lines import parse_names
from tablelaw._records.reading import parse_record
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
    saved = b""
    if resume:
        saved, record = _saved(resume, name, players, options)
    elif name:
        rules = rules_from(game(name), options)
        people = max(len(parse_names(names or "")), humans or 0)
        seats = people if people > 1 else 3
        record = Record(name, seats if players is None else players, rules=rules)
    else:
        raise ValueError("name a game to play, or give --resume FILE")
    if game(record.game).to_move(record.replay()) is None:
        say_sheets(record, verdict_on(record))
        say(f"The game is over. To replay it: tablelaw show -o game.html {_typed(resume)}")
        return
    humans, seed, bot = _settings(record, humans, seed, bot)
    file = _save_file(record, save, resume, saved)
    sys.path.append(str(Path.cwd()))  # where a user's own bot is likely to be
    notes = [note for note in record.notes if not _SETTINGS.fullmatch(note)]
    record = attrs.evolve(record, names=parse_names(names) if names else record.names)
    table = Table.resume(record, seed=seed)
    dialogue = Dialogue(table, humans, bots.named(bot))

    def keep() -> None:
        settings = f"tablelaw play --humans {humans} --seed {table.seed} --bot {bot}"
        file.write(str(attrs.evolve(table.record, notes=[*notes, settings])))

    if not resume:
        keep()
    if others := [who(record, seat) for seat in range(humans, record.players)]:
        say(f"The bot {bot} plays for {listed(others)}.")
    say(f"Saving to {file.path} after every move.\nType 'help' for the commands.")
    try:
        with suppress(EOFError, KeyboardInterrupt):
            dialogue.play(keep)
    except BotFailed as error:
        complain(f"{error}\nThe game is saved in {file.path if file.is_written else resume}.")
        raise typer.Exit(BROKEN) from None
    if not file.is_written:
        say(f"\nNobody has moved, so {resume} is left as it is.")
    elif table.turn is None:
        say(f"\nSaved. To replay it: tablelaw show -o game.html {_typed(file.path)}")
    else:
        own_bot = "" if _BUILT_IN_BOT.fullmatch(bot) else f" --bot {_typed(bot)}"
        say(f"\nSaved. To go on: tablelaw play --resume {_typed(file.path)}{own_bot}")


def _typed(argument: object) -> str:
    return shlex.quote(str(argument))


def _saved(
    file: Path, name: str | None, players: int | None, options: list[str] | None
) -> tuple[bytes, Record]:
    if str(file) == "-":
        raise ValueError("--resume needs a file, since the moves are read from standard input")
    with reading(file):
        record = parse_record(data := bytes_in(str(file)))
    if (name and game_name(name) != record.game) or players not in (None, record.players):
        raise ValueError(f"{file} is a game of {record.game} for {record.players} players")
    asked = rules_from(game(record.game), options)
    if options and Record(record.game, record.players, rules=asked).rules != record.rules:
        raise ValueError(f"{file} was begun with other options, which cannot change now")
    if (verdict := verdict_on(record)).refused:
        complain(f"{file}:{verdict.refused.line}: breaks {verdict.error}")
        raise typer.Exit(BROKEN)
    return data, record


def _settings(
    record: Record, humans: int | None, seed: int | None, bot: str | None
) -> tuple[int, int | None, str]:
    """Each as it was given, or else as the record has it."""
    if kept := next(filter(None, map(_SETTINGS.fullmatch, record.notes)), None):
        humans = int(kept[1]) if humans is None else humans
        seed = int(kept[2]) if seed is None else seed
        if not bot and kept[3] and not _BUILT_IN_BOT.fullmatch(kept[3]):
            raise ValueError(f"a saved game cannot run code: to allow it, give --bot {kept[3]}")
        bot = bot or kept[3]
    if humans is None and bot and record.names:
        raise ValueError("the record names its players, so say with --humans how many are people")
    if humans is None:
        humans = len(record.names) or 1
    if humans > record.players:
        raise ValueError(f"{humans} people cannot sit in {record.players} seats")
    return humans, seed, bot or "greedy"


def _save_file(record: Record, save: Path | None, resume: Path | None, saved: bytes) -> SaveFile:
    """A resumed file is written to only if that keeps each of its lines as it is."""
    if resume and resume.is_file() and not is_read_only(resume):
        keeps_every_line = {*saved.splitlines()} <= {*str(record).encode().splitlines()}
        if save.exists() and save.samefile(resume) if save else keeps_every_line:
            return SaveFile(resume, saved)
    if save and os.path.lexists(save):
        raise ValueError(f"{save} exists already; go on with it by --resume, or choose another")
    if resume and not save:
        say(f"{resume} is read-only or laid out in its own way, so it is left as it is.")
    return SaveFile(save or unused(Path(f"{record.game}.txt")))

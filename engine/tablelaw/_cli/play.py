"""`tablelaw play`: sets the table and chooses the file. `sitting` plays the game."""

import re
import shlex
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated

import attrs
import typer

from tablelaw import bots
from tablelaw._arena import BotFailed
from tablelaw._cli.arguments import GAME_HELP, Options, rules_from
from tablelaw._cli.sitting import Sitting
from tablelaw._cli.terminal import BROKEN, complain, say
from tablelaw._core.names import NotationError, game_name
from tablelaw._games import game
from tablelaw._records.lines import parse_names
from tablelaw._records.reading import read_record
from tablelaw._records.record import Record
from tablelaw._records.referee import referee
from tablelaw._table import Table

# The comment in which a saved game keeps its settings. A file can name no code to run.
_SETTINGS = re.compile(
    r"tablelaw play --humans (\d) --seed (-?\d{1,30})(?: --bot (random|greedy|search))?"
)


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
        seats = len(parse_names(names)) if names else humans if humans and humans > 1 else 3
        record = Record(name, seats if players is None else players, rules=rules)
    else:
        raise ValueError("name a game to play, or give --resume FILE")
    kept = next(filter(None, map(_SETTINGS.fullmatch, record.notes)), None)
    if kept:
        humans, seed = (
            int(kept[1]) if humans is None else humans,
            int(kept[2]) if seed is None else seed,
        )
    humans, bot = 1 if humans is None else humans, bot or (kept and kept[3]) or "greedy"
    if humans > record.players:
        raise ValueError(f"{humans} people cannot sit in {record.players} seats")
    sys.path.append(str(Path.cwd()))  # where a user's own bot is likely to be
    opponent, seed = bots.named(bot), Table.resume(record, seed=seed).seed
    settings = f"tablelaw play --humans {humans} --seed {seed}" + f" --bot {bot}" * (":" not in bot)
    notes = [*[note for note in record.notes if not _SETTINGS.fullmatch(note)], settings]
    record = attrs.evolve(record, notes=notes, names=parse_names(names) if names else record.names)
    file = _claim_file(record.game, save, resume)
    table = Table.resume(record, seed=seed)
    try:
        with suppress(EOFError, KeyboardInterrupt):
            Sitting(table, humans, opponent, file).play()
    except BotFailed as error:
        complain(f"{error}; the game is saved in {file}")
        raise typer.Exit(BROKEN) from None
    what_next = (
        "To replay it: tablelaw show -o game.html"
        if table.turn is None
        else "To go on: tablelaw play --resume"
    )
    say(f"\nSaved. {what_next} {shlex.quote(str(file))}")


def _saved(file: Path, name: str | None, players: int | None, options: list[str] | None) -> Record:
    try:
        record = read_record(file)
    except NotationError as error:
        raise NotationError(f"{file}: {error}") from None
    if (name and game_name(name) != record.game) or players not in (None, record.players):
        raise ValueError(f"{file} is a game of {record.game} for {record.players} players")
    if (
        options
        and game(record.game).new_game(record.players, rules_from(game(record.game), options)).rules
        != record.rules
    ):
        raise ValueError(f"{file} was begun with other options, which cannot change now")
    if (verdict := referee(record)).refused:
        complain(f"{file}:{verdict.refused.line}: breaks {verdict.error}")
        raise typer.Exit(BROKEN)
    return record


def _claim_file(name: str, save: Path | None, resume: Path | None) -> Path:
    """The file that is being resumed, or one that did not exist until now."""
    if resume and (save is None or (save.exists() and save.samefile(resume))):
        return resume
    for file in [save] if save else (Path(f"{name}-{number}.txt") for number in count(1)):
        with suppress(FileExistsError):
            file.touch(exist_ok=False)
            return file
    raise ValueError(f"{save} exists already; go on with it by --resume, or choose another file")

"""The arguments that several commands share."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from tablelaw._cli.terminal import BROKEN, UNREADABLE, complain
from tablelaw._core.names import NotationError, dashed, quoted
from tablelaw._core.protocol import AnyGame
from tablelaw._records.reading import BadLine, read_record
from tablelaw._records.record import Record

GAME_HELP = "penguin-party or zooloretto-junior."
GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="An option of the game. May be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def rules_from(game: AnyGame, options: Iterable[str] | None) -> Any:
    chosen: dict[str, str] = {}
    for option in options or ():
        name, equals, value = option.partition("=")
        if not equals:
            raise ValueError(f"an option is written NAME=VALUE, not {quoted(option)}")
        if chosen.setdefault(dashed(name), value) != value:
            raise ValueError(f"the option {quoted(name)} is given twice")
    return game.Rules.from_options(chosen)


def record_in(file: str) -> Record:
    return read_record(sys.stdin.buffer if file == "-" else file)


@contextmanager
def reading(file: object) -> Iterator[None]:
    """Names the file in a complaint about its text, and exits as `check` would."""
    try:
        yield
    except NotationError as error:
        complain(f"{file}: {error}")
        breaks_a_rule = isinstance(error, BadLine) and error.clause
        raise typer.Exit(BROKEN if breaks_a_rule else UNREADABLE) from None

"""The arguments that several commands share."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from tablelaw._cli.terminal import BROKEN, UNREADABLE, complain
from tablelaw._core.decoding import RECORD_BYTES
from tablelaw._core.names import NotationError, dashed, listed, quoted
from tablelaw._core.protocol import AnyGame
from tablelaw._records.lines import BadLine
from tablelaw._registry import GAMES

GAME_HELP = f"{listed(GAMES, 'or')}."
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


def bytes_in(file: str) -> bytes:
    """Of a file past the limit, only enough to refuse it."""
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
        return stream.read(RECORD_BYTES + 1)


@contextmanager
def reading(file: object) -> Iterator[None]:
    """Names the file in a complaint about its text, and exits as `check` would."""
    try:
        yield
    except NotationError as error:
        complain(f"{file}: {error}")
        breaks_a_rule = isinstance(error, BadLine) and error.clause
        raise typer.Exit(BROKEN if breaks_a_rule else UNREADABLE) from None

"""`tablelaw show`."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from tablelaw._cli.arguments import bytes_in, reading
from tablelaw._cli.terminal import BROKEN, complain, say_board
from tablelaw._cli.writing import write_atomically
from tablelaw._core.errors import RuleError
from tablelaw._core.names import NotationError, plain, unknown
from tablelaw._core.positions import Position, kit_of, svg
from tablelaw._core.seats import SPECTATOR, turn_name
from tablelaw._json import from_json
from tablelaw._records.reading import parse_record, read_record
from tablelaw._records.record import verdict_on
from tablelaw._replay import replay_page


def show(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A record, or a position in JSON; - is standard input."
        ),
    ],
    at: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="After N actions, chance included.")
    ] = None,
    seat: Annotated[
        str | None, typer.Option(metavar="P1", help="Only what this seat may know.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A picture (.svg) or a replay (.html).")
    ] = None,
) -> None:
    """Draw a position or write a replay page. By default, it draws the last position."""
    if output and output.suffix.lower() not in (".svg", ".html"):
        raise ValueError(f"{output}: the output must end in .svg or .html")
    if output and output.is_file():
        _refuse_to_replace_a_game(output, file)
    with reading(file):
        data = bytes_in(file)
        if re.match(rb'[^\w"]*\{[\s\0]*"', data):
            if at is not None or (output and output.suffix.lower() == ".html"):
                raise ValueError(f"{file} is one position, so it has no --at and no replay")
            _draw_saved(file, data, seat, output)
            return
        record = parse_record(data)
    verdict, viewer = verdict_on(record), _seat(seat, record.players, record.names)
    states = [*[step.before for step in verdict.steps], verdict.state]
    if at is not None and at > len(verdict.steps):
        raise ValueError(f"--at is too large: {file} has only {len(verdict.steps)} legal actions")
    if output and output.suffix.lower() == ".html":
        write_atomically(output, replay_page(record, verdict, viewer, at))
    else:
        _draw(states[-1 if at is None else at], viewer, record.names, output)
    if (error := verdict.error_for(viewer)) and verdict.refused and at is None:
        complain(f"{file}:{verdict.refused.line}: breaks {error.clause}, so the game stops there")
        raise typer.Exit(BROKEN)


def _refuse_to_replace_a_game(output: Path, file: str) -> None:
    with suppress(OSError):  # a file that is missing is reported when it is read
        if os.path.samestat(output.stat(), os.stat(sys.stdin.fileno() if file == "-" else file)):  # noqa: PTH116
            raise ValueError(f"{output}: the output would replace the input")
    if (target := output.resolve()).suffix.lower() != output.suffix.lower():
        raise ValueError(f"{output}: this is a link to {target}, which the output would replace")
    with suppress(NotationError):
        read_record(output)
        raise ValueError(f"{output}: this is a record, which the output would replace")


def _draw_saved(file: str, data: bytes, seat: str | None, output: Path | None) -> None:
    try:
        position = from_json(data)
    except RuleError as error:
        complain(f"{file}: breaks {error}")
        raise typer.Exit(BROKEN) from None
    if not isinstance(position, Position):
        raise ValueError(f"{file} holds an action, not a position")
    viewer, own = _seat(seat, getattr(position, "players", 0), ()), getattr(position, "seat", None)
    if own is not None and viewer not in (None, own):
        raise ValueError(f"{file} is the view of another seat")
    _draw(position, viewer if own is None else None, (), output)


def _draw(state: Any, viewer: int | None, names: Sequence[str], output: Path | None) -> None:
    position = state if viewer is None else kit_of(state).game.view(state, viewer)
    if output:
        write_atomically(output, svg(position, names))
    else:
        say_board(position, names)


def _seat(given: str | None, players: int, names: Sequence[str]) -> int | None:
    if given is None:
        return None
    seats = [turn_name(seat) for seat in range(players)]
    for words in ([plain(word) for word in each] for each in (seats, names)):
        if words.count(plain(given)) == 1:
            return words.index(plain(given))
    if plain(given) == "spectator":
        return SPECTATOR
    raise ValueError(unknown("seat", given, [*seats, *names, "spectator"]))

"""`tablelaw show`."""

from pathlib import Path
from typing import Annotated

import typer

from tablelaw._cli.arguments import reading, record_in
from tablelaw._cli.terminal import BROKEN, complain, say_board
from tablelaw._cli.writing import write_atomically
from tablelaw._core.names import plain, unknown
from tablelaw._core.seats import turn_name
from tablelaw._games import game
from tablelaw._pictures import svg
from tablelaw._pictures.replay import replay_page
from tablelaw._records.record import Record
from tablelaw._records.referee import referee


def show(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record; - is standard input.")],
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
    if output and output.exists() and file != "-" and output.samefile(file):
        raise ValueError(f"{output}: the output would replace the record")
    with reading(file):
        record = record_in(file)
    verdict, viewer = referee(record), None if seat is None else _seat(record, seat)
    if at is not None and at > len(verdict.moves):
        raise ValueError(f"--at can be at most {len(verdict.moves)}, the legal actions in {file}")
    state = verdict.states[-1 if at is None else at]
    position = state if viewer is None else game(record.game).view(state, viewer)
    if output is None:
        say_board(position, record.names)
    elif output.suffix.lower() == ".svg":
        write_atomically(output, svg(position, record.names))
    else:
        write_atomically(output, replay_page(record, verdict, viewer, at or 0))
    if verdict.error and verdict.refused and at is None:
        complain(
            f"{file}:{verdict.refused.line}: breaks {verdict.error.clause}, so the game stops there"
        )
        raise typer.Exit(BROKEN)


def _seat(record: Record, given: str) -> int:
    seats = [turn_name(seat) for seat in range(record.players)]
    for words in (seats, record.names):
        if [plain(word) for word in words].count(plain(given)) == 1:
            return [plain(word) for word in words].index(plain(given))
    raise ValueError(unknown("seat", given, [*seats, *record.names]))

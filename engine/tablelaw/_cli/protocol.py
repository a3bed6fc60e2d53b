"""`tablelaw serve` and `tablelaw conform`: the two ends of the protocol."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from tablelaw import _conform, _serve
from tablelaw._cli.arguments import AsJson, GameName, Options, bytes_in, reading, rules_from
from tablelaw._cli.terminal import BROKEN, say, with_progress
from tablelaw._conform.candidate import Program
from tablelaw._records.reading import parse_record
from tablelaw._registry import kit


def serve() -> None:
    """Referee over standard input and output. Each line is one JSON object."""
    _serve.serve(sys.stdin.buffer, sys.stdout)


def conform(
    name: GameName,
    command: Annotated[
        list[str], typer.Argument(metavar="-- COMMAND...", help="Starts your program.")
    ],
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Only this player count.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Fixes the games.")] = 0,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.01, max=3600, help="For one reply.")
    ] = 10,
    options: Options = None,
    record: Annotated[
        str | None, typer.Option(metavar="FILE", help="Play only this record.")
    ] = None,
    vectors: Annotated[bool, typer.Option("--vectors", help="Play only the vectors.")] = False,
    expect: Annotated[
        list[str] | None, typer.Option(metavar="CLAUSE", help="A known fault. May be repeated.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write each fault's record here.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Test your implementation through the protocol. Names each clause that it breaks."""
    if os.name != "posix":
        raise ValueError("conform needs Linux, macOS or WSL")
    with reading(record):
        given = None if record is None else parse_record(bytes_in(record))
    report = _conform.conform(
        kit(name),
        Program(command, timeout),
        players=None if players is None else [players],
        rules=rules_from(kit(name).game, options) if options else None,
        seed=seed,
        record=given,
        vectors=vectors,
        known=expect or (),
        progress=lambda scripts: with_progress(scripts, len(scripts), "Testing"),
    )
    if save:
        report.save(save)
    if as_json:
        print(json.dumps(report.as_json()))
    else:
        for text in report.details():
            say(text, "bold red" if text.startswith("Fault") else "")
        say(report.verdict(), "bold green" if report.ok else "bold red")
    raise typer.Exit(0 if report.ok else BROKEN)

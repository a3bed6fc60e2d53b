"""`tablelaw cite`."""

import json
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Literal

import typer

from tablelaw import _citing
from tablelaw._cli.terminal import BROKEN, UNREADABLE, complain, say, why
from tablelaw._core.clauses import Clause, clause
from tablelaw._core.errors import UnknownClause
from tablelaw._core.names import counted, plain, quoted

Format = Literal["text", "markdown", "rst", "json"]


def cite(
    words: Annotated[
        list[str], typer.Argument(metavar="ID...", help="Clause ids; or words, or paths.")
    ],
    format: Annotated[Format, typer.Option(help="How to quote.")] = "text",
    search: Annotated[
        bool, typer.Option("--search", help="Find the clauses with these words.")
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Report unknown ids in these files or folders.")
    ] = False,
) -> None:
    """Quote clauses, find them, or check your own citations."""
    if search and check:
        raise ValueError("--search and --check cannot be used together")
    if check and format != "text":
        raise ValueError("--check reports as text, so it takes no --format")
    if check:
        raise typer.Exit(_check(words))
    if not search:
        _quote([clause(plain(id)) for id in words], format)
    elif not (found := _citing.search(" ".join(words))):
        complain(f"no clause has the words {quoted(' '.join(words))}")
        raise typer.Exit(BROKEN)
    elif format == "text":
        say("\n".join(f"{each.id:<7} {each.title}" for each in found))
    else:
        _quote(found, format)


def _quote(clauses: Sequence[Clause], format: Format) -> None:
    if format == "json":
        print("\n".join(json.dumps(_citing.as_json(each)) for each in clauses))
    else:
        write = {"text": _citing.as_text, "markdown": _citing.as_markdown, "rst": _citing.as_rst}
        say("\n\n".join(map(write[format], clauses)))


def _check(paths: Sequence[str]) -> int:
    cited = unknown = status = 0
    for path in (file for given in paths for file in _citing.files_under(Path(given))):
        try:
            with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
                for line, id in _citing.citations(file):
                    cited += 1
                    try:
                        clause(id)
                    except UnknownClause as error:
                        unknown += 1
                        say(f"{path}:{line}: {error}")
        except OSError as error:
            complain(f"{path}: {why(error)}")
            status = UNREADABLE
    say(f"{counted(cited, 'citation')}, {unknown} unknown")
    return status or BROKEN * bool(unknown)

"""`tablelaw cite`."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import Annotated, Literal

import typer

from tablelaw._citing import checking, quoting
from tablelaw._citing.search import search as find
from tablelaw._cli.terminal import BROKEN, UNREADABLE, complain, say, why
from tablelaw._cli.writing import write_atomically
from tablelaw._core.clauses import Clause, clause
from tablelaw._core.names import counted, quoted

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
        bool, typer.Option("--check", help="Report unknown ids and stale quotes in these paths.")
    ] = False,
    lock: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --check: the wording that you cited.")
    ] = None,
    update: Annotated[bool, typer.Option("--update", help="Write that lock afresh.")] = False,
) -> None:
    """Quote clauses, find them, or check your own citations."""
    if search and check:
        raise ValueError("--search and --check cannot be used together")
    if (lock and not check) or (update and not lock):
        raise ValueError("--lock needs --check, and --update needs --lock")
    if check and format not in ("text", "json"):
        raise ValueError("--check reports as text or as json")
    if check:
        raise typer.Exit(_check(words, lock, update, format))
    if not search:
        _quote([clause(id) for id in words], format)
    elif not (found := find(" ".join(words))):
        complain(f"no clause has the words {quoted(' '.join(words))}")
        raise typer.Exit(BROKEN)
    elif format == "text":
        say("\n".join(f"{each.id:<7} {each.title}" for each in found))
    else:
        _quote(found, format)


def _quote(clauses: Sequence[Clause], format: Format) -> None:
    if format == "json":
        print("\n".join(json.dumps(quoting.as_json(each)) for each in clauses))
    else:
        write = {"text": quoting.as_text, "markdown": quoting.as_markdown, "rst": quoting.as_rst}
        say("\n\n".join(map(write[format], clauses)))


def _check(paths: Sequence[str], lock: Path | None, update: bool, format: Format) -> int:
    found, unread, locked = checking.Check(), list[OSError](), {}
    try:
        if lock and (lock.exists() or not update):  # what is no lock is never written over
            locked = checking.read_lock(lock)
    except (ValueError, FileNotFoundError) as error:
        hint = "" if update else "; make one with --update"
        raise ValueError(f"{lock}: {why(error)}{hint}") from None
    for path in (p for given in paths for p in checking.files_under(Path(given), unread.append)):
        try:
            if not (lock and os.path.realpath(path) == os.path.realpath(lock)):
                found.read(str(path), checking.lines_of(path))
        except OSError as error:
            unread.append(OSError(error.errno, error.strerror, str(path)))
    if lock and not update:
        found.compare_lock(locked)
    elif lock and not unread:
        write_atomically(lock, found.lock())
    for failure in unread:
        complain(f"{failure.filename}: {why(failure)}")
    _report(found, format, is_whole=not unread)
    return UNREADABLE if unread else BROKEN * bool(found.problems)


def _report(found: checking.Check, format: Format, is_whole: bool) -> None:
    problems = found.problems
    if format == "json":
        report = {"ok": is_whole and not problems, "citations": found.citations}
        print(json.dumps(report | {"problems": [problem._asdict() for problem in problems]}))
        return
    for file, line, _, _, message, diff in problems:
        say(f"{file}:{line}: {message}\n{indent(diff, '    ')}".rstrip())
    unknown = sum(problem.kind == "unknown" for problem in problems)
    stale = f", {len(problems) - unknown} stale" * (len(problems) > unknown)
    say(f"{counted(found.citations, 'citation')}, {unknown} unknown{stale}")

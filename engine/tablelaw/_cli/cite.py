"""`tablelaw cite`."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import Annotated, Literal

import typer

from tablelaw._citing import quoting
from tablelaw._citing.checking import Check
from tablelaw._citing.lock import read_lock, updated
from tablelaw._citing.search import search as find
from tablelaw._cli.terminal import BROKEN, UNREADABLE, complain, say, why
from tablelaw._cli.writing import write_atomically
from tablelaw._core.clauses import Clause, clause, clauses
from tablelaw._core.names import counted, quoted

Format = Literal["text", "markdown", "rst", "json"]


def cite(
    words: Annotated[
        list[str], typer.Argument(metavar="ID...", help="Clause ids; or words, or paths.")
    ],
    format: Annotated[Format, typer.Option(help="How to quote.")] = "text",
    search: Annotated[
        bool, typer.Option("--search", help="Find the clauses that answer this question.")
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Report unknown ids and stale quotes in these paths.")
    ] = False,
    lock: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --check: the wording that you cited.")
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="Put the present wording into that lock.")
    ] = False,
    uncited: Annotated[
        str | None,
        typer.Option(metavar="GAME", help="With --check: list its clauses that are never cited."),
    ] = None,
) -> None:
    """Quote clauses, find them, or check your own citations."""
    if search and check:
        raise ValueError("--search and --check cannot be used together")
    if ((lock or uncited) and not check) or (update and not lock):
        raise ValueError("--lock and --uncited need --check, and --update needs --lock")
    if check and format not in ("text", "json"):
        raise ValueError("--check reports as text or as json")
    if check:
        expected = clauses(uncited) if uncited else ()
        found = _check(words, lock, update)
        missing = [each for each in expected if each not in found.places] if uncited else None
        (_report_json if format == "json" else _report)(found, missing)
        raise typer.Exit(UNREADABLE if found.unread else BROKEN * bool(found.problems))
    if not search:
        _quote([clause(id) for id in words], format)
    elif not (best := find(" ".join(words))):
        complain(f"no clause has the words {quoted(' '.join(words))}")
        raise typer.Exit(BROKEN)
    elif format == "text":
        _list(best)
        say(f"\n{quoting.as_text(best[0])}")
    else:
        _quote(best, format)


def _list(clauses: Sequence[Clause]) -> None:
    for each in clauses:
        say(f"{each.id:<7} {each.title}")


def _quote(clauses: Sequence[Clause], format: Format) -> None:
    if format == "json":
        print("\n".join(json.dumps(quoting.as_json(each)) for each in clauses))
    else:
        write = {"text": quoting.as_text, "markdown": quoting.as_markdown, "rst": quoting.as_rst}
        say("\n\n".join(map(write[format], clauses)))


def _check(paths: Sequence[str], lock: Path | None, update: bool) -> Check:
    found, locked = Check(), {}
    try:
        if lock and (lock.exists() or not update):  # what is no lock is never written over
            locked = read_lock(lock)
    except (ValueError, FileNotFoundError) as error:
        hint = "; make one with --update" * isinstance(error, FileNotFoundError)
        raise ValueError(f"{lock}: {why(error)}{hint}") from None
    own_file = lock and os.path.realpath(lock)
    for path in paths:
        found.read(Path(path), is_wanted=lambda file: os.path.realpath(file) != own_file)
    if lock and not update:
        found.compare_lock(locked)
    elif lock and not found.unread:
        write_atomically(lock, updated(locked, found.places))
    for failure in found.unread:
        complain(f"{failure.filename}: {why(failure)}")
    return found


def _report_json(found: Check, uncited: Sequence[Clause] | None) -> None:
    report = {
        "ok": not (found.unread or found.problems),
        "citations": found.citations,
        "quotations": found.quotations,
        "problems": [problem._asdict() for problem in found.problems],
    }
    if uncited is not None:
        report["uncited"] = [each.id for each in uncited]
    print(json.dumps(report))


def _report(found: Check, uncited: Sequence[Clause] | None) -> None:
    for file, line, _, _, message, diff in found.problems:
        say(f"{file}:{line}: {message}\n{indent(diff, '    ')}".rstrip())
    kinds = Counter(problem.kind for problem in found.problems)
    summary = [
        f"{counted(found.citations, 'citation')}, {kinds['unknown']} unknown",
        f"{counted(found.quotations, 'quotation')} compared, {kinds['stale-quote']} stale",
    ]
    if kinds["changed"] or kinds["not-locked"]:
        summary.append(f"{kinds['changed']} changed, {kinds['not-locked']} not in the lock")
    if uncited is not None:
        _list(uncited)
        summary.append(f"{counted(len(uncited), 'clause')} never cited")
    say("; ".join(summary))

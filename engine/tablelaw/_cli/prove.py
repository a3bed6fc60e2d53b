"""`tablelaw prove`. Z3 is loaded only when the command is called."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Any, Final, TextIO

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from tablelaw._cli.terminal import BROKEN, UNREADABLE, console, say
from tablelaw._core.clauses import clause as clause_named
from tablelaw._core.display import printable
from tablelaw._core.names import counted
from tablelaw._proving.declaring import Law, LawError

if TYPE_CHECKING:
    from tablelaw._proving.failures import Failure
    from tablelaw._proving.session import Result

STORE: Final = Path(".tablelaw_cache")
_FAULTS_OF_THE_FILE: Final = ("error", "unsupported")


def prove(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="Python files of laws.")],
    clause: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only this clause, and the invariants.")
    ] = None,
    cache: Annotated[bool, typer.Option(help=f"Keep and reuse results, in {STORE}.")] = True,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Processes; by default one for each core."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Prove laws of your own, or find a game in which one is false.

    Exits with 0 if every law is proved, 1 if one is not, and 2 if the file is at fault.
    """
    result = proved(files, clause or [], STORE if cache else None, jobs, is_quiet=as_json)
    if as_json:
        print(json.dumps(_document(result), indent=1))
    else:
        uses = Counter(map(str, result.laws))
        for law in result.laws:
            say(f"{_verdict(result, law):<15}{law}" + f" ({law.place})" * (uses[str(law)] > 1))
        say(summary(result))
    raise typer.Exit(status(result))


def proved(
    files: Sequence[Path], ids: Sequence[str], store: Path | None, size: int | None, is_quiet: bool
) -> "Result":
    if not all(map(find_spec, ("z3", "coverage"))):
        raise LawError("proofs need the extra tablelaw[prove]: pip install z3-solver coverage")
    from tablelaw._proving import workers
    from tablelaw._proving.session import Session, plans_for
    from tablelaw._proving.store import Store

    report = None if is_quiet else sys.stdout
    with redirect_stdout(sys.stderr):  # what a file of laws prints is no part of the report
        plans = plans_for(files, [clause_named(id).id for id in ids])
        with workers.pool(size or workers.how_many()) as pool, _watching(report) as watcher:
            return Session(pool, Store(store), watcher).prove(plans)


def status(result: "Result") -> int:
    if any(map(_is_the_files_fault, result.failures)):
        return UNREADABLE
    return 0 if result.is_all_proved else BROKEN


def _is_the_files_fault(failure: "Failure") -> bool:
    return failure.kind in _FAULTS_OF_THE_FILE and bool(failure.laws)


def summary(result: "Result") -> str:
    count, jobs = sum(map(result.is_proved, result.laws)), len(result.ran + result.reused)
    some = f"{count} of {counted(len(result.laws), 'law')} proved."
    reuse = f" {len(result.reused)} of {counted(jobs, 'job')} reused from earlier runs."
    return ("Every law is proved." if result.is_all_proved else some) + reuse * bool(result.reused)


def _verdict(result: "Result", law: Law) -> str:
    failure = result.failure_of(law)
    return failure.kind if failure else "proved" if result.is_proved(law) else "unproved"


def _document(result: "Result") -> dict[str, Any]:
    records = [failure.record for law in result.laws if (failure := result.failure_of(law))]
    records += [failure.record for failure in result.failures]
    return {
        "proved": result.is_all_proved,
        "record": next(filter(None, records), None),
        "laws": [
            {"name": law.title, "game": law.game, "clause": law.clause, "place": law.place}
            | {"verdict": _verdict(result, law)}
            for law in result.laws
        ],
        "failures": [
            {"laws": [law.title for law in x.laws], "verdict": x.kind, "message": str(x)}
            | {"record": x.record}
            for x in result.failures
        ],
        "ran": result.ran,
        "reused": result.reused,
        "unreachable": result.unreachable,
    }


class _Watcher:
    """A bar on a terminal, and in a log a line for each job. Failures are shown as they come."""

    def __init__(self, bar: Progress, report: TextIO | None) -> None:
        self._bar, self._report, self._began = bar, report, monotonic()
        self._task, self._done = bar.add_task("Proving", total=None), 0

    def expect(self, count: int) -> None:
        self._bar.update(self._task, total=self._done + count)

    def finished(self, name: str, verdict: str) -> None:
        self._done += 1
        self._bar.advance(self._task)
        if self._bar.disable:
            print(f"{monotonic() - self._began:>4.0f} s  {verdict:<7} {name}", file=sys.stderr)

    def failed(self, failure: "Failure") -> None:
        if stream := sys.stderr if _is_the_files_fault(failure) else self._report:
            self._bar.live.stop()
            print(printable(f"\n{failure}\n"), file=stream, flush=True)
            self._bar.start()


@contextmanager
def _watching(report: TextIO | None) -> Iterator[_Watcher]:
    errors = console(stderr=True)
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(
        *columns,
        console=errors,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not errors.is_interactive,
    ) as bar:
        yield _Watcher(bar, report)

"""`tablelaw prove`. Z3 is loaded only when the command is called."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from tablelaw._cli.terminal import BROKEN, UNREADABLE, console, say
from tablelaw._core.clauses import clause as clause_named
from tablelaw._core.display import printable
from tablelaw._core.names import counted
from tablelaw._proving.declaring import Law, LawError, short_path

if TYPE_CHECKING:
    from tablelaw._proving.failures import Failure
    from tablelaw._proving.session import Result

STORE: Final = Path(".tablelaw_cache")
_FAULTS_OF_THE_FILE: Final = ("error", "unsupported")


def prove(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Python files of laws.")],
    clause: Annotated[list[str] | None, typer.Option(help="Only this clause's laws.")] = None,
    cache: Annotated[bool, typer.Option(help=f"Reuse finished proofs, from {STORE}.")] = True,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; one for each core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Prove laws of your own, or find a game in which one is false."""
    result = proved(files, clause or [], STORE if cache else None, jobs, is_quiet=as_json)
    if as_json:
        print(json.dumps(_document(result), indent=1))
    else:
        for law in result.laws:
            say(f"{_verdict(result, law):<15}{law}")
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

    with redirect_stdout(sys.stderr):  # a file of laws may print
        plans = plans_for(files, [clause_named(id).id for id in ids])
    with workers.pool(size or workers.how_many()) as pool, _watching(is_quiet) as watcher:
        return Session(pool, Store(store), watcher).prove(plans)


def status(result: "Result") -> int:
    if any(failure.kind in _FAULTS_OF_THE_FILE and failure.laws for failure in result.failures):
        return UNREADABLE
    return BROKEN if result.failures else 0


def summary(result: "Result") -> str:
    count, jobs = sum(map(result.is_proved, result.laws)), len(result.ran + result.reused)
    if result.failures:
        return f"{count} of {counted(len(result.laws), 'law')} proved."
    reuse = f" {len(result.reused)} of {counted(jobs, 'job')} reused from earlier runs."
    return "Every law is proved." + reuse * bool(result.reused)


def _verdict(result: "Result", law: Law) -> str:
    failure = result.failure_of(law)
    return failure.kind if failure else "proved" if result.is_proved(law) else "unproved"


def _document(result: "Result") -> dict[str, Any]:
    records = [failure.record for law in result.laws if (failure := result.failure_of(law))]
    records += [failure.record for failure in result.failures]
    return {
        "proved": not result.failures,
        "record": next(filter(None, records), None),
        "laws": [
            {"name": law.name, "game": law.game, "clause": law.clause, "place": law.place}
            | {"verdict": _verdict(result, law)}
            for law in result.laws
        ],
        "failures": [
            {"laws": [law.name for law in x.laws], "verdict": x.kind, "message": str(x)}
            | {"record": x.record}
            for x in result.failures
        ],
        "reused": result.reused,
        "unreachable": [short_path(branch) for branch in result.unreachable],
    }


class _Watcher:
    """A bar on a terminal, and in a log a line for each job. Failures are shown as they come."""

    def __init__(self, bar: Progress, is_quiet: bool) -> None:
        self._bar, self._is_quiet, self._began = bar, is_quiet, monotonic()
        self._task, self._total = bar.add_task("Proving", total=None), 0

    def expect(self, count: int) -> None:
        self._total += count
        self._bar.update(self._task, total=self._total)

    def finished(self, name: str, verdict: str) -> None:
        self._bar.advance(self._task)
        if self._bar.disable:
            print(f"{monotonic() - self._began:>4.0f} s  {verdict:<7} {name}", file=sys.stderr)

    def failed(self, failure: "Failure") -> None:
        if not self._is_quiet:
            self._bar.live.stop()
            print(printable(f"\n{failure}\n"), flush=True)
            self._bar.start()


@contextmanager
def _watching(is_quiet: bool) -> Iterator[_Watcher]:
    errors = console(stderr=True)
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(
        *columns,
        console=errors,
        transient=True,
        redirect_stdout=False,
        disable=not errors.is_terminal,
    ) as bar:
        yield _Watcher(bar, is_quiet)

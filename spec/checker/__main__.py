"""`python -m spec.checker [CLAUSE...]`: proves the rulebooks' laws, as `tablelaw prove` would.

It adds the checks that only our own laws need, and writes the evidence.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

import tablelaw
from spec.checker import contracts, independence, vacuity
from spec.checker.evidence import write_evidence
from spec.checker.stored import faults_of
from tablelaw._cli import prove
from tablelaw._cli.terminal import BROKEN, UNREADABLE, complain
from tablelaw._core.names import counted
from tablelaw._proving.declaring import LawError
from tablelaw._proving.loading import own_folder
from tablelaw._proving.session import Result
from tablelaw._proving.store import Store


def main(
    clauses: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None,
    tests: Annotated[Path | None, typer.Option(help="Also write the evidence.")] = None,
) -> None:
    try:
        wanted = [tablelaw.clause(id) for id in clauses or ()]
        result, faults = _checked(wanted)
    except (tablelaw.UnknownClause, LawError) as error:
        complain(str(error))
        raise typer.Exit(UNREADABLE) from None
    if tests and result.is_all_proved and not (faults or wanted):
        file = tests.with_name("evidence.json")
        faults += write_evidence(result, json.loads(tests.read_text()), file)
    for law in filter(result.is_proved, result.laws) if wanted else ():
        print(f"proved  {law}")
    for fault in faults:
        print(f"\n{fault}")
    print(f"\n{counted(len(faults), 'check')} failed." if faults else prove.summary(result))
    raise typer.Exit(prove.status(result) or (BROKEN if faults else 0))


def _checked(wanted: list[tablelaw.Clause]) -> tuple[Result, list[str]]:
    games = dict.fromkeys(clause.game for clause in wanted or tablelaw.clauses())
    ids, store, tally = [clause.id for clause in wanted], Store(prove.STORE), Result()
    with ThreadPoolExecutor() as threads:
        broken_contracts = threads.submit(faults_of, [*contracts.checks(ids)], store, tally)
        result = prove.proved([*map(own_folder, games)], ids, prove.STORE, None, is_quiet=False)
    faults = broken_contracts.result()
    if result.is_all_proved and not wanted:
        faults += [*independence.faults(result), *faults_of(vacuity.checks(), store, tally)]
    result.ran += tally.ran
    result.reused += tally.reused
    return result, faults


if __name__ == "__main__":
    typer.run(main)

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
from tablelaw._cli import prove
from tablelaw._proving.loading import own_folder
from tablelaw._proving.store import Store


def main(
    clauses: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None,
    tests: Annotated[Path | None, typer.Option(help="Also write the evidence.")] = None,
) -> None:
    try:
        wanted = [tablelaw.clause(id) for id in clauses or ()]
    except tablelaw.UnknownClause as error:
        raise typer.BadParameter(str(error)) from None
    games = dict.fromkeys(clause.game for clause in wanted or tablelaw.clauses())
    ids, store = [clause.id for clause in wanted], Store(prove.STORE)
    with ThreadPoolExecutor() as threads:
        broken_contracts = threads.submit(contracts.failures, ids, store)
        result = prove.proved([*map(own_folder, games)], ids, prove.STORE, None, is_quiet=False)
    faults = broken_contracts.result()
    if not (result.failures or wanted):
        faults += [*independence.faults(result), *vacuity.faults(result.laws, store)]
    if tests and not (result.failures or faults or wanted):
        file = tests.with_name("evidence.json")
        faults += write_evidence(result, json.loads(tests.read_text()), file)
    for law in result.laws if wanted and not result.failures else ():
        print(f"proved  {law}")
    print(*[f"\n{fault}\n" for fault in faults] or [prove.summary(result)])
    raise typer.Exit(bool(faults or result.failures))


if __name__ == "__main__":
    typer.run(main)

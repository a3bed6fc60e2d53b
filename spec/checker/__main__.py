"""`python -m spec.checker [CLAUSE...]`: proves the laws."""

import json
import runpy
from pathlib import Path
from typing import Annotated

import typer

import tablelaw
from spec.checker import contracts
from spec.checker.evidence import write_evidence
from spec.checker.jobs import Outcome, Request, outcomes
from spec.laws.kinds import Law


def _requests(clauses: list[str], own_laws: Path | None) -> list[Request]:
    if own_laws:
        laws = [law for law in runpy.run_path(str(own_laws)).values() if isinstance(law, Law)]
        if not laws or {law.kind for law in laws} - {"effect", "answer", "invariant", "set_up"}:
            raise typer.BadParameter(
                f"{own_laws} needs laws of the kinds effect, answer, invariant or set_up"
            )
        clauses = clauses or [law.clause for law in laws]
    try:
        wanted = [tablelaw.clause(id) for id in clauses]
    except tablelaw.UnknownClause as error:
        raise typer.BadParameter(str(error)) from None
    ids = {game: tuple(c.id for c in wanted if c.game == game) for game in tablelaw.GAMES}
    file = str(own_laws) if own_laws else None
    return [Request(game, own, file) for game, own in ids.items() if own or not wanted]


def main(
    clauses: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None,
    laws: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Your own.")
    ] = None,
    tests: Annotated[
        Path | None, typer.Option(exists=True, help="Also write the evidence.")
    ] = None,
) -> None:
    requests, done = _requests(clauses or [], laws), list[Outcome]()
    for outcome in outcomes(requests):
        job, verdict = outcome.job, "FAILED" if outcome.failure else "proved"
        name = f"{job.request.game}: {job.part}" + f" {job.group + 1}" * (job.part == "moves")
        size = f"{outcome.cases:>4} cases" if outcome.cases else ""
        print(f"{verdict}  {name:<36}{size:<10} {outcome.seconds:>5.0f} s", flush=True)
        done.append(outcome)
    faults = list(dict.fromkeys(outcome.failure for outcome in done if outcome.failure))
    wanted = [law for request in requests for law in request.spec().wanted]
    faults += [
        f"{id} has no law"
        for r in requests
        for id in r.clauses
        if id not in {x.clause for x in wanted}
    ]
    if not (faults or laws):
        faults += contracts.failures({law.clause for law in wanted})
    if tests and not (faults or clauses or laws):
        faults += write_evidence(
            wanted, done, json.loads(tests.read_text()), tests.with_name("evidence.json")
        )
    for law in wanted if (clauses or laws) and not faults else ():
        print(f"proved  {law.clause}: {law.holds.__name__}")
    print(*[f"\n{fault}\n" for fault in faults] or ["Every law is proved."])
    raise typer.Exit(bool(faults))


if __name__ == "__main__":
    typer.run(main)

"""`python -m spec.checker [CLAUSE...]`: checks the lemmas. With no clause, writes the evidence."""

import json
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

import tablelaw
from spec.checker.citations import rule_functions
from spec.checker.evidence import LEVELS, evidence, gaps
from spec.checker.lemma import find_lemmas
from spec.checker.running import Result, check

ROOT = Path(__file__).parents[2]
TESTS_RUN = ROOT / "build" / "tests.json"


def main(clauses: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None) -> None:
    try:
        wanted = {tablelaw.clause(id).id for id in clauses or []}
    except tablelaw.UnknownClause as error:
        raise typer.BadParameter(str(error)) from None
    if not wanted and not TESTS_RUN.exists():
        raise typer.BadParameter("the evidence needs the tests' results too: run `make verify`")
    lemmas = [found for found in find_lemmas().values() if not wanted or wanted & {*found.clauses}]
    results = check(lemmas)
    faults = [f"{', '.join(r.clauses)}: {r.lemma}: {r.failure}" for r in results if r.failure]
    if wanted:
        faults += [f"{id} has no lemma" for id in wanted.difference(*[r.clauses for r in results])]
        for result in results:
            verdict = "FAILED" if result.failure else result.level
            print(f"{verdict:<11}{result.cases:>7} cases {result.seconds:>6.1f} s  {result.lemma}")
    else:
        faults += _write_evidence(results)
    for fault in faults:
        print(f"FAILED {fault}")
    raise typer.Exit(bool(faults))


def _write_evidence(results: Sequence[Result]) -> list[str]:
    rules, tests = list(rule_functions()), json.loads(TESTS_RUN.read_text())
    levels = tomllib.loads((ROOT / "spec" / "levels.toml").read_text())
    clauses = evidence([clause.id for clause in tablelaw.clauses()], rules, tests, results)
    lemmas = {
        r.lemma: {"level": r.level, "cases": r.cases, "summarised": sorted(r.summarised)}
        for r in results
        if not r.failure
    }
    document = json.dumps({"clauses": clauses, "lemmas": lemmas}, indent=1)
    (ROOT / "build" / "evidence.json").write_text(document + "\n")
    _print_table(clauses, results)
    committed = {id: level for level in LEVELS for id in levels[level]}
    return list(gaps(clauses, rules, tests, results, committed))


def _print_table(clauses: Mapping[str, Mapping[str, Any]], results: Sequence[Result]) -> None:
    columns = ["clauses", *reversed(LEVELS), "code", "tests", "lemmas"]
    print(f"\n{'':<18}" + "".join(f"{column:>11}" for column in columns))
    for game in tablelaw.GAMES:
        own = [clauses[clause.id] for clause in tablelaw.clauses(game)]
        counts = Counter(found["level"] for found in own) + Counter(clauses=len(own))
        for part in columns[-3:]:
            counts[part] = len({name for found in own for name in found[part]})
        print(f"{game:<18}" + "".join(f"{counts[column]:>11}" for column in columns))
    for id, found in clauses.items():
        if found["level"] == "sampled":
            print(f"{id} is sampled: {', '.join(found['sampled_code']) or 'no lemma stands'}")
    cases, seconds = sum(r.cases for r in results), sum(r.seconds for r in results)
    print(f"{len(results)} lemmas, {cases:,} cases, {seconds:.0f} CPU s. See build/evidence.json.")


if __name__ == "__main__":
    typer.run(main)

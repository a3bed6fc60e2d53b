"""Joins clauses, code, tests and laws into the evidence, and finds what is missing from it."""

import json
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import tablelaw
from spec.checker.citations import RuleFunction, rule_functions
from spec.checker.contracts import CONTRACTS
from tablelaw._proving.declaring import Law
from tablelaw._proving.session import Result

# For each passing test: the "clauses" that it names, and the rule functions that it "ran".
Tests: TypeAlias = Mapping[str, Mapping[str, Sequence[str]]]
_LEVELS = tomllib.loads(Path(__file__).parents[1].joinpath("levels.toml").read_text())
SAMPLED, ASSUMED = _LEVELS["sampled"], _LEVELS["assumed"]


def name_of(law: Law) -> str:
    module = Path(law.function.__code__.co_filename).stem
    return f"spec.laws.{law.game.replace('-', '_')}.{module}.{law.name}"


def evidence(
    ids: Iterable[str],
    rules: Sequence[RuleFunction],
    tests: Tests,
    laws: Sequence[Law],
    called: set[str],
) -> dict[str, dict[str, Any]]:
    """`laws` have all been proved, in proofs that `called` these functions."""
    found = {}
    for id in ids:
        code = {rule.name for rule in rules if id in rule.clauses}
        own = [name_of(law) for law in laws if law.clause == id]
        ran = [
            name for name, test in tests.items() if id in test["clauses"] and code & {*test["ran"]}
        ]
        found[id] = {
            "code": sorted(code),
            "tests": sorted(ran),
            "lemmas": own,
            "contracts": [contract.name for contract in CONTRACTS if id in contract.clauses],
            "level": "proved" if own and id not in SAMPLED else "sampled",
            "assumed": ASSUMED.get(id),
            "sampled_code": sorted(code - called),
        }
    return found


def gaps(
    clauses: Mapping[str, Any], rules: Sequence[RuleFunction], tests: Tests, laws: Sequence[Law]
) -> Iterator[str]:
    """Each reason for the build to fail, other than a law that does not hold."""
    citers: dict[str, Sequence[str]] = {
        **{rule.name: rule.clauses for rule in (*rules, *CONTRACTS)},
        **{name: test["clauses"] for name, test in tests.items()},
        **{name_of(law): [law.clause] for law in laws if law.clause},
    }
    for citer, ids in citers.items():
        if not ids:
            yield f"{citer} cites no clause"
        yield from (f"{citer} cites the unknown clause {id}" for id in ids if id not in clauses)
    for id, found in clauses.items():
        for part, name in ("code", "code"), ("tests", "test that runs its code"), ("lemmas", "law"):
            if not found[part]:
                yield f"{id} has no {name}"


def write_evidence(result: Result, tests: Tests, file: Path) -> list[str]:
    rules, laws = list(rule_functions()), result.laws
    called = {name for outcome in result.outcomes for _, name in outcome.calls}
    clauses = evidence([clause.id for clause in tablelaw.clauses()], rules, tests, laws, called)
    document = {
        "clauses": clauses,
        "lemmas": {name_of(law): {"level": "proved", "sentence": law.sentence} for law in laws},
        "jobs": {"ran": sorted(result.ran), "reused": sorted(result.reused)},
        "unreachable": result.unreachable,
    }
    file.write_text(json.dumps(document, indent=1) + "\n")
    levels = Counter(found["level"] for found in clauses.values())
    print(f"{levels['proved']} clauses are proved, and {levels['sampled']} sampled. See {file}.")
    return list(gaps(clauses, rules, tests, laws))

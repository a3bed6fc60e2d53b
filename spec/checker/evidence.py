"""Joins clauses, code, tests and lemmas into the evidence, and finds what is missing from it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from spec.checker.citations import RuleFunction
from spec.checker.running import Result

LEVELS = ("sampled", "exhaustive", "proved")
# For each passing test: the "clauses" that it names, and the rule functions that it "ran".
Tests: TypeAlias = Mapping[str, Mapping[str, Sequence[str]]]


def evidence(
    ids: Iterable[str], rules: Sequence[RuleFunction], tests: Tests, results: Sequence[Result]
) -> dict[str, dict[str, Any]]:
    passed = [result for result in results if not result.failure]
    checked = {name for result in passed for name in result.ran}
    found = {}
    for id in ids:
        code = {rule.name for rule in rules if id in rule.clauses}
        lemmas = [result for result in passed if id in result.clauses]
        # A part is sampled if no lemma of the clause runs it, or one leans on it unchecked.
        unproved = code.difference(*[lemma.ran for lemma in lemmas])
        unproved |= {name for lemma in lemmas for name in lemma.summarised} - checked
        broken = any(result.failure for result in results if id in result.clauses)
        levels = ["sampled"] if unproved or broken or not lemmas else [r.level for r in lemmas]
        found[id] = {
            "code": sorted(code),
            "tests": sorted(
                name
                for name, test in tests.items()
                if id in test["clauses"] and code.intersection(test["ran"])
            ),
            "lemmas": [lemma.lemma for lemma in lemmas],
            "level": min(levels, key=LEVELS.index),
            "sampled_code": sorted(unproved),
        }
    return found


def gaps(
    clauses: Mapping[str, Mapping[str, Any]],
    rules: Sequence[RuleFunction],
    tests: Tests,
    results: Sequence[Result],
    committed: Mapping[str, str],
) -> Iterator[str]:
    """Each reason for the build to fail, other than a lemma that does not hold."""
    citers: dict[str, Sequence[str]] = {
        **{rule.name: rule.clauses for rule in rules},
        **{name: test["clauses"] for name, test in tests.items()},
        **{result.lemma: result.clauses for result in results},
        "spec/levels.toml": list(committed),
    }
    for citer, ids in citers.items():
        if not ids:
            yield f"{citer} cites no clause"
        yield from (f"{citer} cites the unknown clause {id}" for id in ids if id not in clauses)
    for id, found in clauses.items():
        if not found["code"]:
            yield f"{id} has no code"
        elif not found["tests"]:
            yield f"{id} has no test that runs its code"
        if id not in committed:
            yield f"{id} has no level in spec/levels.toml"
        elif LEVELS.index(found["level"]) < LEVELS.index(committed[id]):
            unproved = "".join(f"; no lemma of it runs {name}" for name in found["sampled_code"])
            yield f"{id} is {found['level']}, but spec/levels.toml says {committed[id]}{unproved}"

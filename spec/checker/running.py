"""Checks many lemmas on every core."""

from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor, as_completed
from itertools import islice
from time import process_time
from typing import Any

import attrs
from rich.console import Console
from rich.progress import track

from spec.checker import terms
from spec.checker.citations import names_of, rule_functions
from spec.checker.concrete import exhaust
from spec.checker.lemma import Lemma, find_lemmas
from spec.checker.symbolic import Failure, prove

# For one case, of CPU time. The slowest takes a small part of this, so load cannot flip a verdict.
CPU_SECONDS = 300.0
_MOST_SHARES = 8


@attrs.define
class Result:
    lemma: str
    clauses: tuple[str, ...]
    level: str
    cases: int = 0
    seconds: float = 0.0
    ran: set[str] = attrs.Factory(set)
    summarised: set[str] = attrs.Factory(set)
    failure: str | None = None


def check_share(lemma: Lemma, share: int, shares: int, cpu_seconds: float) -> Result:
    """Checks one in every `shares` of the lemma's cases."""
    result = Result(lemma.name, lemma.clauses, "proved" if lemma.domains else "exhaustive")
    cases, ran, began = islice(lemma.cases(), share, None, shares), set[Any](), process_time()
    terms.SUMMARISED.clear()
    try:
        if lemma.domains:
            for case in cases:
                prove(lemma, case, cpu_seconds, ran)
                result.cases += 1
        else:
            result.cases = exhaust(lemma, cases, ran)
    except Failure as failure:
        result.failure = str(failure)
    result.seconds, result.ran = process_time() - began, names_of(ran)
    result.summarised = {r.name for r in rule_functions() if id(r.function) in terms.SUMMARISED}
    return result


def _work(module: str, name: str, share: int, shares: int, cpu_seconds: float) -> Result:
    return check_share(find_lemmas(module)[name], share, shares, cpu_seconds)


def check(lemmas: Iterable[Lemma], cpu_seconds: float = CPU_SECONDS) -> list[Result]:
    console, results = Console(stderr=True), dict[str, Result]()
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(_work, lemma.claim.__module__, lemma.name, share, shares, cpu_seconds)
            for lemma in lemmas
            for shares in [_shares(lemma)]
            for share in range(shares)
        ]
        for done, job in enumerate(
            track(
                as_completed(jobs),
                "Lemmas",
                len(jobs),
                console=console,
                disable=not console.is_terminal,
            ),
            1,
        ):
            _merge(results, job.result())
            if not console.is_terminal and done * 10 // len(jobs) > (done - 1) * 10 // len(jobs):
                console.print(f"Lemmas: {done * 100 // len(jobs)}%")
    for result in results.values():
        if not result.cases and not result.failure:
            result.failure = "vacuous: it has no case that meets its assumptions"
    return [results[name] for name in sorted(results)]


def _shares(lemma: Lemma) -> int:
    cases_to_a_share = 1 if lemma.domains else 5000
    counted = sum(1 for _ in islice(lemma.cases(), cases_to_a_share * _MOST_SHARES))
    return max(1, counted // cases_to_a_share)


def _merge(results: dict[str, Result], part: Result) -> None:
    whole = results.setdefault(part.lemma, part)
    if whole is not part:
        whole.cases += part.cases
        whole.seconds += part.seconds
        whole.ran |= part.ran
        whole.summarised |= part.summarised
        whole.failure = whole.failure or part.failure

"""Runs plain `crosshair check`, which alone would pass a contract that it could not confirm."""

import inspect
import re
import subprocess
import sys
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from spec.checker.citations import RuleFunction, functions_of
from spec.contracts import penguin_party, zooloretto_junior

CONTRACTS = [*functions_of(penguin_party), *functions_of(zooloretto_junior)]
_CPU_SECONDS = 120


def failure(contract: RuleFunction) -> str | None:
    """CrossHair confirms a postcondition only if some path meets the preconditions."""
    code, doc = contract.function.__code__, inspect.getdoc(contract.function) or ""
    if set(labels := re.findall(r"^(\w+): ", doc, re.MULTILINE)) - {"pre"} != {"post"}:
        return f"{contract.name} must have a `post:`, and no other label but `pre:`"
    command = [sys.executable, "-m", "crosshair", "check", "--report_all"]
    command += [
        f"--per_condition_timeout={_CPU_SECONDS}",
        f"{code.co_filename}:{code.co_firstlineno}",
    ]
    run = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    if run.returncode == 0 and run.stdout.count("Confirmed over all paths") == labels.count("post"):
        return None
    found = "counterexample" if run.returncode == 1 else "not confirmed"
    return f"CrossHair, on {', '.join(contract.clauses)}: {found}\n{run.stdout}{run.stderr}"


def failures(clauses: Collection[str]) -> Iterator[str]:
    with ThreadPoolExecutor(2) as pool:
        wanted = [one for one in CONTRACTS if set(one.clauses).intersection(clauses)]
        yield from filter(None, pool.map(failure, wanted))

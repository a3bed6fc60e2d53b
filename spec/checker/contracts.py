"""Runs plain `crosshair check`, which alone would pass a contract that it could not confirm."""

import ast
import inspect
import re
import subprocess
import sys
from collections.abc import Collection, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path

from spec.checker.citations import RuleFunction, contracts_of
from spec.checker.stored import Check
from spec.contracts import penguin_party, zooloretto_junior
from tablelaw._proving.fingerprints import digest, fingerprint

CONTRACTS = [*contracts_of(penguin_party), *contracts_of(zooloretto_junior)]
_CPU_SECONDS = 120


def malformed(contract: RuleFunction) -> str | None:
    """CrossHair would pass over a misspelt label, and `raises` would excuse any failure."""
    lines = [line.partition(":") for line in _lines(contract)]
    if not contract.clauses or {label for label, _, _ in lines} - {"pre"} != {"post"}:
        due = "a line that cites a clause, and then only `pre:` lines and at least one `post:`"
        return f"error: the docstring of {contract.name} must have {due}"
    for _, _, condition in lines:
        try:
            ast.parse(condition.strip(), mode="eval")
        except SyntaxError as error:
            return f"error: in {contract.name}, `{condition.strip()}` has {error.msg}"
    return None


def _lines(contract: RuleFunction) -> list[str]:
    return [line for line in (inspect.getdoc(contract.function) or "").splitlines()[1:] if line]


def faults(contracts: list[RuleFunction]) -> list[str]:
    """CrossHair confirms a postcondition only if some path meets the preconditions."""
    if errors := [*filter(None, map(malformed, contracts))]:
        return errors
    codes = [contract.function.__code__ for contract in contracts]
    command = [sys.executable, "-m", "crosshair", "check", "--report_all"]
    command += [f"--per_condition_timeout={_CPU_SECONDS}"]
    command += [f"{code.co_filename}:{code.co_firstlineno}" for code in codes]
    run = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    due = sum(line.startswith("post:") for contract in contracts for line in _lines(contract))
    if run.returncode == 0 and run.stdout.count("Confirmed over all paths") == due:
        return []
    found = "counterexample" if "when calling" in run.stdout else "not confirmed"
    found = "error" if re.search("(Attribute|Name)Error: ", run.stdout) else found
    lines = [line for line in run.stdout.splitlines() if "Confirmed over all paths" not in line]
    return ["\n".join([f"CrossHair: {found}", *lines, run.stderr]).strip()]


def checks(clauses: Collection[str]) -> Iterator[Check]:
    for module in penguin_party, zooloretto_junior:
        own = [one for one in contracts_of(module) if not clauses or {*one.clauses} & {*clauses}]
        if own:
            read = fingerprint([contract.function for contract in own], [Path(__file__).parent])
            name = f"{module.__name__.rpartition('.')[2].replace('_', '-')}: contracts"
            yield Check(name, digest([version("crosshair-tool"), read]), partial(faults, own))

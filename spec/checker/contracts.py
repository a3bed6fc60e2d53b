"""Runs plain `crosshair check`, which alone would pass a contract that it could not confirm."""

import ast
import inspect
import re
import subprocess
import sys
from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path

from spec.checker.citations import RuleFunction, contracts_of
from spec.contracts import penguin_party, zooloretto_junior
from tablelaw._proving.fingerprints import digest, fingerprint
from tablelaw._proving.store import Store

CONTRACTS = [*contracts_of(penguin_party), *contracts_of(zooloretto_junior)]
_CPU_SECONDS = 120
# CrossHair reads a label in any case, and in Sphinx's form too, as in `:raises ValueError:`.
_LABEL = re.compile(r"^[ \t]*(:?[A-Za-z_][^:\n]*?|[A-Za-z_]\w*\[.*?\])[ \t]*:(.*)$", re.MULTILINE)
_ANY_LABEL = re.compile(r":.*|(pre|post|raises?|inv|crosshair|invariant)\b.*", re.IGNORECASE)


def malformed(contract: RuleFunction) -> str | None:
    labels = _LABEL.findall(inspect.getdoc(contract.function) or "")
    labels = [(label, rest) for label, rest in labels if _ANY_LABEL.fullmatch(label)]
    if {label for label, _ in labels} - {"pre"} != {"post"}:
        return f"error: {contract.name} must have a `post:`, and no other label but `pre:`"
    for _, condition in labels:
        try:
            ast.parse(condition.strip(), mode="eval")
        except SyntaxError as error:
            return f"error: in {contract.name}, `{condition.strip()}` has {error.msg}"
    return None


def failure(contracts: list[RuleFunction]) -> str | None:
    """CrossHair confirms a postcondition only if some path meets the preconditions."""
    if found := next(filter(None, map(malformed, contracts)), None):
        return found
    codes = [contract.function.__code__ for contract in contracts]
    command = [sys.executable, "-m", "crosshair", "check", "--report_all"]
    command += [f"--per_condition_timeout={_CPU_SECONDS}"]
    command += [f"{code.co_filename}:{code.co_firstlineno}" for code in codes]
    run = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    docs = "\n".join(inspect.getdoc(contract.function) or "" for contract in contracts)
    due = len(re.findall(r"^post:", docs, re.MULTILINE))
    if run.returncode == 0 and run.stdout.count("Confirmed over all paths") == due:
        return None
    found = "counterexample" if "when calling" in run.stdout else "not confirmed"
    found = "error" if re.search("(Attribute|Name)Error: ", run.stdout) else found
    lines = [line for line in run.stdout.splitlines() if "Confirmed over all paths" not in line]
    return "\n".join([f"CrossHair: {found}", *lines, run.stderr]).strip()


def failures(clauses: Collection[str], store: Store) -> list[str]:
    found = []
    for module in penguin_party, zooloretto_junior:
        own = [one for one in contracts_of(module) if not clauses or {*one.clauses} & {*clauses}]
        read = fingerprint([contract.function for contract in own], [Path(__file__).parent])
        key = digest([version("crosshair-tool"), read])
        if own and not store.get(key):
            found.append(failure(own))
            store.put(key, found[-1] is None)
    return [fault for fault in found if fault]

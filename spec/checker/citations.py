"""Finds the rule functions, and the clauses that each one cites at the start of its docstring."""

import inspect
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import tablelaw

# Every other module of a game decides rules, so each of its functions must cite a clause.
_NOT_RULES = {
    *("__init__", "events", "_actions", "_census", "_explain", "_invariants", "_options"),
    *("_pieces", "_positions", "_reading", "_state"),
}
_CITATION = re.compile(r"((?:[A-Z]+-[\d.]+(?:, )?)+): ")


class RuleFunction(NamedTuple):
    name: str
    function: Any
    clauses: tuple[str, ...]


def rule_functions() -> Iterator[RuleFunction]:
    for game in tablelaw.GAMES:
        package: Any = tablelaw.game(game)
        for file in sorted(Path(package.__file__).parent.glob("*.py")):
            if file.stem not in _NOT_RULES:
                yield from functions_of(import_module(f"{package.__name__}.{file.stem}"))


def functions_of(module: Any) -> Iterator[RuleFunction]:
    for name, found in vars(module).items():
        value = inspect.unwrap(found) if callable(found) else found
        if inspect.isfunction(value) and value.__module__ == module.__name__:
            cited = _CITATION.match(value.__doc__ or "")
            clauses = tuple(cited[1].split(", ")) if cited else ()
            yield RuleFunction(f"{module.__name__}.{name}", value, clauses)


def contracts_of(module: Any) -> list[RuleFunction]:
    return [found for found in functions_of(module) if found.function.__name__[0] != "_"]


def names_of(ran: set[Any]) -> set[str]:
    """The rule functions among these code objects."""
    return {rule.name for rule in rule_functions() if rule.function.__code__ in ran}

"""Checks that our laws share no code with the engine, in which a bug would hide itself."""

import ast
import inspect
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import Any

import attrs

import tablelaw
from tablelaw._proving.declaring import Law, short_path
from tablelaw._proving.loading import own_folder
from tablelaw._proving.session import Result

# A score sheet is handed to its laws whole, so they read the total that they specify themselves.
_SPECIFIED = {"tablelaw._core.reports.ScoreSheet.total"}


def faults(result: Result) -> Iterator[str]:
    calls = {(file, name) for outcome in result.outcomes for file, name in outcome.calls}
    for game in tablelaw.GAMES:
        files = sorted(own_folder(game).glob("*.py"))
        yield from engine_calls(calls, files)
        yield from (fault for file in files for fault in borrowed_names(file))
        yield from accessors_without_a_law(game, result.laws)
    yield from (f"{law.name} has no sentence" for law in result.laws if not law.sentence)


def engine_calls(calls: set[tuple[str, str]], files: list[Path]) -> Iterator[str]:
    """The prover has followed every path, so it has seen every call that a law can make."""
    for file, name in sorted(calls):
        if (
            Path(file).resolve() in files
            and name.startswith("tablelaw.")
            and name not in _SPECIFIED
        ):
            yield f"a law in {file} calls the engine's {name}"


def borrowed_names(file: Path) -> Iterator[str]:
    """A law may name the engine's classes, and none of its constants."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import) and any("tablelaw" in name.name for name in node.names):
            yield f"{short_path(str(file))} imports a whole module of the engine"
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("tablelaw"):
            for name in node.names if node.module != "tablelaw.laws" else ():
                value = getattr(import_module(str(node.module)), name.name)
                if not isinstance(value, type | UnionType | Enum) and name.name != "events":
                    yield f"{short_path(str(file))} takes {name.name} from the engine"


def accessors_without_a_law(game: str, laws: list[Law]) -> Iterator[str]:
    module: Any = tablelaw.game(game)
    for kind in module.State, module.View:
        asked = {x.parameters[-1] for x in laws if x.kind == "answer" and kind in x.concerns}
        for name, _ in inspect.getmembers(kind):
            if not name.startswith("_") and name not in {*attrs.fields_dict(kind), *asked}:
                yield f"no law ties {kind.__name__}.{name} of {game} to the stored fields"

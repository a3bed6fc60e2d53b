"""Checks that our laws share no code with the engine, in which a bug would hide itself."""

import ast
import inspect
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import Any, get_args

import attrs

import tablelaw
from tablelaw._proving.declaring import Law, short_path
from tablelaw._proving.loading import own_folder
from tablelaw._proving.plans import shapes_of
from tablelaw._proving.session import Result
from tablelaw._registry import kit

# A score sheet is handed to its laws whole, so they read the total that they specify themselves.
_SPECIFIED = {"tablelaw._core.reports.ScoreSheet.total"}
# The laws read these by name, so they need not take part in comparisons.
_READ_BY_NAME = {"ScoreItem.assumed", "Play.spot"}


def faults(result: Result) -> Iterator[str]:
    calls = {(file, name) for outcome in result.outcomes for file, name in outcome.calls}
    for game in tablelaw.GAMES:
        files = sorted(own_folder(game).glob("*.py"))
        yield from engine_calls(calls, files)
        yield from (fault for file in files for fault in borrowed_names(file))
        yield from accessors_without_a_law(game, result.laws)
        yield from _blind_spots(game)
    yield from (f"{law.name} has no sentence" for law in result.laws if not law.sentence)


def _blind_spots(game: str) -> Iterator[str]:
    module: Any = tablelaw.game(game)
    built = [module.State, module.View, *get_args(module.events.AnyEvent)]
    built += [tablelaw.ScoreSheet, tablelaw.ScoreItem, tablelaw.Violation]
    yield from uncompared_fields([*built, module.Rules, *kit(game).actions])
    yield from converted_fields(built)
    yield from stray_luck(module.resample, shapes_of(game).DRAWN_BY)


def uncompared_fields(kinds: list[type]) -> Iterator[str]:
    """A law that compares two whole values would miss any fault in such a field."""
    for kind in kinds:
        for field in attrs.fields(kind):
            if not field.eq and (name := f"{kind.__name__}.{field.name}") not in _READ_BY_NAME:
                yield f"== ignores {name}, so the laws cannot see it"


def converted_fields(kinds: list[type]) -> Iterator[str]:
    """A law builds these too, and a converter would change its value just as the engine's."""
    for kind in kinds:
        for field in attrs.fields(kind):
            if field.converter or field.validator:
                yield f"{kind.__name__}.{field.name} must only hold the value that it is given"


def stray_luck(resample: Any, drawn_by: Any) -> Iterator[str]:
    """Its proof has no random generator, but every result that `drawn_by` could give instead."""
    nodes = [*ast.walk(ast.parse(inspect.getsource(resample)))]
    callee = getattr(drawn_by, "__name__", None)
    calls = [x for x in nodes if isinstance(x, ast.Call) and ast.unparse(x.func) == callee]
    passed_on = [argument for call in calls for argument in call.args]
    if any(isinstance(x, ast.Name) and x.id == "rng" and x not in passed_on for x in nodes):
        yield f"{resample.__module__}.resample uses rng in a way that its proof does not cover"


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

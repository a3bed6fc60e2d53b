"""Runs the theorems in CPython on inputs that between them take every branch of the code."""

import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath
from pathlib import Path
from typing import Any, TypeAlias

import coverage

from tablelaw._proving.theorems import Spec
from tablelaw._symbolic.allowed import REMEMBERING

Arcs: TypeAlias = set[tuple[int, int]]
# For each file: the lines at which a branch was not taken, and the arcs that were.
Covered: TypeAlias = dict[str, tuple[set[int], Arcs]]


def files_under_proof(spec: Spec) -> list[str]:
    """The game's rules, and the files beside each law."""
    own = [spec.game.apply, *[inspect.unwrap(law.function) for law in (*spec.laws, *spec.kept)]]
    folders = {Path(function.__code__.co_filename).parent for function in own}
    return sorted(str(file) for folder in folders for file in folder.glob("*.py"))


@contextmanager
def measuring(spec: Spec) -> Iterator[Any]:
    """CPython's own account of the branches, from coverage.py."""
    files = files_under_proof(spec)
    _forget_results(files)
    patterns = [re.sub(r"[][*]", "?", realpath(file)) for file in files]
    meter = coverage.Coverage(data_file=None, branch=True, include=patterns, config_file=False)
    meter.set_option("run:disable_warnings", ["no-data-collected", "no-sysmon"])
    meter.set_option("report:exclude_lines", [])
    meter.set_option("report:partial_branches", [])
    with meter.collect():
        yield meter


def _forget_results(files: list[str]) -> None:
    """A result that is remembered would hide the branches that led to it."""
    for module in list(sys.modules.values()):
        if getattr(module, "__file__", None) in files:
            for value in vars(module).values():
                if isinstance(value, REMEMBERING):
                    value.cache_clear()


def arcs_in(meter: Any, file: str) -> Arcs:
    return set(meter.get_data().arcs(realpath(file)) or ())


def covered(meter: Any, spec: Spec) -> Covered:
    """Under the names that the code has for its files. coverage.py follows links."""
    return {
        file: (
            {line for line, (ways, taken) in meter.branch_stats(file).items() if taken < ways},
            arcs_in(meter, file),
        )
        for file in files_under_proof(spec)
        if arcs_in(meter, file)
    }

"""Marks the paths that take a branch which CPython has not yet been seen to take."""

from typing import Any, NamedTuple

from . import flow
from .flow import Way, note
from .terms import Truth, negated


class Branch(NamedTuple):
    file: str
    head: range  # the lines of a test, or of what a loop goes through
    body: range
    enters: bool  # whether it leads into the body

    def is_among(self, arcs: set[tuple[int, int]]) -> bool:
        """An arc is a step of CPython's from one line to another."""
        targets = [to for line, to in arcs if line in self.head and to not in self.head]
        return any((to in self.body) == self.enters for to in targets)

    @property
    def is_wanted(self) -> bool:
        return self.file in WANTED and not self.is_among(WANTED[self.file][1])


# For each file: the lines at which coverage is missing a branch, and the arcs that were taken.
WANTED: dict[str, tuple[set[int], set[tuple[int, int]]]] = {}
MET: set[Branch] = set()


def mark(head: Any, body: list[Any], enters: Truth) -> None:
    file = flow.frame.function.__code__.co_filename
    lines, _ = WANTED.get(file, ((), ()))
    if not lines or flow.frame.function.__code__.co_name == "__init__":
        return
    own = range(head.lineno, head.end_lineno + 1)
    if own.start in lines or own.start - 1 in lines:
        inside = range(body[0].lineno, body[-1].end_lineno + 1)
        for way, holds in (True, enters), (False, negated(enters)):
            branch = Branch(file, own, inside, way)
            if inside.start not in own and branch.is_wanted:
                MET.add(branch)
                note(Way.BRANCH, branch, holds)

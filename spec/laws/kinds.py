"""The kinds of law. Each is a decorator that takes the clause: `@effect("PP-5.2")`."""

from collections.abc import Callable
from typing import Any

import attrs


@attrs.frozen
class Law:
    kind: str
    clause: str
    holds: Callable[..., Any]
    row: int = 0

    @property
    def name(self) -> str:
        return f"{self.holds.__module__}.{self.holds.__name__}"


def _kind(kind: str) -> Callable[..., Callable[[Callable[..., Any]], Law]]:
    return lambda clause, row=0: lambda function: Law(kind, clause, function, row)


# (board): true of the first board, and kept by every move.
invariant = _kind("invariant")
# (players, options): true when `new_game` must refuse them under this clause.
forbids_set_up = _kind("forbids_set_up")
# (options): true of the options that a game has when none are given.
default = _kind("default")
# (options, board): true of the board that `new_game` gives.
set_up = _kind("set_up")
# (board, move): true when `apply` must refuse. Of the laws that fit, the lowest `row` is named.
forbids = _kind("forbids")
# (board, move): true of moves that must be accepted and listed, unless some law forbids them.
permits = _kind("permits")
# (before, move, after): true of every accepted move.
effect = _kind("effect")
# (board, answers): true of what `to_move`, `scores`, `winners`, `odds` and so on give.
answer = _kind("answer")
# (board, seat): all that the seat may know. Its view must show that, and depend on nothing else.
knowledge = _kind("knowledge")

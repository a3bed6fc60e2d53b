"""Decorators that make a function a law, for `tablelaw prove`.

Each takes a game's name or a clause's id, as in `@effect("PP-4.1")`, and leaves the function as it
is. An annotation on the action or the position says which kinds the law is about.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from tablelaw._proving.declaring import declare, declare_complete

__all__ = [
    "announces", "answer", "complete", "default", "effect", "forbids", "forbids_set_up",
    "invariant", "set_up",
]  # fmt: skip

F = TypeVar("F", bound=Callable[..., Any])


def invariant(about: str) -> Callable[[F], F]:
    """`law(state)` is true of every state that a game can reach."""
    return declare("invariant", about)


def effect(about: str) -> Callable[[F], F]:
    """`law(before, action, after)` is true of every move that `apply` accepts."""
    return declare("effect", about)


def forbids(about: str) -> Callable[[F], F]:
    """`apply` refuses the action whenever `law(state, action)` is true.

    A third parameter gets the seat that `apply` was given, or None if it was left out.
    """
    return declare("forbids", about)


def announces(about: str) -> Callable[[F], F]:
    """`explain` gives every event that `law(before, action, after)` yields.

    The law gets only what the viewer may know: two views, and a deal without its cards.
    """
    return declare("announces", about)


def answer(about: str) -> Callable[[F], F]:
    """`law(position, winners)` is true of what `winners(position)` gives.

    The last parameter is named after the function or accessor. One that needs a seat or a viewer
    has that in between, as in `law(position, seat, score_sheet)` or `law(state, viewer, view)`.
    """
    return declare("answer", about)


def set_up(about: str) -> Callable[[F], F]:
    """`law(players, rules, state)` is true of the state that `new_game(players, rules)` gives."""
    return declare("set_up", about)


def forbids_set_up(about: str) -> Callable[[F], F]:
    """`new_game` refuses to begin whenever `law(players, rules)` is true."""
    return declare("forbids_set_up", about)


def default(about: str) -> Callable[[F], F]:
    """`law(rules)` is true of the options that a game has when none are given."""
    return declare("default", about)


def complete(game: str, settling: Sequence[Sequence[str]]) -> None:
    """Claims that the laws say everything about this game.

    Then what no law forbids is accepted, a refusal names the clause of the first law that forbids
    it, the events are just those announced, and the effects allow only one next state. `settling`
    has the state's fields in groups, each of which follows from the laws and the groups before it.
    """
    declare_complete(game, settling)

"""The base of every state and view, which finds its own game's share of the tools."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

import attrs

if TYPE_CHECKING:
    from tablelaw._core.kit import Kit


@cache
def kit_beside(module: str) -> Kit:
    """The kit of the game whose folder holds this module."""
    found: Kit = import_module(f"tablelaw.{module.split('.')[1]}._tools").KIT
    return found


@attrs.frozen
class Position:
    """The base of every state and view."""

    def __str__(self) -> str:
        return kit_of(self).text.board(self)

    def _repr_svg_(self) -> str:
        """Lets a notebook show the position as a picture."""
        return svg(self)


def kit_of(position: object) -> Kit:
    if not isinstance(position, Position):
        raise TypeError(f"expected a state or a view, not this {type(position).__name__}")
    return kit_beside(type(position).__module__)


def svg(position: Any, names: Sequence[str] = ()) -> str:
    """A picture of a state or a view. That of a view shows nothing that its seat may not know."""
    paint = kit_of(position).text.picture
    if names and (isinstance(names, str) or len(names) != position.players):
        raise ValueError(f"{position.players} players need a list of as many names")
    return paint(position, names or [""] * position.players, None).svg()

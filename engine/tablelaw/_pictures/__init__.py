"""Positions as SVG."""

from collections.abc import Sequence
from typing import Any

from tablelaw._games import game_of
from tablelaw._pictures import penguin_party, zooloretto_junior

_PAINTERS: dict[str, Any] = {"penguin-party": penguin_party, "zooloretto-junior": zooloretto_junior}


def svg(position: Any, names: Sequence[str] = ()) -> str:
    """A picture of a state or a view. That of a view shows nothing that its seat may not know."""
    painter = _PAINTERS[game_of(position).NAME]
    if names and (isinstance(names, str) or len(names) != position.players):
        raise ValueError(f"{position.players} players need a list of as many names")
    picture: str = painter.paint(position, names or [""] * position.players)
    return picture

"""Penguin Party and Zooloretto Junior, refereed clause by clause."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from tablelaw._core.clauses import Clause, UnknownClause, clause, clauses
from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.names import NotationError
from tablelaw._core.positions import svg
from tablelaw._core.protocol import Game
from tablelaw._core.reports import Event, ScoreItem, ScoreSheet, Violation
from tablelaw._core.seats import CHANCE, REFEREE, SPECTATOR, Chance
from tablelaw._registry import GAMES, game

# The tools are loaded on first use, so that importing a game stays quick and needs only attrs.
_LAZY = {
    "Message": "_tables.messages",
    "Record": "_records.record",
    "Step": "_records.referee",
    "Table": "_tables.table",
    "from_json": "_json",
    "parse_record": "_records.reading",
    "read_record": "_records.reading",
    "to_json": "_json",
}

if TYPE_CHECKING:
    from tablelaw import bots, penguin_party, zooloretto_junior
    from tablelaw._json import from_json, to_json
    from tablelaw._records.reading import parse_record, read_record
    from tablelaw._records.record import Record
    from tablelaw._records.referee import Step
    from tablelaw._tables.messages import Message
    from tablelaw._tables.table import Table
else:

    def __getattr__(name: str) -> object:
        if name in _LAZY:
            return getattr(_import_module(f"tablelaw.{_LAZY[name]}"), name)
        if name in __all__:
            return _import_module(f"tablelaw.{name}")
        raise AttributeError(f"module 'tablelaw' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__]


__all__ = [
    "CHANCE", "GAMES", "REFEREE", "SPECTATOR", "Chance", "Clause", "Event", "Game", "IllegalAction",
    "Message", "NotationError", "Record", "RuleError", "ScoreItem", "ScoreSheet", "Step", "Table",
    "UnknownClause", "Violation", "bots", "clause", "clauses", "from_json", "game", "parse_record",
    "penguin_party", "read_record", "svg", "to_json", "zooloretto_junior",
]  # fmt: skip

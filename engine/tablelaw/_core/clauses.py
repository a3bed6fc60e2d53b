"""Clauses: cheap handles on the rulebooks, whose text is read only when somebody asks for it."""

import re
from typing import TYPE_CHECKING

import attrs

from tablelaw._core.names import one_named, plain, quoted

if TYPE_CHECKING:
    from tablelaw._core.rulebooks import Entry


class UnknownClause(ValueError, LookupError):
    """An id that no rulebook has."""

    __module__ = "tablelaw"


@attrs.frozen(eq=False)
class Clause:
    """One rule, known by its permanent id, to which it is equal. Get one from `tablelaw.clause`."""

    id: str

    @property
    def title(self) -> str:
        return entry(self.id).title

    @property
    def text(self) -> str:
        return entry(self.id).text

    @property
    def basis(self) -> str:
        """What its main part rests on: one of `stated`, `supplied`, `ruling` and `assumed`."""
        return self.basis_label.partition(",")[0]

    @property
    def basis_label(self) -> str:
        """What all of it rests on, as in `stated, partly supplied`."""
        return entry(self.id).label

    @property
    def basis_parts(self) -> tuple[tuple[str, str], ...]:
        """Each part's basis, with the words that say which part it is and what it rests on."""
        place, *parts = re.split(r" \*(\w+):\* ", self.source)
        named = zip(map(str.lower, parts[::2]), parts[1::2], strict=True)
        return (*[("stated", place)] * (self.basis == "stated"), *named)

    @property
    def source(self) -> str:
        """The clause's place in the source text, and what settles the parts left open there."""
        return entry(self.id).source

    @property
    def game(self) -> str:
        return entry(self.id).game

    def __str__(self) -> str:
        return self.id

    def __eq__(self, other: object) -> bool:
        return self.id == (other.id if isinstance(other, Clause) else other)

    def __hash__(self) -> int:
        return hash(self.id)


def _entries() -> "dict[str, Entry]":
    from tablelaw._core.rulebooks import entries

    return entries()


def entry(id: str) -> "Entry":
    if id not in _entries():
        section = id.partition(".")[0]
        near = [known for known in _entries() if known.startswith(f"{section}.")]
        hint = f"section {section} runs from {near[0]} to {near[-1]}" if near else None
        raise UnknownClause(f"unknown clause {quoted(id)}; {hint or 'ids look like PP-3.5'}")
    return _entries()[id]


def clause(id: str) -> Clause:
    """The clause with this id, in any letter case. Raises `UnknownClause`."""
    entry(id := plain(str(id)).upper())
    return Clause(id)


def clauses(game: str | None = None) -> tuple[Clause, ...]:
    """The clauses of one game or of all, in rulebook order."""
    games = list(dict.fromkeys(found.game for found in _entries().values()))
    wanted = games if game is None else [one_named("game", game, games)]
    return tuple(Clause(id) for id, found in _entries().items() if found.game in wanted)

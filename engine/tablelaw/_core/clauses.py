"""Clauses: cheap handles on the rulebooks, whose text is read only when somebody asks for it."""

from typing import TYPE_CHECKING

import attrs

from tablelaw._core.names import GAMES, game_name

if TYPE_CHECKING:
    from tablelaw._core.rulebooks import Entry


@attrs.frozen
class Clause:
    """One rule, known by its permanent id. Get one from `tablelaw.clause`."""

    id: str

    @property
    def title(self) -> str:
        return self._entry().title

    @property
    def text(self) -> str:
        return self._entry().text

    @property
    def basis(self) -> str:
        """One of `stated`, `supplied`, `ruling` and `assumed`."""
        return self._entry().basis

    @property
    def source(self) -> str:
        """The clause's place in the source text, and what settles the parts left open there."""
        return self._entry().source

    @property
    def game(self) -> str:
        return self._entry().game

    def _entry(self) -> "Entry":
        from tablelaw._core.rulebooks import entry

        return entry(self.id)

    def __str__(self) -> str:
        return self.id


def clause(id: str) -> Clause:
    """The clause with this id, in any letter case. Raises `UnknownClause`."""
    from tablelaw._core.rulebooks import entry

    return Clause(entry(str(id).strip().upper()).id)


def clauses(game: str | None = None) -> tuple[Clause, ...]:
    """The clauses of one game or of both, in rulebook order."""
    from tablelaw._core.rulebooks import entries

    wanted = GAMES if game is None else (game_name(game),)
    return tuple(Clause(found.id) for found in entries().values() if found.game in wanted)

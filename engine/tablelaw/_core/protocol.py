"""The one interface that both game modules satisfy, so that each tool is written once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol, SupportsIndex, TypeAlias, TypeVar

import attrs

if TYPE_CHECKING:
    from fractions import Fraction
    from random import Random

    from tablelaw._core.reports import Event, ScoreSheet, Violation
    from tablelaw._core.seats import Chance, Turn

S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A")
R = TypeVar("R")


class Game(Protocol[S, V, A, R]):
    """A game module, generic in its states, views, actions and rules."""

    @property
    def NAME(self) -> str: ...
    @property
    def TITLE(self) -> str: ...
    @property
    def PLAYERS(self) -> range: ...
    @property
    def Rules(self) -> type[R]: ...

    def new_game(self, players: SupportsIndex, rules: R = ...) -> S: ...
    def to_move(self, position: S | V) -> Turn: ...
    def legal_actions(self, position: S | V) -> tuple[A, ...]: ...
    def all_actions(self, players: SupportsIndex, rules: R = ...) -> tuple[A, ...]: ...
    def sample_chance(self, state: S, rng: Random) -> A: ...
    def odds(self, state: S) -> dict[str, Fraction]: ...
    def apply(self, state: S, action: A, seat: SupportsIndex | Chance | None = None) -> S: ...
    def explain(
        self, state: S, action: A, viewer: SupportsIndex | None = None
    ) -> tuple[Event, ...]: ...
    def scores(self, position: S | V) -> tuple[int, ...]: ...
    def score_sheet(self, position: S | V, seat: SupportsIndex) -> ScoreSheet: ...
    def winners(self, position: S | V) -> tuple[int, ...]: ...
    def view(self, state: S, seat: SupportsIndex) -> V: ...
    def resample(self, view: V, rng: Random) -> S: ...
    def violations(self, state: S) -> tuple[Violation, ...]: ...
    def parse_action(self, text: str) -> A: ...


AnyGame: TypeAlias = Game[Any, Any, Any, Any]


@attrs.frozen
class Position:
    """The base of every state and view."""

    def _repr_svg_(self) -> str:
        """Lets a notebook show the position as a picture."""
        from tablelaw._pictures import svg

        return svg(self)

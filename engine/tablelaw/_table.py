"""A game in progress: the short way to play, with chance rolled and the record kept."""

import secrets
from collections.abc import Iterable
from random import Random
from typing import Any, Self, SupportsIndex

import attrs

from tablelaw._core.protocol import AnyGame
from tablelaw._core.reports import Event
from tablelaw._core.seats import CHANCE, integer, seat_at
from tablelaw._games import as_game
from tablelaw._records.record import Entry, Record
from tablelaw._records.referee import referee


def settled_seed(seed: SupportsIndex | None) -> int:
    return secrets.randbelow(10**9) if seed is None else integer(seed, "a seed")


class Table:
    """`Table("penguin-party", players=4, seed=7)`. The same seed and moves give the same game."""

    def __init__(
        self,
        game: AnyGame | str,
        players: SupportsIndex,
        *,
        seed: SupportsIndex | None = None,
        rules: Any = None,
        names: Iterable[str] = (),
    ) -> None:
        seats = integer(players, "the number of players")
        self._open(Record(as_game(game).NAME, seats, rules=rules, names=names), seed)

    @classmethod
    def resume(cls, record: Record, *, seed: SupportsIndex | None = None) -> Self:
        """A table that goes on from the end of a legal record."""
        table = cls.__new__(cls)
        table._open(record, seed)
        return table

    def _open(self, record: Record, seed: SupportsIndex | None) -> None:
        self.seed = settled_seed(seed)
        self._header, self._entries = record, list(record._entries)
        self._states = list(referee(record).upheld().states)
        self._roll()

    @property
    def game(self) -> AnyGame:
        return as_game(self._header.game)  # a module would keep the table from being pickled

    @property
    def state(self) -> Any:
        return self._states[-1]

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` at the end. Chance has always moved already."""
        turn = self.game.to_move(self.state)
        assert turn is not CHANCE
        return turn

    @property
    def record(self) -> Record:
        return attrs.evolve(self._header, entries=self._entries)

    @property
    def _moves(self) -> int:
        return len(self._states) - 1

    def legal_actions(self) -> tuple[Any, ...]:
        return self.game.legal_actions(self.state)

    def view(self, seat: SupportsIndex) -> Any:
        return self.game.view(self.state, seat)

    def play(self, action: Any, *, viewer: SupportsIndex | None = None) -> tuple[Event, ...]:
        """Plays an action or its text, then chance. Gives the events, as `viewer` may know them."""
        if viewer is not None:
            seat_at(self._header.players, viewer)
        before = self._moves
        self._move(action)
        return self._events_since(before, viewer)

    def _events_since(self, moves: int, viewer: SupportsIndex | None) -> tuple[Event, ...]:
        actions = [entry.action for entry in self._entries if entry.action is not None]
        steps = zip(self._states[moves:], actions[moves:], strict=False)
        return tuple(event for step in steps for event in self.game.explain(*step, viewer))

    def undo(self) -> None:
        """Takes back the last move of a player, and what chance did after it."""
        if all(self.game.to_move(state) is CHANCE for state in self._states[:-1]):
            raise ValueError("there is no move to take back")
        while True:
            if self._entries.pop().action is not None:
                self._states.pop()
                if self.game.to_move(self.state) is not CHANCE:
                    return

    def _move(self, action: Any) -> None:
        self._advance(
            self.game.parse_action(action) if isinstance(action, str) else action, self.turn
        )
        self._roll()

    def _advance(self, action: Any, seat: int | None) -> None:
        self._states.append(self.game.apply(self.state, action))
        self._entries.append(Entry(action, seat))

    def _roll(self) -> None:
        # Each roll has a stream of its own, so that undoing or resuming changes no luck.
        while self.game.to_move(self.state) is CHANCE:
            rolls = list(map(self.game.to_move, self._states)).count(CHANCE)
            self._advance(self.game.sample_chance(self.state, Random(f"{self.seed}/{rolls}")), None)

    def __str__(self) -> str:
        return str(self.state)

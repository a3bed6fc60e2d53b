"""A game in progress: the short way to play, with chance rolled and the record kept."""

import secrets
from collections.abc import Iterable
from random import Random
from typing import Any, Generic, Self, SupportsIndex

import attrs

from tablelaw._core.positions import kit_of
from tablelaw._core.protocol import A, Game, R, S, V
from tablelaw._core.reports import Event, refuse_any
from tablelaw._core.seats import CHANCE, TO_MOVE, Mover, Viewer, integer, named_viewer
from tablelaw._records.record import Record, verdict_on
from tablelaw._records.referee import Entry, Step


class Table(Generic[S, V, A, R]):
    """`Table("penguin-party", players=4, seed=7)`. The same seed and moves give the same game."""

    def __init__(
        self,
        game: Game[S, V, A, R] | str,
        players: SupportsIndex,
        *,
        seed: SupportsIndex | None = None,
        rules: R | None = None,
        names: Iterable[str] = (),
    ) -> None:
        record = Record(game, players, rules=rules, names=names)
        self._open(record, record.replay(), [], seed)

    @classmethod
    def resume(cls, record: Record[S, V, A, R], *, seed: SupportsIndex | None = None) -> Self:
        """A table that goes on from the end of a legal record."""
        if not isinstance(record, Record):
            hint = "read one with read_record or parse_record"
            raise TypeError(f"resume needs a Record, not this {type(record).__name__}; {hint}")
        table, verdict = cls.__new__(cls), verdict_on(record).upheld()
        table._open(record, verdict.state, verdict.steps, seed)
        return table

    @classmethod
    def from_state(cls, state: S, *, seed: SupportsIndex | None = None) -> Self:
        """A table that goes on from this state. It has no record, as that begins at the set-up."""
        refuse_any(kit_of(state).game.violations(state))
        table = cls.__new__(cls)
        table._open(None, state, [], seed)
        return table

    def _open(
        self, record: Record | None, state: S, steps: list[Step], seed: SupportsIndex | None
    ) -> None:
        self.seed = secrets.randbelow(10**9) if seed is None else integer(seed, "a seed")
        self._record, self._state, self._steps = record, state, steps
        self._written = len(steps)  # how many of the steps are still those of that record
        self._rolls = sum(step.seat is CHANCE for step in steps)
        self._roll(self.game)

    @property
    def game(self) -> Game[S, V, A, R]:
        return kit_of(self._state).game  # a module would keep the table from being pickled

    @property
    def state(self) -> S:
        return self._state

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` at the end. Chance has always moved already."""
        return self._turn

    @property
    def steps(self) -> tuple[Step[S, V, A], ...]:
        """Every action so far, chance included."""
        return tuple(self._steps)

    @property
    def record(self) -> Record[S, V, A, R]:
        if self._record is None:
            raise ValueError("a game that began from a given state has no record")
        entries = self._record._entries
        moves = [at for at, entry in enumerate(entries) if entry.action is not None]
        kept = entries[: [*moves, len(entries)][self._written]]
        added = self._steps[self._written :]
        new = [Entry(step.action, None if step.seat is CHANCE else step.seat) for step in added]
        return attrs.evolve(self._record, entries=[*kept, *new])

    def legal_actions(self) -> tuple[A, ...]:
        return self.game.legal_actions(self._state)

    def view(self, seat: SupportsIndex) -> V:
        return self.game.view(self._state, seat)

    def play(
        self,
        action: A | str,
        *,
        viewer: Viewer = None,
        seat: Mover = TO_MOVE,
    ) -> tuple[Event, ...]:
        """Like `advance`, but it gives the events, as `viewer` may know them."""
        named_viewer(len(self.game.scores(self._state)), viewer)
        return tuple(e for step in self.advance(action, seat=seat) for e in step.events(viewer))

    def advance(self, action: A | str, *, seat: Mover = TO_MOVE) -> tuple[Step[S, V, A], ...]:
        """Plays an action or its text, then chance. Given `seat`, it checks whose turn it is."""
        game, first = self.game, len(self._steps)
        move = game.parse_action(action) if isinstance(action, str) else action
        self._add(self._turn, move, game.apply(self._state, move, seat))
        self._roll(game)
        return tuple(self._steps[first:])

    def undo(self) -> None:
        """Takes back the last move of a player, and what chance did after it."""
        if self._rolls == len(self._steps):
            raise ValueError("there is no move to take back")
        while (step := self._steps.pop()).seat is CHANCE:
            self._rolls -= 1
        self._state, self._written = step.before, min(self._written, len(self._steps))
        self._roll(self.game)

    def _add(self, seat: Any, action: A, after: S) -> None:
        self._steps.append(Step(self._state, seat, action, after))
        self._state = after

    def _roll(self, game: Game[S, V, A, R]) -> None:
        # Each roll has a stream of its own, so that undoing or resuming changes no luck.
        while (turn := game.to_move(self._state)) is CHANCE:
            self._rolls += 1
            action = game.sample_chance(self._state, Random(f"{self.seed}/{self._rolls}"))
            self._add(CHANCE, action, game.apply(self._state, action))
        self._turn = turn

    def __str__(self) -> str:
        return str(self._state)

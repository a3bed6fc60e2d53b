"""A table at one moment. Each change makes a new value, so no move is ever half made."""

import hashlib
import secrets
from random import Random
from typing import Any, Final, NamedTuple, SupportsIndex

import attrs

from tablelaw._core.positions import kit_of
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import CHANCE, Mover, integer
from tablelaw._records.record import Record
from tablelaw._records.referee import Entry, Step

SEED_BITS: Final = 63  # too many to search, and few enough for a database's integer


class Luck(NamedTuple):
    seed: int
    is_given: bool  # a seed that somebody gave means one game, whatever is taken back

    @classmethod
    def of(cls, seed: SupportsIndex | None) -> "Luck":
        if seed is None:
            return cls(secrets.randbits(SEED_BITS), is_given=False)
        number = integer(seed, "a seed")
        try:
            str(number)
        except ValueError:
            raise ValueError("this seed has more digits than Python will write") from None
        return cls(number, is_given=True)

    def stream(self, roll: int) -> Random:
        """Each roll has a stream of its own, so that a game can be taken up at any point."""
        return Random(f"{self.seed}/{roll}")

    def reshuffled(self) -> "Luck":
        digest = hashlib.sha256(f"{self.seed}/undo".encode()).digest()
        return self._replace(seed=int.from_bytes(digest) % 2**SEED_BITS)


class Progress(NamedTuple):
    state: Any
    steps: tuple[Step, ...]
    luck: Luck
    rolls: int
    opening: Record | None  # what the table was opened with, unless that was a state
    written: int  # how many of the steps are still those of that record
    undos: int = 0

    @classmethod
    def begun(cls, opening: Record | None, state: Any, steps: list[Step], luck: Luck) -> "Progress":
        rolls = kit_of(state).rolls(state)
        return cls(state, tuple(steps), luck, rolls, opening, len(steps))._rolled()

    @property
    def game(self) -> AnyGame:
        return kit_of(self.state).game  # a module in a field could not be pickled

    @property
    def names(self) -> tuple[str, ...]:
        return () if self.opening is None else self.opening.names

    def record(self) -> Record:
        if self.opening is None:
            raise ValueError("a game that began from a given state has no record")
        entries = self.opening._entries
        moves = [at for at, entry in enumerate(entries) if entry.action is not None]
        kept = entries[: [*moves, len(entries)][self.written]]
        added = self.steps[self.written :]
        new = [Entry(step.action, None if step.seat is CHANCE else step.seat) for step in added]
        return attrs.evolve(self.opening, entries=[*kept, *new])

    def after(self, action: Any, seat: Mover) -> "Progress":
        """With a player's move made, and then those of chance."""
        return self._with(action, seat)._rolled()

    def undone(self) -> "Progress":
        moves = [at for at, step in enumerate(self.steps) if step.seat is not CHANCE]
        if not moves:
            raise ValueError("there is no move to take back")
        last = moves[-1]
        shown = len(self.steps) - last - 1
        return self._replace(
            state=self.steps[last].before,
            steps=self.steps[:last],
            luck=self.luck.reshuffled() if shown and not self.luck.is_given else self.luck,
            rolls=self.rolls - shown,
            written=min(self.written, last),
            undos=self.undos + 1,
        )

    def _with(self, action: Any, seat: Mover) -> "Progress":
        game, before = self.game, self.state
        after = game.apply(before, action, seat)
        mover: Any = game.to_move(before)
        return self._replace(state=after, steps=(*self.steps, Step(before, mover, action, after)))

    def _rolled(self) -> "Progress":
        game, now = self.game, self
        while game.to_move(now.state) is CHANCE:
            action = game.sample_chance(now.state, now.luck.stream(now.rolls + 1))
            now = now._with(action, CHANCE)._replace(rolls=now.rolls + 1)
        return now

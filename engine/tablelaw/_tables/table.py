"""A game in progress: the short way to play, with chance rolled and the record kept."""

from collections.abc import Iterable
from threading import Lock
from typing import Any, Generic, Self, SupportsIndex, cast, overload

from tablelaw._core.positions import kit_of
from tablelaw._core.protocol import A, Game, R, S, V
from tablelaw._core.reports import Event, refuse_any
from tablelaw._core.seats import REFEREE, SPECTATOR, TO_MOVE, Referee, ToMove, Viewer, named_viewer
from tablelaw._records.record import Record, verdict_on
from tablelaw._records.referee import Step
from tablelaw._tables.messages import Message, Replies, answer, message_for
from tablelaw._tables.progress import Luck, Progress
from tablelaw._tables.saving import loaded, saved


class Table(Generic[S, V, A, R]):
    """`Table("penguin-party", players=4)`. Threads may share a table, and a copy is independent.

    Given a `seed`, the same moves give the same game.
    """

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
        self._now = Progress.begun(record, record.replay(), [], Luck.of(seed))
        self._changing = Lock()  # readers need none, as `_now` is only ever replaced whole

    @classmethod
    def resume(cls, record: Record[S, V, A, R], *, seed: SupportsIndex | None = None) -> Self:
        """A table that goes on from the end of a legal record."""
        if not isinstance(record, Record):
            hint = "read one with read_record or parse_record"
            raise TypeError(f"resume needs a Record, not this {type(record).__name__}; {hint}")
        verdict = verdict_on(record).upheld()
        return cls._at(Progress.begun(record, verdict.state, verdict.steps, Luck.of(seed)))

    @classmethod
    def from_state(cls, state: S, *, seed: SupportsIndex | None = None) -> Self:
        """A table that goes on from this state. It has no record, as that begins at the set-up."""
        refuse_any(kit_of(state).game.violations(state))
        return cls._at(Progress.begun(None, state, [], Luck.of(seed)))

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        """The table that `save` wrote, with the same game, names and future deals."""
        return cls._at(loaded(text))

    @classmethod
    def _at(cls, now: Progress) -> Self:
        table = cls.__new__(cls)
        table.__setstate__({"_now": now})
        return table

    def save(self) -> str:
        """Text for `Table.load`. Keep it on the server: it tells every hand and future deal."""
        return saved(self._now)

    @property
    def game(self) -> Game[S, V, A, R]:
        return self._now.game

    @property
    def names(self) -> tuple[str, ...]:
        return self._now.names

    @property
    def seed(self) -> int:
        """What fixes the deals and draws to come. Keep it from the players."""
        return self._now.luck.seed

    @seed.setter
    def seed(self, seed: SupportsIndex) -> None:
        with self._changing:
            self._now = self._now._replace(luck=Luck.of(seed))

    @property
    def state(self) -> S:
        return cast("S", self._now.state)

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` at the end. Chance has always moved already."""
        return cast("int | None", self.game.to_move(self.state))

    @property
    def steps(self) -> tuple[Step[S, V, A], ...]:
        """Every action so far, chance included."""
        return self._now.steps

    @property
    def record(self) -> Record[S, V, A, R]:
        return self._now.record()

    def legal_actions(self) -> tuple[A, ...]:
        return self.game.legal_actions(self.state)

    @overload
    def view(self, seat: Referee) -> S: ...
    @overload
    def view(self, seat: SupportsIndex) -> V: ...
    def view(self, seat: SupportsIndex | Referee) -> S | V:
        return self.state if seat is REFEREE else self.game.view(self.state, seat)

    def play(
        self, action: A | str, *, viewer: Viewer = None, seat: SupportsIndex | ToMove = TO_MOVE
    ) -> tuple[Event, ...]:
        """Like `advance`, but it gives the events, as `viewer` or else a spectator sees them."""
        watcher = named_viewer(self._now.state.players, viewer)
        return tuple(e for step in self.advance(action, seat=seat) for e in step.events(watcher))

    def advance(
        self, action: A | str, *, seat: SupportsIndex | ToMove = TO_MOVE
    ) -> tuple[Step[S, V, A], ...]:
        """Plays an action or its text, then chance. Given `seat`, it checks whose turn it is."""
        move = self.game.parse_action(action) if isinstance(action, str) else action
        with self._changing:
            first = len(self._now.steps)
            self._now = self._now.after(move, seat)
            return self._now.steps[first:]

    def undo(self) -> None:
        """Takes back the last move of a player, and what chance did after it.

        What chance showed is shuffled back, unless the table was given a seed.
        """
        with self._changing:
            self._now = self._now.undone()

    def message(self, viewer: Viewer = None) -> Message:
        """All that this viewer needs to draw the game, and the requests that it may send."""
        now = self._now
        return message_for(named_viewer(now.state.players, viewer), now)

    def handle(self, sender: object, request: str | bytes) -> Replies:
        """Plays a document from `"legal"` for the seat `sender`, or refuses it. Never raises.

        Gives a message for each seat and `SPECTATOR`, or a refusal for the sender alone.
        """
        with self._changing:
            self._now, replies = answer(self._now, sender, request)
        return replies

    def __str__(self) -> str:
        return str(self.view(SPECTATOR))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_changing"}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields, _changing=Lock())

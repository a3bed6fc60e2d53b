"""Plays a game's entries through, up to the first rule that they break."""

from collections.abc import Iterable
from typing import Any, Generic, Self, SupportsIndex, overload

import attrs

from tablelaw._core.errors import RuleError
from tablelaw._core.names import listed
from tablelaw._core.positions import kit_of
from tablelaw._core.protocol import A, S, V
from tablelaw._core.reports import Event, ScoreSheet
from tablelaw._core.seats import REFEREE, TO_MOVE, Chance, Referee, Viewer, turn_name


@attrs.frozen
class Entry:
    """One line below the headers: an action, a claim about the scores, or only a comment."""

    action: Any = None
    seat: int | None = None
    scores: tuple[int, ...] | None = None
    comment: str = ""
    line: int | None = attrs.field(default=None, eq=False)

    def __str__(self) -> str:
        words = [] if self.seat is None else [turn_name(self.seat)]
        if self.action is not None:
            words.append(str(self.action))
        if self.scores is not None:
            words += ["scores:", *map(str, self.scores)]
        return " ".join([*words, "#", self.comment] if self.comment else words)


@attrs.frozen
class Step(Generic[S, V, A]):
    """One action, of a player or of chance, and the states on either side of it."""

    before: S
    seat: int | Chance
    action: A
    after: S

    def events(self, viewer: Viewer = None) -> tuple[Event, ...]:
        """What happened, as this viewer may know it: by default, a spectator."""
        return kit_of(self.before).game.explain(self.before, self.action, viewer)

    @overload
    def view(self, viewer: Referee) -> S: ...
    @overload
    def view(self, viewer: SupportsIndex) -> V: ...
    def view(self, viewer: SupportsIndex | Referee) -> S | V:
        """The position afterwards, as this viewer may know it."""
        if viewer is REFEREE:
            return self.after
        seen: V = kit_of(self.after).game.view(self.after, viewer)
        return seen


@attrs.frozen
class Verdict:
    """The steps that stand, with their entries; and what was refused, if anything."""

    state: Any
    steps: list[Step]
    moves: list[Entry]
    refused: Entry | None = None
    error: RuleError | None = None

    def upheld(self) -> Self:
        if self.error and self.refused:
            if self.refused.line:
                self.error.add_note(f"line {self.refused.line}: {self.refused}")
            raise self.error
        return self

    def sheets(self) -> list[ScoreSheet]:
        story = [event for step in self.steps for event in step.events()]
        sheet = kit_of(self.state).text.sheet
        return [sheet(self.state, story, seat) for seat in range(self.state.players)]

    def error_for(self, viewer: int | None) -> RuleError | None:
        """Why the entry is refused, in words that depend on nothing hidden from the viewer."""
        kit, entry, error = kit_of(self.state), self.refused, self.error
        if viewer is None or not (kit.secrets and entry and error):
            return error
        if isinstance(entry.action, kit.chance_action):
            what = f"this {kit.secrets.public_text(entry.action)} breaks the rule"
            why = "the details are left out, since they could give away what is hidden"
            return RuleError(error.clause, f"{what} '{error.clause.title}'; {why}")
        mover = kit.game.to_move(self.state)
        if (
            entry.action
            and isinstance(mover, int)
            and viewer != mover
            and entry.seat in (None, mover)
        ):
            return kit.secrets.public_refusal(self.state, entry.action) or error
        return error


def referee(state: Any, entries: Iterable[Entry]) -> Verdict:
    kit, steps, moves = kit_of(state), list[Step](), list[Entry]()
    for entry in entries:
        try:
            if entry.action is not None:
                seat: Any = kit.game.to_move(state)
                mover = TO_MOVE if entry.seat is None else entry.seat
                before, state = state, kit.game.apply(state, entry.action, mover)
                steps.append(Step(before, seat, entry.action, state))
                moves.append(entry)
            elif entry.scores is not None and entry.scores != (scores := kit.game.scores(state)):
                message = f"the scores are {listed(scores)}, not {listed(entry.scores)}"
                raise RuleError(kit.scoring_clause, message, "wrong-scores", scores=scores)
        except RuleError as error:
            return Verdict(state, steps, moves, entry, error)
    return Verdict(state, steps, moves)

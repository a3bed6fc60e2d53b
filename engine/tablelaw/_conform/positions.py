"""Compares the position that a candidate shows with ours, and finds the laws that it breaks."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Final

import attrs

from tablelaw._conform.candidate import Misbehaved
from tablelaw._conform.clues import Trail
from tablelaw._conform.replies import Reply, sent
from tablelaw._core.kit import Clue, Kit
from tablelaw._core.names import unknown
from tablelaw._core.seats import parse_turn, turn_name
from tablelaw._json import document
from tablelaw._proving.declaring import Law
from tablelaw._proving.loading import own_laws
from tablelaw._records.referee import Step

LAW: Final = "law: "  # before the sentence of a broken law, in a clue
_HEADING: Final = ("format", "game", "kind", "options")  # of a JSON state, and not compared
_FEW_KINDS: Final = 2  # of action, in a law about a particular move
_ROOM: Final = 400


class Watch:
    """Follows what the candidate shows through one game."""

    def __init__(self, kit: Kit, trail: Trail) -> None:
        self.kit, self.sight, self.trail = kit, kit.trials.sight, trail
        self.agreed_at: dict[str, int] = {}  # the last step at which each field was seen to agree
        self.wrong_tally: dict[str, Any] = {}
        self.misscored: list[int] = []
        self.is_late = False  # whether the tally only lags, as if points came at the round's end
        self._tally = trail.scores

    @property
    def is_complete(self) -> bool:
        """Whether all that decides the legal actions agreed now, or before the last move."""
        latest = len(self.trail.steps) - 1
        essential = self.sight.essential
        return bool(essential) and all(self.agreed_at.get(f, -2) >= latest for f in essential)

    def look(self, reply: Reply, is_elsewhere: bool) -> dict[str, Any]:
        """The fields that differ, as the candidate has them. The tally is kept apart."""
        ours, wrong = self.trail.state, {}
        state = attrs.evolve(ours, **self._implied(reply)) if is_elsewhere else ours
        for name, value in self._fields(reply.position, state).items():
            if value == getattr(ours, name):
                self.agreed_at[name] = len(self.trail.steps)
            else:
                wrong[name] = value
        self.wrong_tally = {name: wrong.pop(name) for name in [self.sight.tally] if name in wrong}
        scores, tally = self.trail.scores, self.wrong_tally.get(self.sight.tally, self.trail.scores)
        if self.wrong_tally:
            seats = list(zip(scores, tally, self._tally, strict=False))
            self.misscored = [seat for seat, (due, now, _) in enumerate(seats) if now != due][:1]
            lags = all(now == due or last == now < due for due, now, last in seats)
            self.is_late = lags and not self.kit.trials.scores_are_due(ours)
        self._tally, self.trail.is_shown = tally, self.is_complete
        return wrong

    def mismatch(self, wrong: Mapping[str, Any]) -> tuple[str, str, str]:
        """The first wrong field or entry, as the JSON state names it; our value; and theirs."""
        name = min(wrong, key=lambda name: name in self.sight.of_turn)
        ours, theirs = getattr(self.trail.state, name), wrong[name]
        path = self.sight.paths.get(name, name)
        if "{}" in path and len(ours) == len(theirs):
            at = next(at for at in range(len(ours)) if ours[at] != theirs[at])
            path, ours, theirs = path.format(at), ours[at], theirs[at]
        if name in self.sight.of_turn and not isinstance(ours, str):
            ours, theirs = turn_name(ours), turn_name(theirs)
        return path.replace("{}", "*"), sent(ours, _ROOM), sent(theirs, _ROOM)

    def steps_since(self, wrong: Mapping[str, Any]) -> Sequence[Step]:
        """The steps in which these fields can have gone wrong. A new round begins afresh."""
        steps = self.trail.steps
        if not wrong or (steps and self.kit.trials.scores_are_due(steps[-1].before)):
            return steps[-1:]
        return steps[max(self.agreed_at.get(name, 0) for name in wrong) :]

    def causes(self, wrong: Mapping[str, Any], reply: Reply) -> list[Clue]:
        """What is broken, the likeliest first, by the last step that changed a wrong field."""
        steps, now = self.steps_since(wrong), self._implied(reply) | self.wrong_tally | dict(wrong)
        if not steps:
            ours, start = self.trail.state, attrs.evolve(self.trail.state, **now)
            narrower = self.sight.of_set_up(ours, start)
            return self._with_laws(narrower, "set_up", ours.players, ours.rules, start)
        changing = [s for s in steps for f in wrong if getattr(s.before, f) != getattr(s.after, f)]
        step, narrower = (changing or steps)[-1], []
        theirs = attrs.evolve(step.after, **(now if step is steps[-1] else wrong))
        past = [each.before for each in self.trail.steps[: self.trail.steps.index(step) + 1]]
        with suppress(LookupError):  # it may even have the wrong number of seats
            narrower = self.sight.narrower(past, step.action, step.after, theirs, reply.scores)
        return self._with_laws(narrower, "effect", step.before, step.action, theirs)

    def _with_laws(self, narrower: list[Clue], kind: str, *arguments: Any) -> list[Clue]:
        """A law about this kind of move says more than one about every move, or an invariant."""
        laws = [law for law in own_laws(self.kit.game.NAME) if law.clause]
        own = [law for law in laws if law.kind == kind]
        own = [law for law in own if isinstance(arguments[1], law.concerns or object)]
        own.sort(key=lambda law: len(law.concerns) > _FEW_KINDS)
        broken = [law for law in own if _breaks(law, *arguments)]
        invariants = [law for law in laws if law.kind == "invariant"]
        if broken:  # any lost piece breaks a count, so invariants only back up a narrower clause
            invariants = [law for law in invariants if law.clause in dict(narrower)]
        broken += [law for law in invariants if _breaks(law, arguments[-1])]
        return narrower + [(str(law.clause), f"{LAW}{law.sentence}") for law in broken]

    def _implied(self, reply: Reply) -> dict[str, Any]:
        return self.sight.implied(self.trail.state, parse_turn(reply.turn), reply.legal)

    def _fields(self, position: Mapping[str, Any], state: Any) -> dict[str, Any]:
        readers, fields = self.sight.readers, dict[str, Any]()
        for key, value in position.items() if readers else ():
            if key in _HEADING or value is None:
                continue
            if key not in readers:
                raise Misbehaved(f"its position has an {unknown('key', key, readers)}")
            try:
                fields |= readers[key](value, state)
            except (ValueError, TypeError, LookupError, AttributeError):
                ours = sent(document(self.trail.state)[key], _ROOM)
                raise Misbehaved(
                    f"'{key}' in its position is not written as in our JSON state:"
                    f" it sent {sent(value, _ROOM)}, where we have {ours}"
                ) from None
        return fields


def _breaks(law: Law, *arguments: Any) -> bool:
    try:
        return not law.function(*arguments)
    except (LookupError, TypeError, ValueError, AssertionError):
        return False  # a law that cannot even be read in so strange a position has no say

"""Compares each reply of one game with the reference, and notes the clues for and against."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Final

from tablelaw._conform.candidate import Misbehaved
from tablelaw._conform.clues import Trail, about
from tablelaw._conform.differences import Basis, Difference, Subject, moment
from tablelaw._conform.positions import Watch
from tablelaw._conform.replies import Reply
from tablelaw._conform.scripts import Script
from tablelaw._core.kit import Clue, Kit
from tablelaw._core.names import quoted
from tablelaw._core.seats import parse_turn, turn_name

_EXTRAS_NOTED: Final = 10


class Comparison:
    def __init__(self, kit: Kit, start: Any, agreed: Counter[Clue]) -> None:
        self.kit, self.game, self.agreed = kit, kit.game, agreed
        self.trail, self.start, self.offered = Trail(kit, start), start, list[Any]()
        self.watch = Watch(kit, self.trail)
        self._scores, self._scores_agree = [0] * start.players, True
        self._keeps_score = False  # whether its scores change between the moments they are due

    def parting(self, legal: tuple[Any, ...], reply: Reply) -> Difference | None:
        """A difference in the turn or the position, after which the game cannot go on."""
        self._follow_scores(reply)
        trail, watch, turn = self.trail, self.watch, turn_name(self.game.to_move(self.trail.state))
        steps, kinds = about("turn", trail.of_last_step), set(map(type, reply.legal)) - {str}
        # Actions of kinds that are not due show that the candidate is at another step of the turn.
        is_elsewhere = reply.turn != turn or (
            legal and kinds and kinds.isdisjoint(map(type, legal))
        )
        wrong = watch.look(reply, bool(is_elsewhere))
        if any(name not in watch.sight.of_turn for name in wrong) or (wrong and not is_elsewhere):
            return self._of_fields("position", wrong, reply)._replace(steps=steps)
        if not is_elsewhere:
            self.agreed.update(steps)
            return None
        clues = []
        if reply.turn != turn and isinstance(seat := parse_turn(reply.turn), int):
            clues += trail.of_wrong_seat(seat, reply.legal)
        # A candidate that sees none of the mover's actions may pass the mover over, at a cost.
        is_uncharged = watch.agreed_at.get(watch.sight.tally) == len(trail.steps)
        each = [] if is_uncharged else list(map(trail.of_legal, legal))
        clues += [clue for own in each[:1] for clue in own if all(clue in other for other in each)]
        found = self.differs(
            "turn", steps + clues, moment(turn, legal), moment(reply.turn, reply.legal)
        )
        # Whether another round follows depends on nothing that could have strayed unseen.
        is_plain = watch.agreed_at or (
            watch.sight.readers and {turn, reply.turn} == {"chance", "over"}
        )
        if is_plain and (laws := watch.causes({}, reply)):
            basis: Basis = "law" if watch.is_complete else "guess"
            return found._replace(clues=clues + laws, basis=basis, field="turn", steps=steps)
        return found

    def others(self, legal: tuple[Any, ...], reply: Reply) -> Iterator[Difference]:
        if self._scores_agree and (wrong := self.watch.wrong_tally):
            self._scores_agree = self.watch.is_late  # later totals would only repeat it
            found = self._of_fields("late" if self.watch.is_late else "scores", wrong, reply)
            yield found._replace(misscored=self.watch.misscored)
        yield from self._compare_actions(legal, reply)
        yield from self._compare_scores(reply)

    def _of_fields(self, subject: Subject, wrong: Mapping[str, Any], reply: Reply) -> Difference:
        field, expected, came = self.watch.mismatch(wrong)
        laws = self.watch.causes(wrong, reply)
        basis: Basis = "law" if laws and len(self.watch.steps_since(wrong)) < 2 else "guess"
        found = self.differs(subject, laws or self.trail.of_last_step, expected, came)
        return found._replace(field=field, basis=basis)

    def _compare_actions(self, legal: tuple[Any, ...], reply: Reply) -> Iterator[Difference]:
        trail, recent = self.trail, about("next", self.trail.of_last_step)
        if reply.legal == frozenset(legal):
            self.agreed.update(recent)
            return
        recent = [] if self.watch.is_complete else recent
        lost = [action for action in legal if action not in reply.legal]
        for action in lost:
            clues, came = trail.of_legal(action) + recent, moment(reply.turn, reply.legal)
            if self.watch.is_complete:
                clues = self.watch.sight.of_missing(action, reply.legal) + clues
            yield self.differs("actions", clues, f"'{action}' to be legal", came)
        recent += trail.of_legal(lost[0]) if lost else []
        for action in sorted(reply.legal.difference(legal), key=str)[:_EXTRAS_NOTED]:
            clues, shown = trail.of_illegal(action) + recent, quoted(str(action))
            came = f"{shown} among the legal actions"
            yield self.differs("actions", clues, f"{shown} not to be legal", came, "law")

    def _follow_scores(self, reply: Reply) -> None:
        """Scores need be right only when they are due, but a running one shows where it strays."""
        trail = self.trail
        if reply.scores != self._scores and not self.kit.trials.scores_are_due(trail.state):
            self._keeps_score = True
        self._scores = reply.scores
        for seat, (ours, theirs) in enumerate(zip(trail.scores, reply.scores, strict=False)):
            if ours != theirs and self._keeps_score:
                trail.diverged.add(seat)
            elif ours == theirs and (trail.unconfirmed[seat] or trail.diverged):
                self.agreed.update(trail.unconfirmed[seat])
                trail.unconfirmed[seat] = []
                trail.diverged.discard(seat)

    def _compare_scores(self, reply: Reply) -> Iterator[Difference]:
        trail, scores, sheet = self.trail, self.trail.scores, self.kit.trials.sheet
        if not (self._scores_agree and self.kit.trials.scores_are_due(trail.state)):
            return
        if len(reply.scores) != len(scores):
            raise Misbehaved(f"'scores' needs {len(scores)} numbers, not {quoted(reply.scores)}")
        for seat in [seat for seat, score in enumerate(scores) if score != reply.scores[seat]]:
            self._scores_agree = False
            ours, theirs = [f"{turn_name(seat)} to score {s[seat]}" for s in (scores, reply.scores)]
            clues = trail.unconfirmed[seat]
            if self.watch.is_complete:
                clues = [clue for clue in clues if clue[0] in sheet.clauses]
            found = self.differs(
                "scores", clues or [(self.kit.scoring_clause, "the total")], ours, theirs
            )
            yield found._replace(misscored=[seat], miss=(trail.state, seat, reply.scores[seat]))
        winners = [turn_name(seat) for seat in self.game.winners(trail.state)]
        if winners and self._scores_agree:
            clues = [(trail.events[-1].clause.id, "the winners")]
            if sorted(reply.winners) == winners:
                self.agreed.update(clues)
            else:
                came = f"the winners {quoted(reply.winners)}"
                found = self.differs("winners", clues, f"the winners {winners}", came, "law")
                yield found._replace(misscored=range(len(scores)))

    def differs(
        self,
        subject: Subject,
        clues: list[Clue],
        expected: str,
        came: str,
        basis: Basis = "inferred",
    ) -> Difference:
        """`basis` holds only if the position is known to agree."""
        trail, script = self.trail, Script(self.start, tuple(self.offered))
        if not self.watch.is_complete:
            clues = (trail.of_unseen_causes() if subject in ("turn", "actions") else []) + clues
            basis = "guess"
        where = trail.history, len(trail.steps)
        return Difference(script, subject, clues, expected, came, *where, basis=basis)

"""Ties each answer to the clauses that it depends on, by the engine's events, refusals and sheets.

Every answer that is compared counts for or against each of its clues. A fault then shows as a clue
that is wrong nearly every time, while those that only happened to be present are often right.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Final

import attrs

from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.kit import Clue, Kit
from tablelaw._core.reports import Event, TurnPassed
from tablelaw._core.seats import CHANCE, REFEREE, TO_MOVE, Mover
from tablelaw._records.referee import Step

_PARTIES: Final = ("seat", "opponent")
_WORD: Final = re.compile("[a-z-]+")


def refusal(kit: Kit, state: Any, action: Any, seat: Mover = TO_MOVE) -> RuleError | None:
    try:
        kit.game.apply(state, action, seat)
    except IllegalAction as error:
        return error
    return None


def about(answer: str, clues: Iterable[Clue]) -> list[Clue]:
    """One circumstance can be right for the turn and wrong for the score, so they count apart."""
    return [(clause, f"{answer}: {label}") for clause, label in clues]


def of_refusal(error: RuleError, action: Any) -> list[Clue]:
    """The message's last words tell one reason from another, once the action's own are gone."""
    text = str(action)
    reason = [word for word in _WORD.findall(error.message) if word not in text]
    labels = ["refused", f"refused {type(action).__name__}, {reason[:2]}"]
    return [(error.clause.id, label) for label in labels]


def of_events(events: Sequence[Event]) -> list[Clue]:
    """Each event's kind, from the last. That one also with each number, and with the others."""
    kinds = [(event.clause.id, type(event).__name__) for event in reversed(events)]
    fields = [field for last in events[-1:] for field in attrs.asdict(last, recurse=False).items()]
    details = [kinds, *[field for field in fields if type(field[1]) is int]]
    return kinds + [
        (clause, f"{kind} {detail}") for clause, kind in kinds[:1] for detail in details
    ]


class Trail:
    """Follows one game, and keeps the clues to whatever the candidate answers next."""

    def __init__(self, kit: Kit, state: Any) -> None:
        self.kit, self.state, self.events = kit, state, tuple[Event, ...]()
        first = refusal(kit, state, None)  # its clause is the one on turns
        assert first is not None
        self.of_last_step = [(first.clause.id, "the first turn")]
        self.history: dict[Clue, int] = {}  # the step at which each clue first applied
        self.steps, self.mover = list[Step](), kit.game.to_move(state)
        # For each seat, what has happened since the candidate last agreed about its score.
        self.unconfirmed: list[list[Clue]] = [[] for _ in range(state.players)]
        self.diverged: set[int] = set()
        self.is_shown = False  # whether the candidate's position is known to agree
        self.sheets = [kit.game.score_sheet(state, seat) for seat in range(state.players)]
        self.scores = kit.game.scores(state)

    def of_step(self, action: Any) -> tuple[Any, tuple[Event, ...], list[Clue]]:
        game, before = self.kit.game, self.state
        after, events = game.apply(before, action), game.explain(before, action, REFEREE)
        # Of clues that fit equally, the first wins, and the last event is nearest to the turn.
        telling = [event for event in events if type(event) is not self.kit.trials.routine]
        clues = of_events(telling or events) + self.kit.trials.turn_clues(before, action, after)
        return after, events, clues

    def play(self, action: Any) -> None:
        game, trials, before = self.kit.game, self.kit.trials, self.state
        self.state, self.events, self.of_last_step = self.of_step(action)
        mover: Any = game.to_move(before)
        self.steps.append(Step(before, mover, action, self.state))
        self.mover = mover
        for clue in self.of_last_step:
            self.history.setdefault(clue, len(self.steps))
        may_score = (trials.routine, *trials.scoring)
        is_idle = mover is not CHANCE and not any(type(e) in may_score for e in self.events)
        told = [] if is_idle else [e for e in self.events if not isinstance(e, TurnPassed)]
        for seat in range(before.players) if told else ():
            if own := [e for e in told if seat in [getattr(e, who, None) for who in _PARTIES]]:
                old, self.sheets[seat] = self.sheets[seat], game.score_sheet(self.state, seat)
                new = [item for item in self.sheets[seat].items if item not in old.items]
                clues = [(item.clause.id, f"{item.points}") for item in new]
                clues += trials.score_clues(before, action, self.state)
                clues += of_events([event for event in own if type(event) in trials.scoring])
                visible = [clue for clue in clues if clue[0] not in trials.invisible]
                self.unconfirmed[seat] += [] if seat in self.diverged else about("score", visible)
        self.scores = game.scores(self.state) if told else self.scores

    def of_legal(self, action: Any) -> list[Clue]:
        clues, sight = self.kit.trials.action_clues(self.state, action), self.kit.trials.sight
        if self.is_shown:
            clues = [clue for clue in clues if clue[0] not in sight.settled]
            clues += sight.action_clues(self.state, action)
        return about("legal", clues)

    def of_illegal(self, action: Any) -> list[Clue]:
        """The last clue is the narrowest."""
        error = refusal(self.kit, self.state, action)
        assert error is not None
        return self.kit.trials.refusal_clues(self.state, action) + of_refusal(error, action)

    def of_wrong_seat(self, seat: int, offered: Iterable[Any]) -> list[Clue]:
        """Why the engine would refuse that seat the actions that the candidate offers it."""
        action, secrets = min(offered, key=str, default=None), self.kit.secrets
        if secrets and (error := secrets.public_refusal(self.state, action)):
            return [(error.clause.id, "offered though it has no place")]
        error = refusal(self.kit, self.state, action, seat)
        nobody = refusal(self.kit, self.state, action, -1)
        is_out = error and nobody and error.clause != nobody.clause and seat != self.mover
        return [(error.clause.id, "out: of the round")] if error and is_out else []

    def of_unseen_causes(self) -> list[Clue]:
        """A score that has gone wrong shows where the two positions parted."""
        clues = [clue for seat in sorted(self.diverged) for clue in self.unconfirmed[seat]]
        return [clue for clue in clues if clue[0] not in self.kit.trials.sheet.clauses]

"""Ties each answer to the clauses that it depends on, by the engine's events, refusals and sheets.

Every answer that is compared counts for or against each of its clues. A fault then shows as a clue
that is wrong nearly every time, while those that only happened to be present are often right.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.kit import Clue, Kit
from tablelaw._core.reports import Event, GameEnded, RoundEnded, TurnPassed


def refusal(kit: Kit, state: Any, action: Any, seat: int | None = None) -> RuleError | None:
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
    reason = [word for word in re.findall("[a-z-]+", error.message) if word not in str(action)]
    labels = ["refused", f"refused {type(action).__name__}, {reason[:2]}"]
    return [(error.clause.id, label) for label in labels]


def of_events(events: Sequence[Event]) -> list[Clue]:
    """Each event's kind; then that with each of its numbers, and with the others beside it."""
    kinds = [(event.clause.id, type(event).__name__) for event in events]
    beside = [type(e).__name__ for e in events if not isinstance(e, TurnPassed | RoundEnded)]
    return kinds + [
        (clause, f"{kind}, {detail}")
        for (clause, kind), event in zip(kinds, events, strict=True)
        for detail in [
            *[f for f in attrs.asdict(event, recurse=False).items() if type(f[1]) is int],
            beside,
        ]
    ]


class Trail:
    """Follows one game, and keeps the clues to whatever the candidate answers next."""

    def __init__(self, kit: Kit, state: Any) -> None:
        self.kit, self.state, self.mover = kit, state, kit.game.to_move(state)
        first = refusal(kit, state, None)  # its clause is the one on turns
        assert first is not None
        self.of_turns, self.events = first.clause.id, tuple[Event, ...]()
        self.of_last_step = [(self.of_turns, "the first turn")]
        self.history: set[str] = set()
        # For each seat, what has happened since the candidate last agreed about its score.
        self.unconfirmed: list[list[Clue]] = [[] for _ in range(state.players)]
        self.diverged: set[int] = set()

    def of_step(self, action: Any) -> tuple[Any, tuple[Event, ...], list[Clue]]:
        after, events = (
            self.kit.game.apply(self.state, action),
            self.kit.game.explain(self.state, action),
        )
        return after, events, self.kit.trials.effect_clues(self.state, action, after)

    def play(self, action: Any) -> None:
        game, before = self.kit.game, self.state
        self.state, self.events, special = self.of_step(action)
        self.mover, self.of_last_step = game.to_move(before), special + of_events(self.events)
        self.history.update(clause for clause, _ in self.of_last_step)
        told = [e for e in self.events if not isinstance(e, TurnPassed | GameEnded)]
        for seat in set(range(before.players)) - self.diverged:
            own = [
                e for e in told if seat in (getattr(e, "seat", None), getattr(e, "opponent", None))
            ]
            if own:
                old, new = [game.score_sheet(state, seat).items for state in (before, self.state)]
                items = [
                    (item.clause.id, f"{item.points} points") for item in new if item not in old
                ]
                self.unconfirmed[seat] += about("score", special + of_events(own) + items)

    def of_legal(self, action: Any) -> list[Clue]:
        return about("legal", self.kit.trials.legal_clues(self.state, action))

    def of_illegal(self, action: Any) -> list[Clue]:
        error = refusal(self.kit, self.state, action)
        assert error is not None
        return of_refusal(error, action)

    def of_wrong_seat(self, seat: int, offered: Iterable[Any]) -> list[Clue]:
        """Why the engine would refuse that seat the actions that the candidate offers it."""
        secrets = self.kit.secrets
        for action in sorted(offered, key=str)[:1]:
            if secrets and (error := secrets.public_refusal(self.state, action)):
                return of_refusal(error, action)
        error = refusal(self.kit, self.state, next(iter(offered), None), seat)
        is_telling = error and error.clause.id != self.of_turns and seat != self.mover
        return [(error.clause.id, "out of the round")] if error and is_telling else []

    def of_unseen_causes(self) -> list[Clue]:
        """A score that has gone wrong shows where the two positions parted."""
        return [clue for seat in sorted(self.diverged) for clue in self.unconfirmed[seat]]

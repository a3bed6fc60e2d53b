"""One place where the candidate and the reference disagree."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from tablelaw._conform.scripts import Script
from tablelaw._core.kit import Clue
from tablelaw._core.names import listed, quoted

_ACTIONS_SHOWN: Final = 8

# A `late` tally is one that only lags behind ours, until the scores are due.
Subject: TypeAlias = Literal["turn", "position", "actions", "scores", "late", "winners", "chance"]
# A law is broken; or the position agrees and the clues point to a clause; or it was not all shown.
Basis: TypeAlias = Literal["law", "inferred", "guess"]


class Difference(NamedTuple):
    script: Script  # up to where it showed
    subject: Subject
    clues: list[Clue]
    expected: str
    came: str
    history: Mapping[Clue, int] = {}  # of its game, which shares it with all its differences
    step: int = 0
    cause: object = None  # what the candidate gave as its refusal
    basis: Basis = "guess"
    field: str | None = None  # of the position, as the JSON state names it
    misscored: Sequence[int] = ()  # the seats whose score sheets bear on it
    miss: tuple[Any, int, int] | None = None  # of a wrong score: the state, the seat and the score
    steps: Sequence[Clue] = ()  # what to steer round, where that is not the clues


def moment(turn: str, legal: Iterable[Any]) -> str:
    actions = sorted(quoted(str(action)) for action in legal)
    if len(actions) > _ACTIONS_SHOWN:
        actions[_ACTIONS_SHOWN:] = [f"{len(actions) - _ACTIONS_SHOWN} more"]
    if not turn.startswith("P"):
        return "the game over" if turn == "over" else "chance to move"
    return f"{turn} to move, with {listed(actions) if actions else 'no legal action'}"

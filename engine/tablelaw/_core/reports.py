"""What a game tells about a position or an action. Every line of it names a clause."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import attrs

from tablelaw._core.clauses import Clause
from tablelaw._core.errors import HasFacts, RuleError
from tablelaw._core.names import listed
from tablelaw._core.seats import Seat, turn_name


@attrs.frozen
class Event:
    """Something that an action brings about. `str(event)` says it in words."""

    clause: Clause


@attrs.frozen
class TurnPassed(Event):
    seat: Seat

    def __str__(self) -> str:
        return f"{turn_name(self.seat)} is to play"


@attrs.frozen
class RoundEnded(Event):
    def __str__(self) -> str:
        return "the round ends"


@attrs.frozen
class GameEnded(Event):
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return f"the game ends with scores of {listed(self.scores)}"


@attrs.frozen
class Won(Event):
    seats: tuple[Seat, ...]

    def __str__(self) -> str:
        names = listed([turn_name(seat) for seat in self.seats])
        return f"{names} wins" if len(self.seats) == 1 else f"{names} share the win"


@attrs.frozen
class Violation:
    """An invariant that a state breaks."""

    clause: Clause
    message: str

    def __str__(self) -> str:
        return f"{self.clause}: {self.message}"


@attrs.frozen
class ScoreItem(HasFacts):
    """`label` says in English what the points are for. `reason` and `facts` say it as data."""

    clause: Clause
    label: str
    points: int
    assumed: bool = attrs.field(default=False, eq=False)  # whether no source confirms the points
    reason: str = attrs.field(kw_only=True)
    facts: Mapping[str, Any] = attrs.field(factory=dict, kw_only=True, hash=False)

    def __str__(self) -> str:
        return f"{self.points:>4}  {self.label} ({self.clause}{', points assumed' * self.assumed})"


@attrs.frozen
class ScoreSheet:
    """One player's score, item by item."""

    items: tuple[ScoreItem, ...]

    @property
    def total(self) -> int:
        return sum(item.points for item in self.items)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.items), f"{self.total:>4}  in all"])


Fault: TypeAlias = tuple[str, str]  # a clause's id, and what is wrong
Faults: TypeAlias = Iterator[Fault]


def as_violations(faults: Iterable[Fault]) -> tuple[Violation, ...]:
    return tuple(Violation(Clause(clause), message) for clause, message in faults)


def refuse_any(violations: Iterable[Violation]) -> None:
    for violation in violations:
        raise RuleError(violation.clause, violation.message)

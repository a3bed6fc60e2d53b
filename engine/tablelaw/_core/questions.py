"""Questions asked at the table, which may leave out what does not matter to the answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from tablelaw._core.errors import RuleError
from tablelaw._core.reports import ScoreSheet

T = TypeVar("T")


class Question(NamedTuple):
    move: str  # empty to ask for every legal move
    players: int | None
    rules: Any
    described: Mapping[str, Sequence[str]]  # each value of each flag that was given, in order


class Answer(NamedTuple):
    """The reply, for people and as data."""

    text: str
    data: dict[str, Any]
    verdict: RuleError | ScoreSheet | None = None  # whose JSON joins the data

    @property
    def ok(self) -> bool:
        return not isinstance(self.verdict, RuleError)


def assuming_each(
    cases: Iterable[T], answer: Callable[[T], Answer], gist: Callable[[Answer], object], doubt: str
) -> dict[T, Answer]:
    """The answer in each case that is possible. If they differ in gist, `doubt` is the error.

    If no case is possible, the first one's `RuleError` says why.
    """
    answers, impossible = {}, []
    for case in cases:
        try:
            answers[case] = answer(case)
        except RuleError as error:
            impossible.append(error)
    if not answers:
        raise impossible[0]
    first, *others = map(gist, answers.values())
    if any(other != first for other in others):
        raise ValueError(doubt)
    return answers

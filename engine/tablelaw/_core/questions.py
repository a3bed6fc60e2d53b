"""Questions asked at the table, which may leave out what does not matter to the answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tablelaw._core.errors import RuleError
from tablelaw._core.names import listed
from tablelaw._core.protocol import AnyGame
from tablelaw._core.reports import Event, ScoreSheet


class Question(NamedTuple):
    move: str  # empty to ask for every legal move
    players: int | None
    rules: Any
    described: Mapping[str, Sequence[str]]  # each value of each flag that was given, in order

    def allow_only(self, *flags: str) -> None:
        for flag in self.described:
            if flag not in flags:
                known = listed([f"--{each}" for each in flags])
                raise ValueError(f"--{flag} is for another game; this one has {known}")


class Answer(NamedTuple):
    """The reply, for people and as data."""

    text: str
    data: dict[str, Any]
    verdict: RuleError | ScoreSheet | None = None  # whose JSON joins the data
    events: Sequence[Event] = ()  # what follows from an allowed move
    assumed: Sequence[str] = ()

    @property
    def ok(self) -> bool:
        return not isinstance(self.verdict, RuleError)


def ruling(move: object, outcome: Sequence[Event] | RuleError) -> Answer:
    """Yes, with what follows; or no, with the clause."""
    if isinstance(outcome, RuleError):
        return Answer(f"No: '{move}' breaks {outcome}", {}, outcome)
    clauses = list(dict.fromkeys(event.clause.id for event in outcome))
    lines = [f"Yes: '{move}' may be played ({clauses[0]})."]
    lines += [f"  {event.clause.id:<6} {event}" for event in outcome]
    return Answer("\n".join(lines), {"clauses": clauses}, events=outcome)


def legal_moves(game: AnyGame, state: object) -> dict[str, str]:
    """Each move, with the clause that allows it."""
    return {str(each): game.explain(state, each)[0].clause.id for each in game.legal_actions(state)}


def choices(legal: Mapping[str, str], clause: str) -> Answer:
    width = max(map(len, legal)) + 2
    lines = [f"The player must play one of these ({clause}):"]
    lines += [f"  {move:<{width}}{own}" for move, own in legal.items()]
    return Answer("\n".join(lines), {"clauses": sorted({*legal.values(), clause})})


def for_any_count(
    game: AnyGame, counts: Sequence[int], answer: Callable[[int], Answer], why: str
) -> Answer:
    """The answer for each of these numbers of players that is possible, if they agree.

    If none is possible, the first one's `RuleError` says why. Two players come last, as a variant.
    """
    answers, impossible = {}, []
    for players in sorted(counts, key=lambda players: players == 2):
        try:
            answers[players] = answer(players)
        except RuleError as error:
            impossible.append(error)
    if not answers:
        raise impossible[0]
    usual, *others = answers.values()
    if any(_gist(other) != _gist(usual) for other in others):
        raise ValueError(
            f"the answer depends on the number of players, because {why}; give it with --players"
        )
    alike = sorted(players for players in answers if answers[players].text == usual.text)
    how_many = "any number of" if alike == list(game.PLAYERS) else listed(alike, "or")
    text = f"{game.TITLE}, {how_many} players\n\n{usual.text}"
    return usual._replace(text=text, data={"players": alike} | usual.data)


def _gist(answer: Answer) -> object:
    return (answer.ok, answer.events) if answer.events or answer.verdict else answer.data["legal"]

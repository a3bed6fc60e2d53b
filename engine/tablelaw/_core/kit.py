"""All that the tools need from a game beyond its rules.

A game builds its `KIT` in its `_tools` folder, which is loaded on first use.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeAlias

import attrs

from tablelaw._core.protocol import A, Game, R, S, V

if TYPE_CHECKING:
    from random import Random

    from tablelaw._core.canvas import Picture
    from tablelaw._core.errors import RuleError
    from tablelaw._core.questions import Answer, Question
    from tablelaw._core.reports import Event, ScoreSheet
    from tablelaw._core.seats import Turn

# A clause, and a circumstance in which it applies, such as "a second pair has bred here".
Clue: TypeAlias = tuple[str, str]


class Mark(NamedTuple):
    """The move that a picture points out, and the position before it."""

    before: Any
    action: Any = None
    seat: int | None = None  # who made the move, in turn or not; None for chance
    refused: bool = False


class Document(Protocol):
    """An attrs class with the JSON keys of a state or a view."""

    @classmethod
    def of(cls, position: Any, /) -> Document: ...
    def position(self, rules: Any, /) -> Any: ...


@attrs.frozen(kw_only=True)
class Secrets(Generic[S, A]):
    """How to show a move to a seat that may not know all about it."""

    public_text: Callable[[A], str]
    # Why this action would be refused whoever made it, judged only by what all can see.
    public_refusal: Callable[[S, A], RuleError | None]


@attrs.frozen(kw_only=True)
class Text(Generic[S, V, A]):
    read_action: Callable[[str, int], A]  # as people type it, given the number of players
    board: Callable[[S | V], str]
    styles: Mapping[str, str]  # a terminal's style for each pattern in a board
    picture: Callable[[S | V, Sequence[str], Mark | None], Picture]
    highlights: Mapping[type[Event], str]  # the events that a list of moves points out
    sheet: Callable[[S, Iterable[Event], int], ScoreSheet]  # of a seat, given all that led here


@attrs.frozen(kw_only=True)
class Style(Generic[S, V, A]):
    """What the bots need."""

    iterations: int  # of a search that takes about a tenth of a second
    greedy: Callable[[V, Sequence[A], Random], A]
    quick: Callable[[S, Sequence[A], Random], A]  # the policy of the search's playouts
    is_between_rounds: Callable[[S], bool]  # where a playout stops
    standing: Callable[[S], Sequence[float]]  # in points, with more being better


@attrs.frozen(kw_only=True)
class Numbers(Generic[S, V, A, R]):
    """What the adapters need. They see a chance action as a run of numbered outcomes."""

    parts: Sequence[str]  # of an observation
    observed: Callable[[V], Sequence[bytes]]  # each part, with a byte for each number
    score_bounds: Callable[[R], tuple[int, int]]
    most_decisions: int  # in a game
    most_outcomes: int
    outcomes: Sequence[str]
    weights: Callable[[S, bytes], Sequence[int]]  # of the next outcome, after those so far
    completed: Callable[[S, bytes], A | None]  # the chance action, once they make one
    seen_by: Callable[[S, bytes, int], bytes]  # those of them that a seat sees
    # Given a state, its outcomes, the moves since and a seat: a state and outcomes that seem alike.
    redrawn: Callable[[S, bytes, Sequence[A], int, Random], tuple[S, bytes]]


@attrs.frozen(kw_only=True)
class Sight(Generic[S, A]):
    """What `conform` needs to judge the position that a program shows."""

    # For each key of the JSON state: the fields that a value gives, where we have this state.
    readers: Mapping[str, Callable[[Any, S], dict[str, Any]]] = {}
    paths: Mapping[str, str] = {}  # of a field's entries in the JSON state, as in "hands[{}]"
    essential: Collection[str] = ()  # the fields that decide what is legal
    wanted: str = ""  # the keys that a program is advised to show
    tally: str = ""  # the field of the scores, which has no bearing on play
    reveals: Mapping[str, str] = {}  # the clause that can be seen only in this field
    of_turn: Collection[str] = ()  # the fields that follow from the turn and its legal actions
    implied: Callable[[S, Turn, Collection[A]], dict[str, Any]] = lambda *_: {}  # their values
    # Clauses that say more than the broken laws do, if they fit in every game that goes wrong.
    # It is given the states so far, the action, our next state, theirs, and their scores.
    narrower: Callable[[Sequence[S], A, S, S, Sequence[int]], list[Clue]] = lambda *_: []
    of_set_up: Callable[[S, S], list[Clue]] = lambda *_: []  # the same, of our start and theirs
    # The same, of a legal action that is not among those offered.
    of_missing: Callable[[A, Collection[A]], list[Clue]] = lambda *_: []
    # More clues to a legal action, which would mislead if the position might have strayed.
    action_clues: Callable[[S, A], list[Clue]] = lambda *_: []
    settled: Collection[str] = ()  # the clauses that cost no action where the position agrees


@attrs.frozen(kw_only=True)
class Luck(Generic[S, A]):
    """What `conform` needs to judge a program's own chance."""

    clauses: Sequence[str]  # on dealing; an unfair program breaks the first
    only_with: Mapping[int, str] = {}  # or this one, if it is unfair at only this player count
    later: str = ""  # broken if the first outcomes are right, and later ones are not
    pile: Collection[str] = ()  # the fields that must be seen to agree, to be sure of that
    gist: Callable[[A], object] | None = None  # what two fair outcomes seldom have in common
    opening: tuple[A, ...]  # from a new game to chance's first turn
    traits: Callable[[A], Iterable[str]]  # of an outcome, in words, and each only once
    odds: Callable[[S], Mapping[str, float]]  # of each trait


@attrs.frozen(kw_only=True)
class Sheet(Generic[S]):
    """What `conform` needs to tell the clauses on scoring apart."""

    clauses: Collection[str]  # that bear on nothing but the scores
    upset_by: Collection[str] = ()  # the clauses whose breach can make any total wrong
    # The clause to blame, given the suspect and each wrong score: its state, seat and number.
    culprit: Callable[[str, Sequence[tuple[S, int, int]]], str] = lambda suspect, _: suspect


@attrs.frozen(kw_only=True)
class Trials(Generic[S, A, R]):
    """What `conform` needs."""

    # From this start to every corner. The flag adds games that one player count is enough for.
    directed_games: Callable[[S, Random, bool], Iterable[list[A]]]
    steered_game: Callable[[S, Random], list[A]]  # a whole one, in which rare events are common
    near_misses: Callable[[S, Random], Iterable[A]]  # actions worth offering if they are illegal
    scores_are_due: Callable[[S], bool]
    # What events, refusals and score sheets leave unsaid: of a legal action, of an illegal one,
    # and of what a legal one does to the turn and to the scores.
    action_clues: Callable[[S, A], list[Clue]]
    refusal_clues: Callable[[S, object], list[Clue]]
    turn_clues: Callable[[S, A, S], list[Clue]]
    score_clues: Callable[[S, A, S], list[Clue]]
    routine: type[Event]  # the event of an ordinary move, which is a clue only if alone
    scoring: Sequence[type[Event]]  # the other events that can change a score
    invisible: Sequence[str]  # the clauses that the protocol cannot show
    advice: Mapping[str, str]  # for a program that breaks this clause
    sheet: Sheet[S] = Sheet(clauses=())
    sight: Sight[S, A] = Sight()
    luck: Luck[S, A] | None = None


_LEFT_OUT: Any = object()


@attrs.frozen(kw_only=True)
class Kit(Generic[S, V, A, R]):
    """The parts without a default guard secrets. Reading another that was left out is an error."""

    game: Game[S, V, A, R]
    secrets: Secrets[S, A] | None  # None only if every seat sees all of every state and action
    chance_action: type[A]

    scoring_clause: str = _LEFT_OUT  # under which a wrong total is reported
    score_sign: int = _LEFT_OUT  # 1 if the highest score wins, and -1 if the lowest does
    rolls: Callable[[S], int] = _LEFT_OUT  # how many actions of chance lie behind a state
    actions: Sequence[type[A]] = _LEFT_OUT
    documents: Mapping[str, type[Document]] = _LEFT_OUT  # of a `state` and of a `view`
    text: Text[S, V, A] = _LEFT_OUT
    style: Style[S, V, A] = _LEFT_OUT
    numbers: Numbers[S, V, A, R] = _LEFT_OUT
    trials: Trials[S, A, R] = _LEFT_OUT
    score: Callable[[Sequence[str], str, R], Answer] = _LEFT_OUT  # for `tablelaw score`
    ask: Callable[[Question], Answer] = _LEFT_OUT  # for `tablelaw ask`

    def __attrs_post_init__(self) -> None:
        for part in attrs.fields_dict(Kit):
            if getattr(self, part) is _LEFT_OUT:
                object.__delattr__(self, part)

    if not TYPE_CHECKING:  # or a type checker would pass any misspelt part

        def __getattr__(self, name):
            if name not in attrs.fields_dict(Kit):
                raise AttributeError(name)
            raise MissingPart(f"this needs the part '{name}', which {self.game.NAME}'s kit lacks")


class MissingPart(ValueError, AttributeError):
    """Commands report it as they do bad input, and `hasattr` tells whether a part is there."""

"""High Card: a toy with hidden cards, which the tests add to a copy of the package."""

from fractions import Fraction
from random import Random
from typing import Any, Final, SupportsIndex, TypeAlias

import attrs

from tablelaw._core.clauses import Clause
from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.names import NotationError
from tablelaw._core.options import Options
from tablelaw._core.positions import Position
from tablelaw._core.reports import Event, ScoreItem, ScoreSheet, Violation
from tablelaw._core.seats import (
    CHANCE,
    REFEREE,
    TO_MOVE,
    Mover,
    Turn,
    Viewer,
    named_viewer,
    viewer_at,
)

NAME: Final = "high-card"
TITLE: Final = "High Card"
PLAYERS: Final = range(2, 3)
CARDS: Final = ("queen", "king", "ace")


@attrs.frozen
class Rules(Options):
    pass


@attrs.frozen
class Action:
    words: str

    def __str__(self) -> str:
        return self.words


@attrs.frozen
class Deal(Action):
    pass


@attrs.frozen
class Said(Event):
    words: str

    def __str__(self) -> str:
        return self.words


@attrs.frozen
class State(Position):
    rules: Rules
    cards: tuple[str, ...] = ()
    calls: tuple[str, ...] = ()
    points: tuple[int, ...] = (0, 0)
    players: int = 2


@attrs.frozen
class View(State):
    seat: int = 0


Seen: TypeAlias = State | View
_USUAL: Final = Rules()


def new_game(players: SupportsIndex, rules: Rules = _USUAL) -> State:
    if players != 2:
        raise RuleError("HC-1.1", "High Card is for two")
    return State(rules)


def to_move(position: Seen) -> Turn:
    return CHANCE if not position.cards else (0, 1, None)[len(position.calls)]


def all_actions(players: SupportsIndex, rules: Rules = _USUAL) -> tuple[Action, ...]:
    return Action("stay"), Action("fold")


def legal_actions(position: Seen) -> tuple[Action, ...]:
    turn = to_move(position)
    return all_actions(2) if turn in (0, 1) and getattr(position, "seat", turn) == turn else ()


def sample_chance(state: State, rng: Random) -> Action:
    return Deal(" ".join(["deal", *rng.sample(CARDS, 2)]))


def odds(state: State) -> dict[str, Fraction]:
    return dict.fromkeys(CARDS, Fraction(1, 3))


def apply(state: State, action: Action, seat: Mover = TO_MOVE) -> State:
    if isinstance(action, Deal) and not state.cards:
        return attrs.evolve(state, cards=tuple(action.words.split()[1:]))
    if action not in legal_actions(state) or seat not in (TO_MOVE, to_move(state)):
        raise IllegalAction("HC-1.2", "it is not that player's turn")
    calls = (*state.calls, action.words)
    ranks = [CARDS.index(state.cards[n]) + 3 * (call == "stay") for n, call in enumerate(calls)]
    points = tuple(int(rank == max(ranks)) for rank in ranks) if calls[1:] else (0, 0)
    return attrs.evolve(state, calls=calls, points=points)


def explain(state: State, action: Action, viewer: Viewer = None) -> tuple[Event, ...]:
    after = apply(state, action)
    if not isinstance(action, Deal):
        return (Said(Clause("HC-1.2"), action.words),)
    return (Said(Clause("HC-1.1"), " ".join(view(after, named_viewer(2, viewer)).cards)),)


def scores(position: Seen) -> tuple[int, ...]:
    return position.points


def score_sheet(position: Seen, seat: SupportsIndex) -> ScoreSheet:
    return ScoreSheet(
        (ScoreItem(Clause("HC-1.2"), "the higher card", position.points[seat], reason="higher"),)
    )


def winners(position: Seen) -> tuple[int, ...]:
    return tuple(seat for seat, points in enumerate(position.points) if points)


def view(state: State, seat: Any) -> Any:
    if seat is REFEREE:
        return state
    viewer = viewer_at(2, seat)
    cards = tuple(card if n == viewer else "?" for n, card in enumerate(state.cards))
    return View(state.rules, cards, state.calls, state.points, seat=viewer)


def resample(view: View, rng: Random) -> State:
    spare = rng.sample([card for card in CARDS if card not in view.cards], 2)
    cards = tuple(spare.pop() if card == "?" else card for card in view.cards)
    return State(view.rules, cards, view.calls, view.points)


def violations(state: State) -> tuple[Violation, ...]:
    return ()


def parse_action(text: str) -> Action:
    verb, *cards = text.split() or [""]
    if verb == "deal" and len(set(cards) & set(CARDS)) == len(cards) == 2:
        return Deal(text)
    if text not in ("stay", "fold"):
        raise NotationError("say stay or fold")
    return Action(text)

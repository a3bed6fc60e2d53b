"""What a seat may know: from a state to its view, and from a view back to a likely state."""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex, overload

from tablelaw._core.errors import RuleError, not_a_state
from tablelaw._core.piles import Pile, has_any, is_pile, less, together
from tablelaw._core.seats import REFEREE, SPECTATOR, Referee, viewer_at

from ._cards import DECK
from ._hidden import drawn_hands
from ._pieces import COLOURS
from ._pyramid import can_play
from ._state import State, View

if TYPE_CHECKING:
    from random import Random


@overload
def view(state: State, seat: SupportsIndex) -> View: ...
@overload
def view(state: State, seat: Referee) -> State: ...
def view(state: State, seat: SupportsIndex | Referee) -> State | View:
    """PP-2.2: the position with one hand in it, and of the others only their sizes."""
    if not isinstance(state, State):
        raise not_a_state("Penguin Party", state)
    if seat is REFEREE:
        return state
    viewer = viewer_at(state.players, seat)
    return View(
        rules=state.rules,
        round=state.round,
        turn=state.turn,
        rows=state.rows,
        points=state.points,
        is_out=state.is_out,
        lacked=state.lacked,
        seat=viewer,
        hand_sizes=state.hand_sizes,
        own_hand=() if viewer is SPECTATOR else state.hands[viewer],
        face_up=state.face_up,
    )


def resample(view: View, rng: Random) -> State:
    """PP-2.2: a state that gives this view, drawn as a fair shuffle would deal it."""
    if not isinstance(view, View):
        raise TypeError(f"resample needs a view of Penguin Party, not this {type(view).__name__}")
    hands = drawn_hands(view, rng)
    check_hands(view, hands)
    return State(
        rules=view.rules,
        round=view.round,
        turn=view.turn,
        rows=view.rows,
        points=view.points,
        is_out=view.is_out,
        lacked=view.lacked,
        hands=hands,
        aside=less(DECK, together([*view.rows, *hands]), COLOURS),
    )


def check_hands(view: View, hands: tuple[Pile, ...]) -> None:
    """PP-1.1, PP-2.2, PP-4.3: refuses hands that contradict the view, however they were drawn."""
    if not all([is_pile(hand, COLOURS) for hand in hands]):
        raise RuleError("PP-1.1", "cards are not a sorted tuple of the five colours")
    used = together([*view.rows, view.face_up, *hands])
    if any([used.count(colour) > DECK.count(colour) for colour in COLOURS]):
        raise RuleError("PP-1.1", "this view holds more cards than the deck")
    is_own_kept = view.seat == SPECTATOR or hands[view.seat] == view.own_hand
    if tuple([len(hand) for hand in hands]) != view.hand_sizes or not is_own_kept:
        raise RuleError("PP-2.2", "the hand sizes or the face-up card do not fit the cards")
    if any([has_any(hand, view.lacked[seat]) for seat, hand in enumerate(hands)]):
        raise RuleError("PP-4.3", "a player has dropped out with a hand that was not stuck")
    if isinstance(view.turn, int) and not can_play(hands[view.turn], view.rows, view.players):
        raise RuleError("PP-4.3", "the player to move cannot play, and so drops out")

"""The shuffle, and its odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablelaw._core.errors import RuleError, not_a_position
from tablelaw._core.piles import less, shares
from tablelaw._core.seats import CHANCE
from tablelaw._core.shuffling import shuffled

from ._actions import Deal
from ._cards import DECK, hand_size
from ._pieces import COLOURS, card_letters, cards_named
from ._state import Public, State

if TYPE_CHECKING:
    from collections.abc import Iterable
    from fractions import Fraction
    from random import Random

_CARDS: Final = card_letters(DECK)


def sample_chance(state: State, rng: Random) -> Deal:
    """PP-2.1: a deal from a shuffled deck."""
    if not isinstance(state, Public):
        raise not_a_position("Penguin Party", state)
    if state.turn is not CHANCE:
        raise RuleError("PP-2.1", "no deal is due", "chance-not-due")
    deck, players = "".join(shuffled(_CARDS, rng)), state.players
    size = hand_size(players)
    return Deal([deck[seat * size : (seat + 1) * size] for seat in range(players)])


def odds(state: State, dealt: str | Iterable[str] = "") -> dict[str, Fraction]:
    """PP-2.1: the exact odds of the next card of a deal, after the cards already `dealt`.

    Empty when no deal is due.
    """
    if not isinstance(state, Public):
        raise not_a_position("Penguin Party", state)
    gone = cards_named(card_letters(dealt))
    if any([gone.count(colour) > DECK.count(colour) for colour in COLOURS]):
        raise RuleError("PP-1.1", "more cards of a colour are dealt than the deck has")
    return shares(less(DECK, gone, COLOURS), COLOURS) if state.turn is CHANCE else {}

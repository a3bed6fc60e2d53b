"""Views as vectors, and a deal card by card."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, Final

import attrs

from tablelaw import penguin_party as pp
from tablelaw._core.errors import IllegalAction
from tablelaw._core.kit import Numbers
from tablelaw._core.piles import pile_of, spelled
from tablelaw._core.seats import CHANCE
from tablelaw._core.shuffling import shuffled
from tablelaw._core.vectors import counts, one_hot

from .._cards import DECK, hand_size
from .._pieces import COLOURS, LETTERS
from .._pyramid import bottom_limit

# As an outcome, a card is the number of its colour.
_CARDS: Final = bytes(range(len(COLOURS)))
_IN_DECK: Final = counts(DECK, COLOURS)
_AS_LETTERS: Final = bytes.maketrans(_CARDS, LETTERS.encode())


@lru_cache(maxsize=256)  # a move changes one row
def _row(cards: tuple[str | None, ...], places: int) -> bytes:
    return b"".join([one_hot(card, COLOURS) for card in cards]).ljust(places * len(COLOURS), b"\0")


def observed(view: pp.View) -> list[bytes]:
    seats = range(view.players)
    rows = bottom_limit(len(seats))
    built = b"".join(map(_row, view.rows, range(rows, 0, -1)))
    return [
        one_hot(view.seat, seats),
        one_hot(view.turn, seats),
        bytes([view.round]),
        built.ljust(rows * (rows + 1) // 2 * len(COLOURS), b"\0"),
        counts(view.own_hand, COLOURS),
        counts(view.face_up, COLOURS),
        bytes(view.hand_sizes),
        b"".join([counts(colours, COLOURS) for colours in view.lacked]),
        bytes(view.points),
    ]


def _left(cards: bytes) -> list[int]:
    return [_IN_DECK[card] - cards.count(card) for card in _CARDS]


def hand_of(state: pp.State, cards: bytes, seat: int) -> bytes:
    size = hand_size(state.players)
    return cards[seat * size : (seat + 1) * size]


def completed(state: pp.State, cards: bytes) -> pp.Deal | None:
    players = state.players
    if cards and cards.count(cards[-1]) > _IN_DECK[cards[-1]]:
        colour, limit = pp.COLOURS[cards[-1]], _IN_DECK[cards[-1]]
        message = f"the deck has no more {colour} cards"
        raise IllegalAction("PP-1.1", message, "too-many-cards", colour=colour, limit=limit)
    if len(cards) < hand_size(players) * players:
        return None
    letters = cards.translate(_AS_LETTERS)
    return pp.Deal([hand_of(state, letters, seat).decode() for seat in range(players)])


def redrawn(
    start: pp.State, cards: bytes, plays: Sequence[Any], seat: int, rng: Random
) -> tuple[pp.State, bytes]:
    own, deal = hand_of(start, cards, seat), completed(start, cards)
    state, played = pp.apply(start, deal) if deal else start, list[tuple[object, str]]()
    if pp.to_move(state) is CHANCE:  # the deal is under way
        others = shuffled(spelled(_left(own), COLOURS), rng)
    else:
        for play in plays:
            played.append((pp.to_move(state), play.colour))
            state = pp.apply(state, play)
        guess = pp.resample(pp.view(state, seat), rng)
        hands = [
            [*hand, *[card for mover, card in played if mover == owner]]
            for owner, hand in enumerate(guess.hands)
        ]
        if not deal:  # play began from a given position
            held = tuple(pile_of(hand, COLOURS) for hand in hands)
            return attrs.evolve(start, hands=held, aside=guess.aside), cards
        others = [card for hand in hands[:seat] + hands[seat + 1 :] for card in shuffled(hand, rng)]
    first = seat * hand_size(start.players)
    dealt = bytes(map(COLOURS.index, others))
    return start, (dealt[:first] + own + dealt[first:])[: len(cards)]


NUMBERS: Final = Numbers[pp.State, pp.View, pp.Action, pp.Rules](
    parts=("seat", "turn", "round", "pyramid", "hand", "face_up", "hand_sizes", "lacks", "points"),
    observed=observed,
    score_bounds=lambda _: (0, len(DECK)),
    most_decisions=max(pp.PLAYERS) * len(DECK),
    most_outcomes=max(pp.PLAYERS) * len(DECK),
    outcomes=pp.COLOURS,
    weights=lambda _, cards: _left(cards),
    completed=completed,
    seen_by=hand_of,
    redrawn=redrawn,
)

"""Views as vectors, and a deal card by card."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from typing import Any, Final

import attrs

from tablelaw import penguin_party as pp
from tablelaw._core.counts import one_hot, remainder, spelled, tally
from tablelaw._core.errors import IllegalAction
from tablelaw._core.kit import Numbers
from tablelaw._core.seats import CHANCE
from tablelaw._core.shuffling import shuffled

from .._cards import DECK, DECK_SIZE, hand_size
from .._pieces import CARDS, EMPTY, LETTERS, Card
from .._pyramid import bottom_limit

_flags: Final = cache(bytes)
_CELLS: Final = {card: one_hot(card, len(CARDS)) for card in (EMPTY, *CARDS)}
_AS_LETTERS: Final = bytes.maketrans(bytes(CARDS), LETTERS.encode())


@lru_cache(maxsize=256)  # a move changes one row
def _row(cards: tuple[Card, ...], places: int) -> bytes:
    return b"".join([_CELLS[card] for card in cards]).ljust(places * len(CARDS), b"\0")


def observed(view: pp.View) -> list[bytes]:
    players = len(view._points)
    rows = bottom_limit(players)
    built = b"".join(map(_row, view._pyramid, range(rows, 0, -1)))
    return [
        one_hot(view.seat, players),
        one_hot(view._turn, players),
        bytes([view.round]),
        built.ljust(rows * (rows + 1) // 2 * len(CARDS), b"\0"),
        bytes(view._hand),
        bytes(view._face_up),
        bytes(view.hand_sizes),
        b"".join(map(_flags, view._lacks)),
        bytes(view._points),
    ]


def hand_of(state: pp.State, cards: bytes, seat: int) -> bytes:
    size = hand_size(state.players)
    return cards[seat * size : (seat + 1) * size]


def completed(state: pp.State, cards: bytes) -> pp.Deal | None:
    players = len(state._points)
    if cards and cards.count(cards[-1]) > DECK[cards[-1]]:
        colour, limit = pp.COLOURS[cards[-1]], DECK[cards[-1]]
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
    state, played = pp.apply(start, deal) if deal else start, list[tuple[object, Card]]()
    if pp.to_move(state) is CHANCE:  # the deal is under way
        others = shuffled(spelled(remainder(DECK, [tally(own, CARDS)]), CARDS), rng)
    else:
        for play in plays:
            played.append((pp.to_move(state), play._card))
            state = pp.apply(state, play)
        guess = pp.resample(pp.view(state, seat), rng)
        hands = [
            [*spelled(hand, CARDS), *[card for mover, card in played if mover == owner]]
            for owner, hand in enumerate(guess._hands)
        ]
        if not deal:  # play began from a given position
            held = tuple(tally(hand, CARDS) for hand in hands)
            return attrs.evolve(start, hands=held, aside=guess._aside), cards
        others = [card for hand in hands[:seat] + hands[seat + 1 :] for card in shuffled(hand, rng)]
    first = seat * hand_size(start.players)
    return start, bytes([*others[:first], *own, *others[first:]][: len(cards)])


NUMBERS: Final = Numbers[pp.State, pp.View, pp.Action, pp.Rules](
    parts=("seat", "turn", "round", "pyramid", "hand", "face_up", "hand_sizes", "lacks", "points"),
    observed=observed,
    score_bounds=lambda _: (0, DECK_SIZE),
    most_decisions=max(pp.PLAYERS) * DECK_SIZE,
    most_outcomes=max(pp.PLAYERS) * DECK_SIZE,
    outcomes=pp.COLOURS,
    weights=lambda _, cards: [DECK[card] - cards.count(card) for card in CARDS],
    completed=completed,
    seen_by=hand_of,
    redrawn=redrawn,
)

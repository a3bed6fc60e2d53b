"""What a seat may know: from a state to its view, and from a view back to a likely state."""

from __future__ import annotations

from bisect import bisect_right
from functools import cache, lru_cache
from itertools import compress, product
from math import comb, factorial, prod
from typing import TYPE_CHECKING, NamedTuple, SupportsIndex, overload

from tablelaw._core.counts import Counts, added, remainder, spelled, tally
from tablelaw._core.errors import RuleError, not_a_state
from tablelaw._core.seats import REFEREE, SPECTATOR, Referee, viewer_at
from tablelaw._core.shuffling import shuffled

from ._cards import DECK, NO_CARDS, face_up
from ._pieces import ANY_COLOUR, CARDS, NO_COLOUR, ColourSet, cards_in
from ._state import State, View

if TYPE_CHECKING:
    from collections.abc import Callable
    from random import Random


class _Known(NamedTuple):
    """What the table knows about a hidden hand."""

    size: int
    lacks: ColourSet
    has_one_of: ColourSet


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
        state.rules,
        state.round,
        state._turn,
        state._pyramid,
        state._lacks,
        state._points,
        viewer,
        state.hand_sizes,
        NO_CARDS if viewer is SPECTATOR else state._hands[viewer],
        face_up(state.players, state._aside),
    )


def resample(view: View, rng: Random) -> State:
    """PP-2.2: a state that gives this view, drawn as a fair shuffle would deal it."""
    if not isinstance(view, View):
        raise TypeError(f"resample needs a view of Penguin Party, not this {type(view).__name__}")
    on_table = cards_in(view._pyramid)
    unseen = remainder(DECK, [on_table, view._hand, view._face_up])
    if min(view.hand_sizes) < 0:
        raise RuleError("PP-1.1", "a hand holds fewer than 0 cards")
    if min(unseen) < 0 or sum(view.hand_sizes) - sum(view._hand) > sum(unseen):
        raise RuleError("PP-1.1", "this view holds more cards than the deck")

    hands, known = {view.seat: view._hand}, _telling_hands(view)
    for done, seat in enumerate(known):
        choices, ways = _choices(tuple(known.values())[done:], unseen)
        if not choices:
            raise RuleError("PP-4.3", "no deal fits what the drop-outs and the turn have shown")
        hands[seat] = choices[bisect_right(ways, rng.randrange(ways[-1]))]
        unseen = remainder(unseen, [hands[seat]])

    pile = shuffled(spelled(unseen, CARDS), rng)
    for seat, size in enumerate(view.hand_sizes):
        if seat not in hands:
            hands[seat], pile = tally(pile[:size], CARDS), pile[size:]
    dealt = tuple([hands[seat] for seat in range(view.players)])
    aside = remainder(DECK, [on_table, *dealt])
    return State(
        view.rules, view.round, view._turn, view._pyramid, view._lacks, view._points, dealt, aside
    )


def _telling_hands(view: View) -> dict[int, _Known]:
    """PP-2.2: the hidden hands that cannot be just anything: the drop-outs' and the mover's."""
    known = {
        seat: _Known(view.hand_sizes[seat], lacks, ANY_COLOUR)
        for seat, lacks in enumerate(view._lacks)
        if lacks != NO_COLOUR and seat != view.seat
    }
    mover = view._turn
    if isinstance(mover, int) and mover != view.seat and view._playable != ANY_COLOUR:
        known.pop(mover, None)  # `_deal_counter` needs the mover last
        known[mover] = _Known(view.hand_sizes[mover], NO_COLOUR, view._playable)
    return known


@lru_cache(maxsize=1024)
def _choices(known: tuple[_Known, ...], unseen: Counts) -> tuple[list[Counts], list[int]]:
    """PP-2.2: the hands that the first seat may hold, with a running total of their deals.

    Counting is exact where drawing until a deal fits could take millions of tries.
    """
    (size, lacks, has_one_of), others = known[0], known[1:]
    most = [0 if lacks[card] else min(unseen[card], size) for card in CARDS]
    hands, totals, total = [], [], 0
    deals_to_others = _deal_counter(others) if others else lambda _: 1
    for but_last in product(*[range(count + 1) for count in most[:-1]]):
        hand = (*but_last, size - sum(but_last))
        if 0 <= hand[-1] <= most[-1] and any(compress(hand, has_one_of)):
            ways = prod(map(comb, unseen, hand)) * deals_to_others(remainder(unseen, [hand]))
            if ways:
                total += ways
                hands.append(hand)
                totals.append(total)
    return hands, totals


def _deal_counter(known: tuple[_Known, ...]) -> Callable[[Counts], int]:
    """PP-2.2: a function from the unseen cards to the number of ways to deal these hands.

    It deals card by card, and so meets each count of the colours once: 36,864 cases at most.
    """
    *drop_outs, last = known
    barred = [hand.lacks for hand in drop_outs for _ in range(hand.size)]
    orders_of_a_deal = prod([factorial(hand.size) for hand in drop_outs])

    @cache
    def orders(dealt: int, left: Counts) -> int:
        if dealt < len(barred):
            cards = [card for card in CARDS if left[card] and not barred[dealt][card]]
            return sum([left[card] * orders(dealt + 1, added(left, card, -1)) for card in cards])
        allowed = [0 if last.lacks[card] else left[card] for card in CARDS]
        useless = sum(allowed) - sum(compress(allowed, last.has_one_of))
        return comb(sum(allowed), last.size) - comb(useless, last.size)

    return lambda unseen: orders(0, unseen) // orders_of_a_deal

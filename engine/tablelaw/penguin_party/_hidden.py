"""Draws the hands that a view hides, so that every deal that fits it is as likely."""

from __future__ import annotations

from bisect import bisect_right
from functools import cache, lru_cache
from itertools import compress, product
from math import comb, factorial, prod
from operator import sub
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tablelaw._core.errors import RuleError
from tablelaw._core.piles import Pile, less, pile_of, spelled, tally, together
from tablelaw._core.seats import replaced
from tablelaw._core.shuffling import shuffled

from ._cards import DECK
from ._pieces import COLOURS
from ._pyramid import playable
from ._state import View

if TYPE_CHECKING:
    from collections.abc import Callable
    from random import Random

Counts: TypeAlias = tuple[int, ...]  # of each colour


class _Known(NamedTuple):
    """What the table knows about a hidden hand."""

    size: int
    lacks: Counts
    has_one_of: Counts


def drawn_hands(view: View, rng: Random) -> tuple[Pile, ...]:
    """PP-2.2: a hand for each seat, as a fair shuffle would deal it, given all that is known."""
    seen = together([*view.rows, view.own_hand, view.face_up])
    unseen = less(DECK, seen, COLOURS)
    if min(view.hand_sizes) < 0:
        raise RuleError("PP-1.1", "a hand holds fewer than 0 cards")
    if len(seen + unseen) > len(DECK) or sum(view.hand_sizes) - len(view.own_hand) > len(unseen):
        raise RuleError("PP-1.1", "this view holds more cards than the deck")

    hands, known = {view.seat: view.own_hand}, _telling_hands(view)
    for done, seat in enumerate(known):
        choices, ways = _choices(tuple(known.values())[done:], tally(unseen, COLOURS))
        if not choices:
            raise RuleError("PP-4.3", "no deal fits what the drop-outs and the turn have shown")
        hands[seat] = spelled(choices[bisect_right(ways, rng.randrange(ways[-1]))], COLOURS)
        unseen = less(unseen, hands[seat], COLOURS)

    pile = shuffled(unseen, rng)
    for seat, size in enumerate(view.hand_sizes):
        if seat not in hands:
            hands[seat], pile = pile_of(pile[:size], COLOURS), pile[size:]
    return tuple([hands[seat] for seat in range(view.players)])


def _telling_hands(view: View) -> dict[int, _Known]:
    """PP-2.2: the hidden hands that cannot be just anything: the drop-outs' and the mover's."""
    known = {
        seat: _Known(view.hand_sizes[seat], tally(lacks, COLOURS), tally(COLOURS, COLOURS))
        for seat, lacks in enumerate(view.lacked)
        if lacks and seat != view.seat
    }
    mover, colours = view.turn, playable(view.rows, view.players)
    if isinstance(mover, int) and mover != view.seat and colours != COLOURS:
        # Last, as `_deal_counter` needs.
        known[mover] = _Known(view.hand_sizes[mover], tally((), COLOURS), tally(colours, COLOURS))
    return known


@lru_cache(maxsize=1024)
def _choices(known: tuple[_Known, ...], unseen: Counts) -> tuple[list[Counts], list[int]]:
    """PP-2.2: the hands that the first seat may hold, with a running total of their deals.

    Counting is exact where drawing until a deal fits could take millions of tries.
    """
    (size, lacks, has_one_of), others = known[0], known[1:]
    most = [0 if lacked else min(left, size) for lacked, left in zip(lacks, unseen, strict=True)]
    hands, totals, total = [], [], 0
    deals_to_others = _deal_counter(others) if others else lambda _: 1
    for but_last in product(*[range(count + 1) for count in most[:-1]]):
        hand = (*but_last, size - sum(but_last))
        if 0 <= hand[-1] <= most[-1] and any(compress(hand, has_one_of)):
            ways = prod(map(comb, unseen, hand)) * deals_to_others(tuple(map(sub, unseen, hand)))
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
            return sum(
                count * orders(dealt + 1, replaced(left, colour, count - 1))
                for colour, count in enumerate(left)
                if count and not barred[dealt][colour]
            )
        allowed = [0 if lacked else count for lacked, count in zip(last.lacks, left, strict=True)]
        useless = sum(allowed) - sum(compress(allowed, last.has_one_of))
        return comb(sum(allowed), last.size) - comb(useless, last.size)

    return lambda unseen: orders(0, unseen) // orders_of_a_deal

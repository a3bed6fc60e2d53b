"""Each function calls a rule function, and its docstring says what must come of that."""

from tablelaw import penguin_party as pp
from tablelaw.penguin_party import _cards, _chips, _rounds
from tablelaw.penguin_party._pieces import Card

Cards = tuple[int, int, int, int, int]
_ONE_CHIP = pp.Rules(refund="one-chip")
_TWO_POINTS = pp.Rules()


def deal_to_three(first: Cards, second: Cards, third: Cards) -> tuple[int, ...]:
    """PP-1.1, PP-2.1: a deal that is accepted and the cards that it leaves are the 36 cards.

    pre: sum(first) == sum(second) == sum(third) == 12
    pre: first[0] + second[0] + third[0] <= 8
    pre: all(first[n] + second[n] + third[n] <= 7 for n in (1, 2, 3, 4))
    post: [_[n] + first[n] + second[n] + third[n] for n in range(5)] == [8, 7, 7, 7, 7]
    post: sum(_) == 0
    """
    return _cards.undealt(3, (first, second, third))


def play_from_hand(hand: Cards, colour: int) -> tuple[int, ...]:
    """PP-1.1, PP-4.1: a card that is played is the one card that leaves the hand.

    pre: 0 <= colour < 5 and hand[colour] > 0
    post: all(_[n] + (n == colour) == hand[n] for n in range(5))
    """
    return _cards.without_card(hand, Card(colour))


def make_change(points: int) -> tuple[int, int]:
    """PP-1.2, PP-1.4: red chips are worth 5, and five yellow ones are always changed.

    pre: points >= 0
    post: 5 * _[0] + _[1] == points and 0 <= _[1] < 5
    """
    return _chips.chips(points)


def can_play(hand: Cards, playable: tuple[bool, bool, bool, bool, bool]) -> bool:
    """PP-4.2: a hand can play if it holds a colour that has a place.

    post: _ == any(playable[n] and hand[n] > 0 for n in range(5))
    """
    return _rounds.can_play(hand, playable)


def refund_two_points(points: int) -> int:
    """PP-5.2: the refund is two points, and never takes a score below zero.

    pre: points >= 0
    post: _ == (2 if points >= 2 else points)
    post: points - _ >= 0
    """
    return _chips.refund(points, _TWO_POINTS)


def refund_one_chip(points: int) -> int:
    """PP-7.3: the refund is the largest chip held.

    pre: points >= 0
    post: _ == (5 if points >= 5 else 1 if points >= 1 else 0)
    """
    return _chips.refund(points, _ONE_CHIP)

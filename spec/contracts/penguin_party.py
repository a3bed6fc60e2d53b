"""Each function calls a rule function, and its docstring says what must come of that."""

from tablelaw import penguin_party as pp
from tablelaw.penguin_party import _cards, _chips, _rounds

_ONE_CHIP = pp.Rules(refund="one-chip")
_TWO_POINTS = pp.Rules()


def _hand(*counts: int) -> tuple[str, ...]:
    return tuple(colour for colour, n in zip(pp.COLOURS, counts, strict=False) for _ in range(n))


def share_out(players: int) -> int:
    """PP-2.1, PP-7.1: a deal leaves 8 cards with two players, 1 with five, and otherwise none.

    pre: 2 <= players <= 6
    post: 36 - players * _ == (8 if players == 2 else 1 if players == 5 else 0)
    """
    return _cards.hand_size(players)


def leave_over(first: int, second: int) -> tuple[str, ...]:
    """PP-1.1: what two hands of green cards leave is the rest of the 36.

    pre: first >= 0 and second >= 0 and first + second <= 8
    post: _.count("green") == 8 - first - second and len(_) == 36 - first - second
    """
    return _cards.undealt((_hand(first), _hand(second)))


def play_from_hand(green: int, yellow: int) -> tuple[str, ...]:
    """PP-1.1, PP-4.1: a card that is played is the one card that leaves the hand.

    pre: 0 <= green <= 3 and 1 <= yellow <= 3
    post: _ == ("green",) * green + ("yellow",) * (yellow - 1)
    """
    return _cards.without_card(_hand(green, yellow), "yellow")


def make_change(points: int) -> tuple[int, int]:
    """PP-1.2, PP-1.4: red chips are worth 5, and five yellow ones are always changed.

    pre: points >= 0
    post: 5 * _[0] + _[1] == points and 0 <= _[1] < 5
    """
    return _chips.chips(points)


def end_a_round(round: int, players: int) -> bool:
    """PP-6.1: the game is over after a round for each player.

    pre: 1 <= round <= players
    post: _ == (round == players)
    """
    return _rounds.after_round(round, players) is None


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

"""Section 3 of the rulebook: where a card may go, and what the pyramid then looks like."""

from typing import Final

from tablelaw._core.errors import IllegalAction
from tablelaw._core.piles import Pile
from tablelaw._core.seats import replaced
from tablelaw._core.speed import last_remembered, remembered

from ._actions import Play
from ._pieces import COLOURS, Rows

BOTTOM_ROW: Final = 8
TWO_PLAYER_BOTTOM_ROW: Final = 7
_play: Final = remembered(Play)


def bottom_limit(players: int) -> int:
    """PP-3.1, PP-7.2: the most cards in the bottom row, which is also the most rows."""
    return TWO_PLAYER_BOTTOM_ROW if players == 2 else BOTTOM_ROW


def shape_clause(players: int) -> str:
    """PP-3.1, PP-7.2: the two-player pyramid overrides the usual one."""
    return "PP-7.2" if players == 2 else "PP-3.1"


def open_ends(rows: Rows, players: int) -> tuple[str, ...]:
    """PP-3.1, PP-3.2, PP-3.3: where the bottom row can take a card."""
    if not rows:
        return ("start",)
    return ("left", "right") if len(rows) < bottom_limit(players) else ()


@remembered
def plays_at_ends(hand: Pile, ends: tuple[str, ...]) -> tuple[Play, ...]:
    """PP-3.2, PP-3.3: the bottom row takes any colour."""
    return tuple([_play(colour, end) for end in ends for colour in COLOURS if colour in hand])


@remembered
def plays_above(left: str, right: str, row: int, column: int) -> tuple[Play, ...]:
    """PP-3.5: a higher place takes the colour of either card beneath it."""
    place = f"{row + 1}.{column + 1}"
    return tuple([_play(colour, place) for colour in COLOURS if colour in (left, right)])


@last_remembered
def plays_on_top(rows: Rows) -> tuple[Play, ...]:
    """PP-3.4: each card that could go in an empty place with two cards beneath it."""
    plays: tuple[Play, ...] = ()
    for row in range(1, len(rows)):
        below, cards = rows[row - 1], rows[row]
        for column, card in enumerate(cards):
            if card is None:
                left, right = below[column], below[column + 1]
                if left and right:
                    plays += plays_above(left, right, row, column)
        if not any(cards):  # nothing can rest on a row without cards
            break
    return plays


def plays_from(hand: Pile, rows: Rows, players: int) -> tuple[Play, ...]:
    """PP-4.1, PP-4.2: each card of the hand that has a place, in each of its places."""
    ends = open_ends(rows, players)
    found = list(plays_at_ends(hand, ends)) if ends else []
    for play in plays_on_top(rows):
        if play.colour in hand:
            found.append(play)
    return tuple(found)


def can_play(hand: Pile, rows: Rows, players: int) -> bool:
    """PP-4.2: whether the hand has a card that can be played, and so must play one."""
    if len(rows) < bottom_limit(players):
        return len(hand) > 0
    return not {play.colour for play in plays_on_top(rows)}.isdisjoint(hand)


def playable(rows: Rows, players: int) -> Pile:
    """PP-4.3: the colours that have a place."""
    if len(rows) < bottom_limit(players):
        return COLOURS
    colours = {play.colour for play in plays_on_top(rows)}
    return tuple([colour for colour in COLOURS if colour in colours])


def check_place(rows: Rows, players: int, play: Play) -> None:
    """PP-3.1, PP-3.2, PP-3.3, PP-3.4, PP-3.5, PP-7.2: refuses a card that cannot go there."""
    if play.spot is None and play.place in open_ends(rows, players):
        return
    limit, colour, place = bottom_limit(players), play.colour, play.place
    if not rows:
        message = "the table is empty, so the card is played as 'start'"
        raise IllegalAction("PP-3.2", message, "table-empty")
    if place == "start":
        message = "the bottom row has begun, and grows to the left or right"
        raise IllegalAction("PP-3.3", message, "row-begun")
    if play.spot is None:
        message = f"the bottom row is full at {limit} cards"
        raise IllegalAction(shape_clause(players), message, "row-full", limit=limit)
    row, column = play.spot
    if row < 0 or not 0 <= column < limit - row:
        message = f"a pyramid of {limit} rows has no place {place}"
        clause = shape_clause(players)
        raise IllegalAction(clause, message, "no-such-place", place=place, limit=limit)
    if row == 0:
        message = "a card joins the bottom row as 'left' or 'right'"
        raise IllegalAction("PP-3.3", message, "not-an-end", place=place)
    left = right = None
    if row + column < len(rows) and rows[row][column] is None:
        left, right = rows[row - 1][column], rows[row - 1][column + 1]
    if left is None or right is None:
        message = f"place {place} is not an empty place with two cards beneath it"
        raise IllegalAction("PP-3.4", message, "place-not-open", place=place)
    beneath = left, right
    if colour not in beneath:
        message = f"{colour} cannot rest on {left} and {right}"
        raise IllegalAction(
            "PP-3.5", message, "colour-mismatch", colour=colour, place=place, beneath=beneath
        )


def with_card(rows: Rows, play: Play) -> Rows:
    """PP-3.2, PP-3.3, PP-3.4: the pyramid with the card on it. An end widens every row."""
    if play.spot is not None:
        row, column = play.spot
        return replaced(rows, row, replaced(rows[row], column, play.colour))
    if not rows:
        return ((play.colour,),)
    if play.place == "left":
        return (play.colour, *rows[0]), *[(None, *cards) for cards in rows[1:]], (None,)
    return (*rows[0], play.colour), *[(*cards, None) for cards in rows[1:]], (None,)

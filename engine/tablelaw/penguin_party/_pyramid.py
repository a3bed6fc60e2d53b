"""Section 3 of the rulebook: where a card may go, and what the pyramid then looks like."""

from typing import Final

from tablelaw._core.counts import replaced
from tablelaw._core.errors import IllegalAction
from tablelaw.penguin_party._actions import Play
from tablelaw.penguin_party._pieces import ANY_COLOUR, COLOURS, EMPTY, NO_COLOUR, ColourSet, Pyramid

BOTTOM_ROW: Final = 8
TWO_PLAYER_BOTTOM_ROW: Final = 7


def bottom_limit(players: int) -> int:
    """PP-3.1, PP-7.2: the most cards in the bottom row, which is also the most rows."""
    return TWO_PLAYER_BOTTOM_ROW if players == 2 else BOTTOM_ROW


def shape_clause(players: int) -> str:
    """PP-3.1, PP-7.2: the two-player pyramid overrides the usual one."""
    return "PP-7.2" if players == 2 else "PP-3.1"


def open_ends(pyramid: Pyramid, players: int) -> tuple[str, ...]:
    """PP-3.1, PP-3.2, PP-3.3: where the bottom row can take a card, of any colour."""
    if not pyramid:
        return ("start",)
    return ("left", "right") if len(pyramid) < bottom_limit(players) else ()


def is_open(pyramid: Pyramid, row: int, column: int) -> bool:
    """PP-3.4: a higher place is open when it is empty and both cards beneath it are there."""
    return (
        pyramid[row][column] == EMPTY
        and pyramid[row - 1][column] != EMPTY
        and pyramid[row - 1][column + 1] != EMPTY
    )


def colours_above(pyramid: Pyramid, row: int, column: int) -> tuple[int, ...]:
    """PP-3.5: an open place takes the colour of either card beneath it."""
    left, right = pyramid[row - 1][column], pyramid[row - 1][column + 1]
    if left == right:
        return (left,)
    return (left, right) if left < right else (right, left)


def open_places(pyramid: Pyramid) -> list[tuple[int, int]]:
    """PP-3.4: every open place above the bottom row, from the bottom up and left to right."""
    width = len(pyramid)
    return [
        (row, column)
        for row in range(1, width)
        for column in range(width - row)
        if is_open(pyramid, row, column)
    ]


def playable_colours(pyramid: Pyramid, players: int) -> ColourSet:
    """PP-3.3, PP-3.5: the colours that can be played somewhere."""
    if open_ends(pyramid, players):
        return ANY_COLOUR
    playable = list(NO_COLOUR)
    for row, column in open_places(pyramid):
        for card in colours_above(pyramid, row, column):
            playable[card] = True
    return tuple(playable)


def check_place(pyramid: Pyramid, players: int, play: Play) -> None:
    """PP-3.1, PP-3.2, PP-3.3, PP-3.4, PP-3.5, PP-7.2: refuses a card that cannot go there."""
    spot = play._spot
    if spot is None and play.place in open_ends(pyramid, players):
        return
    limit = bottom_limit(players)
    if not pyramid:
        raise IllegalAction("PP-3.2", "the table is empty, so the card is played as 'start'")
    if play.place == "start":
        raise IllegalAction("PP-3.3", "the bottom row has begun, and grows to the left or right")
    if spot is None:
        raise IllegalAction(shape_clause(players), f"the bottom row is full at {limit} cards")
    row, column = spot
    if row < 0 or not 0 <= column < limit - row:
        message = f"a pyramid of {limit} rows has no place {play.place}"
        raise IllegalAction(shape_clause(players), message)
    if row == 0:
        raise IllegalAction("PP-3.3", "a card joins the bottom row as 'left' or 'right'")
    if row + column >= len(pyramid) or not is_open(pyramid, row, column):
        message = f"place {play.place} is not an empty place with two cards beneath it"
        raise IllegalAction("PP-3.4", message)
    if play._card not in colours_above(pyramid, row, column):
        left, right = [COLOURS[card] for card in pyramid[row - 1][column : column + 2]]
        raise IllegalAction("PP-3.5", f"{play.colour} cannot rest on {left} and {right}")


def with_card(pyramid: Pyramid, play: Play) -> Pyramid:
    """PP-3.2, PP-3.3, PP-3.4: the pyramid with the card on it. A longer row adds a place to each."""
    spot = play._spot
    if spot is not None:
        row, column = spot
        return replaced(pyramid, row, replaced(pyramid[row], column, play._card))
    new = (play._card,)
    rows = []
    for cards in pyramid:
        rows.append(new + cards if play.place == "left" else cards + new)
        new = (EMPTY,)
    rows.append(new)
    return tuple(rows)

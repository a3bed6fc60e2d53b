"""Section 3 of the rulebook: where a card may go, and what the pyramid then looks like."""

from typing import Any, Final, TypeAlias

from tablelaw._core.counts import replaced
from tablelaw._core.errors import IllegalAction

from ._actions import ENDS, Play, every_card
from ._pieces import ANY_COLOUR, CARDS, COLOURS, EMPTY, NO_COLOUR, Card, ColourSet, Pyramid

BOTTOM_ROW: Final = 8
TWO_PLAYER_BOTTOM_ROW: Final = 7
_GAP: Final[tuple[Card, ...]] = (EMPTY,)

# Pairs of a card and a `Play` of it. Typed loosely, or mypyc would check and repack every pair.
Openings: TypeAlias = tuple[tuple[Card, Any], ...]


# Each action is built once: by end, and by row and column.
AT_END: Final = {end: every_card(end) for end in ENDS}
AT_PLACE: Final = [
    [every_card(f"{row + 1}.{column + 1}") for column in range(BOTTOM_ROW - row)]
    for row in range(BOTTOM_ROW)
]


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


def colours_above(left: Card, right: Card) -> tuple[Card, ...]:
    """PP-3.4, PP-3.5: an empty place takes the colour of either card beneath it, but needs both."""
    if left == EMPTY or right == EMPTY:
        return ()
    if left == right:
        return (left,)
    return (left, right) if left < right else (right, left)


def _openings_on(plays: Openings, left: Card) -> list[list[Any]]:
    """PP-3.5: of one place's plays, those that may rest on this card and each card to its right."""
    return [[plays[card] for card in colours_above(left, right)] for right in CARDS]


# By row, by column, and by the left and the right card beneath: what an empty place can take.
OPENINGS_ON: Final = [
    [[_openings_on(plays, left) for left in CARDS] for plays in row] for row in AT_PLACE
]


def openings(pyramid: Pyramid, players: int) -> tuple[Openings, ColourSet]:
    """PP-3.2, PP-3.3, PP-3.4, PP-3.5, PP-4.2: each play that has a place, and their colours."""
    found: list[Any] = []
    ends = open_ends(pyramid, players)
    for end in ends:
        found += AT_END[end]
    for row in range(1, len(pyramid)):
        below, places, column, is_bare = pyramid[row - 1], OPENINGS_ON[row], 0, True
        for lying in pyramid[row]:
            if lying != EMPTY:
                is_bare = False
            elif below[column] != EMPTY and below[column + 1] != EMPTY:
                found += places[column][below[column]][below[column + 1]]
            column += 1  # noqa: SIM113 - enumerate would slow every move by a twentieth
        if is_bare:  # nothing can rest on a row without cards
            break
    if ends:
        return tuple(found), ANY_COLOUR
    playable = list(NO_COLOUR)
    for opening in found:
        playable[opening[0]] = True
    return tuple(found), tuple(playable)


def check_place(pyramid: Pyramid, players: int, play: Play) -> None:
    """PP-3.1, PP-3.2, PP-3.3, PP-3.4, PP-3.5, PP-7.2: refuses a card that cannot go there."""
    spot = play._spot
    if spot is None and play.place in open_ends(pyramid, players):
        return
    limit, place = bottom_limit(players), play.place
    if not pyramid:
        message = "the table is empty, so the card is played as 'start'"
        raise IllegalAction("PP-3.2", message, "table-empty")
    if place == "start":
        message = "the bottom row has begun, and grows to the left or right"
        raise IllegalAction("PP-3.3", message, "row-begun")
    if spot is None:
        message = f"the bottom row is full at {limit} cards"
        raise IllegalAction(shape_clause(players), message, "row-full", limit=limit)
    row, column = spot
    if row < 0 or not 0 <= column < limit - row:
        message, clause = f"a pyramid of {limit} rows has no place {place}", shape_clause(players)
        raise IllegalAction(clause, message, "no-such-place", place=place, limit=limit)
    if row == 0:
        message = "a card joins the bottom row as 'left' or 'right'"
        raise IllegalAction("PP-3.3", message, "not-an-end", place=place)
    left = right = EMPTY
    if row + column < len(pyramid) and pyramid[row][column] == EMPTY:
        left, right = pyramid[row - 1][column], pyramid[row - 1][column + 1]
    colours = colours_above(left, right)
    if not colours:
        message = f"place {place} is not an empty place with two cards beneath it"
        raise IllegalAction("PP-3.4", message, "place-not-open", place=place)
    if play._card not in colours:
        colour, beneath = play.colour, (COLOURS[left], COLOURS[right])
        message = f"{colour} cannot rest on {beneath[0]} and {beneath[1]}"
        raise IllegalAction(
            "PP-3.5", message, "colour-mismatch", colour=colour, place=place, beneath=beneath
        )


def with_card(pyramid: Pyramid, play: Play) -> Pyramid:
    """PP-3.2, PP-3.3, PP-3.4: the pyramid with the card on it. An end widens every row."""
    spot = play._spot
    if spot is not None:
        row, column = spot
        return replaced(pyramid, row, replaced(pyramid[row], column, play._card))
    new: tuple[Card, ...] = (play._card,)
    rows, on_the_left = [], play.place == "left"
    for cards in pyramid:
        rows.append(new + cards if on_the_left else cards + new)
        new = _GAP
    rows.append(new)
    return tuple(rows)

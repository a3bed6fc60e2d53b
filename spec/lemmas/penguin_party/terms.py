"""The rulebook's numbers and notions, for the lemmas of Penguin Party."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated, Any

from spec.checker.lemma import booleans, integers, tuples
from spec.checker.terms import implies

PLAYERS = range(2, 7)
COLOURS = ("green", "yellow", "red", "purple", "blue")
CARDS = range(5)
DECK = (8, 7, 7, 7, 7)
HAND_SIZE = {2: 14, 3: 12, 4: 9, 5: 7, 6: 6}
ROWS = {2: 7, 3: 8, 4: 8, 5: 8, 6: 8}
REFUNDS = ("two-points", "one-chip")
LEFTOVERS = ("starts-row", "set-aside")
EMPTY = -1
NOTHING_LACKING = (False,) * 5

Natural = Annotated[int, integers(0)]
Cards = Annotated[tuple[int, ...], tuples(integers(0), 5)]
Hands = Annotated[tuple[tuple[int, ...], ...], tuples(tuples(integers(0), 5), "players")]
Points = Annotated[tuple[int, ...], tuples(integers(0), "players")]
EachSeat = Annotated[tuple[bool, ...], tuples(booleans, "players")]
Pyramid = tuple[tuple[Any, ...], ...]


def seats(players: int) -> range:
    return range(players)


def higher_places(width: int) -> list[tuple[int, int]]:
    return [(row, column) for row in range(1, width) for column in range(width - row)]


def written(row: int, column: int) -> str:
    return f"{row + 1}.{column + 1}"


def shapes(width: int) -> Iterator[tuple[str, ...]]:
    """Every way to fill a pyramid so that each card is supported: `#` a card, `.` none."""

    def above(row: str) -> Iterator[tuple[str, ...]]:
        choices = ["#." if row[at : at + 2] == "##" else "." for at in range(len(row) - 1)]
        if not choices:
            yield (row,)
            return
        for cells in product(*choices):
            yield from ((row, *higher) for higher in above("".join(cells)))

    return above("#" * width) if width else iter([()])


def may_rest(card: int, left: int, right: int) -> bool:
    return all([left != EMPTY, right != EMPTY, any([card == left, card == right])])


def is_lawful(pyramid: Pyramid) -> bool:
    """The rows narrow by one, the bottom row has no gap, and each higher card may rest there."""
    width = len(pyramid)
    if [len(row) for row in pyramid] != list(range(width, 0, -1)):
        return False
    laws = [card != EMPTY for row in pyramid[:1] for card in row]
    for row, column in higher_places(width):
        card, (left, right) = pyramid[row][column], pyramid[row - 1][column : column + 2]
        laws.append(implies(card != EMPTY, may_rest(card, left, right)))
    return all(laws)


def measure(players: int, round: int, hands: tuple[tuple[int, ...], ...]) -> int:
    """Falls with every action and is never negative, so every game ends."""
    return 37 * (players - round) + sum([sum(hand) for hand in hands])

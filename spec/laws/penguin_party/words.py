"""The words that the laws of Penguin Party use. Seats, colours, rows and columns count from 0."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from tablelaw import Chance

GREEN, YELLOW, RED, PURPLE, BLUE = COLOURS = range(5)
COLOUR_NAMES = ("green", "yellow", "red", "purple", "blue")
NO_CARD = -1
# Every place that a pyramid could have, as its row and its column.
PLACES = tuple((row, column) for row in range(8) for column in range(8 - row))
HIGHER_PLACES = PLACES[8:]

Cards: TypeAlias = tuple[int, ...]  # how many of each colour
Rows: TypeAlias = tuple[tuple[int, ...], ...]  # a colour or NO_CARD for each of the PLACES


class Options(NamedTuple):
    refund: str
    leftover: str


class Board(NamedTuple):
    options: Options
    players: int
    round: int  # the number of deals so far
    turn: int | Chance | None
    width: int  # of the bottom row
    rows: Rows
    hands: tuple[Cards, ...]
    aside: Cards
    lacks: tuple[tuple[bool, ...], ...]  # the colours that each seat's drop-out showed it to lack
    points: tuple[int, ...]


class Move(NamedTuple):
    """A `deal`; a card at the `start`, `left`, `right` or a `numbered` place; or `nonsense`."""

    seat: int | Chance | None  # who claims to make it, if anyone says
    kind: str
    colour: int = 0
    row: int = 0
    column: int = 0
    hands: tuple[Cards, ...] = ()


class Known(NamedTuple):
    table: Board  # without the hands and the cards set aside
    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    face_up: Cards


class Answers(NamedTuple):
    to_move: int | Chance | None
    has_a_move: bool
    scores: tuple[int, ...]
    chips: tuple[tuple[int, ...], ...]  # the points on each line of each score sheet
    winners: tuple[int, ...]
    odds: tuple[tuple[str, Fraction], ...]
    dropped_out: tuple[tuple[bool, ...], ...]  # as the state says it, and as a view does


def is_card(move: Move) -> bool:
    return move.kind in ("start", "left", "right", "numbered")


def mover(board: Board) -> int:
    assert isinstance(board.turn, int)
    return board.turn


def clockwise(board: Board) -> tuple[int, ...]:
    """The seats from the mover's left, round to the mover."""
    return tuple([(mover(board) + step + 1) % board.players for step in range(board.players)])


def hand_size(players: int) -> int:
    return {2: 14, 3: 12, 4: 9, 5: 7, 6: 6}[players]


def most_rows(players: int) -> int:
    return 7 if players == 2 else 8


def beneath(rows: Rows, row: int, column: int) -> tuple[int, int]:
    return rows[row - 1][column], rows[row - 1][column + 1]


def is_open(rows: Rows, row: int, column: int) -> bool:
    """Whether this higher place is empty, with two cards beneath it."""
    return rows[row][column] == NO_CARD and NO_CARD not in beneath(rows, row, column)


def fits_higher(rows: Rows, colour: int) -> bool:
    return any([is_open(rows, *at) and colour in beneath(rows, *at) for at in HIGHER_PLACES])


def playable(board: Board) -> tuple[bool, ...]:
    """For each colour, whether the pyramid has a place for it."""
    has_an_end = board.width < most_rows(board.players)
    return tuple([has_an_end or fits_higher(board.rows, colour) for colour in COLOURS])


def can_play(board: Board, seat: int) -> bool:
    return any([playable(board)[colour] and board.hands[seat][colour] > 0 for colour in COLOURS])


def dropped_out(board: Board, seat: int) -> bool:
    """A drop-out shows some colours, unless the pyramid is complete and takes none."""
    is_complete = not any(playable(board))
    return any(board.lacks[seat]) or (is_complete and sum(board.hands[seat]) > 0)


def still_in(board: Board, seat: int) -> bool:
    return sum(board.hands[seat]) > 0 and not dropped_out(board, seat)


def drops_out(before: Board, after: Board, seat: int) -> bool:
    return dropped_out(after, seat) and not any(before.lacks[seat])


def goes_out(before: Board, after: Board) -> bool:
    """Whether the card just played was the mover's last."""
    return sum(after.hands[mover(before)]) == 0


def left_over(move: Move) -> Cards:
    """The cards that a deal gives to nobody."""
    dealt = [sum([hand[colour] for hand in move.hands]) for colour in COLOURS]
    return tuple([(8 if colour == GREEN else 7) - dealt[colour] for colour in COLOURS])


def is_dealt_equally(move: Move, players: int, size: int) -> bool:
    return len(move.hands) == players and all([sum(hand) == size for hand in move.hands])


def is_outside(board: Board, move: Move, rows: int) -> bool:
    """Whether the card would lie outside a complete pyramid of so many rows."""
    if move.kind == "numbered":
        return not (move.row >= 0 and 0 <= move.column < rows - move.row)
    return move.kind in ("left", "right") and board.width == rows


def with_card(rows: Rows, colour: int, row: int, column: int) -> Rows:
    return tuple(
        [
            tuple([colour if (r, c) == (row, column) else card for c, card in enumerate(cards)])
            for r, cards in enumerate(rows)
        ]
    )


EMPTY_TABLE: Rows = tuple((NO_CARD,) * (8 - row) for row in range(8))

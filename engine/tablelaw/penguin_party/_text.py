"""A position as plain text, at most 80 columns wide."""

from tablelaw._core.names import counted, listed
from tablelaw._core.seats import CHANCE, turn_name
from tablelaw.penguin_party._game import legal_actions
from tablelaw.penguin_party._pieces import card_letters
from tablelaw.penguin_party._state import State, View

_CELL = 8


def board(position: State | View) -> str:
    seats = [
        f"{'>' if seat == position._turn else ' '} {turn_name(seat)}  "
        f"{counted(position._points[seat], 'point'):>9}  {_hand(position, seat)}"
        for seat in range(position.players)
    ]
    aside = [f"Set aside, face up: {colour}" for colour in position.face_up]
    return "\n".join([heading(position), "", *_pyramid(position), "", *seats, *aside])


def heading(position: State | View) -> str:
    if position._turn is None:
        return "Penguin Party: the game is over"
    if position._turn is CHANCE:
        return f"Penguin Party: round {position.round + 1} of {position.players} is to be dealt"
    mover = turn_name(position._turn)
    return f"Penguin Party: round {position.round} of {position.players}, {mover} to play"


def legal_places(position: State | View) -> set[str]:
    return {str(action).split()[1] for action in legal_actions(position)}


def _pyramid(position: State | View) -> list[str]:
    """Cards in square brackets, and in round ones the places where the mover may play."""
    legal = legal_places(position)

    def cell(card: str | None, place: str) -> str:
        shown = f"[{card:^6}]" if card else f"({place})" if place in legal else ""
        return shown.center(_CELL)

    lines = []
    for row, cards in enumerate(position.rows):
        cells = "".join(cell(card, f"{row + 1}.{column}") for column, card in enumerate(cards, 1))
        ends = (cell(None, "left"), cell(None, "right")) if row == 0 else (" " * _CELL, "")
        lines.append((" " * (row * _CELL // 2) + cells.join(ends)).rstrip())
    return [line for line in reversed(lines) if line] or [
        " " * _CELL + ("(start)" if legal else "no cards on the table")
    ]


def _hand(position: State | View, seat: int) -> str:
    size = position.hand_sizes[seat]
    seen = size and (isinstance(position, State) or position.seat == seat)
    hand = card_letters(position.hand(seat)) if seen else counted(size, "card")
    lacks = listed(position.lacks(seat) or ["place to play"], "or")
    return f"{hand}  dropped out: no {lacks}" if position.dropped_out(seat) else hand

"""The pyramid and the hands. Each card shows its colour's letter as well as the colour."""

from collections.abc import Sequence
from typing import Final

from tablelaw import penguin_party as pp
from tablelaw._core.names import counted, listed
from tablelaw._pictures.canvas import ACCENT, BOLD, CENTRED, FAINT, INK, LEGAL, Canvas
from tablelaw.penguin_party._text import heading, legal_places

_WIDTH, _MARGIN = 456, 14
_CARD_WIDTH, _CARD_HEIGHT, _ACROSS, _UP = 42, 52, 46, 55
_FILLS: Final = {
    "green": "#6cc07a",
    "yellow": "#f6d55c",
    "red": "#ef7a6c",
    "purple": "#b394dc",
    "blue": "#6db4ea",
}
_WAVE: Final = 'fill="none" stroke="#fff" stroke-width="3"'
_PENGUIN: Final = (
    '<path d="M25 11c-7 0-9 7-9 13l-5 11 5-2c0 9 3 13 9 13s9-4 9-13l5 2-5-11c0-6-2-13-9-13z"'
    f' fill="{INK}"/>'
    '<ellipse cx="25" cy="34" rx="6" ry="10.5" fill="#fff"/>'
    '<circle cx="22" cy="18" r="1.4" fill="#fff"/><circle cx="28" cy="18" r="1.4" fill="#fff"/>'
    '<path d="M22 21h6l-3 4zM18 48l3-4 3 4zM26 48l3-4 3 4z" fill="#f08a1d"/>'
)


def _card(canvas: Canvas, colour: str | None, x: float, y: float, scale: float = 1) -> None:
    frame = f'<rect width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="6" stroke="{INK}"'
    if colour is None:
        waves = "".join(f"M7 {y}q7-7 14 0t14 0" for y in (16, 27, 38))
        art = f'{frame} fill="#c9d6df"/><path d="{waves}" {_WAVE}/>'
    else:
        letter = f'<text x="3" y="15" font-size="15" {BOLD} fill="{INK}">{colour[0].upper()}</text>'
        art = f'{frame} fill="{_FILLS[colour]}"/>{_PENGUIN}{letter}'
    canvas.stamp(colour or "back", art, x, y, scale)


def paint(position: pp.State | pp.View, names: Sequence[str]) -> str:
    canvas = Canvas(_WIDTH)
    canvas.text(_MARGIN, 26, heading(position), 15, style=BOLD)
    y = _pyramid(canvas, position, 42) + 14
    for seat, name in enumerate(names):
        y = _seat(canvas, position, seat, name, y)
    for colour in position.face_up:
        canvas.text(_MARGIN, y + 22, "Set aside, face up:", colour=FAINT)
        _card(canvas, colour, 150, y, 0.66)
        y += 44
    return canvas.finished(y + 2, heading(position))


def _pyramid(canvas: Canvas, position: pp.State | pp.View, top: float) -> float:
    legal, width = legal_places(position), len(position.rows)
    cells = (
        {(0, -1): (None, "left"), (0, width): (None, "right")}
        if width
        else {(0, -0.5): (None, "start")}
    )
    shown: dict[tuple[int, float], tuple[str | None, str]] = {
        spot: cell for spot, cell in cells.items() if cell[1] in legal
    }
    for row, cards in enumerate(position.rows):
        for column, card in enumerate(cards):
            if card or f"{row + 1}.{column + 1}" in legal:
                shown[row, column] = card, f"{row + 1}.{column + 1}"
    height = 1 + max([row for row, _ in shown], default=0)
    for (row, at), (card, place) in shown.items():
        x = _WIDTH / 2 + (at + (row - width) / 2) * _ACROSS + 2
        y = top + (height - 1 - row) * _UP
        if card:
            _card(canvas, card, x, y)
        else:
            canvas.box(x + 1, y + 1, _CARD_WIDTH - 2, _CARD_HEIGHT - 2, f'fill="none" {LEGAL}')
            canvas.text(x + _CARD_WIDTH / 2, y + 30, place, 12, ACCENT, CENTRED)
    canvas.box(_MARGIN, top + height * _UP, _WIDTH - 2 * _MARGIN, 9, 'fill="#cfe6f3"')
    return top + height * _UP + 9


def _seat(canvas: Canvas, position: pp.State | pp.View, seat: int, name: str, y: float) -> float:
    moving = seat == pp.to_move(position)
    status = "to play, " if moving else "dropped out, " if position.dropped_out(seat) else ""
    points = counted(pp.scores(position)[seat], "point")
    canvas.seat(_MARGIN, y + 12, seat, name, moving, status + points)
    seen = isinstance(position, pp.State) or position.seat == seat
    hand = position.hand(seat) if seen else [None] * position.hand_sizes[seat]
    for index, colour in enumerate(hand):
        _card(canvas, colour, _MARGIN + 30 * index, y + 19, 0.66)
    y += 64 if hand else 26
    if lacks := position.lacks(seat):
        canvas.text(_MARGIN, y + 4, f"has no {listed(lacks, 'or')}", 11, FAINT)
        y += 14
    return y

"""The pyramid and the hands. Each card shows its colour's letter as well as the colour."""

from collections.abc import Sequence
from typing import Final

from tablelaw import penguin_party as pp
from tablelaw._core.canvas import ACCENT, BOLD, CENTRED, FAINT, INK, LEGAL, Canvas
from tablelaw._core.kit import Mark
from tablelaw._core.names import counted, listed

from .text import heading, legal_places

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


def paint(position: pp.State | pp.View, names: Sequence[str], mark: Mark | None) -> str:
    canvas = Canvas(_WIDTH)
    canvas.text(_MARGIN, 26, heading(position), 15, style=BOLD)
    y = _pyramid(canvas, position, 42, mark) + 14
    for seat, name in enumerate(names):
        bottom = _seat(canvas, position, seat, name, y)
        if mark and pp.scores(mark.before)[seat] != pp.scores(position)[seat]:
            canvas.mark(_WIDTH - 170, y - 2, 162, 19)
        y = y + 78 if mark and mark.in_series else bottom
    for colour in position.face_up:
        canvas.text(_MARGIN, y + 22, "Set aside, face up:", colour=FAINT)
        _card(canvas, colour, 150, y, 0.66)
        y += 44
    return canvas.finished(y + 2, heading(position))


def _spot(place: str) -> tuple[int, int] | None:
    row, dot, column = place.partition(".")
    return (int(row) - 1, int(column) - 1) if dot else None


def _most_rows(position: pp.State | pp.View) -> int:
    plays = pp.all_actions(position.players, position.rules)
    spots = [_spot(play.place) for play in plays if isinstance(play, pp.Play)]
    return 1 + max(spot[0] for spot in spots if spot)


def _pyramid(canvas: Canvas, position: pp.State | pp.View, top: float, mark: Mark | None) -> float:
    legal, width = legal_places(position), len(position.rows)
    spots = {"left": (0, -1.0), "right": (0, width), "start": (0, (width - 1) / 2)}
    lying = {}
    for row, cards in enumerate(position.rows):
        for column, card in enumerate(cards):
            spots[place := f"{row + 1}.{column + 1}"], lying[place] = (row, column), card
    shown = [place for place in spots if lying.get(place) or place in legal]
    height = 1 + max([spots[place][0] for place in shown], default=0)
    if mark and (mark.in_series or mark.refused):
        height = _most_rows(position) if mark.in_series else max(height, 2)

    def corner(row: int, at: float) -> tuple[float, float]:
        return _WIDTH / 2 + (at + (row - width) / 2) * _ACROSS + 2, top + (height - 1 - row) * _UP

    for place in shown:
        x, y = corner(*spots[place])
        if lying.get(place):
            _card(canvas, lying[place], x, y)
        else:
            canvas.box(x + 1, y + 1, _CARD_WIDTH - 2, _CARD_HEIGHT - 2, f'fill="none" {LEGAL}')
            canvas.text(x + _CARD_WIDTH / 2, y + 30, place, 12, ACCENT, CENTRED)
    if mark and isinstance(play := mark.action, pp.Play):
        landed = {} if mark.refused else {"right": f"1.{width}", "left": "1.1", "start": "1.1"}
        x, y = corner(*(_spot(play.place) or spots[landed.get(play.place, play.place)]))
        x, y = min(max(x, 2), _WIDTH - _ACROSS), min(max(y, top), top + (height - 1) * _UP)
        _card(canvas, play.colour, x, y)
        canvas.mark(x, y, _CARD_WIDTH, _CARD_HEIGHT, mark.refused)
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

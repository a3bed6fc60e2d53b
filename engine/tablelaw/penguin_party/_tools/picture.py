"""The pyramid and the hands. Each card shows its colour's letter as well as the colour."""

from collections.abc import Sequence
from typing import Final

from tablelaw import penguin_party as pp
from tablelaw._core.canvas import ACCENT, CENTRED, FAINT, LEGAL, MARGIN, RIGHT, Canvas, Picture
from tablelaw._core.kit import Mark
from tablelaw._core.names import counted, listed

from .artwork import HEIGHT, WIDTH, art
from .text import heading, legal_places

_PICTURE_WIDTH: Final = 456
_INNER_WIDTH: Final = _PICTURE_WIDTH - 2 * MARGIN
_ACROSS, _UP = WIDTH + 4, HEIGHT + 2
_SEAT_HEIGHT, _GAP = 66, 6
_IN_HAND: Final = 0.76  # the scale of a card that is not in the pyramid
_ROWS_IN_REACH: Final = 9  # a refused card that is further off is not drawn


def paint(position: pp.State | pp.View, names: Sequence[str], mark: Mark | None) -> Picture:
    parts = [_pyramid(position, mark), _hands(position, names, mark)]
    for colour in position.face_up:
        parts.append(aside := Canvas("set aside", 40))
        aside.text(MARGIN, 24, "Set aside, face up:", colour=FAINT)
        _card(aside, colour, 140, 2, _IN_HAND)
    return Picture(heading(position), "", _PICTURE_WIDTH, parts, rises=True)


def _card(canvas: Canvas, colour: str | None, x: float, y: float, scale: float = 1) -> None:
    canvas.stamp(colour or "back", art(colour), x, y, scale)


def _spot(place: str, width: int) -> tuple[int, float]:
    """The row and column of a place, counted from 0, over a bottom row of this width."""
    row, dot, column = place.partition(".")
    if dot:
        return int(row) - 1, int(column) - 1
    return 0, {"left": -1, "right": width, "start": (width - 1) / 2}[place]


def _pyramid(position: pp.State | pp.View, mark: Mark | None) -> Canvas:
    width = len(position.rows)
    cards = {
        f"{row}.{column}": card
        for row, in_row in enumerate(position.rows, 1)
        for column, card in enumerate(in_row, 1)
        if card
    }
    places = [*cards, *sorted(legal_places(position))]
    marked = _marked_place(mark, width)
    rows = 1 + max([_spot(place, width)[0] for place in (*places, *marked)], default=0)
    canvas = Canvas("pyramid", rows * _UP + 22)

    def corner(place: str) -> tuple[float, float]:
        row, column = _spot(place, width)
        x = _PICTURE_WIDTH / 2 + (column + (row - width) / 2) * _ACROSS + 2
        return x, 10 + (rows - 1 - row) * _UP

    canvas.box(MARGIN, 10 + rows * _UP, _INNER_WIDTH, 8, 'fill="#bfdff1"')
    for place in places:
        x, y = corner(place)
        if place in cards:
            _card(canvas, cards[place], x, y)
        else:
            canvas.box(x + 1, y + 1, WIDTH - 2, HEIGHT - 2, f'fill="none" {LEGAL}')
            canvas.text(x + WIDTH / 2, y + HEIGHT / 2 + 5, place, 13, ACCENT, CENTRED)
    if mark and marked:
        x, y = corner(marked[0])
        if mark.refused:
            shift = 7 * (marked[0] in cards)  # so that the card in its way still shows
            x, y = x + 2 * shift, y - shift
            _card(canvas, mark.action.colour, x, y)
        canvas.mark(x, y, WIDTH, HEIGHT, mark.refused)
    return canvas


def _marked_place(mark: Mark | None, width: int) -> list[str]:
    """Where the card now lies, or where it was refused, if that is on the picture."""
    if not (mark and isinstance(play := mark.action, pp.Play)):
        return []
    if not mark.refused:
        return [{"right": f"1.{width}", "left": "1.1", "start": "1.1"}.get(play.place, play.place)]
    row, column = _spot(play.place, width)
    if not (0 <= row < _ROWS_IN_REACH and column < _ROWS_IN_REACH):
        return []
    from_centre = abs(column + (row - width + 1) / 2) * _ACROSS
    return [play.place] * (from_centre + _ACROSS / 2 <= _PICTURE_WIDTH / 2)


def _hands(position: pp.State | pp.View, names: Sequence[str], mark: Mark | None) -> Canvas:
    columns = 1 if position.players < 4 else 2  # more players hold fewer cards
    canvas = Canvas("hands", -(-position.players // columns) * _SEAT_HEIGHT + 4)
    width = (_INNER_WIDTH + _GAP) / columns - _GAP
    for seat, name in enumerate(names):
        x, y = MARGIN + seat % columns * (width + _GAP), 2 + seat // columns * _SEAT_HEIGHT
        box, moving = (x, y, width, _SEAT_HEIGHT - _GAP + 1), seat == pp.to_move(position)
        canvas.box(*box, f'fill="{"#fbe9d7" if moving else "#f0eee6"}"')
        canvas.player(x + 4, y + 17, seat, name, width - 76, moving)
        points = pp.scores(position)[seat]
        canvas.text(x + width - 6, y + 17, counted(points, "point"), style=RIGHT)
        _hand(canvas, position, seat, x + 4, y + 24, width - 10)
        if mark and pp.scores(mark.before)[seat] != points:
            canvas.mark(*box)
    return canvas


def _hand(
    canvas: Canvas, position: pp.State | pp.View, seat: int, x: float, y: float, room: float
) -> None:
    if position.dropped_out(seat):
        letters = [colour[0].upper() for colour in position.lacks(seat)]
        canvas.text(x + room, y + 13, "dropped out", 13, FAINT, RIGHT)
        canvas.text(x + room, y + 29, f"no {listed(letters or ['place'], 'or')}", 13, FAINT, RIGHT)
        room -= 96
    seen = isinstance(position, pp.State) or position.seat == seat
    hand = position.hand(seat) if seen else [None] * position.hand_sizes[seat]
    step = min(WIDTH * _IN_HAND + 2, (room - WIDTH * _IN_HAND) / max(len(hand) - 1, 1))
    for index, colour in enumerate(hand):
        _card(canvas, colour, round(x + index * step, 1), y, _IN_HAND)

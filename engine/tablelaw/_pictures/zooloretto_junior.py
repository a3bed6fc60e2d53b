"""The trucks and the zoos."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.names import counted
from tablelaw._pictures.canvas import ACCENT, BOLD, CENTRED, FAINT, INK, LEGAL, Canvas
from tablelaw._pictures.tiles import SIZE, art
from tablelaw.zooloretto_junior._enclosures import ENCLOSURE_SIZE
from tablelaw.zooloretto_junior._text import heading, legal_places, pile
from tablelaw.zooloretto_junior._trucks import truck_size

_MARGIN: Final = 12
_STEP: Final = SIZE + 3
_COLUMN: Final = 3 * _STEP + 9
_WIDTH: Final = 3 * _COLUMN + 2 * _MARGIN - 6
_BARN_ROW: Final = 8
_WHEEL: Final = f'<circle r="5" fill="{INK}"/>'


def paint(position: zj.State | zj.View, names: Sequence[str]) -> str:
    canvas, legal = Canvas(_WIDTH), legal_places(position)
    canvas.text(_MARGIN, 26, heading(position), 15, style=BOLD)
    canvas.text(_MARGIN, 44, pile(position), 12, FAINT)
    for number, tiles in enumerate(position.trucks):
        x, y = _MARGIN + number % 3 * _COLUMN, 52 + number // 3 * 74
        label, size = f"truck {number + 1}", truck_size(position.players, number)
        if tiles is None:
            canvas.text(x + 2, y + 11, f"{label}: taken", 11, FAINT)
        else:
            for axle in (13, size * _STEP - 10):
                canvas.stamp("wheel", _WHEEL, x + axle, y + 66)
            _place(canvas, x, y, label, tiles, size, "#e5d3b3", label in legal)
    slot = len(position.trucks)
    if position.waiting:
        x, y = _MARGIN + slot % 3 * _COLUMN, 52 + slot // 3 * 74
        _place(canvas, x, y, "waiting", position.waiting, len(position.waiting), "#fff", False)
    bottom: float = 52 + (slot // 3 + 1) * 74 + 4
    for seat, name in enumerate(names):
        bottom = _zoo(
            canvas, position, seat, name, bottom, legal if seat == position.active_seat else set()
        )
    return canvas.finished(bottom, heading(position))


def _frame(
    canvas: Canvas, x: float, y: float, label: str, size: tuple[int, int], fill: str, legal: bool
) -> None:
    canvas.text(x + 2, y + 11, label, 11, ACCENT if legal else FAINT, BOLD * legal)
    style = f'fill="{fill}" {LEGAL * legal}'.strip()
    canvas.box(x, y + 15, size[0] * _STEP + 3, size[1] * _STEP + 3, style)


def _place(
    canvas: Canvas,
    x: float,
    y: float,
    label: str,
    tiles: Sequence[str],
    room: int,
    fill: str,
    legal: bool,
) -> None:
    _frame(canvas, x, y, label, (min(room, 3), -(-room // 3)), fill, legal)
    for index in range(room):
        left, top = x + 3 + index % 3 * _STEP, y + 18 + index // 3 * _STEP
        if index < len(tiles):
            canvas.stamp(tiles[index], art(tiles[index]), left, top)
        else:
            canvas.box(left, top, SIZE, SIZE, 'fill="#fff" opacity=".45"')


def _zoo(
    canvas: Canvas, position: zj.State | zj.View, seat: int, name: str, y: float, legal: set[str]
) -> float:
    moving = seat == position.active_seat and position.phase != "over"
    canvas.box(_MARGIN, y, _WIDTH - 2 * _MARGIN, 1, 'fill="#d8d4c8"')
    status = "to play, " if moving else "has a truck, " if position.took_truck(seat) else ""
    points = counted(zj.scores(position)[seat], "point")
    canvas.seat(_MARGIN, y + 18, seat, name, moving, status + points)
    zoo = position.zoo(seat)
    for number, tiles in enumerate(zoo.enclosures):
        label, x = f"enclosure {number + 1}", _MARGIN + number * _COLUMN
        _place(canvas, x, y + 22, label, tiles, ENCLOSURE_SIZE, "#cfe3bd", label in legal)
    y += 136
    barn = Counter(zoo.barn)
    if not barn and "barn" not in legal:
        return y + 10
    rows = max(-(-len(barn) // _BARN_ROW), 1)
    _frame(
        canvas,
        _MARGIN,
        y,
        "barn",
        (min(len(barn), _BARN_ROW) or 1, rows),
        "#e9c9bd",
        "barn" in legal,
    )
    for index, (tile, count) in enumerate(barn.items()):
        left, top = _MARGIN + 3 + index % _BARN_ROW * _STEP, y + 18 + index // _BARN_ROW * _STEP
        canvas.stamp(tile, art(tile), left, top)
        if count > 1:
            canvas.box(left + 26, top - 2, 20, 13, f'fill="{INK}"')
            canvas.text(left + 36, top + 8, f"\u00d7{count}", 10, "#fff", CENTRED)
    return y + 28 + rows * _STEP

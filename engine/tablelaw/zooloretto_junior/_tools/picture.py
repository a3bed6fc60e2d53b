"""The trucks and the zoos."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from tablelaw import zooloretto_junior as zj
from tablelaw._core.canvas import (
    ACCENT,
    BOLD,
    CENTRED,
    FAINT,
    INK,
    LEGAL,
    MARGIN,
    RIGHT,
    Canvas,
    Picture,
)
from tablelaw._core.kit import Mark
from tablelaw._core.names import counted
from tablelaw._core.seats import turn_name

from .artwork import FACE_DOWN, SIZE, WHEEL, art
from .text import heading, legal_places, pile, place_of

_Box: TypeAlias = tuple[float, float, float, float]
_STEP: Final = SIZE + 3
_COLUMN: Final = 3 * _STEP + 9
_INNER_WIDTH: Final = 3 * _COLUMN - 6
_LABEL: Final = 18  # the height of the line above a place
_BARN_ROW: Final = 9


def paint(position: zj.State | zj.View, names: Sequence[str], mark: Mark | None) -> Picture:
    painter = _Painter(position, mark or Mark(position))
    parts = list(painter.road())
    for seat, name in enumerate(names):
        parts += [painter.enclosures(seat, name), painter.barn(seat)]
    return Picture(heading(position), pile(position), _INNER_WIDTH + 2 * MARGIN, parts)


class _Painter:
    def __init__(self, position: zj.State | zj.View, mark: Mark) -> None:
        self._now, self._then, self._action = position, mark.before, mark.action
        self._mover = mark.before.active_seat if mark.seat is None else mark.seat
        self._legal = legal_places(position)
        goal = "barn" if isinstance(mark.action, zj.Discard) else place_of(mark.action)
        self._refused = goal if mark.refused else None

    def road(self) -> Iterator[Canvas]:
        """Two rows. The second has any further trucks, and then the waiting tiles."""
        rows = Canvas("trucks", 76), Canvas("waiting", 76)
        for number in range(count := len(self._now.trucks)):
            self._truck(rows[number // 3], MARGIN + number % 3 * _COLUMN, number)
        x, waiting = MARGIN + count % 3 * _COLUMN, self._now.waiting
        box = (x, _LABEL, _COLUMN - 6, _STEP + 3)
        _place(rows[1], box, "waiting", 'fill="#f0eee6"')
        step = min(_STEP, 2 * _STEP / max(len(waiting) - 1, 1))  # a baby can make a fourth
        _tiles(rows[1], box, waiting, self._then.waiting, len(waiting), across=4, step=step)
        if self._now.phase == "reveal":
            rows[1].stamp("face-down", FACE_DOWN, x + 3, _LABEL + 3)
            if self._then.phase != "reveal":
                rows[1].mark(x + 3, _LABEL + 3, SIZE, SIZE)
        yield from rows

    def _truck(self, canvas: Canvas, x: float, number: int) -> None:
        label, tiles = f"truck {number + 1}", self._now.trucks[number]
        size = self._now.truck_sizes[number]
        box = (x, _LABEL, size * _STEP + 3, _STEP + 3)
        if tiles is None:
            _place(canvas, box, f"{label}: taken", 'fill="none" stroke="#d8d4c8"')
        else:
            for axle in (13, size * _STEP - 10):
                canvas.stamp("wheel", WHEEL, x + axle, _LABEL + _STEP + 4)
            _place(canvas, box, label, 'fill="#e5d3b3"', label in self._legal)
            _tiles(canvas, box, tiles, self._then.trucks[number] or (), size)
        if label == self._refused:
            canvas.mark(*box, refused=True)

    def enclosures(self, seat: int, name: str) -> Canvas:
        canvas = Canvas(f"{turn_name(seat)}'s enclosures", 140, seat, seat == self._mover)
        moving = seat == self._now.active_seat and self._now.phase != "over"
        status = "to play, " if moving else "has a truck, " if self._now.took_truck(seat) else ""
        points = counted(zj.scores(self._now)[seat], "point").replace("-", "\u2212")
        canvas.player(MARGIN, 20, seat, name, _INNER_WIDTH - 170, moving)
        canvas.text(MARGIN + _INNER_WIDTH, 20, status + points, style=RIGHT)
        room = len(self._now.rules.enclosure_points)
        for number, tiles in enumerate(self._now.enclosures[seat]):
            label = f"enclosure {number + 1}"
            box = (MARGIN + number * _COLUMN, 24 + _LABEL, _COLUMN - 6, 2 * _STEP + 3)
            _place(canvas, box, label, 'fill="#cfe3bd"', moving and label in self._legal)
            _tiles(canvas, box, tiles, self._then.enclosures[seat][number], room)
            if seat == self._mover and label == self._refused:
                canvas.mark(*box, refused=True)
        return canvas

    def barn(self, seat: int) -> Canvas:
        """A pile for each kind of tile, and then a faded copy of the tile that has just left."""
        now, then = Counter(self._now.barns[seat]), Counter(self._then.barns[seat])
        piles = [*now.items(), *[(tile, 0) for tile in then - now]]
        box = (MARGIN, _LABEL, _INNER_WIDTH, max(-(-len(piles) // _BARN_ROW) * _STEP + 3, 20))
        claimed_from = isinstance(self._action, zj.Claim) and self._action.opponent == seat
        label = f"{turn_name(seat)}'s barn"
        canvas = Canvas(label, _LABEL + box[3] + 8, seat, seat == self._mover or claimed_from)
        legal = seat == self._now.active_seat and "barn" in self._legal
        _place(canvas, box, label, 'fill="#ecd0c5"', legal)
        for index, (tile, count) in enumerate(piles):
            x = MARGIN + 3 + index % _BARN_ROW * (_STEP + 2.25)
            y = _LABEL + 3 + index // _BARN_ROW * _STEP
            canvas.stamp(tile, art(tile), x, y, faded=not count)
            if not count or count > then[tile]:
                canvas.mark(x, y, SIZE, SIZE)
            if count > 1:
                canvas.box(x + 25, y - 2, 22, 14, f'fill="{INK}"')
                canvas.text(x + 36, y + 9, f"\u00d7{count}", 12, "#fff", CENTRED)
        if seat == self._mover and self._refused == "barn":
            canvas.mark(*box, refused=True)
        return canvas


def _place(canvas: Canvas, box: _Box, label: str, style: str, legal: bool = False) -> None:
    canvas.text(box[0] + 2, box[1] - 4, label, 13, ACCENT if legal else FAINT, BOLD * legal)
    canvas.box(*box, f"{style} {LEGAL * legal}".strip())


def _tiles(
    canvas: Canvas,
    box: _Box,
    now: Sequence[str],
    then: Sequence[str],
    room: int,
    across: int = 3,
    step: float = _STEP,
) -> None:
    """The tiles and the empty spaces of a place, with a mark on each tile that is new."""
    new = Counter(now) - Counter(then)
    for index in range(room):
        x, y = box[0] + 3 + index % across * step, box[1] + 3 + index // across * _STEP
        if index >= len(now):
            canvas.box(x, y, SIZE, SIZE, 'fill="#fff" opacity=".45"')
            continue
        canvas.stamp(now[index], art(now[index]), x, y)
        if now[index:].count(now[index]) <= new[now[index]]:
            canvas.mark(x, y, SIZE, SIZE)

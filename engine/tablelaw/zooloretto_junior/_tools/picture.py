"""The trucks and the zoos."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.canvas import ACCENT, BOLD, CENTRED, FAINT, INK, LEGAL, Canvas
from tablelaw._core.kit import Mark
from tablelaw._core.names import counted

from .artwork import SIZE, art
from .text import heading, legal_places, pile, place_of

_MARGIN: Final = 12
_STEP: Final = SIZE + 3
_COLUMN: Final = 3 * _STEP + 9
_WIDTH: Final = 3 * _COLUMN + 2 * _MARGIN - 6
_BARN_ROW: Final = 9
_WHEEL: Final = f'<circle r="5" fill="{INK}"/>'


def paint(position: zj.State | zj.View, names: Sequence[str], mark: Mark | None) -> str:
    painter, before = _Painter(position, mark), mark.before if mark else position
    painter.text(_MARGIN, 26, heading(position), 15, style=BOLD)
    painter.text(_MARGIN, 44, pile(position), 12, FAINT)
    for number, tiles in enumerate(position.trucks):
        x, y = _MARGIN + number % 3 * _COLUMN, 52 + number // 3 * 74
        label, size = f"truck {number + 1}", position.truck_sizes[number]
        if tiles is None:
            painter.text(x + 2, y + 11, f"{label}: taken", 11, FAINT)
            continue
        for axle in (13, size * _STEP - 10):
            painter.stamp("wheel", _WHEEL, x + axle, y + 66)
        painter.frame(x, y, label, size, 1, "#e5d3b3", label)
        painter.tiles(x, y, tiles, before.trucks[number] or (), size, across=3)
    slot, waiting = len(position.trucks), position.waiting
    if waiting:
        x, y = _MARGIN + slot % 3 * _COLUMN, 52 + slot // 3 * 74
        painter.frame(x, y, "waiting", len(waiting), 1, "#fff", "")
        painter.tiles(x, y, waiting, before.waiting, len(waiting), across=4)
    bottom: float = 52 + (slot // 3 + 1) * 74 + 4
    for seat, name in enumerate(names):
        bottom = painter.zoo(seat, name, bottom, before.zoo(seat))
    return painter.finished(bottom, heading(position))


class _Painter(Canvas):
    def __init__(self, position: zj.State | zj.View, mark: Mark | None) -> None:
        super().__init__(_WIDTH)
        self._position, self._legal = position, legal_places(position)
        self._is_steady = mark and mark.in_series
        self._refused = place_of(mark.action) if mark and mark.refused else None
        self._frames: list[tuple[float, float, float, float]] = []

    def frame(
        self, x: float, y: float, label: str, across: int, down: int, fill: str, place: str
    ) -> None:
        """`place` names it if the mover could choose it."""
        legal, box = place in self._legal, (x, y + 15, across * _STEP + 3, down * _STEP + 3)
        self.text(x + 2, y + 11, label, 11, ACCENT if legal else FAINT, BOLD * legal)
        self.box(*box, f'fill="{fill}" {LEGAL * legal}'.strip())
        self._frames += [box] * (place == self._refused)

    def tiles(
        self, x: float, y: float, now: Sequence[str], then: Sequence[str], room: int, across: int
    ) -> None:
        new = Counter(now) - Counter(then)
        for index in range(room):
            left, top = x + 3 + index % across * _STEP, y + 18 + index // across * _STEP
            if index >= len(now):
                self.box(left, top, SIZE, SIZE, 'fill="#fff" opacity=".45"')
                continue
            self.stamp(now[index], art(now[index]), left, top)
            if now[index:].count(now[index]) <= new[now[index]]:
                self.mark(left, top, SIZE, SIZE)

    def zoo(self, seat: int, name: str, y: float, then: zj.Zoo) -> float:
        position, zoo = self._position, self._position.zoo(seat)
        moving = seat == position.active_seat and position.phase != "over"
        self.box(_MARGIN, y, _WIDTH - 2 * _MARGIN, 1, 'fill="#d8d4c8"')
        status = "to play, " if moving else "has a truck, " if position.took_truck(seat) else ""
        points = counted(zj.scores(position)[seat], "point")
        self.seat(_MARGIN, y + 18, seat, name, moving, status + points)
        room = len(position.rules.enclosure_points)
        for number, tiles in enumerate(zoo.enclosures):
            label, x = f"enclosure {number + 1}", _MARGIN + number * _COLUMN
            self.frame(x, y + 22, label, 3, 2, "#cfe3bd", label * moving)
            self.tiles(x, y + 22, tiles, then.enclosures[number], room, across=3)
        y, barn = y + 136, Counter(zoo.barn)
        if not (barn or self._is_steady or (moving and "barn" in self._legal)):
            return y + 10
        across, down = min(len(barn), _BARN_ROW) or 1, max(-(-len(barn) // _BARN_ROW), 1)
        self.frame(_MARGIN, y, "barn", across, down, "#e9c9bd", "barn" * moving)
        for index, (tile, count) in enumerate(barn.items()):
            left, top = _MARGIN + 3 + index % _BARN_ROW * _STEP, y + 18 + index // _BARN_ROW * _STEP
            self.stamp(tile, art(tile), left, top)
            if count > then.barn.count(tile):
                self.mark(left, top, SIZE, SIZE)
            if count > 1:
                self.box(left + 26, top - 2, 20, 13, f'fill="{INK}"')
                self.text(left + 36, top + 8, f"\u00d7{count}", 10, "#fff", CENTRED)
        if len(zoo.barn) < len(then.barn):
            self.mark(_MARGIN, y + 15, across * _STEP + 3, down * _STEP + 3)
        return y + 28 + down * _STEP

    def finished(self, height: float, title: str) -> str:
        for box in self._frames:  # last, so that the cross lies on the tiles
            self.mark(*box, refused=True)
        return super().finished(height, title)

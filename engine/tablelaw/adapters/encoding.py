"""Actions as numbers, and views as vectors of small counts. It reads nothing but a view."""

from collections.abc import Iterable, Iterator
from typing import Any, Final, SupportsIndex

from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import integer
from tablelaw._games import as_game
from tablelaw.penguin_party._pieces import EMPTY
from tablelaw.penguin_party._pyramid import bottom_limit
from tablelaw.zooloretto_junior._pieces import tile_counts

__all__ = ["Encoding"]

_PHASES: Final = ("choose", "reveal", "load", "place", "bonus", "over")
_Parts = Iterator[tuple[str, Iterable[int]]]


class Encoding:
    """`actions[n]` is action number n. `layout` gives the slice of each part of an observation."""

    HIGHEST: Final = 36  # no entry of an observation is larger

    def __init__(self, game: AnyGame | str, players: SupportsIndex, rules: Any = None) -> None:
        self._name = as_game(game).NAME
        self.start = self.game.new_game(players, self.game.Rules() if rules is None else rules)
        self.actions = self.game.all_actions(players, self.start.rules)
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, values in _parts(self.game.view(self.start, 0)):
            self.layout[name] = slice(self.size, self.size + len(list(values)))
            self.size = self.layout[name].stop

    @property
    def game(self) -> AnyGame:
        return as_game(self._name)

    def action(self, number: SupportsIndex) -> Any:
        if not 0 <= (index := integer(number, "an action")) < len(self.actions):
            raise ValueError(f"actions are numbered from 0 to {len(self.actions) - 1}, not {index}")
        return self.actions[index]

    def legal(self, view: Any) -> list[int]:
        """The numbers of the legal actions, in ascending order."""
        return sorted([self._numbers[action] for action in self.game.legal_actions(view)])

    def observation(self, view: Any) -> list[int]:
        return [int(value) for _, values in _parts(view) for value in values]

    def rewards(self, view: Any) -> list[float]:
        """One point, shared equally among the winners. All 0 until the end."""
        winners = self.game.winners(view)
        return [(seat in winners) / max(len(winners), 1) for seat in range(view.players)]


def _one_hot(value: object, values: Iterable[object]) -> list[bool]:
    return [value == each for each in values]


def _parts(view: Any) -> _Parts:
    if not isinstance(view, pp.View | zj.View):
        raise TypeError(f"an observation is made from a view, not this {type(view).__name__}")
    yield "seat", _one_hot(view.seat, range(view.players))
    yield from _penguin_party(view) if isinstance(view, pp.View) else _zooloretto_junior(view)


def _penguin_party(view: pp.View) -> _Parts:
    rows, cards = bottom_limit(view.players), range(len(pp.COLOURS))
    padded = [(*row, *[EMPTY] * rows) for row in (*view._pyramid, *[()] * rows)]
    cells = [cell for row in range(rows) for cell in padded[row][: rows - row]]
    yield "turn", _one_hot(pp.to_move(view), range(view.players))
    yield "round", [view.round]
    yield "pyramid", [bit for cell in cells for bit in _one_hot(cell, cards)]
    yield "hand", view._hand
    yield "face_up", view._face_up
    yield "hand_sizes", view.hand_sizes
    yield "lacks", [bit for lacks in view._lacks for bit in lacks]
    yield "points", pp.scores(view)


def _zooloretto_junior(view: zj.View) -> _Parts:
    pens, species = [pen for zoo in view._enclosures for pen in zoo], range(len(zj.SPECIES))
    yield "turn", _one_hot(None if view.phase == "over" else view.active_seat, range(view.players))
    yield "phase", _one_hot(view.phase, _PHASES)
    yield "waiting", tile_counts(view._waiting)
    yield "trucks", [count for truck in view._trucks for count in tile_counts(truck or ())]
    yield "trucks_taken", [truck is None for truck in view._trucks]
    yield "took_truck", view._out
    yield "enclosures", [n for pen in pens for n in (*_one_hot(pen.species, species), *pen.kinds)]
    yield "barns", [count for barn in view._barns for count in barn]
    yield "unseen", view._unseen
    yield "removed", view._removed

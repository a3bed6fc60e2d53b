"""Turns the scenarios into games, and adds whole games steered towards rare events."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._conform.clues import Script, played_out
from tablelaw._conform.zooloretto_junior.scenarios import SCENARIOS
from tablelaw.zooloretto_junior._tiles import END_STACK
from tablelaw.zooloretto_junior._trucks import truck_size

_GAMES: Final = 3
_MOST_TRIES: Final = 150


def scripts(counts: Sequence[int], rules: zj.Rules, rng: Random) -> Iterator[Script]:
    start = zj.new_game(3 if 3 in counts else counts[0], rules)
    for scenario in SCENARIOS:
        yield Script(start.players, played_out(zj, start, rng, _Director(scenario, start))[0])
    rare: list[Callable[[list[Any], zj.State], bool]] = [
        *[lambda _actions, _end: True] * _GAMES,
        lambda _, end: len(end.unseen) == END_STACK - 1,
        lambda actions, end: END_STACK in _face_down_at_round_ends(actions, end),
        lambda _, end: len(zj.winners(end)) > 1,
        lambda actions, _: any(isinstance(a, zj.Claim) and "baby" in a.tile for a in actions),
    ]
    for players in counts:
        for number, wanted in enumerate(rare):
            for _ in range(_MOST_TRIES):
                style = _keen(rng) if number else lambda _: None
                actions, end = played_out(zj, zj.new_game(players, rules), rng, style)
                if wanted(actions, end):
                    break
            yield Script(players, actions)


def _face_down_at_round_ends(actions: list[Any], end: zj.State) -> Iterator[int]:
    left, takes = len(zj.new_game(end.players, end.rules).unseen), 0
    for action in actions:
        left -= isinstance(action, zj.Reveal)
        takes += isinstance(action, zj.Take)
        if isinstance(action, zj.Take) and takes % end.players == 0:
            yield left


def _keen(rng: Random) -> Callable[[zj.State], Any]:
    """Fills trucks and enclosures, and is dealt what it collects, so that bonuses are common."""

    def choose(state: zj.State) -> Any:
        legal = zj.legal_actions(state)
        if state.phase == "reveal":
            pen = rng.choice(state._enclosures[state.active_seat])
            tiles = [t for t in range(4 * pen.species, 4 * pen.species + 3) if state._unseen[t]]
            return zj.Reveal(zj.TILES[rng.choice(tiles)]) if pen.species >= 0 and tiles else None
        if rng.random() < 0.15:
            return None
        if state.phase == "place":
            pens = [sum(pen.kinds) for pen in state._enclosures[state.active_seat]]
            goals: Any = legal
            return max(goals, key=lambda a: -1 if a.enclosure is None else pens[a.enclosure])
        if state.phase == "bonus":
            return next((action for action in legal if "baby" in str(action)), None)
        own = zj.Load(state.active_seat) if state.phase == "load" else zj.Take(state.active_seat)
        return next((action for action in (zj.Draw(), own) if action in legal), None)

    return choose


class _Director:
    """Loads the trucks so that the first seat gets the scenario's tiles, and others the rest."""

    def __init__(self, scenario: str, start: zj.State) -> None:
        in_play = dict(zip(zj.SPECIES, start.rules.species or (), strict=False))

        def cast(text: str) -> str:
            parts = [word.partition("-") for word in text.split()]
            return " ".join(in_play.get(name, name) + dash + sex for name, dash, sex in parts)

        own, _, theirs = scenario.partition("|")
        self._theirs, self._places, self._bonuses = cast(theirs).split(), list[Any](), {}
        for step in own.split(","):
            tile, *rest = step.split()
            if tile in ("claim", "discard"):
                self._bonuses[len(self._places)] = zj.parse_action(cast(step))
            else:
                name, _, times = tile.partition("*")
                self._places += [zj.parse_action(cast(f"place {name} {rest[0]}"))] * int(times or 1)
        self._filler = cast("alpaca")
        self._starring = tuple({place.tile.split("-")[0] for place in self._places})
        self._placed, self._loaded = 0, 0
        self._loads: list[tuple[str, int]] = []
        self._own_truck: int | None = None

    def __call__(self, state: zj.State) -> Any:
        seat, legal = state.active_seat, zj.legal_actions(state)
        if state.phase == "choose" and not any(state._out) and not any(state._trucks):
            self._plan_round(state)
        if state.phase == "reveal":
            return zj.Reveal(self._loads[0][0])
        if state.phase == "load":
            return zj.Load(self._loads.pop(0)[1])
        if state.phase == "choose" and self._loads:
            return zj.Draw()
        if state.phase == "choose":
            others = [n for n in range(len(state._trucks)) if n != self._own_truck]
            return zj.Take(others[seat - 1] if seat else self._own_truck or 0)
        if state.phase == "bonus":
            return bonus if (bonus := self._bonuses.get(self._placed)) in legal else zj.Decline()
        if seat == 0 and self._placed < self._loaded and self._places[self._placed] in legal:
            self._placed += 1
            return self._places[self._placed - 1]
        return zj.Place(state.waiting[0], None)

    def _plan_round(self, state: zj.State) -> None:
        trucks = range(len(state._trucks))
        own = [place.tile for place in self._places[self._loaded : self._loaded + 3]]
        self._loaded += len(own)
        self._own_truck = trucks[-1] if len(own) > 1 else 0
        reserved = [*own, *[place.tile for place in self._places[self._loaded :]], *self._theirs]
        # The first seat's filler and the starring species are kept back for as long as possible.
        spare = sorted(
            (Counter(state.unseen) - Counter(reserved)).elements(),
            key=lambda tile: (tile == self._filler, tile.startswith(self._starring)),
        )
        self._loads = [(tile, self._own_truck) for tile in own or [spare.pop()]]
        for truck in trucks:
            for _ in range(0 if truck == self._own_truck else truck_size(state.players, truck)):
                for_theirs = self._theirs and truck == (1 if self._own_truck == 0 else 0)
                self._loads.append(((self._theirs if for_theirs else spare).pop(0), truck))

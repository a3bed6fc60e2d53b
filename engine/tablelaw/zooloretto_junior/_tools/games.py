"""Games for `conform`: the scenarios, and whole games steered towards rare events."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.playouts import played_out

from .._enclosures import species_in
from .._pieces import sort_of
from .._tiles import END_STACK
from .._trucks import truck_size
from .bot import is_between_rounds
from .scenarios import AT_EVERY_SEAT, SCENARIOS

_MOST_TRIES: Final = 100


def directed_games(start: zj.State, rng: Random, in_full: bool) -> Iterator[list[zj.Action]]:
    casts = [(scenario, 0) for scenario in SCENARIOS if in_full]
    casts += [(AT_EVERY_SEAT[seat % 2], seat) for seat in range(start.players)]
    for scenario, seat in casts:
        *earlier, own = scenario.split(">")
        actions, state = list[zj.Action](), start
        for director in [_Director(part, start, (seat + 1) % start.players) for part in earlier]:
            actions, state = played_out(zj, start, rng, director, director.is_done)
        yield actions + played_out(zj, state, rng, _Director(own, start, seat))[0]
    for left in (END_STACK, END_STACK - 1):  # a round ends on each side of the end stack
        yield _first(start, rng, lambda state, n=left: len(state.unseen) == n)  # type: ignore[misc]
    yield _first(start, rng, lambda state: len(zj.winners(state)) > 1)


def _first(start: zj.State, rng: Random, wanted: Callable[[zj.State], bool]) -> list[zj.Action]:
    """A game in which a round ends in such a state."""

    def is_found(state: zj.State) -> bool:
        return (state.phase == "over" or is_between_rounds(state)) and wanted(state)

    for _ in range(_MOST_TRIES):
        actions, state = played_out(zj, start, rng, lambda _: None, is_found)
        if is_found(state):
            break
    return actions + played_out(zj, state, rng, _keen(rng))[0]


def steered_game(start: zj.State, rng: Random) -> list[zj.Action]:
    return played_out(zj, start, rng, _keen(rng))[0]


def _keen(rng: Random) -> Callable[[zj.State], Any]:
    """Fills trucks and enclosures, and is dealt what it collects, so that bonuses are common."""

    def choose(state: zj.State) -> Any:
        legal = zj.legal_actions(state)
        if state.phase == "reveal":
            species = species_in(rng.choice(state.enclosures[state.active_seat]))
            tiles = [tile for tile in dict.fromkeys(state.unseen) if sort_of(tile) == species]
            return zj.Reveal(rng.choice(tiles)) if tiles else None
        if rng.random() < 0.15:
            return None
        if state.phase == "place":
            pens = [len(pen) for pen in state.enclosures[state.active_seat]]
            goals: Any = legal
            return max(goals, key=lambda a: -1 if a.enclosure is None else pens[a.enclosure])
        if state.phase == "bonus":
            return next((action for action in legal if "baby" in str(action)), None)
        own = zj.Load(state.active_seat) if state.phase == "load" else zj.Take(state.active_seat)
        return next((action for action in (zj.Draw(), own) if action in legal), None)

    return choose


class _Director:
    """Loads the trucks so that one seat gets the scenario's tiles, and the others the rest."""

    def __init__(self, scenario: str, start: zj.State, star: int) -> None:
        in_play = dict(zip(zj.SPECIES, start.rules.species or (), strict=False))
        in_play |= {"P2": f"P{(star + 1) % start.players + 1}"}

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
        self._filler, self._star = cast("alpaca"), star
        self._starring = tuple({place.tile.split("-")[0] for place in self._places})
        self._placed, self._loaded = 0, 0
        self._loads: list[tuple[str, int]] = []
        self._own_truck: int | None = None

    def __call__(self, state: zj.State) -> Any:
        seat, legal = (state.active_seat - self._star) % state.players, zj.legal_actions(state)
        if is_between_rounds(state):
            self._plan_round(state)
        if state.phase == "reveal":
            return zj.Reveal(self._loads[0][0])
        if state.phase == "load":
            return zj.Load(self._loads.pop(0)[1])
        if state.phase == "choose" and self._loads:
            return zj.Draw()
        if state.phase == "choose":
            others = [n for n in range(len(state.trucks)) if n != self._own_truck]
            return zj.Take(others[seat - 1] if seat else self._own_truck or 0)
        if state.phase == "bonus":
            return bonus if (bonus := self._bonuses.get(self._placed)) in legal else zj.Decline()
        if seat == 0 and self._placed < self._loaded and self._places[self._placed] in legal:
            self._placed += 1
            return self._places[self._placed - 1]
        return zj.Place(state.waiting[0], None)

    def is_done(self, state: zj.State) -> bool:
        return self._placed == len(self._places) and is_between_rounds(state)

    def _plan_round(self, state: zj.State) -> None:
        trucks = range(len(state.trucks))
        own = [place.tile for place in self._places[self._loaded : self._loaded + 3]]
        self._loaded += len(own)
        self._own_truck = trucks[-1] if len(own) > 1 else 0
        reserved = [*own, *[place.tile for place in self._places[self._loaded :]], *self._theirs]
        # The star's filler and the starring species are kept back for as long as possible.
        spare = sorted(
            (Counter(state.unseen) - Counter(reserved)).elements(),
            key=lambda tile: (tile == self._filler, tile.startswith(self._starring)),
        )
        self._loads = [(tile, self._own_truck) for tile in own or [spare.pop()]]
        for truck in trucks:
            for _ in range(0 if truck == self._own_truck else truck_size(state.players, truck)):
                for_theirs = self._theirs and truck == (1 if self._own_truck == 0 else 0)
                self._loads.append(((self._theirs if for_theirs else spare).pop(0), truck))

"""A changed copy of a state: `attrs.evolve`, spelled out so that mypyc can compile it."""

from tablelaw._core.counts import Counts
from tablelaw._core.seats import Turn
from tablelaw.penguin_party._pieces import ColourSet, Pyramid
from tablelaw.penguin_party._pyramid import Openings
from tablelaw.penguin_party._state import State


def evolve(
    state: State,
    turn: Turn,
    pyramid: Pyramid,
    openings: Openings,
    playable: ColourSet,
    lacks: tuple[ColourSet, ...],
    points: tuple[int, ...],
    hands: tuple[Counts, ...],
) -> State:
    new = object.__new__(State)
    object.__setattr__(new, "rules", state.rules)
    object.__setattr__(new, "round", state.round)
    object.__setattr__(new, "_turn", turn)
    object.__setattr__(new, "_pyramid", pyramid)
    object.__setattr__(new, "_openings", openings)
    object.__setattr__(new, "_playable", playable)
    object.__setattr__(new, "_lacks", lacks)
    object.__setattr__(new, "_points", points)
    object.__setattr__(new, "_hands", hands)
    object.__setattr__(new, "_aside", state._aside)
    return new

"""Positions and zoos described by hand."""

from collections.abc import Iterable, Sequence
from typing import get_args

import attrs

from tablelaw._core.counts import Counts, tally
from tablelaw._core.errors import RuleError
from tablelaw._core.names import listed, quoted, unknown
from tablelaw._core.reports import ScoreSheet, as_violations, refuse_any
from tablelaw._core.seats import integer, seat_at

from ._explain import itemised
from ._game import new_game
from ._invariants import box, supply_clause, unaccounted, unborn_babies, violations, zoo_faults
from ._options import DEFAULT_RULES, Rules
from ._pieces import (
    BABY,
    EACH_TILE,
    EMPTY_ENCLOSURE,
    NO_SPECIES,
    SPECIES,
    TILES,
    Enclosure,
    kind_of,
    packed_tiles,
    species_of,
    tile_counts,
)
from ._state import Phase, State, Zoo

TileNames = str | Iterable[str]


def position(
    *,
    zoos: Sequence[Zoo],
    trucks: Sequence[TileNames | None] | None = None,
    turn: int = 0,
    phase: Phase = "choose",
    waiting: TileNames = (),
    took_truck: Iterable[int] = (),
    unseen: TileNames | None = None,
    removed: TileNames | None = None,
    rules: Rules = DEFAULT_RULES,
) -> State:
    """A state from its description. One that breaks an invariant raises `RuleError`.

    `zoos` has one entry for each seat. A truck that has been taken is `None`, and its taker is
    among the seats in `took_truck`. Tiles that are not mentioned are face down; if `unseen` is
    given, they have left the game. So have the missing babies of the pairs in the enclosures.
    """
    start, zoos = new_game(len(zoos), rules), list(map(_as_zoo, zoos))
    if phase not in get_args(Phase):
        raise ValueError(unknown("phase", phase, get_args(Phase)))
    takers = {seat_at(start.players, seat) for seat in took_truck}
    state = attrs.evolve(
        start,
        phase=phase,
        active_seat=0 if phase == "over" else integer(turn, "the seat to move"),
        waiting=packed_tiles(waiting),
        trucks=start._trucks
        if trucks is None
        else tuple(None if truck is None else packed_tiles(truck) for truck in trucks),
        out=tuple(seat in takers for seat in range(start.players)),
        enclosures=tuple(tuple(map(_packed_enclosure, zoo.enclosures)) for zoo in zoos),
        barns=tuple(_counts(zoo.barn) for zoo in zoos),
        unseen=_counts(unseen or ()),
        removed=_counts(removed or ()),
    )
    state = attrs.evolve(state, unborn=unborn_babies(state))
    face_down, gone = list(state._unseen), list(state._removed)
    for tile, missing in zip(EACH_TILE, unaccounted(state), strict=True):
        if unseen is None and kind_of(tile) != BABY:
            face_down[tile] = max(missing, 0)
        elif removed is None:
            gone[tile] = max(missing, 0)
    state = attrs.evolve(state, unseen=tuple(face_down), removed=tuple(gone))
    refuse_any(violations(state))
    return state


def score_zoo(zoo: Zoo, rules: Rules = DEFAULT_RULES) -> ScoreSheet:
    """The itemised score of a zoo. One that cannot be built from the box raises `RuleError`."""
    enclosures = tuple(map(_packed_enclosure, _as_zoo(zoo).enclosures))
    refuse_any(as_violations(zoo_faults(enclosures)))
    used = _counts([name for names in (*zoo.enclosures, zoo.barn) for name in names])
    for tile, supply in zip(EACH_TILE, box(SPECIES), strict=True):
        if used[tile] > supply:
            raise RuleError(supply_clause(tile), f"the box has only {supply} {TILES[tile]} tiles")
    return itemised(enclosures, _counts(zoo.barn), rules)


def _as_zoo(zoo: object) -> Zoo:
    if not isinstance(zoo, Zoo):
        raise TypeError(f"a zoo is written Zoo(enclosures, barn), not {quoted(zoo)}")
    return zoo


def _counts(names: TileNames) -> Counts:
    return tile_counts(packed_tiles(names))


def _packed_enclosure(names: TileNames) -> Enclosure:
    tiles = packed_tiles(names)
    species = sorted({species_of(tile) for tile in tiles} - {NO_SPECIES})
    if len(species) > 1:
        raise RuleError("ZJ-4.2", f"{listed([SPECIES[s] for s in species])} share an enclosure")
    kinds = tally([kind_of(tile) for tile in tiles], range(len(EMPTY_ENCLOSURE.kinds)))
    return Enclosure(species[0] if species else NO_SPECIES, kinds)

"""Positions and zoos described by hand."""

from collections.abc import Iterable, Sequence
from typing import get_args

import attrs

from tablelaw._core.counts import Counts, tally
from tablelaw._core.errors import RuleError
from tablelaw._core.lists import in_any_order, in_order
from tablelaw._core.names import listed, quoted, unknown
from tablelaw._core.reports import ScoreSheet, as_violations, refuse_any
from tablelaw._core.seats import integer, seat_at

from ._explain import itemised
from ._game import new_game
from ._invariants import (
    box,
    missed_births,
    supply_clause,
    unaccounted,
    unborn_babies,
    violations,
    zoo_faults,
)
from ._options import DEFAULT_RULES, Rules
from ._pieces import (
    BABY,
    EACH_TILE,
    EMPTY_ENCLOSURE,
    NO_SPECIES,
    SPECIES,
    TILES,
    Enclosure,
    Trucks,
    kind_of,
    packed_tiles,
    species_of,
    tile_counts,
)
from ._state import Phase, State, Zoo
from ._tiles import SPECIES_LEFT_OUT, species_clause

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
    zoos = list(map(_as_zoo, in_order(zoos, "the zoos", "[Zoo(['wolf']), Zoo()]")))
    start = new_game(len(zoos), rules)
    if phase not in get_args(Phase):
        raise ValueError(unknown("phase", phase, get_args(Phase)))
    takers = _takers(start.players, took_truck)
    state = attrs.evolve(
        start,
        phase=phase,
        active_seat=0 if phase == "over" else integer(turn, "the seat to move"),
        waiting=packed_tiles(waiting),
        trucks=start._trucks if trucks is None else _packed_trucks(trucks),
        out=tuple(seat in takers for seat in range(start.players)),
        enclosures=tuple(tuple(map(_packed_enclosure, zoo.enclosures)) for zoo in zoos),
        barns=tuple(_counts(zoo.barn) for zoo in zoos),
        unseen=_counts(() if unseen is None else unseen),
        removed=_counts(() if removed is None else removed),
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
    """The itemised score of a zoo. One that no game under these rules has raises `RuleError`."""
    Rules._require(rules)
    enclosures = tuple(map(_packed_enclosure, _as_zoo(zoo).enclosures))
    refuse_any(as_violations([*zoo_faults(enclosures), *missed_births(enclosures)]))
    species = SPECIES if rules.species is None else rules.species
    players = players_with(species)
    used = _counts([name for names in (*zoo.enclosures, zoo.barn) for name in names])
    for tile, supply in zip(EACH_TILE, box(species), strict=True):
        if used[tile] and not supply:
            message = f"the {SPECIES[species_of(tile)]} tiles are not in this game"
            raise RuleError(species_clause(players), message)
        if used[tile] > supply:
            raise RuleError(supply_clause(tile), f"the box has only {supply} {TILES[tile]} tiles")
    return itemised(enclosures, _counts(zoo.barn), rules)


def players_with(species: Sequence[str]) -> int:
    """The number of players who use this many species."""
    for players, left_out in SPECIES_LEFT_OUT.items():
        if len(species) == len(SPECIES) - left_out:
            return players
    raise RuleError("ZJ-2.1", f"a game has 4 to 7 species, not {len(species)}")


def _takers(players: int, took_truck: Iterable[int]) -> list[int]:
    given = in_any_order(took_truck, "took_truck", "the seats [0, 2]")
    seats = [seat_at(players, seat) for seat in given]
    if len(set(seats)) < len(seats):
        raise ValueError("took_truck names a seat twice; it lists seats, not a flag for each")
    return seats


def _packed_trucks(trucks: Sequence[TileNames | None]) -> Trucks:
    given = in_order(trucks, "the trucks", "['wolf pond', '', None]")
    return tuple(None if truck is None else packed_tiles(truck) for truck in given)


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

"""Positions and zoos described by hand."""

from collections.abc import Iterable, Sequence

import attrs

from tablelaw._core.errors import RuleError
from tablelaw._core.lists import in_any_order, in_order
from tablelaw._core.names import quoted, unknown
from tablelaw._core.piles import less, together
from tablelaw._core.reports import ScoreSheet, as_violations, refuse_any
from tablelaw._core.seats import integer, seat_at

from ._census import all_pairs, box, enclosure_faults, every_tile
from ._explain import itemised
from ._game import new_game
from ._invariants import violations
from ._options import DEFAULT_RULES, Rules
from ._pieces import SPECIES, TILES, Trucks, baby_of, is_baby, pile_from, sort_of
from ._state import PHASES, Phase, State, Zoo
from ._tiles import PLAYERS, species_clause, species_needed, supply_clause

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
    if phase not in PHASES:
        raise ValueError(unknown("phase", phase, PHASES))
    takers = _takers(start.players, took_truck)
    state = attrs.evolve(
        start,
        phase=phase,
        active_seat=0 if phase == "over" else integer(turn, "the seat to move"),
        waiting=pile_from(waiting),
        trucks=start.trucks if trucks is None else _trucks_from(trucks),
        has_truck=tuple(seat in takers for seat in range(start.players)),
        enclosures=tuple(zoo.enclosures for zoo in zoos),
        barns=tuple(zoo.barn for zoo in zoos),
        unseen=pile_from(() if unseen is None else unseen),
        removed=pile_from(() if removed is None else removed),
    )
    born = tuple(baby_of(name) for name in SPECIES for _ in range(all_pairs(state, name)))
    state = attrs.evolve(state, unborn=less(start.unborn, born, TILES))
    missing = less(start.unseen + start.unborn, every_tile(state), TILES)
    if unseen is None:
        state = attrs.evolve(state, unseen=tuple(tile for tile in missing if not is_baby(tile)))
        missing = tuple(filter(is_baby, missing))
    if removed is None:
        state = attrs.evolve(state, removed=missing)
    refuse_any(violations(state))
    return state


def score_zoo(zoo: Zoo, rules: Rules = DEFAULT_RULES) -> ScoreSheet:
    """The itemised score of a zoo. One that no game under these rules has raises `RuleError`."""
    Rules._require(rules)
    refuse_any(as_violations(enclosure_faults(_as_zoo(zoo).enclosures)))
    species = SPECIES if rules.species is None else rules.species
    players, supply = players_with(species), box(species)
    used = together([*zoo.enclosures, zoo.barn])
    for tile in TILES:
        if tile in used and tile not in supply:
            message = f"the {sort_of(tile)} tiles are not in this game"
            raise RuleError(species_clause(players), message)
        if used.count(tile) > supply.count(tile):
            message = f"the box has only {supply.count(tile)} {tile} tiles"
            raise RuleError(supply_clause(tile), message)
    return itemised(zoo.enclosures, zoo.barn, rules)


def players_with(species: Sequence[str]) -> int:
    """The number of players who use this many species."""
    for players in PLAYERS:
        if len(species) == species_needed(players):
            return players
    raise RuleError("ZJ-2.1", f"a game has 4 to 7 species, not {len(species)}")


def _takers(players: int, took_truck: Iterable[int]) -> list[int]:
    given = in_any_order(took_truck, "took_truck", "the seats [0, 2]")
    seats = [seat_at(players, seat) for seat in given]
    if len(set(seats)) < len(seats):
        raise ValueError("took_truck names a seat twice; it lists seats, not a flag for each")
    return seats


def _trucks_from(trucks: Sequence[TileNames | None]) -> Trucks:
    given = in_order(trucks, "the trucks", "['wolf pond', '', None]")
    return tuple(None if truck is None else pile_from(truck) for truck in given)


def _as_zoo(zoo: object) -> Zoo:
    if not isinstance(zoo, Zoo):
        raise TypeError(f"a zoo is written Zoo(enclosures, barn), not {quoted(zoo)}")
    return zoo

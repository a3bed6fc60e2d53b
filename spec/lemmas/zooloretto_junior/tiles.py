"""Sections 1 and 2: the tiles in play, the draw, and what a seat may know."""

from itertools import combinations
from random import Random
from typing import Annotated, Any

from spec.checker.lemma import integers, lemma, tuples
from spec.checker.terms import (
    Answers,
    assume,
    attempt,
    only_changed,
    opaques,
    plus,
    put,
    same,
    stand_in,
    summarised,
)
from spec.lemmas.zooloretto_junior.terms import (
    BABY,
    NAMES,
    PLAYERS,
    SPECIES,
    SPECIES_USED,
    TILES,
    TRUCK_SIZES,
    EachTile,
    Natural,
    is_animal,
    keeps_the_tiles_and_advances,
    kind,
    seats,
)
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior._pieces import with_tile, without_tile
from tablelaw.zooloretto_junior._tiles import check_players, is_last_round

Tile = Annotated[int, integers(0, 30)]
RNG = Random(0)
CHOICES = [None, *[chosen for count in range(8) for chosen in combinations(SPECIES, count)]]


@lemma("ZJ-1.1")
def two_to_five_may_play(players: Annotated[int, integers(-99, 99)]) -> bool:
    """post: _"""
    _, refusal = attempt(check_players, players)
    return refusal == (None if 2 <= players <= 5 else "ZJ-1.1")


@lemma(
    *("ZJ-1.1", "ZJ-1.2", "ZJ-1.3", "ZJ-1.4", "ZJ-1.5", "ZJ-2.1", "ZJ-2.2", "ZJ-2.3", "ZJ-3.1"),
    *("ZJ-9.1", "ZJ-9.2"),
    players=range(8),
    chosen=CHOICES,
)
def a_game_begins_with_the_species_in_play_face_down_and_all_else_empty(
    players: int, chosen: tuple[str, ...] | None
) -> bool:
    """post: _"""
    options: Any = {"claim": "any-tile", "homeless_baby": "any-enclosure"}
    state, refusal = attempt(zj.new_game, players, zj.Rules(species=chosen, **options))
    if players not in PLAYERS:
        return refusal == "ZJ-1.1"
    species = SPECIES[: SPECIES_USED[players]] if chosen is None else chosen
    if len(species) != SPECIES_USED[players]:
        return refusal == ("ZJ-9.1" if players == 2 else "ZJ-2.1")
    animals = [count if name in species else 0 for name in SPECIES for count in (7, 2, 2, 0)]
    return only_changed(
        stand_in(zj.State),
        state,
        rules=zj.Rules(species=species, **options),
        phase="choose",
        active_seat=0,
        waiting=(),
        trucks=[()] * len(TRUCK_SIZES[players]),
        out=[False] * players,
        enclosures=[[(-1, [0] * 7)] * 3] * players,
        barns=[[0] * 31] * players,
        unseen=[*animals, 3, 3, 3],
        unborn=[2 if name in species else 0 for name in SPECIES],
        removed=[0] * 31,
    )


@lemma(
    *("ZJ-1.2", "ZJ-1.3", "ZJ-1.4", "ZJ-2.1", "ZJ-3.2", "ZJ-9.1"),
    players=PLAYERS,
    tile=TILES,
    in_play=(False, True),
    left=range(8),
)
def a_revealed_tile_comes_from_those_face_down(
    players: int, tile: int, in_play: bool, left: int
) -> bool:
    """post: _"""
    species = [name for name in SPECIES if NAMES[tile].startswith(name) == in_play]
    before = stand_in(
        zj.State,
        rules=zj.Rules(species=species),
        phase="reveal",
        waiting=(),
        out=opaques("out", players),
        unseen=put(opaques("unseen", 31), tile, left),
    )
    after, refusal = attempt(zj.apply, before, zj.Reveal(NAMES[tile]))
    if left > 0:
        unseen = plus(before._unseen, tile, -1)
        exact = only_changed(before, after, phase="load", waiting=(tile,), unseen=unseen)
        return exact and keeps_the_tiles_and_advances(before, after)
    if kind(tile) == BABY or not is_animal(tile):
        return refusal == ("ZJ-1.3" if is_animal(tile) else "ZJ-1.4")
    return refusal == ("ZJ-1.2" if in_play else "ZJ-9.1" if players == 2 else "ZJ-2.1")


@lemma("ZJ-2.2")
def each_face_down_tile_has_one_of_the_numbers_that_chance_picks_from(
    unseen: EachTile, number: Natural
) -> bool:
    """post: _"""
    assume(number < sum(unseen))
    picking = Answers(number)
    with summarised(zj, below=picking):
        revealed = zj.sample_chance(stand_in(zj.State, phase="reveal", unseen=unseen), RNG)
    first = sum(unseen[: NAMES.index(revealed.tile)])
    last = first + unseen[NAMES.index(revealed.tile)] - 1
    return all([picking.asked(sum(unseen), RNG), first <= number, number <= last])


@lemma("ZJ-2.2", "ZJ-7.3")
def the_last_round_begins_when_fewer_than_fifteen_are_face_down(unseen: EachTile) -> bool:
    """post: _"""
    return is_last_round(unseen) == (sum(unseen) < 15)


@lemma("ZJ-2.2", players=PLAYERS, seat=seats)
def a_view_is_the_state_and_neither_knows_the_next_tile(players: int, seat: int) -> bool:
    """post: _"""
    state = stand_in(zj.State, out=opaques("out", players))
    view = zj.view(state, seat)
    return view.seat == seat and only_changed(state, zj.resample(view, RNG))


@lemma("ZJ-3.2", "ZJ-4.1", held=range(4))
def a_tile_joins_or_leaves_a_pile_and_no_other_does(
    held: int,
    pile: Annotated[tuple[int, ...], tuples(integers(0, 30), "held")],
    tile: Tile,
    any_tile: Tile,
) -> bool:
    """post: _"""
    assume(all([pile[at] <= pile[at + 1] for at in range(held - 1)]))
    more = with_tile(pile, tile)
    before, after = [sum([each == any_tile for each in tiles]) for tiles in (pile, more)]
    in_order = all([more[at] <= more[at + 1] for at in range(held)])
    return all(
        [after == before + (tile == any_tile), in_order, same(without_tile(more, tile), pile)]
    )

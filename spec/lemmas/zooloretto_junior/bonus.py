"""Section 6: earning the bonus, and using it."""

from itertools import product
from typing import Any

from spec.checker.lemma import lemma
from spec.checker.terms import (
    Answers,
    attempt,
    only_changed,
    opaque,
    opaques,
    plus,
    put,
    same,
    stand_in,
    summarised,
)
from spec.lemmas.zooloretto_junior.terms import (
    CLAIMS,
    NAMES,
    PLAYERS,
    TILES,
    is_animal,
    keeps_the_tiles_and_advances,
    own,
    seats,
)
from tablelaw import zooloretto_junior as zj

RULES = {claim: zj.Rules.from_options({"claim": claim}) for claim in CLAIMS}
EITHER = (False, True)


@lemma(
    *("ZJ-4.1", "ZJ-6.1"),
    players=PLAYERS,
    seat=seats,
    number=range(3),
    tile=TILES,
    full=EITHER,
    usable=EITHER,
)
def a_placed_tile_that_fills_an_enclosure_earns_a_bonus_if_there_is_one_to_use(
    players: int, seat: int, number: int, tile: int, full: bool, usable: bool
) -> bool:
    """It comes after any birth, and before the other tiles.

    post: _
    """
    others, zoo = opaques("waiting", 2), opaques("enclosure", 3)
    before = stand_in(zj.State, phase="place", active_seat=seat, waiting=(tile, *others))
    housed = stand_in(zj.State, phase="place", enclosures=own(players, seat, "zoo", zoo))
    housing, filling, carrying_on = Answers(housed), Answers(full), Answers("carried on")
    listing = Answers(["a bonus"] * usable)
    with summarised(zj, house=housing, is_full=filling, bonuses=listing, carry_on=carrying_on):
        after: Any = zj.apply(before, zj.Place(NAMES[tile], number))
    if not (housing.asked(before, tile, number, others) and filling.asked(zoo[number])):
        return False
    if full and usable:
        return listing.asked(housed) and only_changed(housed, after, phase="bonus")
    return after == "carried on" and carrying_on.asked(housed)


@lemma(
    *("ZJ-6.1", "ZJ-6.2", "ZJ-6.4"),
    players=PLAYERS,
    seat=seats,
    holder=seats,
    tile=TILES,
    claim=CLAIMS,
    fitting=list(product(EITHER, repeat=3)),
    count=(0, 1, 7),
)
def a_tile_in_a_barn_is_listed_to_discard_if_ones_own_and_to_claim_if_it_fits(
    players: int,
    seat: int,
    holder: int,
    tile: int,
    claim: str,
    fitting: tuple[bool, ...],
    count: int,
) -> bool:
    """post: _"""
    barns = put(((0,) * 31,) * players, holder, plus((0,) * 31, tile, count))
    state = stand_in(
        zj.State,
        rules=RULES[claim],
        phase="bonus",
        active_seat=seat,
        out=opaques("out", players),
        enclosures=own(players, seat, "zoo", (0, 1, 2)),
        barns=barns,
    )
    with summarised(zj, fits=lambda number, asked: asked == tile and fitting[number]):
        listed = list(map(str, zj.legal_actions(state)))
    wanted = []
    if count and holder == seat:
        wanted = [f"discard {NAMES[tile]}"]
    elif count and (is_animal(tile) or claim == "any-tile"):
        wanted = [f"claim P{holder + 1} {NAMES[tile]} {n + 1}" for n in range(3) if fitting[n]]
    return listed == [*wanted, "decline"]


@lemma(
    *("ZJ-4.4", "ZJ-6.1", "ZJ-6.2", "ZJ-6.3"),
    players=PLAYERS,
    seat=seats,
    opponent=lambda players: range(-1, players + 1),
    tile=TILES,
    claim=CLAIMS,
    count=range(8),
    goal=(None, 0, 1, 2),
)
def a_claim_houses_a_tile_from_an_opponents_barn_and_earns_no_bonus(
    players: int, seat: int, opponent: int, tile: int, claim: str, count: int, goal: int | None
) -> bool:
    """post: _"""
    barn, barns = put(opaques("barn", 31), tile, count), opaques("barns", players)
    if opponent in range(players):
        barns = put(barns, opponent, barn)
    before = stand_in(zj.State, rules=RULES[claim], phase="bonus", active_seat=seat, barns=barns)
    housing, carrying_on = Answers(opaque("housed")), Answers("carried on")
    with summarised(zj, house=housing, carry_on=carrying_on):
        result, refusal = attempt(zj.apply, before, zj.Claim(NAMES[tile], opponent, goal))
    is_opponent = opponent != seat and opponent in range(players)
    if not (
        is_opponent and count and goal is not None and (is_animal(tile) or claim == "any-tile")
    ):
        return refusal == "ZJ-6.2"
    [(taken, *arguments)] = housing.calls
    barns = put(barns, opponent, plus(barn, tile, -1))
    return (
        only_changed(before, taken, phase="place", barns=barns)
        and same(arguments, [tile, goal, before._waiting])
        and carrying_on.asked(housing.answer)
        and result == "carried on"
    )


@lemma("ZJ-4.4", "ZJ-6.1", "ZJ-6.4", players=PLAYERS, seat=seats, tile=TILES, count=range(8))
def a_discard_takes_a_tile_from_ones_own_barn_out_of_the_game(
    players: int, seat: int, tile: int, count: int
) -> bool:
    """post: _"""
    barn, removed = put(opaques("barn", 31), tile, count), opaques("removed", 31)
    barns, carrying_on = own(players, seat, "barns", barn), Answers("carried on")
    before = stand_in(zj.State, phase="bonus", active_seat=seat, barns=barns, removed=removed)
    with summarised(zj, carry_on=carrying_on):
        result, refusal = attempt(zj.apply, before, zj.Discard(NAMES[tile]))
    if count == 0:
        return refusal == "ZJ-6.4"
    [(after,)] = carrying_on.calls
    barns, removed = put(barns, seat, plus(barn, tile, -1)), plus(removed, tile, 1)
    return (
        result == "carried on"
        and only_changed(before, after, phase="place", barns=barns, removed=removed)
        and keeps_the_tiles_and_advances(before, after)
    )


@lemma("ZJ-6.1")
def a_bonus_may_be_declined() -> bool:
    """post: _"""
    before = stand_in(zj.State, phase="bonus")
    with summarised(zj, carry_on=lambda state: [state]):
        result: Any = zj.apply(before, zj.Decline())
    exact = only_changed(before, result[0], phase="place")
    return exact and keeps_the_tiles_and_advances(before, result[0])

"""Section 3: drawing, loading and taking."""

from typing import Any

from spec.checker.lemma import lemma
from spec.checker.terms import (
    Answers,
    attempt,
    only_changed,
    opaque,
    opaques,
    put,
    stand_in,
    summarised,
)
from spec.lemmas.zooloretto_junior.terms import (
    PLAYERS,
    TRUCK_SIZES,
    keeps_the_tiles_and_advances,
    loads,
    seats,
    truck,
)
from tablelaw import zooloretto_junior as zj


def numbers(players: int) -> range:
    return range(-2, len(TRUCK_SIZES[players]) + 2)


def one_truck(players: int, number: int, load: int | None) -> tuple[Any, ...]:
    """The trucks, of which only this one is known, if it exists."""
    trucks = opaques("a truck", len(TRUCK_SIZES[players]))
    return put(trucks, number, truck(number, load)) if number in range(len(trucks)) else trucks


@lemma(
    *("ZJ-3.1", "ZJ-3.2", "ZJ-3.3", "ZJ-3.4", "ZJ-3.5", "ZJ-3.6", "ZJ-9.2"),
    players=PLAYERS,
    filled=loads,
)
def a_player_may_draw_if_a_truck_has_room_and_take_one_that_is_not_empty(
    players: int, filled: tuple[int | None, ...]
) -> bool:
    """So a truck on the table always leaves a move, and a drawn tile always has a truck.

    post: _
    """
    trucks, out = tuple(map(truck, range(5), filled)), opaques("out", players)
    choosing = stand_in(zj.State, phase="choose", trucks=trucks, out=out)
    loading = stand_in(zj.State, phase="load", trucks=trucks, out=out)
    on_table = [(number, load) for number, load in enumerate(filled) if load is not None]
    roomy = [f"load {n + 1}" for n, load in on_table if load < TRUCK_SIZES[players][n]]
    choices = ["draw"] * bool(roomy) + [f"take {n + 1}" for n, load in on_table if load > 0]
    drawn, refusal = attempt(zj.apply, choosing, zj.Draw())
    return all(
        [
            list(map(str, zj.legal_actions(choosing))) == choices,
            list(map(str, zj.legal_actions(loading))) == roomy,
            bool(choices) == bool(on_table),
            refusal == (None if roomy else "ZJ-3.6"),
            not roomy or only_changed(choosing, drawn, phase="reveal"),
            not roomy or keeps_the_tiles_and_advances(choosing, drawn),
        ]
    )


@lemma(
    *("ZJ-3.1", "ZJ-3.2", "ZJ-3.3", "ZJ-9.2"),
    players=PLAYERS,
    number=numbers,
    load=(None, 0, 1, 2, 3),
)
def loading_puts_the_tile_on_a_truck_with_room_and_passes_the_turn(
    players: int, number: int, load: int | None
) -> bool:
    """post: _"""
    trucks, tile = one_truck(players, number, load), opaque("tile")
    out = opaques("out", players)
    before = stand_in(zj.State, phase="load", waiting=(tile,), trucks=trucks, out=out)
    passing = Answers(opaque("next seat"))
    with summarised(zj, next_seat=passing, with_tile=lambda tiles, new: (*tiles, new)):
        after, refusal = attempt(zj.apply, before, zj.Load(number))
    if number not in range(len(trucks)) or load is None:
        return refusal == "ZJ-3.2"
    if load >= TRUCK_SIZES[players][number]:
        return refusal == ("ZJ-9.2" if players == 2 else "ZJ-3.3")
    trucks = put(trucks, number, (*trucks[number], tile))
    return (
        passing.asked(before.active_seat, out)
        and only_changed(
            before, after, phase="choose", active_seat=passing.answer, waiting=(), trucks=trucks
        )
        and keeps_the_tiles_and_advances(before, after)
    )


@lemma(
    *("ZJ-3.4", "ZJ-3.5", "ZJ-3.7"),
    players=PLAYERS,
    seat=seats,
    number=numbers,
    load=(None, 0, 1, 2, 3),
)
def taking_a_truck_puts_the_player_out_with_its_tiles_to_place(
    players: int, seat: int, number: int, load: int | None
) -> bool:
    """post: _"""
    trucks, out = one_truck(players, number, load), opaques("out", players)
    before = stand_in(
        zj.State, phase="choose", active_seat=seat, waiting=(), trucks=trucks, out=out
    )
    after, refusal = attempt(zj.apply, before, zj.Take(number))
    if number not in range(len(trucks)) or load is None:
        return refusal == "ZJ-3.4"
    if load == 0:
        return refusal == "ZJ-3.5"
    return only_changed(
        before,
        after,
        phase="place",
        waiting=trucks[number],
        trucks=put(trucks, number, None),
        out=put(out, seat, True),
    ) and keeps_the_tiles_and_advances(before, after)

"""Sections 3 and 7: what is due, who moves next, and when a round and the game end."""

from itertools import combinations_with_replacement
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
    stand_in,
    summarised,
)
from spec.lemmas.zooloretto_junior.terms import (
    CLAIMS,
    HOMES,
    NAMES,
    PHASES,
    PLAYERS,
    SPECIES,
    SPECIES_USED,
    TILES,
    TRUCK_SIZES,
    EachSeat,
    EachTile,
    census,
    measure,
    seats,
)
from tablelaw import CHANCE
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior._rounds import carry_on, end_round, next_seat

DUE = {
    "choose": ("ZJ-3.1", ["draw", "take 1"]),
    "reveal": ("ZJ-3.2", ["reveal wolf"]),
    "load": ("ZJ-3.2", ["load 1"]),
    "place": ("ZJ-4.1", ["place wolf 1"]),
    "bonus": ("ZJ-6.1", ["claim P1 wolf 1", "discard wolf", "decline"]),
}
STEPS = ("draw", "take", "reveal", "load", "place", "claim", "discard")


@lemma(
    *("ZJ-3.1", "ZJ-3.2", "ZJ-3.7", "ZJ-4.1", "ZJ-6.1", "ZJ-7.4"),
    players=PLAYERS,
    phase=PHASES,
    mover=seats,
    seat=lambda players: [None, "chance", *range(-1, players + 1)],
    is_out=(False, True),
    text=[None, *[text for _, texts in DUE.values() for text in texts]],
)
def an_action_is_taken_only_when_it_is_due(
    players: int, phase: str, mover: int, seat: Any, is_out: bool, text: str | None
) -> bool:
    """post: _"""
    out = opaques("out", players)
    if seat in range(players):
        out = put(out, seat, is_out)
    state = stand_in(zj.State, phase=phase, active_seat=mover, out=out)
    action: Any = text and zj.parse_action(text)
    with summarised(zj, **dict.fromkeys([*STEPS, "carry_on"], Answers("done"))):
        result, refusal = attempt(zj.apply, state, action, CHANCE if seat == "chance" else seat)
    if phase == "over":
        return refusal == "ZJ-7.4"
    if seat not in (None, mover, "chance" if phase == "reveal" else mover):
        return refusal == ("ZJ-3.7" if is_out and seat in range(players) else "ZJ-3.1")
    if text is None or (text == "reveal wolf" and seat == mover):
        return refusal == "ZJ-3.1"
    clause, texts = DUE[phase]
    return result == "done" if text in texts else refusal == clause


@lemma("ZJ-3.1", "ZJ-7.4", players=PLAYERS, phase=PHASES, mover=seats, seat=seats)
def only_the_mover_has_actions(players: int, phase: str, mover: int, seat: int) -> bool:
    """post: _"""
    trucks, zoos = (opaques("tile", 1), (), None), ((),) * players
    known = {"phase": phase, "active_seat": mover, "out": opaques("out", players)}
    state = stand_in(zj.State, **known, trucks=trucks, waiting=(0,), enclosures=zoos, barns=zoos)
    view, turn = zj.view(state, seat), {"reveal": CHANCE, "over": None}.get(phase, mover)
    return all(
        [
            zj.to_move(state) == zj.to_move(view) == turn,
            bool(zj.legal_actions(state)) == (turn == mover),
            zj.legal_actions(view) == (zj.legal_actions(state) if turn == seat else ()),
        ]
    )


@lemma("ZJ-3.1", players=PLAYERS, claim=CLAIMS, home=HOMES)
def all_actions_are_those_that_the_options_allow(players: int, claim: Any, home: Any) -> bool:
    """post: _"""
    absent = SPECIES[SPECIES_USED[players] :]
    tiles = [name for name in NAMES if not name.startswith(absent)]
    trucks = range(1, len(TRUCK_SIZES[players]) + 1)
    placed = [name for name in tiles if "baby" not in name or home == "any-enclosure"]
    claimed = tiles if claim == "any-tile" else tiles[:-3]
    return list(map(str, zj.all_actions(players, zj.Rules(claim=claim, homeless_baby=home)))) == [
        "draw",
        *[f"{verb} {number}" for verb in ("take", "load") for number in trucks],
        *[f"place {name} {goal}" for name in placed for goal in (1, 2, 3, "barn")],
        *[f"claim P{s + 1} {name} {n}" for s in range(players) for name in claimed for n in "123"],
        *[f"discard {name}" for name in tiles],
        "decline",
    ]


@lemma("ZJ-3.1", "ZJ-3.7", "ZJ-7.1", players=PLAYERS, mover=seats)
def the_turn_goes_clockwise_to_the_next_without_a_truck(
    players: int, mover: int, out: EachSeat
) -> bool:
    """post: _"""
    still_in = [seat for seat in [*range(mover + 1, players), *range(mover + 1)] if not out[seat]]
    return next_seat(mover, out) == (still_in[0] if still_in else None)


@lemma("ZJ-3.7", "ZJ-4.1", "ZJ-7.1", waiting=range(4))
def the_turn_ends_with_the_last_tile_and_the_round_with_the_last_taker(
    waiting: int, somebody_is_in: bool
) -> bool:
    """post: _"""
    before = stand_in(zj.State, phase="place", waiting=opaques("waiting", waiting))
    passing, ending = Answers(opaque("seat") if somebody_is_in else None), Answers(opaque("ended"))
    with summarised(zj, next_seat=passing, end_round=ending):
        after = carry_on(before)
    if waiting:
        return only_changed(before, after)
    if not passing.asked(before.active_seat, before._out):
        return False
    if somebody_is_in:
        return only_changed(before, after, phase="choose", active_seat=passing.answer)
    return after is ending.answer and ending.asked(before)


@lemma("ZJ-2.3", "ZJ-7.1", "ZJ-7.2", "ZJ-7.3", "ZJ-7.4", "ZJ-9.2", players=PLAYERS, taker=seats)
def the_trucks_return_and_the_last_taker_starts_unless_the_end_stack_is_open(
    players: int, taker: int, unseen: EachTile
) -> bool:
    """A new round has a tile face down for every space on the trucks, so they never run out.

    post: _
    """
    trucks, out = (None,) * len(TRUCK_SIZES[players]), (True,) * players
    before = stand_in(zj.State, active_seat=taker, trucks=trucks, out=out, unseen=unseen)
    after, fresh = end_round(before), {"trucks": [()] * len(trucks), "out": [False] * players}
    if sum(unseen) < 15:
        return only_changed(before, after, phase="over", active_seat=0, **fresh)
    enough = sum(unseen) >= sum(TRUCK_SIZES[players])
    return only_changed(before, after, phase="choose", **fresh) & enough


@lemma(
    *("ZJ-7.1", "ZJ-9.3"),
    number=range(3),
    tiles=lambda number: [
        tiles for load in range(number + 2) for tiles in combinations_with_replacement(TILES, load)
    ],
    last=(False, True),
)
def the_tiles_on_the_third_truck_leave_the_game(
    number: int, tiles: tuple[int, ...], last: bool
) -> bool:
    """post: _"""
    trucks, removed = put((None,) * 3, number, tiles), opaques("removed", 31)
    before = stand_in(zj.State, phase="place", trucks=trucks, out=(True, True), removed=removed)
    with summarised(zj, is_last_round=Answers(last)):
        after = end_round(before)
    for tile in tiles:
        removed = plus(removed, tile, 1)
    ending = {"phase": "over", "active_seat": 0} if last else {"phase": "choose"}
    return (
        only_changed(before, after, **ending, trucks=[()] * 3, out=[False] * 2, removed=removed)
        and census(after) == census(before)
        and measure(after) <= measure(before)
    )

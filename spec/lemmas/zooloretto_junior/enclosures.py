"""Sections 4 and 5: placing tiles, and breeding."""

from itertools import combinations_with_replacement, product
from typing import Any

from spec.checker.lemma import lemma
from spec.checker.terms import (
    Answers,
    assume,
    attempt,
    choose,
    implies,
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
    BABY,
    FEMALE,
    HOMES,
    MALE,
    NAMES,
    NO_SPECIES,
    PLAYERS,
    TILES,
    Kinds,
    Living,
    Natural,
    census,
    is_animal,
    is_lawful,
    keeps_the_tiles_and_advances,
    kind,
    measure,
    own,
    seats,
)
from tablelaw import IllegalAction
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior._enclosures import admit, check_fit, fits, house, is_full
from tablelaw.zooloretto_junior._pieces import Enclosure

PILES = [pile for size in (1, 2, 3) for pile in combinations_with_replacement(TILES, size)]


def agrees(living: int, tile: int) -> bool:
    return any([not is_animal(tile), living == NO_SPECIES, living == tile // 4])


@lemma("ZJ-1.5", "ZJ-4.2", "ZJ-4.3", "ZJ-4.5", tile=TILES, number=range(-2, 5))
def a_tile_fits_where_there_is_room_and_no_other_species(
    tile: int, number: int, living: Living, kinds: Kinds
) -> bool:
    """post: _"""
    assume(is_lawful(living, kinds))
    pen, zoo = Enclosure(living, kinds), opaques("enclosure", 3)
    if number not in range(3):
        return attempt(check_fit, zoo, number, tile)[1] == "ZJ-1.5"
    _, refusal = attempt(check_fit, put(zoo, number, pen), number, tile)
    wanted = "ZJ-4.3" if sum(kinds) == 6 else None if agrees(living, tile) else "ZJ-4.2"
    return all(
        [refusal == wanted, fits(pen, tile) == (wanted is None), is_full(pen) == (sum(kinds) == 6)]
    )


@lemma("ZJ-4.2", "ZJ-4.3", "ZJ-4.4", "ZJ-4.5", "ZJ-5.1", "ZJ-5.3", tile=TILES)
def an_enclosure_gains_the_tile_and_any_baby_and_never_passes_six_tiles(
    tile: int, living: Living, kinds: Kinds
) -> bool:
    """post: _"""
    assume(all([is_lawful(living, kinds), sum(kinds) < 6, agrees(living, tile)]))
    after, born, homeless = admit(Enclosure(living, kinds), tile)
    return all(
        [
            homeless == (born & (sum(kinds) == 5)),
            same(after.kinds, plus(plus(kinds, kind(tile), 1), BABY, born - homeless)),
            after.species == (tile // 4 if is_animal(tile) else living),
            is_lawful(*after),
        ]
    )


@lemma("ZJ-1.3", "ZJ-5.1", "ZJ-5.2", "ZJ-5.3", tile=TILES)
def a_male_and_a_female_breed_exactly_once(
    tile: int, living: Living, kinds: Kinds, bred: Natural, bred_elsewhere: Natural
) -> bool:
    """`bred` pairs have bred here, and no unmated male is beside an unmated female. So it stays.

    Nothing depends on the babies there. Two males and two females exist, so two babies suffice.

    post: _
    """

    def settled(counts: tuple[int, ...], pairs: int) -> bool:
        males, females = counts[MALE] - pairs, counts[FEMALE] - pairs
        return all([males >= 0, females >= 0, any([males == 0, females == 0])])

    assume(all([is_lawful(living, kinds), sum(kinds) < 6, agrees(living, tile)]))
    assume(settled(kinds, bred))
    after, born, _ = admit(Enclosure(living, kinds), tile)
    mate = {MALE: FEMALE, FEMALE: MALE}.get(kind(tile))
    parents_exist = all([after.kinds[sex] + bred_elsewhere <= 2 for sex in (MALE, FEMALE)])
    return all(
        [
            born == (mate is not None and kinds[mate] > bred),
            settled(after.kinds, choose(born, bred + 1, bred)),
            implies(parents_exist, bred_elsewhere + bred + born <= 2),
        ]
    )


@lemma(
    *("ZJ-1.3", "ZJ-4.4", "ZJ-5.1", "ZJ-5.2", "ZJ-5.3"),
    players=PLAYERS,
    seat=seats,
    number=range(3),
    tile=TILES,
    fate=lambda tile: ["refused", "alone", *(["baby", *HOMES] if kind(tile) in (1, 2) else [])],
)
def housing_a_tile_changes_one_enclosure_and_sends_a_homeless_baby_on(
    players: int, seat: int, number: int, tile: int, fate: Any
) -> bool:
    """post: _"""
    species, others = tile // 4 % 7, opaques("waiting", 2)
    pen, baby = Enclosure(species, opaques("kinds", 7)), 4 * species + BABY
    zoo, barn = put(opaques("enclosure", 3), number, pen), opaques("barn", 31)
    before = stand_in(
        zj.State,
        rules=zj.Rules(homeless_baby=fate) if fate in HOMES else opaque("rules"),
        phase="place",
        active_seat=seat,
        waiting=(tile, *others),
        enclosures=own(players, seat, "zoo", zoo),
        barns=own(players, seat, "barns", barn),
        unborn=opaques("unborn", 7),
    )
    born = fate not in ("refused", "alone")
    grown = Enclosure(species, plus(plus(pen.kinds, kind(tile), 1), BABY, fate == "baby"))
    checking = Answers(IllegalAction("ZJ-4.3", "") if fate == "refused" else None)
    admitting = Answers((grown, born, fate in HOMES))
    with summarised(
        zj, check_fit=checking, admit=admitting, with_tile=lambda old, new: (*old, new)
    ):
        after, refusal = attempt(house, before, tile, number, others)
    if fate == "refused":
        return refusal == "ZJ-4.3"
    return all(
        [
            checking.asked(zoo, number, tile) and admitting.asked(pen, tile),
            only_changed(
                before,
                after,
                waiting=(*others, baby) if fate == "any-enclosure" else others,
                enclosures=put(before._enclosures, seat, put(zoo, number, grown)),
                barns=put(before._barns, seat, plus(barn, baby, fate == "barn")),
                unborn=plus(before._unborn, species, -born),
            ),
            census(after) == census(before),
            # More than the bonus that may follow puts back.
            measure(after) <= measure(before) - 4,
        ]
    )


@lemma("ZJ-4.1", "ZJ-4.4", "ZJ-4.6", players=PLAYERS, seat=seats, tile=TILES, others=range(3))
def any_waiting_tile_may_go_to_the_barn(players: int, seat: int, tile: int, others: int) -> bool:
    """post: _"""
    rest, barn = opaques("waiting", others), opaques("barn", 31)
    barns, carrying_on = own(players, seat, "barns", barn), Answers("carried on")
    before = stand_in(zj.State, phase="place", active_seat=seat, waiting=(tile, *rest), barns=barns)
    with summarised(zj, carry_on=carrying_on):
        result: Any = zj.apply(before, zj.Place(NAMES[tile], None))
    [(after,)] = carrying_on.calls
    return (
        result == "carried on"
        and only_changed(before, after, waiting=rest, barns=put(barns, seat, plus(barn, tile, 1)))
        and keeps_the_tiles_and_advances(before, after)
    )


@lemma("ZJ-4.1", "ZJ-4.6", waiting=PILES, fitting=list(product((False, True), repeat=3)))
def each_waiting_tile_is_listed_once_for_each_place_that_takes_it(
    waiting: tuple[int, ...], fitting: tuple[bool, ...]
) -> bool:
    """An enclosure is known by its number, and answers differently for odd and even tiles.

    post: _
    """
    seat = sum(waiting) % 5
    zoos = own(5, seat, "zoo", (0, 1, 2))
    state = stand_in(
        zj.State,
        phase="place",
        active_seat=seat,
        waiting=waiting,
        enclosures=zoos,
        out=opaques("out", 5),
    )
    with summarised(zj, fits=lambda number, tile: fitting[number] == tile % 2):
        listed = list(map(str, zj.legal_actions(state)))
    return listed == [
        f"place {NAMES[tile]} {goal}"
        for tile in sorted(set(waiting))
        for goal in [*[n + 1 for n in range(3) if fitting[n] == tile % 2], "barn"]
    ]


@lemma("ZJ-4.1", tile=TILES, goal=(None, 0, 1, 2, 3))
def only_a_waiting_tile_can_be_placed(tile: int, goal: int | None) -> bool:
    """post: _"""
    state = stand_in(zj.State, phase="place", waiting=(*TILES[:tile], *TILES[tile + 1 :]))
    return attempt(zj.apply, state, zj.Place(NAMES[tile], goal))[1] == "ZJ-4.1"

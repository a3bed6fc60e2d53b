"""Positions and zoos described by hand."""

from collections import Counter

import pytest

from tablelaw import RuleError, from_json, to_json
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior import Zoo
from tests.playing import after, failure

TOOK = dict(trucks=[None, "", ""], took_truck=[0])
FOURTEEN = ["alpaca"] * 7 + ["ostrich"] * 7
PAIR = "wolf-male wolf-female"
FULL_WITH_A_PAIR = f"{PAIR} wolf wolf wolf wolf"


def position(*enclosures, barn="", players=3, **more):
    return zj.position(zoos=[Zoo(enclosures, barn), *[Zoo()] * (players - 1)], **more)


def test_an_empty_description_is_a_new_game():
    assert position() == zj.new_game(3)


def test_tiles_that_are_not_mentioned_are_face_down_or_else_gone():
    state = position(
        FULL_WITH_A_PAIR, trucks=["Wolf, pond", ["wolf male"], ""], removed="wolf-baby"
    )
    assert (state.unseen.count("wolf"), len(state.unseen)) == (2, 64 - 9)
    assert position(FULL_WITH_A_PAIR).removed == ("wolf-baby",)
    assert len(position(unseen=[*FOURTEEN, "wolf"]).removed) == 64 - 15


def test_a_finished_game_has_no_seat_to_tell_it_from_another():
    assert position(phase="over", unseen=FOURTEEN, turn=2).active_seat == 0


def test_a_bonus_may_come_with_two_tiles_and_a_baby_still_waiting():
    rules, waiting = zj.Rules(homeless_baby="any-enclosure"), ("wolf-baby", "pond", "rock")
    state = position(
        FULL_WITH_A_PAIR, barn="bush", **TOOK, phase="bonus", waiting=waiting, rules=rules
    )
    assert state.waiting == waiting


def test_the_end_stack_may_have_been_opened_in_this_round():
    assert position(unseen=FOURTEEN, phase="load", waiting="wolf").last_round
    assert position(unseen=FOURTEEN[:13], trucks=["wolf", "pond", ""]).last_round


@pytest.mark.parametrize(
    ("description", "message"),
    [
        (dict(phase="plaice"), "unknown phase 'plaice'; did you mean 'place'?"),
        (dict(turn="P1"), "the seat to move must be an integer, not 'P1'"),
        (dict(took_truck=[3]), "there is no seat 3: seats run from 0 to 2"),
        (
            dict(took_truck=[0, 1, 1]),
            "took_truck names a seat twice; it lists seats, not a flag for each",
        ),
        (dict(barn="wolfe"), "unknown tile 'wolfe'; did you mean 'wolf'?"),
    ],
)
def test_a_badly_written_description_says_why(description, message):
    assert failure((TypeError, ValueError), position, **description) == message


@pytest.mark.parametrize(
    ("make", "description"),
    [
        (Zoo, dict(enclosures=[Counter(wolf=6)])),
        (Zoo, dict(enclosures={"wolf": 6})),
        (Zoo, dict(enclosures={"wolf", "rhino"})),
        (Zoo, dict(barn=Counter(rock=0))),
        (zj.position, dict(zoos={Zoo(["wolf"]), Zoo()})),
        (position, dict(trucks=[Counter(wolf=2), "", ""])),
        (position, dict(trucks={"wolf", "pond", ""})),
        (position, dict(trucks="wolf")),
        (position, dict(phase="load", waiting={"wolf": 2})),
        (position, dict(unseen=Counter())),
        (position, dict(removed=Counter(wolf=2))),
        (position, dict(took_truck=[False, True, True])),
        (position, dict(took_truck={0: False, 1: True})),
        (position, dict(turn=True)),
        (zj.Rules, dict(enclosure_points={1: 1, 2: 3, 3: 5, 4: 7, 5: 9, 6: 15})),
        (zj.Rules, dict(enclosure_points={1, 2, 3, 4, 8, 12})),
        (zj.Rules, dict(species={"wolf": True, "rhino": False})),
        (zj.Rules.from_options, dict(options="claim=any-tile")),
    ],
)
def test_keys_are_not_read_as_items_nor_truth_values_as_seats(make, description):
    assert " must " in failure(TypeError, make, **description)


def test_an_option_that_could_be_read_two_ways_is_refused():
    assert zj.Rules(enclosure_points="1,2,3,4,8,12") == zj.Rules(enclosure_points="1, 2 3 4 8 12")
    assert "ambiguous" in failure(ValueError, zj.Rules, enclosure_points="1,5 3 4 8 12")
    twice = {"homeless-baby": "barn", "homeless_baby": "any-enclosure"}
    assert "given twice" in failure(ValueError, zj.Rules.from_options, twice)


@pytest.mark.parametrize(
    ("zoo", "message"),
    [
        (Zoo(["wolf"] * 4), "ZJ-1.5: a zoo has 3 enclosures, not 4"),
        (Zoo([["wolf"] * 7]), "ZJ-4.3: enclosure 1 holds more than 6 tiles"),
        (Zoo([["wolf"] * 6], "wolf wolf"), "ZJ-1.2: the box has only 7 wolf tiles"),
        (Zoo(["rabbit-baby"] * 3), "ZJ-1.3: the box has only 2 rabbit-baby tiles"),
        (Zoo([PAIR]), "ZJ-5.1: a pair in enclosure 1 had room for a baby and has none"),
        (Zoo(barn=["pond"] * 4), "ZJ-1.4: the box has only 3 pond tiles"),
    ],
)
def test_a_zoo_that_cannot_be_built_has_no_score(zoo, message):
    assert failure(RuleError, zj.score_zoo, zoo) == message


@pytest.mark.parametrize(
    ("species", "message"),
    [
        ("alpaca wolf meerkat ostrich", "ZJ-9.1: the rabbit tiles are not in this game"),
        ("alpaca wolf meerkat ostrich rhino", "ZJ-2.1: the rabbit tiles are not in this game"),
        ("rabbit", "ZJ-2.1: a game has 4 to 7 species, not 1"),
    ],
)
def test_a_zoo_is_scored_only_with_the_species_in_play(species, message):
    assert failure(RuleError, zj.score_zoo, Zoo(["rabbit"]), zj.Rules(species=species)) == message


def test_a_zoo_is_a_zoo_and_its_enclosures_are_a_list():
    message = "a zoo is written Zoo(enclosures, barn), not ['wolf']"
    assert failure(TypeError, zj.score_zoo, ["wolf"]) == message
    assert failure(TypeError, zj.position, zoos=[["wolf"], []]) == message
    assert failure(TypeError, Zoo, "wolf") == (
        "the enclosures must be a list, such as ['wolf wolf pond', 'alpaca']"
    )


def test_the_baby_of_a_claim_can_be_a_fourth_tile_waiting():
    wolves, alpacas = "wolf-male wolf wolf wolf wolf", "alpaca-male alpaca alpaca alpaca alpaca"
    state = zj.position(
        zoos=[Zoo([wolves, alpacas]), Zoo(barn="alpaca-female")],
        trucks=["", "", "wolf-female pond rock"],
        rules=zj.Rules(homeless_baby="any-enclosure"),
    )
    state = after(state, "take 3", "place wolf-female 1", "claim P2 alpaca-female 2")
    assert state.waiting == ("alpaca-baby", "wolf-baby", "pond", "rock")
    assert zj.violations(state) == ()
    assert from_json(to_json(state)) == state


def test_a_number_too_long_to_print_is_refused_by_its_clause():
    huge, placing = 10**5000, position(**TOOK, phase="place", waiting="wolf")
    assert failure(RuleError, zj.apply, position(), zj.Take(huge)).startswith("ZJ-3.4")
    assert failure(RuleError, zj.apply, placing, zj.Place("wolf", huge)).startswith("ZJ-1.5")

"""What a game says to a set-up or a description that it cannot take."""

from functools import partial
from random import Random

import pytest

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tests.playing import failure

cards = partial(pp.position, hands=["G", "G"])
tiles = partial(zj.position, zoos=[zj.Zoo()] * 2)
AT_A_BONUS = dict(trucks=[None, "", ""], took_truck=[0], phase="bonus")


def three_players_with_two_species():
    zj.new_game(3, zj.Rules(species="wolf alpaca"))


def claim_of_a_pond():
    zoos = [zj.Zoo([["wolf"] * 6]), zj.Zoo(barn="pond alpaca")]
    zj.apply(zj.position(zoos=zoos, **AT_A_BONUS), zj.parse_action("claim P2 pond 2"))


@pytest.mark.parametrize(
    ("call", "reason", "facts"),
    [
        (partial(pp.new_game, 7), "player-count", dict(players=7)),
        (partial(zj.new_game, 6), "player-count", dict(players=6)),
        (three_players_with_two_species, "species-count", dict(players=3, needed=5, count=2)),
        (partial(zj.Rules, species="dragon"), "unknown-species", {}),
        (partial(zj.Rules, species="wolf wolf"), "species-twice", dict(species="wolf")),
        (partial(zj.Rules, enclosure_points="1 2"), "points-count", dict(count=2)),
        (lambda: pp.sample_chance(cards(), Random(0)), "chance-not-due", {}),
        (lambda: zj.sample_chance(tiles(), Random(0)), "chance-not-due", {}),
        (claim_of_a_pond, "not-an-animal", dict(tile="pond")),
    ],
)
def test_an_error_has_its_reason_and_just_its_facts(call, reason, facts):
    with pytest.raises(tablelaw.RuleError) as caught:
        call()
    assert (caught.value.reason, caught.value.facts) == (reason, facts)


@pytest.mark.parametrize(
    ("make", "given", "what", "example"),
    [
        (cards, dict(hands=5), "the hands", "['GRB', 'YP']"),
        (cards, dict(hands=[5, "G"]), "cards", "['red', 'red']"),
        (cards, dict(rows=[5]), "a row", "['green', None]"),
        (cards, dict(points=5), "the points", "[0, 3]"),
        (tiles, dict(zoos=5), "the zoos", "[Zoo(['wolf']), Zoo()]"),
        (tiles, dict(trucks=5), "the trucks", "['wolf pond', '', None]"),
        (tiles, dict(took_truck=5), "took_truck", "the seats [0, 2]"),
        (zj.Zoo, dict(barn=5), "tiles", "['wolf', 'wolf', 'pond']"),
        (zj.Rules, dict(species=5), "species", "['wolf', ...]"),
        (zj.Rules, dict(enclosure_points=5), "enclosure_points", "[1, 2, 3, 4, 8, 12]"),
    ],
)
def test_what_is_no_list_is_named_with_an_example(make, given, what, example):
    assert failure(TypeError, make, **given) == f"{what} must be a list, such as {example}, not 5"


def test_lacks_must_be_a_mapping():
    assert failure(TypeError, cards, lacks=5).endswith("like {1: 'GY'}, not 5")


def test_text_with_two_readings_is_quoted_with_what_to_write():
    assert failure(ValueError, cards, hands="G R, B") == (
        "'G R, B' does not show where each hand ends; write a list like ['GRB', 'YP']"
    )
    assert failure(ValueError, cards, rows=["GR B"]) == (
        "'GR B' is ambiguous: it could be one row or several;"
        " write each row by itself, like 'GRB' or 'green red blue'"
    )
    assert failure(ValueError, zj.Rules, enclosure_points="1 2 3 4 1,000") == (
        "'1 2 3 4 1,000' is ambiguous: a comma could be inside a number or between two;"
        " write enclosure-points like '1 2 3 4 8 12'"
    )


def test_a_gap_at_the_end_of_a_full_bottom_row_is_refused():
    assert failure(tablelaw.RuleError, cards, rows=["GYRPBB."]).startswith("PP-3.3")


def test_one_baby_at_most_waits_beside_a_truckload():
    full = [["wolf"] * 6, ["alpaca"] * 6, ["rhino"] * 6]
    bonus = partial(
        zj.position,
        zoos=[zj.Zoo(full, "pond"), zj.Zoo(), zj.Zoo()],
        **AT_A_BONUS,
        rules=zj.Rules(homeless_baby="any-enclosure"),
    )
    assert len(bonus(waiting="rock rock bush bush").waiting) == 4
    said = failure(tablelaw.RuleError, bonus, waiting="rock rock bush bush bush")
    assert said.startswith("ZJ-4.1")

"""Positions described by hand."""

from collections import Counter

import pytest

from tablelaw import CHANCE, NotationError, RuleError, from_json, to_json
from tablelaw import penguin_party as pp
from tests.playing import after, failure, refusal, story

CLOSED = "GYGYGYGY"


def test_cards_may_be_letters_words_or_lists():
    state = pp.position(hands=["BGG", "r"], rows=["GRB", "G."])
    assert state.hand(0) == ("green", "green", "blue")
    assert state.rows == (("green", "red", "blue"), ("green", None), (None,))
    assert (state.round, pp.to_move(state), pp.scores(state), len(state.aside)) == (
        1,
        0,
        (0, 0),
        28,
    )
    assert state == pp.position(hands=["blue, green green", ["Red"]], rows=["green,red, B", ["G"]])
    assert state == pp.position(hands=["BGG", "R"], rows=["g r b", ["green", None], "."])


@pytest.mark.parametrize(
    ("description", "message"),
    [
        (dict(hands=["G"]), "PP-1.3: Penguin Party is for 2 to 6 players, not 1"),
        (dict(points=[1]), "PP-1.4: 2 players need 2 scores, not 1"),
        (dict(rows=[CLOSED]), "PP-7.2: the bottom row has more than 7 cards"),
        (dict(rows=[f"{CLOSED}B"]), "PP-7.2: a bottom row of 9 cards is too long"),
        (dict(hands="G G G", rows=[f"{CLOSED}B"]), "PP-3.1: a bottom row of 9 cards is too long"),
        (dict(rows=["GY", "GY"]), "PP-3.1: row 2 is longer than the bottom row can carry"),
        (dict(rows=["G", "", "G"]), "PP-3.1: row 3 is longer than the bottom row can carry"),
        (dict(points=[15, 0]), "PP-5.1: P1 has more points than can be taken by round 2"),
    ],
)
def test_a_description_that_fits_no_table_is_refused_by_its_clause(description, message):
    assert failure(RuleError, pp.position, **{"hands": "G R"} | description) == message


@pytest.mark.parametrize(("points", "round"), [(2, 1), (3, 2), (14, 2), (15, 3)])
def test_the_round_is_the_first_that_the_points_allow(points, round):
    # P2 has taken 2 points in this round, and can have taken 12 in each round before.
    assert pp.position(hands="G RR B", lacks={1: "G"}, points=[0, points, 0]).round == round


def test_the_limits_themselves_are_allowed():
    assert pp.scores(pp.position(hands="G R", points=[14, 15], lacks={1: "G"})) == (14, 15)
    assert pp.position(hands=["", ""], round=0, turn=CHANCE) == pp.new_game(2)


@pytest.mark.parametrize(
    ("description", "message"),
    [
        (
            dict(rows="GR"),
            "the rows must be a list, such as ['GRB', 'G.'] with the bottom row first",
        ),
        (dict(points=[0.5, 0]), "a score must be an integer, not 0.5"),
        (dict(round="1"), "the round must be an integer, not '1'"),
        (dict(turn="P1"), "a seat must be an integer, not 'P1'"),
        (dict(hands=["GX", "R"]), "cards are written with the letters GYRPB, not 'GX'"),
        (dict(rows=[["grean"]]), "unknown colour 'grean'; did you mean 'green'?"),
        (dict(rows=["grean red"]), "unknown colour 'grean'; did you mean 'green'?"),
        (dict(rules=None), "the rules must be this game's Rules, not None"),
        (dict(lacks={2: "G"}), "there is no seat 2: seats run from 0 to 1"),
    ],
)
def test_a_badly_written_description_says_why(description, message):
    assert (
        failure((TypeError, ValueError), pp.position, **{"hands": "G R"} | description) == message
    )


@pytest.mark.parametrize(
    "description",
    [
        dict(hands=[Counter(green=3, red=0), "Y"]),
        dict(hands={"G": 0, "Y": 1}),
        dict(hands={"G", "Y"}),
        dict(hands=[b"G", "Y"]),
        dict(rows={"GRB": 1}),
        dict(rows={"GRB", "GR"}),
        dict(rows=[Counter(green=2)]),
        dict(rows=[{"green", "red"}]),
        dict(aside=Counter(green=7)),
        dict(points={0: 3, 1: 5}),
        dict(points={3, 5}),
        dict(points=b"\0\1"),
        dict(points=[False, True]),
        dict(lacks=["", "G"]),
        dict(lacks={1: {"green": True, "red": False}}),
        dict(lacks={True: "G"}),
        dict(turn=True),
        dict(round=True),
    ],
)
def test_keys_are_not_read_as_items_nor_truth_values_as_numbers(description):
    assert " must " in failure(TypeError, pp.position, **{"hands": "G R"} | description)


@pytest.mark.parametrize(
    "row",
    ["GRB GR", "GRB,GR", "GRB、G", "ＧＲＢ　ＧＲ", "G R B, G R", "G,R,B G", "G R\nG", "G R  G"],
)
def test_a_row_that_could_be_several_is_refused(row):
    assert "one row or several" in failure(NotationError, pp.position, hands="G Y B", rows=[row])


def test_hands_in_one_string_must_show_where_each_ends():
    assert pp.position(hands="GR,YB") == pp.position(hands=["GR", "YB"])
    said = failure(NotationError, pp.position, hands="green red, yellow blue")
    assert "where each hand ends" in said


def test_several_cards_set_aside_lie_face_down_even_among_five_players():
    assert pp.position(hands="G Y R P B").face_up == ()


NEARLY_COMPLETE = ["GGYYRRP", "GGYYRP", "GYYRP", "GYRP", "GRP", "GP"]


def test_a_complete_pyramid_puts_out_whoever_still_holds_a_card():
    state = pp.position(hands=["P", "B"], rows=NEARLY_COMPLETE)
    assert story(state, "purple 7.1")[2:] == [
        "PP-4.3 P2 has no place to play and drops out",
        "PP-5.1 P2 takes 1 penalty point",
        "PP-5.3 the round ends",
    ]
    state = after(state, "purple 7.1")
    assert (pp.scores(state), state.dropped_out(1), pp.violations(state)) == ((0, 1), True, ())
    assert "B  dropped out: no place to play" in str(state)
    assert pp.position(hands=["", "B"], rows=[*NEARLY_COMPLETE, "P"], turn=CHANCE) == state
    assert from_json(to_json(state)) == state
    assert from_json(to_json(pp.view(state, 0))) == pp.view(state, 0)


@pytest.mark.parametrize("huge", [10**400, 10**5000], ids=["past a float", "past printing"])
def test_a_huge_number_is_refused_by_its_clause(huge):
    assert failure(RuleError, pp.position, hands="G Y", points=[huge, 0]).startswith("PP-5.1")
    assert failure(RuleError, pp.position, hands="G Y", round=huge).startswith("PP-6.1")
    assert failure(RuleError, pp.new_game, huge).startswith("PP-1.3")
    assert refusal(pp.position(hands="G Y"), "green start", huge).startswith("PP-4.1")

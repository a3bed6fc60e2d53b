"""Positions described by hand, their invariants, and resampling."""

from collections import Counter
from itertools import combinations
from random import Random

import attrs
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
        (dict(hands=["RRRR", "RRR"], rows=["RR"]), "PP-1.1: there are 9 red cards, not 7"),
        (dict(aside="GG"), "PP-1.1: there are 3 green cards, not 8"),
        (dict(hands=["G" * 8, "G"], aside="GG"), "PP-1.1: there are 11 green cards, not 8"),
        (dict(points=[1]), "PP-1.4: 2 players need 2 scores, not 1"),
        (dict(hands=["G" * 8 + "Y" * 7, "R"]), "PP-7.1: P1 holds more than 14 cards"),
        (dict(hands=["G", "R" * 7, *"BBBB"]), "PP-2.1: P2 holds more than 6 cards"),
        (dict(rows=[CLOSED]), "PP-7.2: the bottom row has more than 7 cards"),
        (dict(rows=[f"{CLOSED}B"]), "PP-7.2: a bottom row of 9 cards is too long"),
        (dict(hands="G G G", rows=[f"{CLOSED}B"]), "PP-3.1: a bottom row of 9 cards is too long"),
        (dict(rows=["GY", "GY"]), "PP-3.1: row 2 is longer than the bottom row can carry"),
        (dict(rows=["G", "", "G"]), "PP-3.1: row 3 is longer than the bottom row can carry"),
        (dict(rows=["G.Y"]), "PP-3.3: the bottom row has a gap"),
        (dict(rows=["GYG", ".G", "G"]), "PP-3.4: the card at 3.1 lacks a card beneath it"),
        (dict(rows=["GYGB", "..Y"]), "PP-3.5: the yellow card at 2.3 matches neither beneath it"),
        (dict(rows=["GYB", "B"]), "PP-3.5: the blue card at 2.1 matches neither beneath it"),
        (dict(points=[0, -1]), "PP-5.2: P2 has fewer than 0 points"),
        (dict(points=[0, 1], round=1), "PP-5.1: P2 has more points than can be taken by round 1"),
        (dict(points=[15, 0]), "PP-5.1: P1 has more points than can be taken by round 2"),
        (
            dict(points=[0, 16], lacks={1: "G"}),
            "PP-5.1: P2 has more points than can be taken by round 2",
        ),
        (dict(lacks={1: "R"}), "PP-4.3: P2 has dropped out with a hand that was not stuck"),
        (
            dict(hands=["G", ""], lacks={1: "R"}),
            "PP-4.3: P2 has dropped out with a hand that was not stuck",
        ),
        (
            dict(lacks={1: "G"}, points=[0, 0]),
            "PP-5.1: P2 has dropped out without taking the penalty",
        ),
        (dict(round=3), "PP-6.1: a game of 2 players has no round 3"),
        (dict(round=0, turn=CHANCE), "PP-2.1: play has begun before the first deal"),
        (dict(hands=["", ""], round=0), "PP-2.1: play has begun before the first deal"),
        (dict(turn=CHANCE), "PP-5.3: the round has ended while P1 is still in it"),
        (
            dict(hands=["", ""], turn=None),
            "PP-6.1: the game ends after round 2, no sooner and no later",
        ),
        (dict(turn=2), "PP-4.1: there is no seat P3 to move"),
        (dict(turn=-1), "PP-4.1: there is no seat P0 to move"),
        (dict(lacks={0: "B"}), "PP-4.3: P1 is to move but is out of the round"),
        (
            dict(rows=[CLOSED[:7]], turn=1),
            "PP-4.3: P2 is to move but cannot play, and so drops out",
        ),
    ],
)
def test_an_impossible_position_is_refused_by_its_clause(description, message):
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


def test_a_card_on_other_colours_is_refused_at_every_player_count():
    for players in range(2, 7):
        said = failure(RuleError, pp.position, hands=["G"] * players, rows=["GYB", "B"])
        assert said.startswith("PP-3.5")


def test_several_cards_set_aside_lie_face_down_even_among_five_players():
    assert pp.position(hands="G Y R P B").face_up == ()


def test_every_violation_is_listed():
    state = attrs.evolve(pp.position(hands="G R"), points=(-1, 0), round=5)
    assert list(map(str, pp.violations(state))) == [
        "PP-5.2: P1 has fewer than 0 points",
        "PP-6.1: a game of 2 players has no round 5",
    ]


def test_resampling_is_uniform_over_the_deals_that_fit():
    rows = ["YGBPRRBY", "GBPRRBY", "GPRRBY", "GPRBY", "GP"]
    state = pp.position(
        hands=["G", "PP", "BY", ""], rows=rows, lacks={1: "G"}, turn=2, points=[0, 2, 0, 0]
    )
    view = pp.view(state, 0)
    # Every way to give the seven unseen cards to P2, who lacks green, and to P3, who can play.
    unseen, fitting = [*state.hand(1), *state.hand(2), *state.aside], Counter()
    for second in combinations(range(7), 2):
        for third in combinations(set(range(7)) - set(second), 2):
            hands = [tuple(sorted(unseen[n] for n in hand)) for hand in (second, third)]
            if "green" not in hands[0]:
                fitting[*hands] += 1
    rng, draws = Random(0), 4000
    guesses = [pp.resample(view, rng) for _ in range(draws)]
    seen = Counter((tuple(sorted(g.hand(1))), tuple(sorted(g.hand(2)))) for g in guesses)
    assert set(seen) == set(fitting)
    for hands, ways in fitting.items():
        expected = draws * ways / fitting.total()
        assert abs(seen[hands] - expected) < 4 * expected**0.5


def test_resampling_gives_the_mover_a_card_to_play():
    state = pp.position(hands=["B", "G", "RR"], rows=["GGGGGGGP"], turn=1)
    rng = Random(0)
    held = Counter(pp.resample(pp.view(state, 0), rng).hand(1) for _ in range(700))
    # One green and six purples are unseen.
    assert set(held) == {("green",), ("purple",)}
    assert 70 < held["green",] < 130


def test_resampling_finds_the_one_deal_among_millions():
    hands = ["GYYY", "RRRRRRR", "PPPPPPP", "BBBBBBB"]
    state = pp.position(hands=hands, rows=[CLOSED], lacks={1: "GYPB", 2: "GYB", 3: "GY"})
    assert pp.resample(pp.view(state, 0), Random(0)) == state


def test_a_view_that_no_state_gives_is_refused():
    view = pp.view(after(pp.position(hands=["GG", "RB", "Y"], rows=[CLOSED]), "green 2.1"), 0)

    def why(**changes):
        return failure(RuleError, pp.resample, attrs.evolve(view, **changes), Random(0))

    assert why(hand_sizes=(1, 2, 25)) == "PP-1.1: this view holds more cards than the deck"
    assert why(own_hand=("green",) * 4) == "PP-1.1: this view holds more cards than the deck"
    assert why(hand_sizes=(1, 22, 1)) == (
        "PP-4.3: no deal fits what the drop-outs and the turn have shown"
    )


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


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (dict(hands=((),)), "PP-1.3: there are not 2 to 6 seats, each with a hand and a score"),
        (dict(is_out=()), "PP-1.3: there are not 2 to 6 seats, each with a hand and a score"),
        (dict(aside=("red", "green")), "PP-1.1: cards are not a sorted tuple of the five colours"),
        (dict(lacked=(("pink",), ())), "PP-1.1: cards are not a sorted tuple of the five colours"),
        (dict(lacked=(("red", "red"), ())), "PP-4.3: a drop-out lacks one colour twice"),
        (
            dict(rows=(("red", "red"),)),
            "PP-3.1: a row is not one place shorter than the row below it",
        ),
        (dict(rows=(("pink",),)), "PP-1.1: a card in the pyramid has none of the five colours"),
        (dict(rows=(("green",),)), "PP-1.1: there are 9 green cards, not 8"),
        (dict(turn=5), "PP-4.1: there is no seat P6 to move"),
        (
            dict(lacked=((), ("blue",))),
            "PP-4.3: whether P2 has dropped out does not fit the colours it lacked",
        ),
        (
            dict(is_out=(False, True), points=(0, 1)),
            "PP-4.3: whether P2 has dropped out does not fit the colours it lacked",
        ),
    ],
)
def test_a_forged_state_is_a_violation(changes, message):
    state = attrs.evolve(pp.position(hands="G R"), **changes)
    assert list(map(str, pp.violations(state))) == [message]


@pytest.mark.parametrize("huge", [10**400, 10**5000], ids=["past a float", "past printing"])
def test_a_huge_number_is_refused_by_its_clause(huge):
    assert failure(RuleError, pp.position, hands="G Y", points=[huge, 0]).startswith("PP-5.1")
    assert failure(RuleError, pp.position, hands="G Y", round=huge).startswith("PP-6.1")
    assert failure(RuleError, pp.new_game, huge).startswith("PP-1.3")
    assert refusal(pp.position(hands="G Y"), "green start", huge).startswith("PP-4.1")

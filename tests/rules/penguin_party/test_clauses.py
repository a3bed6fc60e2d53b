"""Examples of every clause, and a refused example of every prohibition."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tablelaw import CHANCE, IllegalAction, RuleError
from tablelaw import penguin_party as pp
from tests.playing import after, failure, legal, refusal, story

clause = pytest.mark.clause
DEALS = {
    2: "deal GGGYYYRRRPPPBB GGGYYYRRRPPBBB",
    3: "deal GGGGGGGGYYYY YYYRRRRRRRPP PPPPPBBBBBBB",
    4: "deal GGGGGGGGY YYYYYYRRR RRRRPPPPP PPBBBBBBB",
    5: "deal GGGGGGG GYYYYYY YRRRRRR RPPPPPP PBBBBBB",
    6: "deal GGGGGG GGYYYY YYYRRR RRRRPP PPPPPB BBBBBB",
}
# A full bottom row, on which only green and yellow can rest.
CLOSED = "GYGYGYGY"
HOUSE_RULE = pp.Rules(refund="one-chip")


def dealt(players, **options):
    return after(pp.new_game(players, pp.Rules(**options)), DEALS[players])


@clause("PP-1.1")
def test_the_deck_has_eight_green_and_seven_of_each_other_colour():
    assert Counter(pp.new_game(3).aside) == dict(green=8, yellow=7, red=7, purple=7, blue=7)


@clause("PP-1.1")
def test_a_deal_cannot_have_more_of_a_colour_than_the_deck():
    start = pp.new_game(2)
    assert refusal(start, "deal GGGGGGGGGYYYYY RRRRRRRPPPPPPP") == (
        "PP-1.1: the deck has only 8 green cards"
    )
    assert refusal(start, "deal GGGGGGGYYYYYYY RRRRRRBBBBBBBB") == (
        "PP-1.1: the deck has only 7 blue cards"
    )


@clause("PP-1.2", "PP-1.4")
def test_points_are_held_as_red_fives_and_yellow_ones():
    state = pp.position(hands=["G", "G", "G"], points=[12, 5, 0], round=2)
    assert str(pp.score_sheet(state, 0)).split("\n") == [
        "  10  2 red chips (PP-1.2)",
        "   2  2 yellow chips (PP-1.2)",
        "  12  in all",
    ]
    assert [item.label for item in pp.score_sheet(state, 1).items] == ["1 red chip"]
    assert pp.score_sheet(state, 2).items == ()


@clause("PP-1.3")
@pytest.mark.parametrize("players", [-2, 0, 1, 7])
def test_only_two_to_six_may_play(players):
    assert failure(RuleError, pp.new_game, players) == (
        f"PP-1.3: Penguin Party is for 2 to 6 players, not {players}"
    )


@clause("PP-1.4")
def test_a_shortage_of_chips_does_not_limit_a_penalty():
    # The box holds 84 points.
    state = pp.position(hands=["GG", "RRR", *[""] * 4], rows=[CLOSED], points=[20] * 6, round=6)
    assert pp.scores(after(state, "green 2.1")) == (20, 23, 20, 20, 20, 20)


@clause("PP-2.1", "PP-7.1")
@pytest.mark.parametrize(("players", "size"), [(2, 14), (3, 12), (4, 9), (5, 7), (6, 6)])
def test_hands_are_equal(players, size):
    start = pp.new_game(players)
    assert (pp.to_move(start), pp.legal_actions(start)) == (CHANCE, ())
    assert pp.apply(start, pp.sample_chance(start, Random(1))).hand_sizes == (size,) * players


@clause("PP-2.1", "PP-7.1")
def test_other_hands_are_refused():
    assert refusal(pp.new_game(3), DEALS[4]) == "PP-2.1: a deal is 3 hands of 12 cards"
    assert refusal(pp.new_game(3), DEALS[3][:-1]) == "PP-2.1: a deal is 3 hands of 12 cards"
    assert refusal(pp.new_game(3), DEALS[3][:-13]) == "PP-2.1: a deal is 3 hands of 12 cards"
    assert refusal(pp.new_game(2), f"{DEALS[2]}G") == "PP-7.1: a deal is 2 hands of 14 cards"


@clause("PP-2.1")
def test_no_card_is_played_before_the_deal():
    for seat in ([], [0]):
        assert refusal(pp.new_game(3), "red start", *seat) == (
            "PP-2.1: no card can be played before the deal"
        )


@clause("PP-2.1")
def test_the_odds_of_the_next_card_are_exact():
    start = pp.new_game(4)
    assert pp.odds(start) == {"green": Fraction(8, 36)} | dict.fromkeys(
        ["yellow", "red", "purple", "blue"], Fraction(7, 36)
    )
    assert pp.odds(start, "G" * 8 + "Y" * 7 + "R" * 7 + "P" * 6) == {
        "purple": Fraction(1, 8),
        "blue": Fraction(7, 8),
    }
    assert pp.odds(dealt(4)) == {}
    assert failure(RuleError, pp.odds, start, "B" * 8) == (
        "PP-1.1: more cards of a colour are dealt than the deck has"
    )


@clause("PP-2.1")
def test_the_shuffle_is_fair_in_a_sample():
    start, rng = pp.new_game(6), Random(0)
    greens = Counter()
    for _ in range(1500):
        greens.update(dict(enumerate(h.count("G") for h in pp.sample_chance(start, rng).hands)))
    # Each seat expects 1500 * 6 * 8/36 = 2000, give or take 37.
    assert all(1850 < greens[seat] < 2150 for seat in range(6))
    assert failure(RuleError, pp.sample_chance, dealt(6), rng) == "PP-2.1: no deal is due"


@clause("PP-2.2")
def test_a_view_shows_one_hand_even_after_a_drop_out():
    state = after(pp.position(hands=["GG", "RB", "YP"], rows=[CLOSED]), "green 2.1")
    view = pp.view(state, 0)
    assert (view.hand(), view.hand(0), view.hand_sizes) == (("green",), ("green",), (1, 2, 2))
    assert view.lacks(1) == ("green", "yellow")
    assert failure(ValueError, view.hand, 1) == "PP-2.2: a view shows only its own seat's hand"
    assert legal(view) == []
    assert legal(pp.view(state, 2)) == legal(state) == [f"yellow 2.{n}" for n in range(2, 8)]


@clause("PP-2.2", "PP-2.1")
def test_a_seat_is_told_only_of_its_own_cards():
    assert story(pp.new_game(3), DEALS[3], viewer=1) == [
        "PP-2.1 P1 is dealt 12 cards",
        "PP-2.1 P2 is dealt YYYRRRRRRRPP",
        "PP-2.1 P3 is dealt 12 cards",
        "PP-4.4 P1 is to play",
    ]
    assert story(pp.new_game(2), DEALS[2])[:2] == [
        "PP-7.1 P1 is dealt GGGYYYRRRPPPBB",
        "PP-7.1 P2 is dealt GGGYYYRRRPPBBB",
    ]


@clause("PP-2.3")
def test_the_odd_card_of_five_players_starts_the_row():
    state = dealt(5)
    assert (state.rows, state.aside, state.face_up) == ((("blue",),), (), ())
    assert legal(state) == ["green left", "green right"]
    assert story(pp.new_game(5), DEALS[5])[5] == (
        "PP-2.3 the blue card left over starts the bottom row"
    )


@clause("PP-2.3")
def test_the_odd_card_may_be_set_aside_face_up():
    state = dealt(5, leftover="set-aside")
    assert (state.rows, state.face_up, pp.view(state, 3).face_up) == ((), ("blue",), ("blue",))
    assert legal(state) == ["green start"]
    assert story(pp.new_game(5, state.rules), DEALS[5])[5] == (
        "PP-2.3 the blue card left over is set aside"
    )


@clause("PP-3.1")
def test_the_bottom_row_ends_at_eight_cards():
    state = after(pp.position(hands=["G", "GR", "G"], rows=[CLOSED[:7]]), "green right")
    assert not [move for move in legal(state) if move.endswith(("left", "right"))]
    assert refusal(state, "red left") == "PP-3.1: the bottom row is full at 8 cards"


@clause("PP-3.1")
@pytest.mark.parametrize("place", ["9.1", "2.8", "8.2", "0.1", "2.0", "1.9"])
def test_no_card_goes_outside_the_pyramid(place):
    assert refusal(pp.position(hands="G G G", rows=[CLOSED]), f"green {place}") == (
        f"PP-3.1: a pyramid of 8 rows has no place {place}"
    )


@clause("PP-3.1")
def test_the_last_card_of_the_deck_can_crown_the_pyramid():
    rows = ["YGBPRRBY", "GBPRRBY", "GPRRBY", "GPRBY", "GPBY", "GPY", "GP"]
    assert legal(pp.position(hands=["G", "", ""], rows=rows)) == ["green 8.1"]


@clause("PP-3.2")
def test_the_first_card_starts_the_bottom_row():
    state = dealt(3)
    assert legal(state) == ["green start", "yellow start"]
    assert after(state, "yellow start").rows == (("yellow",),)
    assert story(state, "green start") == ["PP-3.2 P1 plays green first", "PP-4.1 P2 is to play"]
    for place in ("left", "right", "2.1", "9.9"):
        assert refusal(state, f"green {place}") == (
            "PP-3.2: the table is empty, so the card is played as 'start'"
        )


@clause("PP-3.3")
def test_the_bottom_row_grows_both_ways_by_any_colour():
    state = after(dealt(3), "green start")
    assert after(state, "red left", "blue right").rows[0] == ("red", "green", "blue")
    assert story(state, "red left")[0] == "PP-3.3 P2 plays red on the left"
    assert story(state, "red right")[0] == "PP-3.3 P2 plays red on the right"
    assert refusal(state, "red start") == (
        "PP-3.3: the bottom row has begun, and grows to the left or right"
    )
    assert refusal(state, "red 1.3") == "PP-3.3: a card joins the bottom row as 'left' or 'right'"


@clause("PP-3.3", "PP-3.4")
def test_places_are_counted_from_the_left_end_as_it_now_lies():
    state = pp.position(hands=["B", "BB", "G"], rows=["GR", "G"])
    assert after(state, "blue left", "blue 2.1").rows == (
        ("blue", "green", "red"),
        ("blue", "green"),
        (None,),
    )


@clause("PP-3.4")
@pytest.mark.parametrize("place", ["2.1", "2.3", "3.1", "4.1"])
def test_a_higher_card_needs_an_empty_place_on_two_cards(place):
    state = pp.position(hands="G G G", rows=["GRG", "G."])
    assert legal(state) == ["green left", "green right", "green 2.2"]
    assert refusal(state, f"green {place}") == (
        f"PP-3.4: place {place} is not an empty place with two cards beneath it"
    )


@clause("PP-3.4")
def test_the_last_place_of_the_second_row_is_offered():
    assert legal(pp.position(hands="B G G", rows=["GYGYGYGB"])) == ["blue 2.7"]


@clause("PP-3.5")
def test_a_higher_card_matches_either_card_beneath():
    state = pp.position(hands=["GRB", "G"], rows=["GR"])
    assert [move for move in legal(state) if "2.1" in move] == ["green 2.1", "red 2.1"]
    assert story(state, "red 2.1")[0] == "PP-3.5 P1 plays red at 2.1"
    assert refusal(state, "blue 2.1") == "PP-3.5: blue cannot rest on green and red"


@clause("PP-4.1")
def test_turns_go_clockwise_and_play_one_card_from_the_hand():
    state = after(dealt(3), "green start")
    assert (pp.to_move(state), state.hand(0).count("green")) == (1, 7)
    assert pp.to_move(after(state, "red left", "blue left")) == 0
    assert pp.apply(state, pp.Play("red", "left"), 1) == after(state, "red left")
    assert refusal(state, "blue left") == "PP-4.1: there is no blue card in the player's hand"


@clause("PP-4.1")
def test_nobody_plays_out_of_turn():
    assert refusal(dealt(3), "blue start", 2) == "PP-4.1: it is P1's turn, not P3's"
    assert refusal(dealt(3), "blue start", 3) == "PP-4.1: it is P1's turn, not P4's"
    assert refusal(pp.new_game(3), "red start", 1) == (
        "PP-4.1: it is not P2's turn: the cards must be dealt"
    )
    assert refusal(pp.new_game(3), DEALS[3], 0) == (
        "PP-4.1: a deal is made by chance, not by a player"
    )


@clause("PP-4.2")
def test_a_player_who_can_play_must():
    state = after(pp.position(hands=["GG", "BRY", "G"], rows=["GRGRGRGB"]), "green 2.1")
    assert (pp.to_move(state), "blue 2.7" in legal(state)) == (1, True)
    assert failure(IllegalAction, pp.apply, state, None) == (
        "PP-4.1: this NoneType is not an action of Penguin Party"
    )


@clause("PP-4.3", "PP-5.1")
def test_a_stuck_player_drops_out_and_pays_for_each_card():
    state = pp.position(hands=["GG", "RRB", "Y"], rows=[CLOSED], points=[1, 4, 0])
    assert story(state, "green 2.1") == [
        "PP-3.5 P1 plays green at 2.1",
        "PP-4.3 P2 has no green or yellow and drops out",
        "PP-5.1 P2 takes 3 penalty points",
        "PP-4.1 P3 is to play",
    ]
    state = after(state, "green 2.1")
    assert pp.scores(state) == (1, 7, 0)
    assert [state.dropped_out(seat) for seat in range(3)] == [False, True, False]
    assert refusal(state, "red 2.2", 1) == "PP-4.3: P2 has dropped out of this round"


@clause("PP-4.3")
def test_a_player_who_dropped_out_stays_out_when_a_place_opens():
    state = pp.position(
        hands=["R", "YY", "B"], rows=["RYYBBPPG", "R.YBPPG"], lacks={0: "YB"}, turn=1
    )
    state = after(state, "yellow 2.2", "blue 3.3")
    assert pp.to_move(state) == 1
    assert refusal(state, "red 3.1", 0) == "PP-4.3: P1 has dropped out of this round"


@clause("PP-4.3", "PP-2.1")
def test_a_player_who_dropped_out_stays_out_when_the_last_card_of_the_round_opens_a_place():
    state = pp.position(hands=["Y", "R", ""], rows=["RYYBBPPG", "R.YBPPG"], lacks={1: "YB"})
    ended = after(state, "yellow 2.2")
    assert refusal(ended, "red 3.1", 1) == "PP-4.3: P2 has dropped out of this round"
    assert refusal(ended, "red start", 1) == "PP-2.1: no card can be played before the deal"


@clause("PP-4.3")
def test_being_stuck_during_another_turn_does_no_harm():
    state = pp.position(hands=["BB", "YY", "R"], rows=["RYYBBPPG", "R.YBPPG"])
    state = after(state, "blue 3.3", "yellow 2.2")
    assert (pp.to_move(state), legal(state)) == (2, ["red 3.1"])


@clause("PP-4.4", "PP-5.4")
@pytest.mark.parametrize("played", [1, 2])
def test_each_round_is_fresh_and_started_by_the_next_seat(played):
    ended = pp.position(
        hands=["", "RB", ""], rows=[CLOSED], lacks={1: "GY"}, turn=CHANCE, round=played
    )
    state = after(ended, DEALS[3])
    assert (pp.to_move(state), state.round, pp.scores(state)) == (played, played + 1, (0, 2, 0))
    assert (state.rows, state.hand_sizes, state.lacks(1)) == ((), (12, 12, 12), ())


@clause("PP-5.2")
@pytest.mark.parametrize(("held", "left"), [(0, 0), (1, 0), (2, 0), (3, 1), (9, 7)])
def test_the_last_card_gives_back_two_points_or_all_that_is_held(held, left):
    state = pp.position(hands=["G", "YY"], points=[held, 3])
    assert pp.scores(after(state, "green start")) == (left, 3)
    assert pp.explain(state, pp.Play("green", "start"))[1].points == held - left


@clause("PP-5.2")
def test_a_player_with_no_cards_is_skipped():
    state = pp.position(hands=["G", "YY"], points=[1, 0])
    assert story(state, "green start")[1] == (
        "PP-5.2 P1 has played every card and gives back 1 point"
    )
    assert pp.to_move(after(state, "green start", "yellow left")) == 1


@clause("PP-5.3")
def test_the_round_ends_when_everyone_is_out():
    state = pp.position(hands=["RR", "GB", "B"], rows=[CLOSED], turn=1)
    assert story(state, "green 2.1") == [
        "PP-3.5 P2 plays green at 2.1",
        "PP-4.3 P3 has no green or yellow and drops out",
        "PP-5.1 P3 takes 1 penalty point",
        "PP-4.3 P1 has no green or yellow and drops out",
        "PP-5.1 P1 takes 2 penalty points",
        "PP-4.3 P2 has no green or yellow and drops out",
        "PP-5.1 P2 takes 1 penalty point",
        "PP-5.3 the round ends",
    ]
    assert pp.to_move(after(state, "green 2.1")) is CHANCE
    assert refusal(state, DEALS[3]) == "PP-5.3: the round is not over, so there can be no deal"


@clause("PP-6.1", "PP-6.2")
def test_the_game_ends_after_a_round_for_each_player_and_the_fewest_points_win():
    state = pp.position(hands=["G", "", ""], points=[6, 5, 9], round=3)
    assert pp.winners(state) == ()
    assert story(state, "green start")[2:] == [
        "PP-5.3 the round ends",
        "PP-6.1 the game ends with scores of 4, 5 and 9",
        "PP-6.2 P1 wins",
    ]
    end = after(state, "green start")
    assert (pp.to_move(end), pp.legal_actions(end), pp.winners(end)) == (None, (), (0,))
    assert refusal(end, DEALS[3]) == refusal(end, "red left", 1) == "PP-6.1: the game is over"


@clause("PP-6.3")
def test_a_tie_shares_the_win():
    state = pp.position(hands=["G", "", ""], points=[6, 5, 4], round=3)
    assert pp.winners(after(state, "green start")) == (0, 2)
    assert story(state, "green start")[-1] == "PP-6.3 P1 and P3 share the win"


@clause("PP-7.1")
def test_two_players_leave_eight_cards_unseen():
    state = dealt(2)
    assert (len(state.aside), state.face_up, pp.view(state, 0).face_up) == (8, (), ())


@clause("PP-7.2")
def test_two_players_build_on_seven_cards():
    state = pp.position(hands="G G", rows=[CLOSED[:7]])
    assert legal(state) == [f"green 2.{n}" for n in range(1, 7)]
    assert refusal(state, "green right") == "PP-7.2: the bottom row is full at 7 cards"
    assert refusal(state, "green 2.7") == "PP-7.2: a pyramid of 7 rows has no place 2.7"
    # Five colours at three ends and 21 higher places, against 28.
    assert [len(pp.all_actions(players)) for players in (2, 3)] == [120, 155]


@clause("PP-7.3")
@pytest.mark.parametrize(("held", "left"), [(0, 0), (1, 0), (4, 3), (5, 0), (7, 2), (12, 7)])
def test_the_house_rule_gives_back_the_largest_chip(held, left):
    state = pp.position(hands=["G", "YY"], points=[held, 3], rules=HOUSE_RULE)
    assert pp.scores(after(state, "green start")) == (left, 3)
    assert story(state, "green start")[1].startswith("PP-7.3 P1 has played every card")

"""The weights of `resample`, which the proofs leave out, and the views that it refuses."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import attrs

from tablelaw import RuleError
from tablelaw import penguin_party as pp
from tablelaw.penguin_party._views import check_hands
from tests.playing import after, failure

CLOSED = "GYGYGYGY"


class Undecided(Exception):
    """The argument is the number of values that the next draw can have."""


class Scripted(Random):
    def __init__(self, draws):
        super().__init__(0)
        self.draws = list(draws)

    def randrange(self, limit):
        if not self.draws:
            raise Undecided(limit)
        return self.draws.pop(0)


def exact_odds(view, draws=()):
    """Of the other seats' hands, found by trying every value of every call of `randrange`."""
    try:
        hands = pp.resample(view, Scripted(draws)).hands[1:]
    except Undecided as undecided:
        [limit], odds = undecided.args, Counter()
        for draw in range(limit):
            odds.update({key: p / limit for key, p in exact_odds(view, (*draws, draw)).items()})
        return odds
    return {tuple("".join(card[0].upper() for card in hand) for hand in hands): Fraction(1)}


def test_each_deal_that_fits_two_drop_outs_and_the_mover_is_exactly_as_likely():
    rows = ["GGGGYYYR", "GGGYYYR"]
    state = pp.position(
        hands=["Y", "BB", "P", "RB"], rows=rows, turn=3, lacks={1: "GYR", 2: "GYRB"}
    )
    # The viewer holds all the other cards, so few enough are unseen to list each deal.
    unseen, places = "GRRPPPB", set(range(7))
    own = ("yellow", *["red"] * 3, *["purple"] * 4, *["blue"] * 6)
    view = attrs.evolve(pp.view(state, 0), own_hand=own, hand_sizes=(len(own), 2, 1, 2))
    fitting = Counter()
    for second in combinations(sorted(places), 2):
        for third in combinations(places - {*second}, 1):
            for mover in combinations(sorted(places - {*second, *third}), 2):
                a, b, c = ["".join(unseen[at] for at in hand) for hand in (second, third, mover)]
                fitting[a, b, c] += {*a} <= {*"PB"} and b == "P" and bool({*c} & {*"GYR"})
    odds = {hands: Fraction(ways, fitting.total()) for hands, ways in fitting.items() if ways}
    assert exact_odds(view) == odds


def test_a_sample_is_uniform_also_where_a_hand_is_just_shuffled():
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


def test_a_hand_never_takes_the_cards_that_a_later_seat_must_hold():
    # P2 could hold red or purple, but P3 lacks every colour but red, and needs all seven.
    hands = ["GYYY", "P", "RRRRRRR"]
    state = pp.position(hands=hands, rows=[CLOSED], lacks={1: "GYB", 2: "GYPB"})
    view, rng = pp.view(state, 0), Random(0)
    assert {pp.resample(view, rng) for _ in range(20)} == {state}


def test_a_view_that_no_state_gives_is_refused():
    view = pp.view(after(pp.position(hands=["GG", "RB", "Y"], rows=[CLOSED]), "green 2.1"), 0)

    def why(**changes):
        return failure(RuleError, pp.resample, attrs.evolve(view, **changes), Random(0))

    assert why(hand_sizes=(1, 2, 25)) == "PP-1.1: this view holds more cards than the deck"
    assert why(own_hand=("green",) * 4) == "PP-1.1: this view holds more cards than the deck"
    assert why(hand_sizes=(1, 22, 1)) == (
        "PP-4.3: no deal fits what the drop-outs and the turn have shown"
    )
    assert why(hand_sizes=(1, 2, -1)) == "PP-1.1: a hand holds fewer than 0 cards"
    assert why(hand_sizes=(2, 2, 1)) == (
        "PP-2.2: the hand sizes or the face-up card do not fit the cards"
    )
    assert why(lacked=(("green",), *view.lacked[1:])) == (
        "PP-4.3: a player has dropped out with a hand that was not stuck"
    )
    assert why(turn=0, own_hand=("red",)) == (
        "PP-4.3: the player to move cannot play, and so drops out"
    )


def test_the_mover_is_never_given_a_hand_that_cannot_play():
    view = pp.view(pp.position(hands=["R", "B"], rows=["RRRRRRY"]), 1)
    assert failure(RuleError, check_hands, view, (("green",), ("blue",))).startswith("PP-4.3")
    empty = attrs.evolve(view, rows=(), hand_sizes=(0, 1))
    assert failure(RuleError, check_hands, empty, ((), ("blue",))).startswith("PP-4.3")


def test_hands_that_contradict_the_view_are_refused_however_they_were_drawn():
    view = pp.view(pp.position(hands=["G", "B" * 7], rows=["R"]), 0)
    check_hands(view, (("green",), ("purple",) * 7))
    said = failure(RuleError, check_hands, view, (("green",), ("red",) * 7))
    assert said == "PP-1.1: this view holds more cards than the deck"
    unsorted = ("green",), ("purple",) * 6 + ("green",)
    said = failure(RuleError, check_hands, view, unsorted)
    assert said == "PP-1.1: cards are not a sorted tuple of the five colours"
    assert failure(RuleError, check_hands, view, (("red",), ("blue",) * 7)).startswith("PP-2.2")

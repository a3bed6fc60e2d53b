"""Sections 5 and 6: penalties, refunds and the winner."""

from spec.checker.lemma import lemma
from spec.checker.terms import choose, same, stand_in
from spec.lemmas.penguin_party.terms import PLAYERS, Cards, Natural, Points
from tablelaw import CHANCE
from tablelaw import penguin_party as pp
from tablelaw.penguin_party._chips import chips, penalty, refund


@lemma("PP-1.2", "PP-1.4")
def points_are_red_fives_and_fewer_than_five_yellow_ones(points: Natural) -> bool:
    """post: _"""
    red, yellow = chips(points)
    return all([5 * red + yellow == points, yellow >= 0, yellow < 5])


@lemma("PP-5.1")
def the_penalty_is_a_point_for_each_card(hand: Cards) -> bool:
    """post: _"""
    return penalty(hand) == sum(hand)


@lemma("PP-5.2")
def the_refund_is_two_points_and_never_goes_below_zero(points: Natural) -> bool:
    """post: _"""
    return points - refund(points, pp.Rules()) == choose(points >= 2, points - 2, 0)


@lemma("PP-7.3")
def the_house_rule_gives_back_the_largest_chip(points: Natural) -> bool:
    """post: _"""
    largest = choose(points >= 5, 5, choose(points >= 1, 1, 0))
    return refund(points, pp.Rules(refund="one-chip")) == largest


@lemma("PP-1.4", "PP-6.2", "PP-6.3", players=PLAYERS)
def all_who_have_the_fewest_points_win_and_nobody_before_the_end(
    players: int, points: Points
) -> bool:
    """post: _"""
    ended = stand_in(pp.State, turn=None, points=points)
    fewest = [seat for seat in range(players) if all([points[seat] <= other for other in points])]
    live = [stand_in(pp.State, turn=turn) for turn in (CHANCE, *range(players))]
    return all(
        [
            same(pp.scores(ended), points),
            same(pp.winners(ended), fewest),
            all([pp.winners(state) == () for state in live]),
        ]
    )

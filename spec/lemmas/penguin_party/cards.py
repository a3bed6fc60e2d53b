"""Sections 1 and 2: the deck, the deal and what a seat may know."""

from random import Random
from typing import Annotated, Any

from spec.checker.lemma import integers, lemma, tuples
from spec.checker.terms import Answers, assume, attempt, opaque, opaques, same, stand_in, summarised
from spec.lemmas.penguin_party.terms import (
    CARDS,
    DECK,
    HAND_SIZE,
    LEFTOVERS,
    NOTHING_LACKING,
    PLAYERS,
    REFUNDS,
    Cards,
    Hands,
    Points,
    is_lawful,
    measure,
    seats,
)
from tablelaw import CHANCE
from tablelaw import penguin_party as pp
from tablelaw.penguin_party._cards import check_players, undealt
from tablelaw.penguin_party._game import deal


@lemma("PP-1.3")
def two_to_six_may_play(players: Annotated[int, integers(-99, 99)]) -> bool:
    """post: _"""
    _, refusal = attempt(check_players, players)
    return refusal == (None if 2 <= players <= 6 else "PP-1.3")


@lemma("PP-1.1", "PP-1.3", players=range(9), refund=REFUNDS, leftover=LEFTOVERS)
def a_game_begins_with_the_deck_undealt(players: int, refund: Any, leftover: Any) -> bool:
    """post: _"""
    rules = pp.Rules(refund=refund, leftover=leftover)
    state, refusal = attempt(pp.new_game, players, rules)
    if players not in PLAYERS:
        return refusal == "PP-1.3"
    lacks, points, hands = (NOTHING_LACKING,) * players, (0,) * players, ((0,) * 5,) * players
    return bool(state == pp.State(rules, 0, CHANCE, (), lacks, points, hands, DECK))


@lemma("PP-1.1", "PP-2.1", "PP-7.1", players=PLAYERS, dealt=range(8))
def a_deal_is_equal_hands_from_the_deck(
    players: int,
    dealt: int,
    hands: Annotated[tuple[tuple[int, ...], ...], tuples(tuples(integers(0), 5), "dealt")],
) -> bool:
    """post: _"""
    left, refusal = attempt(undealt, players, hands)
    wanted = [DECK[card] - sum([hand[card] for hand in hands]) for card in CARDS]
    if dealt != players or not all([sum(hand) == HAND_SIZE[players] for hand in hands]):
        return refusal == ("PP-7.1" if players == 2 else "PP-2.1")
    if any([count < 0 for count in wanted]):
        return refusal == "PP-1.1"
    return same(left, wanted)


@lemma(
    *("PP-1.1", "PP-2.1", "PP-2.3", "PP-4.4", "PP-5.4", "PP-7.1"),
    players=PLAYERS,
    played=seats,
    leftover=LEFTOVERS,
)
def a_deal_keeps_the_points_and_renews_all_else(
    players: int, played: int, leftover: Any, hands: Hands, points: Points
) -> bool:
    """post: _"""
    left = [DECK[card] - sum([hand[card] for hand in hands]) for card in CARDS]
    assume(all([sum(hand) == HAND_SIZE[players] for hand in hands] + [n >= 0 for n in left]))
    rules = pp.Rules(leftover=leftover)

    after = deal(stand_in(pp.State, rules=rules, round=played, points=points), hands)

    table = [card for row in after._pyramid for card in row]
    return all(
        [
            after.rules is rules,
            same([after.round, after._turn, after._hands], [played + 1, played, hands]),
            same([after._points, after._lacks], [points, (NOTHING_LACKING,) * players]),
            len(table) == (players == 5 and leftover == "starts-row"),
            is_lawful(after._pyramid),
            # All 36 cards are there, colour by colour.
            same([table.count(card) + after._aside[card] for card in CARDS], left),
            any([hands[played][card] > 0 for card, _ in after._openings]),
            measure(players, played + 1, hands) < measure(players, played, ()),
        ]
    )


@lemma("PP-2.1", players=PLAYERS, depth=range(36))
def each_card_of_the_shuffled_deck_goes_to_at_most_one_hand(players: int, depth: int) -> bool:
    """post: _"""
    marked = Answers(["Y" if at == depth else "G" for at in range(36)])
    rng, size = Random(0), HAND_SIZE[players]
    with summarised(pp, shuffled=marked):
        hands = pp.sample_chance(pp.new_game(players), rng).hands
    return (
        marked.asked(tuple("G" * 8 + "Y" * 7 + "R" * 7 + "P" * 7 + "B" * 7), rng)
        and [len(hand) for hand in hands] == [size] * players
        and ["Y" in hand for hand in hands] == [depth // size == seat for seat in range(players)]
    )


@lemma("PP-2.2", "PP-2.3", "PP-7.1", players=PLAYERS, seat=seats)
def a_view_holds_one_hand_and_the_sizes_of_the_others(
    players: int, seat: int, hands: Hands, aside: Cards, points: Points
) -> bool:
    """So it is the same whatever the other hands and the face-down cards are.

    post: _
    """
    state = stand_in(pp.State, hands=hands, aside=aside, points=points)
    with summarised(pp, openings=Answers(opaque("openings"))):
        view = pp.view(state, seat)
    public = ["rules", "round", "_turn", "_pyramid", "_lacks", "_points"]
    odd_card = players == 5 and sum(aside) == 1
    return all(
        [
            same([getattr(view, name) for name in public], [getattr(state, n) for n in public]),
            same([view.seat, view._hand], [seat, hands[seat]]),
            same(view.hand_sizes, [sum(hand) for hand in hands]),
            same(view._face_up, aside if odd_card else (0,) * 5),
        ]
    )


@lemma("PP-2.1", greens=range(9), yellows=range(8), reds=range(8), purples=range(8), blues=range(8))
def the_letters_of_a_deal_are_its_cards(
    greens: int, yellows: int, reds: int, purples: int, blues: int
) -> bool:
    """post: _"""
    word = "B" * blues + "G" * greens + "P" * purples + "R" * reds + "Y" * yellows
    state, dealing = stand_in(pp.State, turn=CHANCE, points=opaques("points", 2)), Answers(None)
    with summarised(pp, deal=dealing):
        pp.apply(state, pp.Deal([word, "Y"]))
    return dealing.asked(state, [(greens, yellows, reds, purples, blues), (0, 1, 0, 0, 0)])

"""Section 4: a turn, and the way to the next one."""

from itertools import product
from typing import Annotated, Any

from spec.checker.lemma import booleans, integers, lemma, tuples
from spec.checker.terms import (
    Answers,
    attempt,
    choose,
    only_changed,
    opaque,
    opaques,
    plus,
    put,
    same,
    stand_in,
    summarised,
)
from spec.lemmas.penguin_party.terms import (
    CARDS,
    COLOURS,
    NOTHING_LACKING,
    PLAYERS,
    Cards,
    EachSeat,
    Hands,
    Natural,
    Points,
    measure,
    seats,
)
from tablelaw import CHANCE, IllegalAction
from tablelaw import penguin_party as pp
from tablelaw.penguin_party._game import play_card
from tablelaw.penguin_party._rounds import (
    after_round,
    can_play,
    in_round,
    pass_turn,
    playable_colours,
)

COLOUR_SETS = list(product((False, True), repeat=5))


def offers(wanted: tuple[bool, ...]) -> Any:
    """Openings in two places for each wanted colour."""
    return tuple([(card, (card, place)) for place in "ab" for card in CARDS if wanted[card]])


@lemma("PP-4.1", "PP-4.2", "PP-4.3", wanted=COLOUR_SETS)
def the_legal_actions_are_the_openings_for_the_cards_in_hand(
    wanted: tuple[bool, ...], hand: Cards
) -> bool:
    """There is no pass, and a player can play exactly when something is listed.

    post: _
    """
    openings = offers(wanted)
    state = stand_in(pp.State, turn=0, hands=(hand,), openings=openings)
    listed: Any = pp.legal_actions(state)
    return all(
        [
            list(listed) == [play for card, play in openings if hand[card] > 0],
            can_play(hand, openings) == bool(listed),
            playable_colours(openings) == wanted,
        ]
    )


def turns(players: int) -> list[int | str]:
    return [*range(players), "chance", "over"]


def as_turn(turn: int | str) -> Any:
    return {"chance": CHANCE, "over": None}.get(str(turn), turn)


@lemma("PP-2.2", "PP-4.1", "PP-4.2", players=PLAYERS, turn=turns, seat=seats)
def only_the_mover_has_actions(players: int, turn: int | str, seat: int, count: Natural) -> bool:
    """post: _"""
    hand, openings = (count, 0, 0, 0, 0), offers((True,) * 5)
    hands = put(opaques("hand", players), seat, hand)
    view = stand_in(pp.View, turn=as_turn(turn), seat=seat, hand=hand, openings=openings)
    state = stand_in(pp.State, turn=as_turn(turn), hands=hands, openings=openings)
    wanted = [(0, "a"), (0, "b")] if turn == seat and count > 0 else []
    anothers_turn = turn != seat and turn in range(players)
    return all(
        [
            pp.to_move(state) == pp.to_move(view) == as_turn(turn),
            same(pp.legal_actions(view), wanted),
            anothers_turn or same(pp.legal_actions(state), wanted),
        ]
    )


@lemma("PP-4.3", "PP-5.3")
def a_player_is_in_until_dropping_out_or_playing_the_last_card(
    hand: Cards, lacks: Annotated[tuple[bool, ...], tuples(booleans, 5)]
) -> bool:
    """post: _"""
    return in_round(hand, lacks) == all([sum(lacks) == 0, sum(hand) > 0])


@lemma("PP-4.1", "PP-4.2", "PP-4.3", "PP-5.1", "PP-5.3", players=PLAYERS, mover=seats)
def the_turn_goes_to_the_next_who_can_play_and_the_stuck_drop_out_on_the_way(
    players: int, mover: int, still_in: EachSeat, able: EachSeat, cards: Points, points: Points
) -> bool:
    """Each hand is known only by its seat.

    post: _
    """
    hands: Any = tuple(range(players))
    lacks, openings, shown = opaques("lacks", players), opaque("openings"), opaque("shown")
    with summarised(
        pp,
        in_round=lambda seat, own: own is lacks[seat] and still_in[seat],
        can_play=lambda seat, asked: asked is openings and able[seat],
        playable_colours=lambda asked: asked is openings and shown,
        penalty=lambda seat: cards[seat],
    ):
        following, new_lacks, new_points = pass_turn(mover, hands, openings, lacks, points)

    laws, reached = [], True
    for seat in [*range(mover + 1, players), *range(mover + 1)]:
        drops_out = reached & still_in[seat] & (able[seat] == 0)
        laws += [
            (following == seat) == (reached & still_in[seat] & able[seat]),
            drops_out == (new_lacks[seat] is shown),
            new_lacks[seat] is shown or new_lacks[seat] is lacks[seat],
            new_points[seat] == choose(drops_out, points[seat] + cards[seat], points[seat]),
        ]
        reached = reached and following != seat
    return all(
        [*laws, (following is None) == reached, len(new_lacks) == len(new_points) == players]
    )


@lemma("PP-5.4", "PP-6.1", players=PLAYERS)
def there_is_a_round_for_each_player(players: int, played: Natural) -> bool:
    """post: _"""
    return after_round(played, players) is (None if played >= players else CHANCE)


@lemma("PP-1.1", "PP-4.1", "PP-5.2", "PP-5.3", players=PLAYERS, seat=seats, card=CARDS)
def a_turn_moves_one_card_from_the_hand_to_the_pyramid(
    players: int,
    seat: int,
    card: int,
    hands: Hands,
    points: Points,
    on_table: Cards,
    refund: Natural,
    round: Natural,
    outcome: Annotated[int, integers(0, 2)],
) -> bool:
    """The pyramid is its colour counts. The place is refused, or a player follows, or nobody.

    post: _
    """
    before = stand_in(pp.State, pyramid=on_table, hands=hands, points=points, round=round)
    play, following = pp.Play(COLOURS[card], "left"), opaque("seat") if outcome == 1 else None
    placing = Answers(IllegalAction("PP-3.5", "") if outcome == 0 else None)
    adding, opening = Answers(plus(on_table, card, 1)), Answers(opaque("new openings"))
    passing = Answers((following, opaque("new lacks"), opaque("new points")))
    refunding, ending = Answers(refund), Answers(opaque("deal or end"))
    with summarised(
        pp,
        check_place=placing,
        with_card=adding,
        openings=opening,
        refund=refunding,
        pass_turn=passing,
        after_round=ending,
    ):
        after, refusal = attempt(play_card, before, seat, play)

    if hands[seat][card] == 0:
        return refusal == "PP-4.1"
    if outcome == 0:
        return refusal == "PP-3.5"
    left = put(hands, seat, plus(hands[seat], card, -1))
    emptied = sum(left[seat]) == 0
    held = plus(points, seat, choose(emptied, -refund, 0))
    return all(
        [
            placing.asked(on_table, players, play) & adding.asked(on_table, play),
            opening.asked(adding.answer, players),
            emptied == refunding.asked(points[seat], before.rules),
            passing.asked(seat, left, opening.answer, before._lacks, held),
            following is not None or ending.asked(round, players),
            only_changed(
                before,
                after,
                turn=ending.answer if following is None else following,
                pyramid=adding.answer,
                openings=opening.answer,
                hands=left,
                lacks=passing.answer[1],
                points=passing.answer[2],
            ),
            # No card is made or lost, of any colour.
            same(in_play(after), in_play(before)),
            measure(players, round, after._hands) < measure(players, round, hands),
        ]
    )


def in_play(state: Any) -> list[int]:
    return [state._pyramid[card] + sum([hand[card] for hand in state._hands]) for card in CARDS]


@lemma(
    *("PP-2.1", "PP-4.1", "PP-4.3", "PP-5.3", "PP-6.1"),
    players=PLAYERS,
    turn=turns,
    played=seats,
    seat=lambda players: [None, "chance", *range(-1, players + 1)],
    dropped_out=(False, True),
    kind=("first card", "card", "deal", "text"),
)
def an_action_is_taken_only_when_it_is_due(
    players: int, turn: int | str, played: int, seat: Any, dropped_out: bool, kind: str
) -> bool:
    """post: _"""
    lacks = opaques("lacks", players)
    if seat in range(players):
        lacks = put(lacks, seat, (True,) * 5 if dropped_out else NOTHING_LACKING)
    state = stand_in(pp.State, turn=as_turn(turn), round=played, lacks=lacks)
    cards = {"first card": pp.Play("red", "start"), "card": pp.Play("red", "left")}
    action: Any = {**cards, "deal": pp.Deal(["G"]), "text": "red left"}[kind]
    playing, dealing = Answers("played"), Answers("dealt")
    with summarised(pp, play_card=playing, deal=dealing):
        result, refusal = attempt(pp.apply, state, action, as_turn(seat))

    if turn == "over":
        return refusal == "PP-6.1"
    is_out = dropped_out and seat in range(players) and seat != turn
    if is_out and (turn != "chance" or kind == "card"):
        return refusal == "PP-4.3"
    if seat not in (None, turn, played if turn == "chance" else turn):
        return refusal == "PP-4.1"
    if kind == "text" or (kind == "deal" and seat in range(players)):
        return refusal == "PP-4.1"
    if turn == "chance":
        return refusal == "PP-2.1" if kind in cards else result == "dealt"
    if kind == "deal":
        return refusal == "PP-5.3"
    return result == "played" and playing.asked(state, turn, action)

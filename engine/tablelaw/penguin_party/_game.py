"""The game itself: set-up, the legal actions, and the step from one state to the next."""

from typing import SupportsIndex

from tablelaw._core.errors import IllegalAction, not_a_position, not_a_state, not_an_action
from tablelaw._core.seats import CHANCE, TO_MOVE, Mover, Turn, as_mover, integer, replaced

from ._actions import ENDS, Action, Deal, Play
from ._cards import DECK, check_players, dealt_hands, opening_table, undealt, without_card
from ._chips import refund
from ._options import DEFAULT_RULES, Rules
from ._pieces import COLOURS
from ._pyramid import bottom_limit, check_place, plays_from, with_card
from ._rounds import check_seat, settle_turn, starter
from ._state import Public, State, View, changed


def new_game(players: SupportsIndex, rules: Rules = DEFAULT_RULES) -> State:
    """PP-1.1, PP-1.3: the state before the first deal. A bad set-up raises `RuleError`."""
    seats = integer(players, "the number of players")
    check_players(seats)
    Rules._require(rules)
    return State(
        rules=rules,
        round=0,
        turn=CHANCE,
        rows=(),
        points=(0,) * seats,
        is_out=(False,) * seats,
        lacked=((),) * seats,
        hands=((),) * seats,
        aside=DECK,
    )


def to_move(position: State | View) -> Turn:
    """PP-4.1: a seat counted from 0, `CHANCE` when a deal is due, or `None` at the end."""
    if not isinstance(position, Public):
        raise not_a_position("Penguin Party", position)
    return position.turn


def all_actions(players: SupportsIndex, rules: Rules = DEFAULT_RULES) -> tuple[Action, ...]:
    """PP-3.1, PP-7.2: every card in every place, in the order that `legal_actions` keeps."""
    limit = bottom_limit(new_game(players, rules).players)
    above = [f"{row + 1}.{column + 1}" for row in range(1, limit) for column in range(limit - row)]
    return tuple([Play(colour, place) for place in (*ENDS, *above) for colour in COLOURS])


def legal_actions(position: State | View) -> tuple[Action, ...]:
    """PP-4.1, PP-4.2: what the mover may do. Empty for chance, at the end, and in others' views."""
    if not isinstance(position, Public):
        raise not_a_position("Penguin Party", position)
    turn = position.turn
    if not isinstance(turn, int):
        return ()
    if isinstance(position, State):
        hand = position.hands[turn]
    elif turn == position.seat:
        hand = position.own_hand
    else:
        return ()
    return plays_from(hand, position.rows, len(position.points))


def apply(state: State, action: Action, seat: Mover = TO_MOVE) -> State:
    """PP-2.1, PP-4.1, PP-5.3, PP-6.1: the next state, or `IllegalAction` with the clause broken.

    Given `seat`, which may be `CHANCE`, it also checks that the action is that seat's to take.
    """
    if not isinstance(state, State):
        raise not_a_state("Penguin Party", state)
    turn, mover = state.turn, seat if seat is TO_MOVE else as_mover(seat)
    if turn is None:
        raise IllegalAction("PP-6.1", "the game is over", "game-over")
    if mover is not TO_MOVE:
        check_seat(state, mover, action)
    if isinstance(action, Play):
        if turn is CHANCE:
            raise IllegalAction("PP-2.1", "no card can be played before the deal", "deal-due")
        return play_card(state, turn, action)
    if not isinstance(action, Deal):
        raise not_an_action("PP-4.1", "Penguin Party", action)
    if mover is not TO_MOVE and mover is not CHANCE:
        raise IllegalAction("PP-4.1", "a deal is made by chance, not by a player", "chance-only")
    if turn is not CHANCE:
        message = "the round is not over, so there can be no deal"
        raise IllegalAction("PP-5.3", message, "chance-not-due")
    return begin_round(state, action)


def begin_round(state: State, deal: Deal) -> State:
    """PP-2.1, PP-4.4, PP-5.4: a new round, with the points kept and everything else fresh."""
    players = state.players
    hands = dealt_hands(players, deal)
    rows, aside = opening_table(players, undealt(hands), state.rules.leftover)
    return changed(
        state,
        round=state.round + 1,
        turn=starter(state.round),
        rows=rows,
        is_out=(False,) * players,
        lacked=((),) * players,
        hands=hands,
        aside=aside,
    )


def play_card(state: State, seat: int, play: Play) -> State:
    """PP-1.1, PP-4.1, PP-5.2: a card goes from hand to pyramid, and the turn passes."""
    hand, points = state.hands[seat], state.points
    if play.colour not in hand:
        message = f"there is no {play.colour} card in the player's hand"
        raise IllegalAction("PP-4.1", message, "not-in-hand", colour=play.colour)
    check_place(state.rows, len(points), play)
    if len(hand) == 1:
        points = replaced(points, seat, points[seat] - refund(points[seat], state.rules))
    hands = replaced(state.hands, seat, without_card(hand, play.colour))
    rows, following = with_card(state.rows, play), (seat + 1) % len(hands)
    state = changed(state, turn=following, rows=rows, hands=hands, points=points)
    return settle_turn(state, following)

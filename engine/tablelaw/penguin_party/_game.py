"""The game itself: set-up, the legal actions, and the step from one state to the next."""

from typing import SupportsIndex

from tablelaw._core.counts import Counts, added, replaced
from tablelaw._core.errors import IllegalAction, not_a_position, not_a_state, not_an_action
from tablelaw._core.seats import CHANCE, TO_MOVE, Mover, Turn, as_mover, integer

from ._actions import Action, Deal, Play
from ._cards import DECK, NO_CARDS, check_players, opening_table, undealt, without_card
from ._chips import refund
from ._evolve import evolve
from ._options import DEFAULT_RULES, Rules
from ._pieces import NO_COLOUR
from ._pyramid import AT_END, AT_PLACE, bottom_limit, check_place, openings, with_card
from ._rounds import after_round, check_seat, pass_turn, starter
from ._state import Public, State, View


def new_game(players: SupportsIndex, rules: Rules = DEFAULT_RULES) -> State:
    """PP-1.1, PP-1.3: the state before the first deal. A bad set-up raises `RuleError`."""
    seats = integer(players, "the number of players")
    check_players(seats)
    Rules._require(rules)
    return State(
        rules, 0, CHANCE, (), (NO_COLOUR,) * seats, (0,) * seats, (NO_CARDS,) * seats, DECK
    )


def to_move(position: State | View) -> Turn:
    """PP-4.1: a seat counted from 0, `CHANCE` when a deal is due, or `None` at the end."""
    if not isinstance(position, Public):
        raise not_a_position("Penguin Party", position)
    return position._turn


def all_actions(players: SupportsIndex, rules: Rules = DEFAULT_RULES) -> tuple[Action, ...]:
    """PP-3.1, PP-7.2: every card in every place, in the order that `legal_actions` keeps."""
    limit = bottom_limit(new_game(players, rules).players)
    above = [place for row in range(1, limit) for place in AT_PLACE[row][: limit - row]]
    return tuple([play for place in [*AT_END.values(), *above] for _, play in place])


def legal_actions(position: State | View) -> tuple[Action, ...]:
    """PP-4.1, PP-4.2: what the mover may do. Empty for chance, at the end, and in others' views."""
    if not isinstance(position, Public):
        raise not_a_position("Penguin Party", position)
    turn = position._turn
    if not isinstance(turn, int):
        return ()
    if isinstance(position, State):
        hand = position._hands[turn]
    elif turn == position.seat:
        hand = position._hand
    else:
        return ()
    found = []
    for card, play in position._openings:
        if hand[card] > 0:
            found.append(play)
    return tuple(found)


def apply(state: State, action: Action, seat: Mover = TO_MOVE) -> State:
    """PP-2.1, PP-4.1, PP-5.3, PP-6.1: the next state, or `IllegalAction` with the clause broken.

    Given `seat`, which may be `CHANCE`, it also checks that the action is that seat's to take.
    """
    if not isinstance(state, State):
        raise not_a_state("Penguin Party", state)
    turn, mover = state._turn, seat if seat is TO_MOVE else as_mover(seat)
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
    return deal(state, action._counts)


def deal(state: State, hands: tuple[Counts, ...]) -> State:
    """PP-2.1, PP-4.4, PP-5.4: a new round, with the points kept and everything else fresh."""
    players, rules = len(state._points), state.rules
    pyramid, aside = opening_table(players, undealt(players, hands), rules.leftover)
    turn, lacks = starter(state.round), (NO_COLOUR,) * players
    return State(rules, state.round + 1, turn, pyramid, lacks, state._points, hands, aside)


def play_card(state: State, seat: int, play: Play) -> State:
    """PP-1.1, PP-4.1, PP-5.2, PP-5.3: a card goes from hand to pyramid, and the turn passes."""
    pyramid, hands, points = state._pyramid, state._hands, state._points
    card, players = play._card, len(points)
    if hands[seat][card] == 0:
        message = f"there is no {play.colour} card in the player's hand"
        raise IllegalAction("PP-4.1", message, "not-in-hand", colour=play.colour)
    check_place(pyramid, players, play)

    pyramid = with_card(pyramid, play)
    hands = replaced(hands, seat, without_card(hands[seat], card))
    if hands[seat] == NO_CARDS:
        points = added(points, seat, -refund(points[seat], state.rules))

    plays, playable = openings(pyramid, players)
    following, lacks, points = pass_turn(seat, hands, playable, state._lacks, points)
    turn = after_round(state.round, players) if following is None else following
    return evolve(
        state,
        turn=turn,
        pyramid=pyramid,
        openings=plays,
        playable=playable,
        lacks=lacks,
        points=points,
        hands=hands,
    )

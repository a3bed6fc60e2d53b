"""Sections 4 to 6 of the rulebook: who is in, who moves next, and when it all ends."""

from tablelaw._core.errors import IllegalAction
from tablelaw._core.seats import CHANCE, Chance, Turn, replaced, turn_name

from ._actions import Play
from ._chips import penalty
from ._pyramid import can_play, playable
from ._state import Public, State, changed


def starter(rounds_played: int) -> int:
    """PP-4.4: the first seat starts the first round, and the start moves on a seat each round."""
    return rounds_played


def in_round(state: State, seat: int) -> bool:
    """PP-4.3, PP-5.3: a player is in until dropping out or playing the last card."""
    return not state.is_out[seat] and len(state.hands[seat]) > 0


def settle_turn(state: State, seat: int) -> State:
    """PP-4.1, PP-4.2, PP-5.3: from this seat, the turn goes clockwise until someone can play."""
    players = len(state.hands)
    for _ in state.hands:
        if in_round(state, seat):
            if can_play(state.hands[seat], state.rows, players):
                return state if seat == state.turn else changed(state, turn=seat)
            state = drop_out(state, seat)
        seat = (seat + 1) % players
    return changed(state, turn=after_round(state.round, players))


def drop_out(state: State, seat: int) -> State:
    """PP-4.3, PP-5.1: a player who cannot play is out, and takes the penalty."""
    return changed(
        state,
        is_out=replaced(state.is_out, seat, True),
        lacked=replaced(state.lacked, seat, playable(state.rows, state.players)),
        points=replaced(state.points, seat, state.points[seat] + penalty(state.hands[seat])),
    )


def after_round(rounds_played: int, players: int) -> Turn:
    """PP-5.4, PP-6.1: another deal follows, until there has been a round for each player."""
    return CHANCE if rounds_played < players else None


def check_seat(state: Public, seat: int | Chance, action: object) -> None:
    """PP-4.1, PP-4.3: refuses a seat whose turn it is not. It may read no hand."""
    name, turn = turn_name(seat), state.turn
    if seat == turn:
        return
    # Until the next deal, a card added to the finished pyramid is still a move of that round.
    of_this_round = turn is not CHANCE or (isinstance(action, Play) and action.place != "start")
    is_out = seat is not CHANCE and 0 <= seat < state.players and state.is_out[seat]
    if is_out and of_this_round:
        message = f"{name} has dropped out of this round"
        raise IllegalAction("PP-4.3", message, "dropped-out", seat=seat)
    if turn is not CHANCE:
        message = f"it is {turn_name(turn)}'s turn, not {name}'s"
        raise IllegalAction("PP-4.1", message, "out-of-turn", seat=seat, turn=turn)
    if seat != starter(state.round):
        message = f"it is not {name}'s turn: the cards must be dealt"
        raise IllegalAction("PP-4.1", message, "out-of-turn", seat=seat, turn=turn)

"""Sections 4 to 6 of the rulebook: who is in, who moves next, and when it all ends."""

from tablelaw._core.counts import Counts, added, replaced
from tablelaw._core.errors import IllegalAction
from tablelaw._core.seats import CHANCE, Chance, Turn, turn_name

from ._actions import Play
from ._cards import NO_CARDS
from ._chips import penalty
from ._pieces import CARDS, NO_COLOUR, ColourSet
from ._state import State


def starter(rounds_played: int) -> int:
    """PP-4.4: the first seat starts the first round, and the start moves on a seat each round."""
    return rounds_played


def in_round(hand: Counts, lacks: ColourSet) -> bool:
    """PP-4.3, PP-5.3: a player is in until dropping out or playing the last card."""
    has_dropped_out = lacks != NO_COLOUR  # only a drop-out shows what a hand lacks
    return not has_dropped_out and hand != NO_CARDS


def can_play(hand: Counts, playable: ColourSet) -> bool:
    """PP-4.2: whether the hand has a card that can be played, and so must play one."""
    for card in CARDS:  # noqa: SIM110 - any() takes twice as long
        if playable[card] and hand[card] > 0:
            return True
    return False


def pass_turn(
    mover: int,
    hands: tuple[Counts, ...],
    playable: ColourSet,
    lacks: tuple[ColourSet, ...],
    points: tuple[int, ...],
) -> tuple[int | None, tuple[ColourSet, ...], tuple[int, ...]]:
    """PP-4.1, PP-4.2, PP-4.3, PP-5.1, PP-5.3: goes clockwise to the next player who can play.

    Those who cannot drop out on the way. Gives that player, or None if nobody is left,
    and what the seats then lack and hold.
    """
    seat = mover
    for _ in hands:
        seat = (seat + 1) % len(hands)
        if in_round(hands[seat], lacks[seat]):
            if can_play(hands[seat], playable):
                return seat, lacks, points
            lacks = replaced(lacks, seat, playable)
            points = added(points, seat, penalty(hands[seat]))
    return None, lacks, points


def after_round(rounds_played: int, players: int) -> Turn:
    """PP-5.4, PP-6.1: another deal follows, until there has been a round for each player."""
    return CHANCE if rounds_played < players else None


def check_seat(state: State, seat: int | Chance, action: object) -> None:
    """PP-4.1, PP-4.3: refuses a seat whose turn it is not."""
    name, turn, lacks = turn_name(seat), state._turn, state._lacks
    if seat == turn:
        return
    # Until the next deal, a card added to the finished pyramid is still a move of that round.
    of_this_round = turn is not CHANCE or (isinstance(action, Play) and action.place != "start")
    is_out = seat is not CHANCE and 0 <= seat < len(lacks) and state.dropped_out(seat)
    if is_out and of_this_round:
        raise IllegalAction(
            "PP-4.3", f"{name} has dropped out of this round", "dropped-out", seat=seat
        )
    if turn is not CHANCE:
        message = f"it is {turn_name(turn)}'s turn, not {name}'s"
        raise IllegalAction("PP-4.1", message, "out-of-turn", seat=seat, turn=turn)
    if seat != starter(state.round):
        message = f"it is not {name}'s turn: the cards must be dealt"
        raise IllegalAction("PP-4.1", message, "out-of-turn", seat=seat, turn=turn)

"""What holds in every reachable state. The proofs assume this of a state, and nothing else."""

from tablelaw._core.errors import not_a_state
from tablelaw._core.names import numeral
from tablelaw._core.piles import has_any, is_pile, together
from tablelaw._core.reports import Fault, Faults, Violation, as_violations
from tablelaw._core.seats import CHANCE, turn_name

from ._cards import DECK, PLAYERS, deal_clause, hand_size
from ._chips import penalty
from ._pieces import COLOURS
from ._pyramid import bottom_limit, can_play, playable, shape_clause
from ._rounds import after_round, in_round
from ._state import State


def violations(state: State) -> tuple[Violation, ...]:
    """The invariants that a state breaks. Empty for any reachable state."""
    if not isinstance(state, State):
        raise not_a_state("Penguin Party", state)
    fault = _malformed(state)
    if fault is not None:
        return as_violations([fault])
    table = tuple(_pyramid(state)) or tuple(_turn(state))  # who can play depends on a sound pyramid
    broken = as_violations([*_cards(state), *_seats(state), *table])
    return broken or as_violations(_impossible_past(state))


def _malformed(state: State) -> Fault | None:
    """A fault that leaves the other invariants without a meaning."""
    players, rows = state.players, state.rows
    seats = len(state.hands), len(state.is_out), len(state.lacked)
    if players not in PLAYERS or seats != (players, players, players):
        return "PP-1.3", "there are not 2 to 6 seats, each with a hand and a score"
    limit = bottom_limit(players)
    if len(rows) > limit:
        return shape_clause(players), f"the bottom row has more than {limit} cards"
    if any([len(cards) != len(rows) - row for row, cards in enumerate(rows)]):
        return "PP-3.1", "a row is not one place shorter than the row below it"
    if any([card not in (None, *COLOURS) for cards in rows for card in cards]):
        return "PP-1.1", "a card in the pyramid has none of the five colours"
    if not all([is_pile(pile, COLOURS) for pile in (*state.hands, *state.lacked, state.aside)]):
        return "PP-1.1", "cards are not a sorted tuple of the five colours"
    if any([lacks.count(colour) > 1 for lacks in state.lacked for colour in COLOURS]):
        return "PP-4.3", "a drop-out lacks one colour twice"
    if state.turn not in (CHANCE, None, *range(players)):
        return "PP-4.1", f"there is no seat {turn_name(state.turn)} to move"
    return None


def _cards(state: State) -> Faults:
    cards = together([*state.rows, *state.hands, state.aside])
    for colour in COLOURS:
        found, wanted = cards.count(colour), DECK.count(colour)
        if found != wanted:
            yield "PP-1.1", f"there are {found} {colour} cards, not {wanted}"


def _pyramid(state: State) -> Faults:
    rows = state.rows
    if rows and None in rows[0]:
        yield "PP-3.3", "the bottom row has a gap"
    for row in range(1, len(rows)):
        for column, card in enumerate(rows[row]):
            beneath, place = rows[row - 1][column : column + 2], f"{row + 1}.{column + 1}"
            if card is not None and None in beneath:
                yield "PP-3.4", f"the card at {place} lacks a card beneath it"
            elif card is not None and card not in beneath:
                yield "PP-3.5", f"the {card} card at {place} matches neither beneath it"


def _seats(state: State) -> Faults:
    size = hand_size(state.players)
    for seat, hand in enumerate(state.hands):
        name = turn_name(seat)
        if len(hand) > size:
            yield deal_clause(state.players), f"{name} holds more than {size} cards"
        if state.points[seat] < 0:
            yield "PP-5.2", f"{name} has fewer than 0 points"
        if has_any(hand, state.lacked[seat]) or (state.is_out[seat] and not hand):
            yield "PP-4.3", f"{name} has dropped out with a hand that was not stuck"


def _turn(state: State) -> Faults:
    turn, players = state.turn, state.players
    if not 0 <= state.round <= players:
        yield "PP-6.1", f"a game of {players} players has no round {numeral(state.round)}"
    if state.round == 0 and (turn is not CHANCE or any(state.hands) or state.rows):
        yield "PP-2.1", "play has begun before the first deal"
    if not isinstance(turn, int):
        for seat in range(players):
            if in_round(state, seat):
                yield "PP-5.3", f"the round has ended while {turn_name(seat)} is still in it"
        if turn is not after_round(state.round, players):
            yield "PP-6.1", f"the game ends after round {players}, no sooner and no later"
    elif not in_round(state, turn):
        yield "PP-4.3", f"{turn_name(turn)} is to move but is out of the round"
    elif not can_play(state.hands[turn], state.rows, players):
        yield "PP-4.3", f"{turn_name(turn)} is to move but cannot play, and so drops out"


def _impossible_past(state: State) -> Faults:
    """What no clause says of a position, but what follows from how a game gets there."""
    players = state.players
    is_complete = not playable(state.rows, players)
    for seat, hand in enumerate(state.hands):
        name, points = turn_name(seat), state.points[seat]
        taken = penalty(hand) if state.is_out[seat] else 0
        if points > max(state.round - 1, 0) * hand_size(players) + taken:
            yield (
                "PP-5.1",
                f"{name} has more points than can be taken by round {numeral(state.round)}",
            )
        if points < taken:
            yield "PP-5.1", f"{name} has dropped out without taking the penalty"
        was_stuck = len(state.lacked[seat]) > 0 or (is_complete and len(hand) > 0)
        if state.is_out[seat] != was_stuck:
            yield "PP-4.3", f"whether {name} has dropped out does not fit the colours it lacked"

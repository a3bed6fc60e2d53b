"""What holds in every reachable state."""

from collections.abc import Iterator

from tablelaw._core.counts import remainder
from tablelaw._core.errors import not_a_state
from tablelaw._core.names import numeral
from tablelaw._core.reports import Violation, as_violations
from tablelaw._core.seats import CHANCE, turn_name

from ._cards import DECK, PLAYERS, deal_clause, hand_size
from ._chips import penalty
from ._pieces import COLOURS, EMPTY, cards_in
from ._pyramid import bottom_limit, shape_clause
from ._rounds import after_round, can_play
from ._state import State

Faults = Iterator[tuple[str, str]]


def violations(state: State) -> tuple[Violation, ...]:
    """The invariants that a state breaks. Empty for any reachable state."""
    if not isinstance(state, State):
        raise not_a_state("Penguin Party", state)
    if fault := _malformed(state):
        return as_violations([fault])
    return as_violations([*_cards(state), *_pyramid(state), *_seats(state), *_turn(state)])


def _malformed(state: State) -> tuple[str, str] | None:
    """A fault that leaves the other invariants without a meaning."""
    players, pyramid = state.players, state._pyramid
    if players not in PLAYERS or not len(state._hands) == len(state._lacks) == players:
        return "PP-1.3", "there are not 2 to 6 seats, each with a hand and a score"
    if len(pyramid) > (limit := bottom_limit(players)):
        return shape_clause(players), f"the bottom row has more than {limit} cards"
    if any([len(cards) != len(pyramid) - row for row, cards in enumerate(pyramid)]):
        return "PP-3.1", "a row is not one place shorter than the row below it"
    if any([len(each) != len(COLOURS) for each in (*state._hands, *state._lacks, state._aside)]):
        return "PP-1.1", "cards are not counted in five colours"
    if any([not EMPTY <= card < len(COLOURS) for cards in pyramid for card in cards]):
        return "PP-1.1", "a card in the pyramid has none of the five colours"
    if any([count < 0 for hand in state._hands for count in hand]):
        return "PP-1.1", "a hand holds fewer than 0 cards of a colour"
    return None


def _cards(state: State) -> Faults:
    for card, left in enumerate(remainder(DECK, [cards_in(state._pyramid), *state._hands])):
        if left < 0 or left != state._aside[card]:
            found = (
                DECK[card] - left + (max(state._aside[card], 0) if left < 0 else state._aside[card])
            )
            yield "PP-1.1", f"there are {numeral(found)} {COLOURS[card]} cards, not {DECK[card]}"


def _pyramid(state: State) -> Faults:
    pyramid = state._pyramid
    if pyramid and EMPTY in pyramid[0]:
        yield "PP-3.3", "the bottom row has a gap"
    for row in range(1, len(pyramid)):
        for column, card in enumerate(pyramid[row]):
            beneath, place = pyramid[row - 1][column : column + 2], f"{row + 1}.{column + 1}"
            if card != EMPTY and EMPTY in beneath:
                yield "PP-3.4", f"the card at {place} lacks a card beneath it"
            elif card != EMPTY and card not in beneath:
                yield "PP-3.5", f"the {COLOURS[card]} card at {place} matches neither beneath it"


def _seats(state: State) -> Faults:
    size = hand_size(state.players)
    for seat, hand in enumerate(state._hands):
        name, lacks, points = turn_name(seat), state._lacks[seat], state._points[seat]
        taken = penalty(hand) if state.dropped_out(seat) else 0
        if sum(hand) > size:
            yield deal_clause(state.players), f"{name} holds more than {size} cards"
        if points < 0:
            yield "PP-5.2", f"{name} has fewer than 0 points"
        elif points > max(state.round - 1, 0) * size + taken:
            round = numeral(state.round)
            yield "PP-5.1", f"{name} has more points than can be taken by round {round}"
        if any(lacks) and (can_play(hand, lacks) or not sum(hand)):
            yield "PP-4.3", f"{name} has dropped out with a hand that was not stuck"
        if state.dropped_out(seat) and points < taken:
            yield "PP-5.1", f"{name} has dropped out without taking the penalty"


def _turn(state: State) -> Faults:
    turn, players, sizes = state._turn, state.players, state.hand_sizes
    still_in = [seat for seat in range(players) if sizes[seat] and not state.dropped_out(seat)]
    if not 0 <= state.round <= players:
        yield "PP-6.1", f"a game of {players} players has no round {numeral(state.round)}"
    elif state.round == 0 and (turn is not CHANCE or state._aside != DECK):
        yield "PP-2.1", "play has begun before the first deal"
    elif not isinstance(turn, int):
        if still_in:
            yield "PP-5.3", f"the round has ended while {turn_name(still_in[0])} is still in it"
        if turn is not after_round(state.round, players):
            yield "PP-6.1", f"the game ends after round {players}, no sooner and no later"
    elif not 0 <= turn < players:
        yield "PP-4.1", f"there is no seat {turn_name(turn)} to move"
    elif turn not in still_in:
        yield "PP-4.3", f"{turn_name(turn)} is to move but is out of the round"
    elif not can_play(state._hands[turn], state._playable):
        yield "PP-4.3", f"{turn_name(turn)} is to move but cannot play, and so drops out"

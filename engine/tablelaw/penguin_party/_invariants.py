"""What holds in every reachable state."""

from collections.abc import Iterator
from itertools import compress

from tablelaw._core.counts import remainder, tally
from tablelaw._core.errors import not_a_state
from tablelaw._core.reports import Violation, as_violations
from tablelaw._core.seats import CHANCE, turn_name
from tablelaw.penguin_party._cards import DECK, deal_clause, hand_size
from tablelaw.penguin_party._chips import penalty
from tablelaw.penguin_party._pieces import COLOURS, EMPTY, NO_COLOUR
from tablelaw.penguin_party._pyramid import (
    bottom_limit,
    colours_above,
    shape_clause,
)
from tablelaw.penguin_party._rounds import after_round, can_play, in_round
from tablelaw.penguin_party._state import State

Faults = Iterator[tuple[str, str]]


def violations(state: State) -> tuple[Violation, ...]:
    """The invariants that a state breaks. Empty for any reachable state."""
    if not isinstance(state, State):
        raise not_a_state("Penguin Party", state)
    return as_violations([*_cards(state), *_pyramid(state), *_seats(state), *_turn(state)])


def _cards(state: State) -> Faults:
    on_table = tally([card for row in state._pyramid for card in row], range(len(COLOURS)))
    in_play = [on_table, *state._hands]
    for card, left in enumerate(remainder(DECK, in_play)):
        if left < 0 or left != state._aside[card]:
            found = DECK[card] - left + max(state._aside[card], 0)
            yield "PP-1.1", f"there are {found} {COLOURS[card]} cards, not {DECK[card]}"


def _pyramid(state: State) -> Faults:
    pyramid, limit = state._pyramid, bottom_limit(state.players)
    if len(pyramid) > limit:
        yield shape_clause(state.players), f"the bottom row has more than {limit} cards"
    if pyramid and EMPTY in pyramid[0]:
        yield "PP-3.3", "the bottom row has a gap"
    for row in range(1, len(pyramid)):
        for column, card in enumerate(pyramid[row]):
            if card == EMPTY:
                continue
            beneath = colours_above(*pyramid[row - 1][column : column + 2])
            place = f"{row + 1}.{column + 1}"
            if not beneath:
                yield "PP-3.4", f"the card at {place} lacks a card beneath it"
            elif card not in beneath:
                yield "PP-3.5", f"the {COLOURS[card]} card at {place} matches neither beneath it"


def _seats(state: State) -> Faults:
    size = hand_size(state.players)
    for seat, hand in enumerate(state._hands):
        name, lacks, points = turn_name(seat), state._lacks[seat], state._points[seat]
        if sum(hand) > size:
            yield deal_clause(state.players), f"{name} holds more than {size} cards"
        if points < 0:
            yield "PP-5.2", f"{name} has fewer than 0 points"
        elif points > max(state.round - 1, 0) * size + penalty(hand) * any(lacks):
            yield "PP-5.1", f"{name} has more points than can be taken by round {state.round}"
        if lacks != NO_COLOUR:
            if any(compress(hand, lacks)) or not sum(hand):
                yield "PP-4.3", f"{name} has dropped out with a hand that was not stuck"
            if points < penalty(hand):
                yield "PP-5.1", f"{name} has dropped out without taking the penalty"


def _turn(state: State) -> Faults:
    turn, players = state._turn, state.players
    still_in = [s for s in range(players) if in_round(state._hands[s], state._lacks[s])]
    if not 0 <= state.round <= players:
        yield "PP-6.1", f"a game of {players} players has no round {state.round}"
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
    elif not can_play(state._hands[turn], state._openings):
        yield "PP-4.3", f"{turn_name(turn)} is to move but cannot play, and so drops out"

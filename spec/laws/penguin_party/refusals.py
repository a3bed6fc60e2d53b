"""What Penguin Party refuses. The first law that fits names the clause; if none fits, it is legal.

`seat` is the seat that `apply` was given. It is None if the caller named nobody.
"""

from tablelaw import CHANCE, Chance
from tablelaw.laws import forbids
from tablelaw.penguin_party import Deal, Play, State

from .words import *


@forbids("PP-6.1")
def the_game_is_over(state: State, action: object) -> bool:
    """The game is over."""
    return state.turn is None


@forbids("PP-4.3")
def the_seat_has_dropped_out(state: State, action: object, seat: int | Chance | None) -> bool:
    """The seat has dropped out. Between rounds, this is so only for a card that is no `start`."""
    adds_to_the_pyramid = isinstance(action, Play) and action.place != "start"
    drop_outs = [player for player in seats(state) if state.is_out[player]]
    return seat in drop_outs and (is_a_players_turn(state) or adds_to_the_pyramid)


@forbids("PP-4.1")
def it_is_another_seats_turn(state: State, action: object, seat: int | Chance | None) -> bool:
    """It is not that seat's turn. Between rounds, it is chance's and the next starter's."""
    next_starter = state.round
    whose_turn = (CHANCE, next_starter) if state.turn is CHANCE else (state.turn,)
    return seat is not None and seat not in whose_turn


@forbids("PP-4.1")
def a_player_deals(state: State, action: Deal, seat: int | Chance | None) -> bool:
    """A player makes a deal, which is chance's action."""
    return seat is not None and seat is not CHANCE


@forbids("PP-4.1")
def it_is_no_action_of_this_game(state: State, action: object) -> bool:
    """It is no action of this game."""
    return not isinstance(action, Play | Deal)


@forbids("PP-5.3")
def a_deal_comes_in_the_middle_of_a_round(state: State, action: Deal) -> bool:
    """A deal comes in the middle of a round."""
    return is_a_players_turn(state)


@forbids("PP-2.1")
def a_card_comes_before_the_deal(state: State, action: Play) -> bool:
    """A card is played while a deal is due."""
    return state.turn is CHANCE


@forbids("PP-7.1")
def two_players_are_not_dealt_14_each(state: State, action: Deal) -> bool:
    """With two players, a deal is not two hands of 14 cards."""
    if players(state) == 2:
        return len(action.hands) != 2 or any(len(word) != 14 for word in action.hands)
    return False


@forbids("PP-2.1")
def the_deal_is_not_an_equal_share_each(state: State, action: Deal) -> bool:
    """A deal has the wrong number of hands, or of cards in a hand."""
    if len(action.hands) != players(state):
        return True
    return any(len(word) != cards_each(state) for word in action.hands)


@forbids("PP-1.1")
def the_deal_has_more_of_a_colour_than_the_deck(state: State, action: Deal) -> bool:
    """A deal has more cards of a colour than the deck has."""
    return any(times_dealt(colour, action) > copies_in_the_deck(colour) for colour in COLOURS)


@forbids("PP-4.1")
def the_card_is_not_in_the_hand(state: State, action: Play) -> bool:
    """The card is not in the player's hand."""
    return action.colour not in state.hands[mover(state)]


@forbids("PP-3.2")
def the_first_card_is_not_a_start(state: State, action: Play) -> bool:
    """The table is empty, and the place is not `start`."""
    return table_is_empty(state) and action.place != "start"


@forbids("PP-3.3")
def a_later_card_is_a_start(state: State, action: Play) -> bool:
    """The place is `start`, and the table is not empty."""
    return not table_is_empty(state) and action.place == "start"


@forbids("PP-7.2")
def the_card_goes_outside_7_rows(state: State, action: Play) -> bool:
    """With two players, the card would lie outside a pyramid of 7 rows."""
    return players(state) == 2 and would_lie_outside(state, action, rows=7)


@forbids("PP-3.1")
def the_card_goes_outside_8_rows(state: State, action: Play) -> bool:
    """The card would lie outside a pyramid of 8 rows."""
    return would_lie_outside(state, action, rows=8)


@forbids("PP-3.3")
def a_bottom_card_is_not_at_an_end(state: State, action: Play) -> bool:
    """The place is a numbered one in the bottom row, such as `1.3`."""
    return action.spot is not None and is_in_the_bottom_row(action.spot)


@forbids("PP-3.4")
def the_place_is_not_open(state: State, action: Play) -> bool:
    """The numbered place is taken, or a card beneath it is missing."""
    return action.spot is not None and not is_open(state, action.spot)


@forbids("PP-3.5")
def the_colour_matches_neither_beneath(state: State, action: Play) -> bool:
    """Neither card beneath the numbered place has the card's colour."""
    return action.spot is not None and action.colour not in beneath(state, action.spot)

"""What each move of Penguin Party changes, and what it leaves alone."""

from tablelaw import CHANCE
from tablelaw.laws import effect
from tablelaw.penguin_party import Action, Deal, Play, State

from .words import *


@effect("PP-1.1")
def the_cards_set_aside_stay_there(before: State, action: Play, after: State) -> bool:
    """Playing a card changes nothing among the cards set aside."""
    return after.aside == before.aside


@effect("PP-2.1")
def the_players_hold_what_was_dealt(before: State, action: Deal, after: State) -> bool:
    """After a deal, each player holds just the cards that it gave to that seat."""
    return after.hands == tuple(cards_in_word(word) for word in action.hands)


@effect("PP-2.3")
def the_odd_card_starts_the_row(before: State, action: Deal, after: State) -> bool:
    """With five players, the card left over is the whole pyramid, and nothing is set aside."""
    if players(before) == 5 and before.rules.leftover == "starts-row":
        odd_card = left_over(action)[0]
        return after.rows == ((odd_card,),) and after.aside == ()
    return True


@effect("PP-2.3")
def the_odd_card_may_be_set_aside(before: State, action: Deal, after: State) -> bool:
    """With five players and `leftover: set-aside`, that card goes aside and the table is empty."""
    if players(before) == 5 and before.rules.leftover == "set-aside":
        return after.rows == () and after.aside == left_over(action)
    return True


@effect("PP-3.2")
def the_first_card_lies_alone(before: State, action: Play, after: State) -> bool:
    """After a `start`, that card is the whole pyramid."""
    return action.place != "start" or after.rows == ((action.colour,),)


@effect("PP-3.3")
def the_bottom_row_grows_at_that_end(before: State, action: Play, after: State) -> bool:
    """A card played to the left or the right joins the bottom row at that end."""
    if action.place == "left":
        return after.rows[0] == (action.colour, *before.rows[0])
    if action.place == "right":
        return after.rows[0] == (*before.rows[0], action.colour)
    return True


@effect("PP-3.3")
def the_higher_rows_grow_with_it(before: State, action: Play, after: State) -> bool:
    """When the bottom row grows, each higher row gains an empty place at that end."""
    higher_rows = (*before.rows[1:], ())  # the last is the new top row
    if action.place == "left":
        return after.rows[1:] == tuple((None, *row) for row in higher_rows)
    if action.place == "right":
        return after.rows[1:] == tuple((*row, None) for row in higher_rows)
    return True


@effect("PP-3.4")
def a_higher_card_fills_its_place(before: State, action: Play, after: State) -> bool:
    """A card played in a numbered place lies there afterwards."""
    return action.spot is None or card_at(after, action.spot) == action.colour


@effect("PP-3.4")
def a_higher_card_moves_no_other(before: State, action: Play, after: State) -> bool:
    """A card played in a numbered place leaves the rest of the pyramid as it was."""
    if action.spot is None:
        return True
    others = [place for place in higher_places(before) if place != action.spot]
    same_above = all(card_at(after, place) == card_at(before, place) for place in others)
    return after.rows[0] == before.rows[0] and same_above


@effect("PP-4.1")
def the_card_leaves_the_movers_hand(before: State, action: Play, after: State) -> bool:
    """The mover's hand loses the card that is played, and no other."""
    seat = mover(before)
    return same_cards((*after.hands[seat], action.colour), before.hands[seat])


@effect("PP-4.1")
def the_other_hands_stay_as_they_are(before: State, action: Play, after: State) -> bool:
    """Playing a card changes nobody else's hand."""
    others = [seat for seat in seats(before) if seat != mover(before)]
    return all(after.hands[seat] == before.hands[seat] for seat in others)


@effect("PP-4.1")
def the_next_player_who_can_play_moves(before: State, action: Play, after: State) -> bool:
    """The turn goes clockwise to the first player who had not dropped out and can play."""
    for seat in clockwise_after_the_mover(before):
        if not before.is_out[seat] and has_a_playable_card(after, seat):
            return after.turn == seat
    return not is_a_players_turn(after)


@effect("PP-4.2")
def nobody_who_can_play_drops_out(before: State, action: Play, after: State) -> bool:
    """A player who has a card that can be played does not drop out."""
    dropping = [seat for seat in seats(before) if drops_out(before, after, seat)]
    return not any(has_a_playable_card(after, seat) for seat in dropping)


@effect("PP-4.3")
def whoever_is_passed_over_drops_out(before: State, action: Play, after: State) -> bool:
    """Those out after a move were out before it, or hold cards and were passed over by the turn."""
    stuck = [seat for seat in passed_over(before, after) if len(after.hands[seat]) > 0]
    return all(
        after.is_out[seat] == (before.is_out[seat] or seat in stuck) for seat in seats(before)
    )


@effect("PP-4.3")
def a_drop_out_shows_what_the_hand_lacks(before: State, action: Play, after: State) -> bool:
    """Dropping out shows a hand to lack the colours that could be played. Nothing else does."""
    for seat in seats(before):
        shown = playable_colours(after) if drops_out(before, after, seat) else before.lacked[seat]
        if after.lacked[seat] != shown:
            return False
    return True


@effect("PP-4.4")
def the_start_moves_one_seat_each_round(before: State, action: Deal, after: State) -> bool:
    """The first seat starts the first round, the second seat the second, and so on."""
    rounds_played = before.round
    return after.turn == rounds_played


@effect("PP-5.1")
def dropping_out_costs_a_point_a_card(before: State, action: Play, after: State) -> bool:
    """A player who drops out takes a point for each card still in hand."""
    return all(
        after.points[seat] == before.points[seat] + len(after.hands[seat])
        for seat in seats(before)
        if drops_out(before, after, seat)
    )


@effect("PP-5.1")
def nothing_else_changes_the_points(before: State, action: Play, after: State) -> bool:
    """A player who neither drops out nor plays their last card keeps the same points."""
    for seat in seats(before):
        finishes = seat == mover(before) and was_the_last_card(before)
        is_unaffected = not finishes and not drops_out(before, after, seat)
        if is_unaffected and after.points[seat] != before.points[seat]:
            return False
    return True


@effect("PP-5.2")
def the_last_card_gives_back_2_points(before: State, action: Play, after: State) -> bool:
    """Whoever plays their last card gives back 2 points, or all that they hold if that is less."""
    if was_the_last_card(before) and before.rules.refund == "two-points":
        seat = mover(before)
        return after.points[seat] == max(before.points[seat] - 2, 0)
    return True


@effect("PP-5.4")
def a_deal_keeps_the_points(before: State, action: Deal, after: State) -> bool:
    """Everyone takes their points into the next round."""
    return after.points == before.points


@effect("PP-5.4")
def a_deal_brings_everyone_back_in(before: State, action: Deal, after: State) -> bool:
    """After a deal nobody is out, and no hand is known to lack a colour."""
    return not any(after.is_out) and not any(after.lacked)


@effect("PP-5.4")
def a_deal_clears_the_table(before: State, action: Deal, after: State) -> bool:
    """Unless five play, a deal leaves the table empty and sets aside whatever is left over."""
    return players(before) == 5 or (after.rows == () and after.aside == left_over(action))


@effect("PP-6.1")
def only_a_deal_begins_a_round(before: State, action: Action, after: State) -> bool:
    """A deal begins the next round, and playing a card never does."""
    return after.round == (before.round + 1 if isinstance(action, Deal) else before.round)


@effect("PP-6.1")
def a_deal_follows_every_round_but_the_last(before: State, action: Play, after: State) -> bool:
    """When a round ends, the game is over if it was the last, and otherwise a deal is due."""
    if is_a_players_turn(after):
        return True
    return after.turn is (None if before.round == players(before) else CHANCE)


@effect("PP-7.1")
def eight_cards_stay_out(before: State, action: Deal, after: State) -> bool:
    """With two players, a deal sets 8 cards aside."""
    return players(before) > 2 or len(after.aside) == 8


@effect("PP-7.3")
def the_last_card_gives_back_one_chip(before: State, action: Play, after: State) -> bool:
    """With `refund: one-chip`, the last card gives back a red chip, or else a yellow, if held."""
    if was_the_last_card(before) and before.rules.refund == "one-chip":
        held = before.points[mover(before)]
        largest_chip = 5 if held >= 5 else 1 if held >= 1 else 0
        return after.points[mover(before)] == held - largest_chip
    return True

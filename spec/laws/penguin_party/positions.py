"""How a game of Penguin Party begins, and what is true of every position after that."""

from tablelaw import CHANCE
from tablelaw.laws import default, forbids_set_up, invariant, set_up
from tablelaw.penguin_party import Rules, State

from .words import *


@invariant("PP-1.1")
def every_card_is_somewhere(state: State) -> bool:
    """The hands, the pyramid and the cards set aside hold the whole deck, and nothing more."""
    places = (*state.hands, *state.rows, state.aside)
    return all(
        sum(cards.count(colour) for cards in places) == copies_in_the_deck(colour)
        for colour in COLOURS
    )


@forbids_set_up("PP-1.3")
def there_are_not_2_to_6_players(player_count: int, rules: Rules) -> bool:
    """A game cannot begin with fewer than 2 players, or with more than 6."""
    return player_count < 2 or player_count > 6


@set_up("PP-1.3")
def the_game_is_the_one_asked_for(player_count: int, rules: Rules, state: State) -> bool:
    """A new game has the players and the options that were asked for."""
    return players(state) == player_count and state.rules == rules


@set_up("PP-2.1")
def nothing_has_happened_yet(player_count: int, rules: Rules, state: State) -> bool:
    """In a new game no round has begun, and nobody has a point."""
    return state.round == 0 and all(points == 0 for points in state.points)


@invariant("PP-2.1")
def the_game_begins_with_a_deal(state: State) -> bool:
    """Before the first round a deal is due, and no card is in a hand or on the table."""
    if state.round == 0:
        return state.turn is CHANCE and not any(state.hands) and state.rows == ()
    return True


@invariant("PP-2.1")
def nobody_holds_more_than_was_dealt(state: State) -> bool:
    """With three or more players, no hand is larger than a deal makes it."""
    return players(state) == 2 or all(len(hand) <= cards_each(state) for hand in state.hands)


@default("PP-2.3")
def the_odd_card_usually_starts_the_row(rules: Rules) -> bool:
    """Unless the option is set, the odd card of five players starts the bottom row."""
    return rules.leftover == "starts-row"


@invariant("PP-3.1")
def the_bottom_row_holds_up_to_8(state: State) -> bool:
    """With three or more players, the bottom row has at most 8 cards."""
    return players(state) == 2 or width(state) <= 8


@invariant("PP-3.1")
def each_row_is_one_place_shorter(state: State) -> bool:
    """Each row has one place fewer than the row below it, up to a top row of one."""
    return all(len(places) == width(state) - row for row, places in enumerate(state.rows))


@invariant("PP-3.3")
def the_bottom_row_has_no_gap(state: State) -> bool:
    """Every place in the bottom row has a card."""
    return state.rows == () or None not in state.rows[0]


@invariant("PP-3.4")
def a_higher_card_rests_on_two(state: State) -> bool:
    """Every card above the bottom row has two cards beneath it."""
    filled = [place for place in higher_places(state) if card_at(state, place) is not None]
    return all(None not in beneath(state, place) for place in filled)


@invariant("PP-3.5")
def a_higher_card_matches_one_beneath(state: State) -> bool:
    """Every card above the bottom row has the colour of at least one card beneath it."""
    filled = [place for place in higher_places(state) if card_at(state, place) is not None]
    return all(card_at(state, place) in beneath(state, place) for place in filled)


@invariant("PP-4.3")
def the_mover_is_in_and_can_play(state: State) -> bool:
    """The turn rests only with a player who is still in the round, and who can play."""
    if is_a_players_turn(state):
        return is_still_in(state, mover(state)) and has_a_playable_card(state, mover(state))
    return True


@invariant("PP-4.3")
def a_drop_out_holds_cards(state: State) -> bool:
    """A player who has dropped out still holds at least one card."""
    return all(len(state.hands[seat]) > 0 for seat in seats(state) if state.is_out[seat])


@invariant("PP-4.3")
def a_drop_out_tells_the_truth(state: State) -> bool:
    """Nobody holds a colour that their dropping out showed them to lack."""
    return not any(
        colour in state.hands[seat] for seat in seats(state) for colour in state.lacked[seat]
    )


@invariant("PP-4.3")
def a_drop_out_has_shown_what_it_lacks(state: State) -> bool:
    """Just those are out who were shown to lack a colour, or hold cards when none has a place."""
    nothing_fits = playable_colours(state) == ()
    for seat in seats(state):
        was_stuck = len(state.lacked[seat]) > 0 or (nothing_fits and len(state.hands[seat]) > 0)
        if state.is_out[seat] != was_stuck:
            return False
    return True


@invariant("PP-5.1")
def a_drop_out_has_taken_the_penalty(state: State) -> bool:
    """A player who has dropped out holds at least a point for each card in hand."""
    drop_outs = [seat for seat in seats(state) if state.is_out[seat]]
    return all(state.points[seat] >= len(state.hands[seat]) for seat in drop_outs)


@invariant("PP-5.1")
def points_come_only_from_penalties(state: State) -> bool:
    """Nobody has more points than a whole hand for each earlier round, and this round's penalty."""
    from_earlier_rounds = max(state.round - 1, 0) * cards_each(state)
    for seat in seats(state):
        from_this_round = len(state.hands[seat]) if state.is_out[seat] else 0
        if state.points[seat] > from_earlier_rounds + from_this_round:
            return False
    return True


@default("PP-5.2")
def the_usual_refund_is_2_points(rules: Rules) -> bool:
    """Unless the option is set, the last card gives back two points."""
    return rules.refund == "two-points"


@invariant("PP-5.2")
def no_score_is_below_zero(state: State) -> bool:
    """Nobody holds fewer than 0 points."""
    return min(state.points) >= 0


@invariant("PP-5.3")
def the_round_lasts_while_anyone_is_in(state: State) -> bool:
    """As long as any player is still in the round, it is some player's turn."""
    return is_a_players_turn(state) or not any(is_still_in(state, seat) for seat in seats(state))


@invariant("PP-6.1")
def there_is_a_round_for_each_player(state: State) -> bool:
    """There are never more rounds than players."""
    return 0 <= state.round <= players(state)


@invariant("PP-6.1")
def the_game_ends_with_the_last_round(state: State) -> bool:
    """The game is over exactly when the last round has ended."""
    last_round_has_ended = state.round == players(state) and not is_a_players_turn(state)
    return (state.turn is None) == last_round_has_ended


@invariant("PP-7.1")
def two_players_hold_up_to_14(state: State) -> bool:
    """With two players, no hand has more than 14 cards."""
    return players(state) > 2 or all(len(hand) <= 14 for hand in state.hands)


@invariant("PP-7.2")
def two_players_build_on_up_to_7(state: State) -> bool:
    """With two players, the bottom row has at most 7 cards."""
    return players(state) > 2 or width(state) <= 7

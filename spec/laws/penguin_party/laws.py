"""The clauses of Penguin Party, in the rulebook's order. `row` is the row of its refusal table."""

from fractions import Fraction

from spec.laws.kinds import (
    answer,
    default,
    effect,
    forbids,
    forbids_set_up,
    invariant,
    knowledge,
    permits,
    set_up,
)
from spec.laws.penguin_party.words import *
from tablelaw import CHANCE, SPECTATOR


@invariant("PP-1.1")
def each_of_the_36_cards_is_somewhere(board: Board) -> bool:
    piles = (*board.hands, board.aside)
    found = [
        sum([pile[colour] for pile in piles]) + sum([row.count(colour) for row in board.rows])
        for colour in (GREEN, YELLOW, RED, PURPLE, BLUE)
    ]
    return found == [8, 7, 7, 7, 7] and all([count >= 0 for pile in piles for count in pile])


@forbids("PP-1.1", row=8)
def a_deal_has_more_of_a_colour_than_the_deck(board: Board, move: Move) -> bool:
    return move.kind == "deal" and any([count < 0 for count in left_over(move)])


@answer("PP-1.2")
def a_red_chip_is_5_points_and_a_yellow_1(board: Board, answers: Answers) -> bool:
    stacks = [(5 * (points // 5), points % 5) for points in board.points]
    return answers.chips == tuple([tuple([worth for worth in own if worth]) for own in stacks])


@forbids_set_up("PP-1.3")
def there_are_not_2_to_6_players(players: int, options: Options) -> bool:
    return not 2 <= players <= 6


@answer("PP-1.4")
def points_count_in_full(board: Board, answers: Answers) -> bool:
    return answers.scores == board.points


@set_up("PP-2.1")
def the_game_begins_with_a_deal(options: Options, board: Board) -> bool:
    return board.options == options and board.round == 0 and not any(board.points)


@invariant("PP-2.1")
def nobody_holds_more_than_was_dealt(board: Board) -> bool:
    if board.round == 0:
        return board.turn is CHANCE and board.aside == (8, 7, 7, 7, 7)
    return all([sum(hand) <= hand_size(board.players) for hand in board.hands])


@forbids("PP-2.1", row=6)
def a_card_comes_before_the_deal(board: Board, move: Move) -> bool:
    return is_card(move) and board.turn is CHANCE


@forbids("PP-2.1", row=7)
def a_deal_is_not_12_9_7_or_6_each(board: Board, move: Move) -> bool:
    if move.kind != "deal" or board.players == 2:
        return False
    return not is_dealt_equally(move, board.players, (12, 9, 7, 6)[board.players - 3])


@effect("PP-2.1")
def the_players_hold_what_was_dealt(before: Board, move: Move, after: Board) -> bool:
    return move.kind != "deal" or after.hands == move.hands


@answer("PP-2.1")
def each_card_is_as_likely_to_be_dealt_first(board: Board, answers: Answers) -> bool:
    odds = [(name, Fraction(8 if name == "green" else 7, 36)) for name in COLOUR_NAMES]
    return answers.odds == (tuple(odds) if board.turn is CHANCE else ())


@knowledge("PP-2.2")
def a_seat_sees_its_own_hand_and_the_size_of_the_others(board: Board, seat: int) -> Known:
    table = board._replace(hands=(), aside=())
    sizes = tuple([sum(hand) for hand in board.hands])
    is_face_up = board.players == 5 and sum(board.aside) == 1
    hand = (0,) * 5 if seat is SPECTATOR else board.hands[seat]
    return Known(table, seat, hand, sizes, board.aside if is_face_up else (0,) * 5)


@default("PP-2.3")
def the_odd_card_usually_starts_the_row(options: Options) -> bool:
    return options.leftover == "starts-row"


@effect("PP-2.3")
def the_odd_card_starts_the_row_or_is_set_aside(before: Board, move: Move, after: Board) -> bool:
    if move.kind != "deal" or before.players != 5:
        return True
    if before.options.leftover == "set-aside":
        return after.rows == EMPTY_TABLE and after.aside == left_over(move)
    odd_card = left_over(move).index(1)
    return after.rows == with_card(EMPTY_TABLE, odd_card, 0, 0) and not any(after.aside)


@invariant("PP-3.1")
def the_bottom_row_holds_up_to_8(board: Board) -> bool:
    return board.width <= 8


@forbids("PP-3.1", row=12)
def a_card_goes_outside_8_rows(board: Board, move: Move) -> bool:
    return board.players > 2 and is_outside(board, move, rows=8)


@permits("PP-3.2")
def any_colour_starts_the_bottom_row(board: Board, move: Move) -> bool:
    return move.kind == "start"


@forbids("PP-3.2", row=10)
def the_first_card_goes_elsewhere(board: Board, move: Move) -> bool:
    return is_card(move) and move.kind != "start" and board.width == 0


@effect("PP-3.2")
def the_first_card_lies_alone(before: Board, move: Move, after: Board) -> bool:
    return move.kind != "start" or after.rows == with_card(EMPTY_TABLE, move.colour, 0, 0)


@invariant("PP-3.3")
def the_bottom_row_has_no_gap(board: Board) -> bool:
    return all([(card != NO_CARD) == (n < board.width) for n, card in enumerate(board.rows[0])])


@permits("PP-3.3")
def any_colour_joins_either_end(board: Board, move: Move) -> bool:
    return move.kind in ("left", "right")


@forbids("PP-3.3", row=11)
def a_second_card_starts_the_row(board: Board, move: Move) -> bool:
    return move.kind == "start" and board.width > 0


@forbids("PP-3.3", row=13)
def a_bottom_card_is_not_at_an_end(board: Board, move: Move) -> bool:
    return move.kind == "numbered" and move.row == 0


@effect("PP-3.3")
def the_bottom_row_grows_at_that_end(before: Board, move: Move, after: Board) -> bool:
    if move.kind == "left":
        shifted = tuple([(NO_CARD, *row[:-1]) for row in before.rows])
        return after.rows == with_card(shifted, move.colour, 0, 0)
    return move.kind != "right" or after.rows == with_card(
        before.rows, move.colour, 0, before.width
    )


@invariant("PP-3.4")
def a_higher_card_rests_on_two(board: Board) -> bool:
    rows = board.rows
    return all(
        [rows[r][c] == NO_CARD or NO_CARD not in beneath(rows, r, c) for r, c in HIGHER_PLACES]
    )


@permits("PP-3.4")
def a_card_may_go_in_a_higher_place(board: Board, move: Move) -> bool:
    return move.kind == "numbered"


@forbids("PP-3.4", row=14)
def the_place_is_taken_or_lacks_a_card_beneath(board: Board, move: Move) -> bool:
    return move.kind == "numbered" and not is_open(board.rows, move.row, move.column)


@effect("PP-3.4")
def a_higher_card_fills_its_place(before: Board, move: Move, after: Board) -> bool:
    if move.kind != "numbered":
        return True
    return after.rows == with_card(before.rows, move.colour, move.row, move.column)


@invariant("PP-3.5")
def a_higher_card_matches_one_beneath(board: Board) -> bool:
    rows = board.rows
    return all([rows[r][c] in (NO_CARD, *beneath(rows, r, c)) for r, c in HIGHER_PLACES])


@permits("PP-3.5")
def either_colour_beneath_will_do(board: Board, move: Move) -> bool:
    return move.kind == "numbered" and move.colour in beneath(board.rows, move.row, move.column)


@forbids("PP-3.5", row=15)
def the_colour_matches_neither_beneath(board: Board, move: Move) -> bool:
    return move.kind == "numbered" and move.colour not in beneath(board.rows, move.row, move.column)


@forbids("PP-4.1", row=3)
def it_is_not_that_seats_turn(board: Board, move: Move) -> bool:
    if move.seat is None or move.seat is CHANCE:
        return move.seat is CHANCE and board.turn is not CHANCE
    return move.kind == "deal" or move.seat != (board.round if board.turn is CHANCE else board.turn)


@forbids("PP-4.1", row=4)
def it_is_no_action_of_this_game(board: Board, move: Move) -> bool:
    return move.kind == "nonsense"


@forbids("PP-4.1", row=9)
def the_card_is_not_in_the_hand(board: Board, move: Move) -> bool:
    return is_card(move) and board.hands[mover(board)][move.colour] == 0


@effect("PP-4.1")
def a_turn_takes_one_card_from_the_hand(before: Board, move: Move, after: Board) -> bool:
    if not is_card(move):
        return True
    hands = [
        tuple([hand[colour] - ((seat, colour) == (before.turn, move.colour)) for colour in COLOURS])
        for seat, hand in enumerate(before.hands)
    ]
    return after.hands == tuple(hands) and after.aside == before.aside


@effect("PP-4.1")
def the_next_seat_that_can_play_moves(before: Board, move: Move, after: Board) -> bool:
    if is_card(move):
        for seat in clockwise(before):
            if not any(before.lacks[seat]) and can_play(after, seat):
                return after.turn == seat
        return not isinstance(after.turn, int)
    return True


@answer("PP-4.1")
def it_is_the_movers_turn(board: Board, answers: Answers) -> bool:
    return answers.to_move == board.turn


@invariant("PP-4.2")
def the_mover_is_in_the_round_and_can_play(board: Board) -> bool:
    if not isinstance(board.turn, int):
        return True
    return (
        board.turn < board.players and still_in(board, board.turn) and can_play(board, board.turn)
    )


@effect("PP-4.2")
def nobody_who_can_play_is_passed_over(before: Board, move: Move, after: Board) -> bool:
    seats = range(before.players)
    return not any([drops_out(before, after, seat) and can_play(after, seat) for seat in seats])


@answer("PP-4.2")
def the_mover_has_a_move(board: Board, answers: Answers) -> bool:
    return answers.has_a_move == isinstance(board.turn, int)


@answer("PP-4.3")
def everyone_can_tell_who_has_dropped_out(board: Board, answers: Answers) -> bool:
    out = tuple([dropped_out(board, seat) for seat in range(board.players)])
    return answers.dropped_out == (out, out)


@invariant("PP-4.3")
def a_drop_out_holds_cards_and_none_that_it_lacked(board: Board) -> bool:
    return all(
        [
            not lacks[colour] or (hand[colour] == 0 and sum(hand) > 0)
            for hand, lacks in zip(board.hands, board.lacks, strict=True)
            for colour in COLOURS
        ]
    )


@forbids("PP-4.3", row=2)
def the_seat_has_dropped_out(board: Board, move: Move) -> bool:
    if board.turn is CHANCE and (move.kind == "start" or not is_card(move)):
        return False
    return any([move.seat == seat and dropped_out(board, seat) for seat in range(board.players)])


@effect("PP-4.3")
def a_stuck_player_drops_out_on_their_turn(before: Board, move: Move, after: Board) -> bool:
    if not is_card(move):
        return True
    lacks = list(before.lacks)
    for seat in clockwise(before):
        if not any(before.lacks[seat]) and sum(after.hands[seat]) > 0:
            if can_play(after, seat):
                break
            lacks[seat] = playable(after)
    return after.lacks == tuple(lacks)


@effect("PP-4.4")
def the_start_moves_one_seat_each_round(before: Board, move: Move, after: Board) -> bool:
    return move.kind != "deal" or after.turn == after.round - 1


@invariant("PP-5.1")
def points_come_only_from_dropping_out(board: Board) -> bool:
    earlier = max(board.round - 1, 0) * hand_size(board.players)
    now = [sum(hand) * dropped_out(board, seat) for seat, hand in enumerate(board.hands)]
    return all([now[seat] <= held <= now[seat] + earlier for seat, held in enumerate(board.points)])


@effect("PP-5.1")
def dropping_out_costs_a_point_a_card(before: Board, move: Move, after: Board) -> bool:
    return not is_card(move) or all(
        [
            after.points[seat] == before.points[seat] + sum(hand) * drops_out(before, after, seat)
            for seat, hand in enumerate(after.hands)
            if seat != before.turn or sum(hand) > 0
        ]
    )


@default("PP-5.2")
def the_usual_refund_is_2_points(options: Options) -> bool:
    return options.refund == "two-points"


@effect("PP-5.2")
def the_last_card_gives_back_2_points(before: Board, move: Move, after: Board) -> bool:
    if is_card(move) and goes_out(before, after) and before.options.refund == "two-points":
        return after.points[mover(before)] == max(0, before.points[mover(before)] - 2)
    return True


@invariant("PP-5.3")
def the_round_lasts_while_anyone_is_in(board: Board) -> bool:
    anyone_in = any([still_in(board, seat) for seat in range(board.players)])
    return anyone_in == isinstance(board.turn, int)


@forbids("PP-5.3", row=5)
def a_deal_comes_in_the_middle_of_a_round(board: Board, move: Move) -> bool:
    return move.kind == "deal" and board.turn is not CHANCE


@permits("PP-5.4")
def any_deal_may_come(board: Board, move: Move) -> bool:
    return move.kind == "deal"


@effect("PP-5.4")
def points_stay_and_all_else_is_fresh(before: Board, move: Move, after: Board) -> bool:
    if move.kind != "deal":
        return True
    gathered = before.players == 5 or (after.rows, after.aside) == (EMPTY_TABLE, left_over(move))
    return gathered and after.points == before.points and not any(map(any, after.lacks))


@invariant("PP-6.1")
def there_is_a_round_for_each_player(board: Board) -> bool:
    if isinstance(board.turn, int):
        return 1 <= board.round <= board.players
    return board.round == board.players if board.turn is None else 0 <= board.round < board.players


@forbids("PP-6.1", row=1)
def the_game_is_over(board: Board, move: Move) -> bool:
    return board.turn is None


@effect("PP-6.1")
def only_a_deal_begins_a_round(before: Board, move: Move, after: Board) -> bool:
    same_game = (after.players, after.options) == (before.players, before.options)
    return same_game and after.round == before.round + (move.kind == "deal")


@effect("PP-6.1")
def every_game_ends(before: Board, move: Move, after: Board) -> bool:
    steps = [37 * (b.players - b.round) + sum(map(sum, b.hands)) for b in (before, after)]
    return steps[0] >= 0 and steps[1] < steps[0]


@answer("PP-6.2")
def only_the_fewest_points_win(board: Board, answers: Answers) -> bool:
    if board.turn is not None:
        return answers.winners == ()
    return len(answers.winners) > 0 and all(
        [board.points[seat] == min(board.points) for seat in answers.winners]
    )


@answer("PP-6.3")
def all_who_tie_share_the_win(board: Board, answers: Answers) -> bool:
    tied = [seat for seat, points in enumerate(board.points) if points == min(board.points)]
    return board.turn is not None or answers.winners == tuple(tied)


@forbids("PP-7.1", row=7)
def two_players_are_not_dealt_14_each(board: Board, move: Move) -> bool:
    return move.kind == "deal" and board.players == 2 and not is_dealt_equally(move, 2, 14)


@effect("PP-7.1")
def eight_cards_stay_out(before: Board, move: Move, after: Board) -> bool:
    return move.kind != "deal" or before.players > 2 or sum(after.aside) == 8


@invariant("PP-7.2")
def two_players_build_on_up_to_7(board: Board) -> bool:
    return board.players > 2 or board.width <= 7


@forbids("PP-7.2", row=12)
def a_card_goes_outside_7_rows(board: Board, move: Move) -> bool:
    return board.players == 2 and is_outside(board, move, rows=7)


@effect("PP-7.3")
def the_last_card_gives_back_one_chip(before: Board, move: Move, after: Board) -> bool:
    if is_card(move) and goes_out(before, after) and before.options.refund == "one-chip":
        held = before.points[mover(before)]
        return after.points[mover(before)] == held - (5 if held >= 5 else min(held, 1))
    return True

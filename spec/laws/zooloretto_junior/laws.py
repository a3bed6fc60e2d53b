"""The clauses of Zooloretto Junior, in the rulebook's order. `row` is that of its refusal table."""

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
from spec.laws.zooloretto_junior.words import *
from tablelaw import CHANCE


@forbids_set_up("ZJ-1.1")
def there_are_not_2_to_5_players(players: int, options: Options) -> bool:
    return not 2 <= players <= 5


@invariant("ZJ-1.2")
def a_species_has_7_plain_2_male_and_2_female_tiles(board: Board) -> bool:
    grown = [tile for tile in ANIMALS if not is_a(BABY, tile)]
    return all([census(board, t) == (7, 2, 2)[t % 4] * in_play(board, t) for t in grown])


@invariant("ZJ-1.2")
def no_place_holds_fewer_than_0_tiles(board: Board) -> bool:
    housed = [(*pen.animals, *pen.landscapes) for pen in every_enclosure(board)]
    heaps = (*board.barns, board.face_down, board.removed, *housed)
    return all([count >= 0 for heap in heaps for count in heap])


@forbids("ZJ-1.2", row=11)
def no_such_animal_is_face_down(board: Board, move: Move) -> bool:
    return move.kind == "reveal" and move.tile in ANIMALS and board.face_down[move.tile] == 0


@invariant("ZJ-1.3")
def a_species_has_2_babies_which_are_never_drawn(board: Board) -> bool:
    may_wait = board.due != "load" and board.options.homeless_baby == "any-enclosure"
    drawn = on_trucks(board) if may_wait else (*on_trucks(board), *board.waiting)
    babies = [tile for tile in ANIMALS if is_a(BABY, tile)]
    counted = [census(board, baby) == 2 * in_play(board, baby) for baby in babies]
    return all(counted + [board.face_down[baby] == 0 and baby not in drawn for baby in babies])


@forbids("ZJ-1.3", row=9)
def a_baby_is_revealed(board: Board, move: Move) -> bool:
    return move.kind == "reveal" and is_a(BABY, move.tile)


@invariant("ZJ-1.4")
def a_landscape_has_3_tiles(board: Board) -> bool:
    return all([census(board, tile) == 3 for tile in LANDSCAPES])


@forbids("ZJ-1.4", row=11)
def no_such_landscape_is_face_down(board: Board, move: Move) -> bool:
    return move.kind == "reveal" and move.tile in LANDSCAPES and board.face_down[move.tile] == 0


@set_up("ZJ-1.5")
def three_enclosures_and_a_barn_start_empty(options: Options, board: Board) -> bool:
    sizes = [[size(pen) for pen in zoo] for zoo in board.enclosures]
    return sizes == [[0, 0, 0]] * board.players and not any(map(any, board.barns))


@forbids("ZJ-1.5", row=16)
def the_enclosure_does_not_exist(board: Board, move: Move) -> bool:
    return houses(move) and move.enclosure not in (0, 1, 2)


@forbids_set_up("ZJ-2.1")
def the_wrong_number_of_species_is_chosen(players: int, options: Options) -> bool:
    return 3 <= players <= 5 and options.species is not None and len(options.species) != players + 2


@default("ZJ-2.1")
def no_species_need_be_chosen(options: Options) -> bool:
    return options.species is None


@set_up("ZJ-2.1")
def the_chosen_species_play_or_else_the_first(options: Options, board: Board) -> bool:
    return board.options == options._replace(
        species=options.species or SPECIES[: board.players + 2]
    )


@invariant("ZJ-2.1")
def three_four_or_five_players_leave_out_2_1_or_0_species(board: Board) -> bool:
    return (
        board.players == 2 or len(board.options.species or ()) == 7 - (2, 1, 0)[board.players - 3]
    )


@forbids("ZJ-2.1", row=10)
def the_species_is_not_in_play(board: Board, move: Move) -> bool:
    return move.kind == "reveal" and board.players > 2 and not in_play(board, move.tile)


@effect("ZJ-2.1")
def the_set_up_never_changes(before: Board, move: Move, after: Board) -> bool:
    return (after.players, after.options) == (before.players, before.options)


@set_up("ZJ-2.2")
def the_tiles_start_face_down(options: Options, board: Board) -> bool:
    return not any(board.removed)


@answer("ZJ-2.2")
def every_unseen_tile_is_as_likely(board: Board, answers: Answers) -> bool:
    unseen = [(name, n) for name, n in zip(TILE_NAMES, board.face_down, strict=True) if n]
    return answers.odds == tuple([(name, Fraction(n, sum(board.face_down))) for name, n in unseen])


@knowledge("ZJ-2.2")
def everyone_sees_all_but_the_order_of_the_tiles(board: Board, seat: int) -> tuple[Board, int]:
    return board, seat


@set_up("ZJ-2.3")
def the_trucks_start_empty(options: Options, board: Board) -> bool:
    return all([truck == () for truck in board.trucks])


@invariant("ZJ-2.3")
def there_is_a_truck_for_each_player(board: Board) -> bool:
    return board.players == 2 or len(board.trucks) == board.players


@set_up("ZJ-3.1")
def the_first_seat_starts(options: Options, board: Board) -> bool:
    return (board.seat, board.due) == (0, "choose")


@forbids("ZJ-3.1", row=3)
def it_is_not_that_seats_turn(board: Board, move: Move) -> bool:
    if move.seat is None or move.seat is CHANCE:
        return move.seat is CHANCE and board.due != "reveal"
    return move.seat != board.seat or move.kind == "reveal"


@forbids("ZJ-3.1", row=4)
def it_is_no_action_of_this_game(board: Board, move: Move) -> bool:
    return move.kind == "nonsense"


@forbids("ZJ-3.1", row=5)
def a_turn_neither_draws_nor_takes(board: Board, move: Move) -> bool:
    return board.due == "choose" and move.kind not in ("draw", "take")


@effect("ZJ-3.1")
def the_turn_passes_clockwise_when_it_is_done(before: Board, move: Move, after: Board) -> bool:
    if ends_the_round(before, move, after):
        return True
    if move.kind == "load" or ends_the_turn(move, after):
        return (after.seat, after.due) == (next_without_a_truck(before), "choose")
    return after.seat == before.seat


@answer("ZJ-3.1")
def the_mover_has_a_move(board: Board, answers: Answers) -> bool:
    if board.due == "reveal":
        return answers.to_move is CHANCE and any(board.face_down)
    return answers.to_move == (None if board.due == "over" else board.seat) and (
        answers.has_a_move == (board.due != "over")
    )


@invariant("ZJ-3.2")
def one_tile_waits_to_be_loaded(board: Board) -> bool:
    return board.due in ("place", "bonus") or len(board.waiting) == (board.due == "load")


@permits("ZJ-3.2")
def any_tile_goes_on_any_truck(board: Board, move: Move) -> bool:
    return move.kind in ("draw", "reveal", "load")


@forbids("ZJ-3.2", row=6)
def the_drawn_tile_is_not_shown_and_loaded(board: Board, move: Move) -> bool:
    return board.due in ("reveal", "load") and move.kind != board.due


@forbids("ZJ-3.2", row=15)
def the_truck_to_load_is_not_on_the_table(board: Board, move: Move) -> bool:
    return move.kind == "load" and not is_on_the_table(board, move.truck)


@effect("ZJ-3.2")
def a_drawn_tile_is_shown(before: Board, move: Move, after: Board) -> bool:
    if move.kind != "reveal":
        return after.face_down == before.face_down and (
            move.kind != "draw" or after.due == "reveal"
        )
    left = tuple([count - (tile == move.tile) for tile, count in enumerate(before.face_down)])
    return (after.due, after.waiting, after.face_down) == ("load", (move.tile,), left)


@effect("ZJ-3.2")
def the_tile_joins_the_chosen_truck(before: Board, move: Move, after: Board) -> bool:
    if move.kind == "load":
        loaded = tuple(sorted([*(before.trucks[move.truck] or ()), *before.waiting]))
        return after.trucks == with_truck(before, move.truck, loaded)
    return (
        move.kind == "take" or ends_the_round(before, move, after) or after.trucks == before.trucks
    )


@invariant("ZJ-3.3")
def a_truck_holds_up_to_3_tiles(board: Board) -> bool:
    loads = [truck or () for truck in board.trucks]
    return all([len(load) <= 3 and in_order(load) for load in loads])


@forbids("ZJ-3.3", row=18)
def the_truck_holds_3_tiles_already(board: Board, move: Move) -> bool:
    return move.kind == "load" and board.players > 2 and len(board.trucks[move.truck] or ()) == 3


@invariant("ZJ-3.4")
def each_truck_that_is_gone_has_its_taker(board: Board) -> bool:
    return board.trucks.count(None) == sum(board.out)


@permits("ZJ-3.4")
def any_truck_may_be_taken(board: Board, move: Move) -> bool:
    return move.kind == "take"


@forbids("ZJ-3.4", row=15)
def the_truck_to_take_is_not_on_the_table(board: Board, move: Move) -> bool:
    return move.kind == "take" and not is_on_the_table(board, move.truck)


@effect("ZJ-3.4")
def the_truck_leaves_and_its_tiles_wait(before: Board, move: Move, after: Board) -> bool:
    if move.kind != "take":
        return True
    is_gone = after.trucks == with_truck(before, move.truck, None)
    return is_gone and (after.due, after.waiting) == ("place", before.trucks[move.truck])


@forbids("ZJ-3.5", row=19)
def the_truck_to_take_is_empty(board: Board, move: Move) -> bool:
    return move.kind == "take" and board.trucks[move.truck] == ()


@invariant("ZJ-3.6")
def a_drawn_tile_has_a_truck_to_go_on(board: Board) -> bool:
    return board.due not in ("reveal", "load") or room(board) > 0


@forbids("ZJ-3.6", row=17)
def a_tile_is_drawn_when_no_truck_has_room(board: Board, move: Move) -> bool:
    return move.kind == "draw" and room(board) == 0


@invariant("ZJ-3.7")
def a_player_with_a_truck_only_unloads_it(board: Board) -> bool:
    return board.out[board.seat] == (board.due in ("place", "bonus"))


@forbids("ZJ-3.7", row=2)
def the_seat_is_out_for_the_round(board: Board, move: Move) -> bool:
    return any([out and move.seat == seat != board.seat for seat, out in enumerate(board.out)])


@effect("ZJ-3.7")
def taking_a_truck_puts_the_player_out(before: Board, move: Move, after: Board) -> bool:
    taker = before.seat if move.kind == "take" else None
    out = tuple([was or seat == taker for seat, was in enumerate(before.out)])
    return ends_the_round(before, move, after) or after.out == out


@invariant("ZJ-4.1")
def at_most_a_truckload_and_a_baby_wait(board: Board) -> bool:
    if board.due not in ("place", "bonus"):
        return True
    most = max([0] + [capacity(board, n) * (t is None) for n, t in enumerate(board.trucks)])
    # Each baby that waits fills an enclosure, and only one born of a claim adds to the tiles.
    full = [size(pen) for pen in board.enclosures[board.seat]].count(6)
    extra = board.options.homeless_baby == "any-enclosure" and full >= 2 + (board.due == "bonus")
    return (board.due == "place") <= len(board.waiting) <= most + extra


@invariant("ZJ-4.1")
def the_order_of_loading_leaves_no_trace(board: Board) -> bool:
    return in_order(board.waiting)


@permits("ZJ-4.1")
def tiles_are_placed_in_any_order(board: Board, move: Move) -> bool:
    return move.kind == "place"


@forbids("ZJ-4.1", row=7)
def tiles_are_left_unplaced(board: Board, move: Move) -> bool:
    return board.due == "place" and move.kind != "place"


@forbids("ZJ-4.1", row=12)
def the_tile_is_not_waiting(board: Board, move: Move) -> bool:
    return move.kind == "place" and move.tile not in board.waiting


@effect("ZJ-4.1")
def the_other_tiles_go_on_waiting(before: Board, move: Move, after: Board) -> bool:
    if not is_unloading(move):
        return True
    waiting = before.waiting
    if move.kind == "place":
        placed = waiting.index(move.tile)
        waiting = waiting[:placed] + waiting[placed + 1 :]
    for baby in homeless_baby(before, move, "any-enclosure"):
        waiting = tuple(sorted([*waiting, baby]))
    return after.waiting == waiting and (not waiting or after.due in ("place", "bonus"))


@invariant("ZJ-4.2")
def an_enclosure_is_of_the_species_that_lives_there(board: Board) -> bool:
    return all(
        [(pen.species == NO_SPECIES) == (sum(pen.animals) == 0) for pen in every_enclosure(board)]
    )


@permits("ZJ-4.2")
def a_species_may_live_in_any_enclosure(board: Board, move: Move) -> bool:
    return houses(move) and move.tile in ANIMALS


@forbids("ZJ-4.2", row=21)
def the_enclosure_holds_another_species(board: Board, move: Move) -> bool:
    return houses(move) and not agrees(goal(board, board.seat, move), move.tile)


@effect("ZJ-4.2")
def a_grown_animal_joins_its_enclosure(before: Board, move: Move, after: Board) -> bool:
    if not houses(move):
        return True
    old, new = goal(before, before.seat, move), goal(after, before.seat, move)
    grown = [new.animals[k] == old.animals[k] + is_a(k, move.tile) for k in (PLAIN, MALE, FEMALE)]
    return all(grown) and (move.tile in LANDSCAPES or new.species == species_of(move.tile))


@invariant("ZJ-4.3")
def an_enclosure_holds_up_to_6_tiles(board: Board) -> bool:
    return all([size(enclosure) <= 6 for enclosure in every_enclosure(board)])


@forbids("ZJ-4.3", row=20)
def the_enclosure_is_full(board: Board, move: Move) -> bool:
    return houses(move) and size(goal(board, board.seat, move)) == 6


@effect("ZJ-4.4")
def other_enclosures_stay_as_they_are(before: Board, move: Move, after: Board) -> bool:
    chosen = (before.seat, move.enclosure) if houses(move) else None
    places = [(seat, n) for seat in range(before.players) for n in range(3) if (seat, n) != chosen]
    return all([after.enclosures[seat][n] == before.enclosures[seat][n] for seat, n in places])


@effect("ZJ-4.4")
def only_a_claim_takes_from_another_barn(before: Board, move: Move, after: Board) -> bool:
    robbed = move.opponent if move.kind == "claim" else None
    others = [seat for seat in range(before.players) if seat not in (before.seat, robbed)]
    return all([after.barns[seat] == before.barns[seat] for seat in others])


@permits("ZJ-4.5")
def a_landscape_may_go_in_any_enclosure(board: Board, move: Move) -> bool:
    return houses(move) and move.tile in LANDSCAPES


@effect("ZJ-4.5")
def a_landscape_joins_and_fixes_no_species(before: Board, move: Move, after: Board) -> bool:
    if not houses(move):
        return True
    old, new = goal(before, before.seat, move), goal(after, before.seat, move)
    added = [held(new, tile) == held(old, tile) + (tile == move.tile) for tile in LANDSCAPES]
    return all(added) and (move.tile in ANIMALS or new.species == old.species)


@permits("ZJ-4.6")
def any_tile_may_go_to_the_barn(board: Board, move: Move) -> bool:
    return move.kind == "place" and move.enclosure is None


@effect("ZJ-4.6")
def the_barn_takes_what_is_sent_there(before: Board, move: Move, after: Board) -> bool:
    if move.kind == "discard" or is_homeless(before, move):
        return True
    sent = move.tile if move.kind == "place" and move.enclosure is None else None
    old, new = before.barns[before.seat], after.barns[before.seat]
    return all([new[tile] == old[tile] + (tile == sent) for tile in TILES])


@invariant("ZJ-5.1")
def a_pair_that_had_room_has_its_baby(board: Board) -> bool:
    pens = every_enclosure(board)
    return all([pen.animals[BABY] >= pairs(pen) - (size(pen) == 6) for pen in pens])


@effect("ZJ-5.1")
def a_new_pair_has_a_baby_at_once(before: Board, move: Move, after: Board) -> bool:
    parents = species_of(move.tile) if breeds(before, move) else NO_SPECIES
    if after.unborn != tuple([n - (kind == parents) for kind, n in enumerate(before.unborn)]):
        return False
    old, new = goal(before, before.seat, move), goal(after, before.seat, move)
    born_here = breeds(before, move) and not is_homeless(before, move)
    joins = born_here or (houses(move) and is_a(BABY, move.tile))
    return new.animals[BABY] == old.animals[BABY] + joins


@invariant("ZJ-5.2")
def each_pair_in_an_enclosure_has_bred_once(board: Board) -> bool:
    pens = every_enclosure(board)
    born = [sum([pairs(pen) for pen in pens if pen.species == kind]) for kind in range(7)]
    return all([board.unborn[k] == 2 * in_play(board, 4 * k) - born[k] for k in range(7)])


@default("ZJ-5.3")
def a_baby_with_no_room_usually_goes_to_the_barn(options: Options) -> bool:
    return options.homeless_baby == "barn"


@effect("ZJ-5.3")
def a_baby_with_no_room_goes_to_the_barn_or_waits(before: Board, move: Move, after: Board) -> bool:
    if not is_homeless(before, move):
        return True
    old, new = before.barns[before.seat], after.barns[before.seat]
    to_barn, waits = [homeless_baby(before, move, to) for to in ("barn", "any-enclosure")]
    in_barn = [new[tile] == old[tile] + (tile in to_barn) for tile in TILES]
    return all(in_barn + [baby in after.waiting for baby in waits])


@invariant("ZJ-6.1")
def a_bonus_has_a_full_enclosure_and_something_to_offer(board: Board) -> bool:
    sizes = [size(pen) for pen in board.enclosures[board.seat]]
    return board.due != "bonus" or (6 in sizes and a_bonus_offers_something(board, board.seat))


@permits("ZJ-6.1")
def a_bonus_may_be_declined(board: Board, move: Move) -> bool:
    return move.kind == "decline"


@forbids("ZJ-6.1", row=8)
def the_bonus_is_not_settled_first(board: Board, move: Move) -> bool:
    return board.due == "bonus" and move.kind not in ("claim", "discard", "decline")


@effect("ZJ-6.1")
def the_sixth_tile_earns_one_bonus(before: Board, move: Move, after: Board) -> bool:
    if move.kind != "place" or not houses(move):
        return move.kind == "claim" or after.due != "bonus"
    is_full = size(goal(after, before.seat, move)) == 6
    return (after.due == "bonus") == (is_full and a_bonus_offers_something(after, before.seat))


@default("ZJ-6.2")
def usually_only_animals_may_be_claimed(options: Options) -> bool:
    return options.claim == "animals"


@permits("ZJ-6.2")
def any_opponents_animal_may_be_claimed(board: Board, move: Move) -> bool:
    return move.kind == "claim"


@forbids("ZJ-6.2", row=13)
def there_is_no_such_tile_to_claim(board: Board, move: Move) -> bool:
    if move.kind != "claim":
        return False
    if move.opponent == board.seat or not 0 <= move.opponent < board.players or not houses(move):
        return True
    return board.barns[move.opponent][move.tile] == 0 or not may_be_claimed(board, move.tile)


@effect("ZJ-6.2")
def the_claimed_tile_leaves_the_opponents_barn(before: Board, move: Move, after: Board) -> bool:
    if move.kind != "claim":
        return True
    old, new = before.barns[move.opponent], after.barns[move.opponent]
    return all([new[tile] == old[tile] - (tile == move.tile) for tile in TILES])


@effect("ZJ-6.3")
def a_claim_earns_no_bonus(before: Board, move: Move, after: Board) -> bool:
    return move.kind != "claim" or after.due != "bonus"


@permits("ZJ-6.4")
def any_tile_may_be_discarded(board: Board, move: Move) -> bool:
    return move.kind == "discard"


@forbids("ZJ-6.4", row=14)
def the_tile_is_not_in_the_barn(board: Board, move: Move) -> bool:
    return move.kind == "discard" and board.barns[board.seat][move.tile] == 0


@effect("ZJ-6.4")
def the_discarded_tile_leaves_the_barn(before: Board, move: Move, after: Board) -> bool:
    old, new = before.barns[before.seat], after.barns[before.seat]
    return move.kind != "discard" or all([new[t] == old[t] - (t == move.tile) for t in TILES])


@effect("ZJ-7.1")
def the_trucks_return_and_everyone_is_back_in(before: Board, move: Move, after: Board) -> bool:
    is_fresh = all([truck == () for truck in after.trucks]) and not any(after.out)
    return is_fresh or not ends_the_round(before, move, after)


@effect("ZJ-7.2")
def the_last_taker_starts_the_next_round(before: Board, move: Move, after: Board) -> bool:
    if ends_the_round(before, move, after) and after.due != "over":
        return (after.seat, after.due) == (before.seat, "choose")
    return True


@effect("ZJ-7.3")
def the_round_that_opens_the_end_stack_is_the_last(before: Board, move: Move, after: Board) -> bool:
    was_last = ends_the_round(before, move, after) and sum(before.face_down) < 15
    return (after.due == "over") == was_last


@invariant("ZJ-7.4")
def the_game_is_over_just_after_the_last_round(board: Board) -> bool:
    if board.due == "over":
        return sum(board.face_down) < 15 and all([truck == () for truck in board.trucks])
    spaces = sum([capacity(board, truck) for truck in range(len(board.trucks))])
    most_drawn_this_round = spaces - room(board) + (board.due == "load")
    return sum(board.face_down) + most_drawn_this_round >= 15


@forbids("ZJ-7.4", row=1)
def the_game_is_over(board: Board, move: Move) -> bool:
    return board.due == "over"


@effect("ZJ-7.4")
def every_game_ends(before: Board, move: Move, after: Board) -> bool:
    for old, new in zip(work_left(before), work_left(after), strict=True):
        if old != new:
            return 0 <= new < old
    return False


@effect("ZJ-7.4")
def no_seat_is_left_to_move(before: Board, move: Move, after: Board) -> bool:
    return after.due != "over" or after.seat == 0


@default("ZJ-8.1")
def the_usual_scale_is_1_2_3_4_8_12(options: Options) -> bool:
    return options.enclosure_points == (1, 2, 3, 4, 8, 12)


@set_up("ZJ-8.1")
def the_scale_is_the_chosen_one(options: Options, board: Board) -> bool:
    return board.options.enclosure_points == options.enclosure_points


@answer("ZJ-8.1")
def an_enclosure_scores_by_its_animals(board: Board, answers: Answers) -> bool:
    scale = (0, *board.options.enclosure_points)
    points = [sum([scale[sum(pen.animals)] for pen in zoo]) for zoo in board.enclosures]
    return adds_up(answers) and points == [sheet[0] for sheet in answers.sheets]


@answer("ZJ-8.2")
def each_landscape_type_on_show_scores_2(board: Board, answers: Answers) -> bool:
    zoos = board.enclosures
    types = [sum([any([held(pen, t) > 0 for pen in zoo]) for t in LANDSCAPES]) for zoo in zoos]
    return adds_up(answers) and [2 * n for n in types] == [sheet[1] for sheet in answers.sheets]


@answer("ZJ-8.3")
def each_species_and_type_in_the_barn_costs_2(board: Board, answers: Answers) -> bool:
    sorts = [range(4 * kind, 4 * kind + 4) for kind in range(7)] + [
        range(t, t + 1) for t in LANDSCAPES
    ]
    kept = [sum([sum([barn[t] for t in tiles]) > 0 for tiles in sorts]) for barn in board.barns]
    return adds_up(answers) and [-2 * n for n in kept] == [sheet[2] for sheet in answers.sheets]


@answer("ZJ-8.4")
def only_the_highest_score_wins(board: Board, answers: Answers) -> bool:
    scores = answers.scores
    if board.due != "over":
        return answers.winners == ()
    return len(answers.winners) > 0 and all([scores[won] == max(scores) for won in answers.winners])


@answer("ZJ-8.5")
def all_who_tie_share_the_win(board: Board, answers: Answers) -> bool:
    tied = [seat for seat, score in enumerate(answers.scores) if score == max(answers.scores)]
    return board.due != "over" or answers.winners == tuple(tied)


@forbids_set_up("ZJ-9.1")
def two_players_do_not_choose_4_species(players: int, options: Options) -> bool:
    return players == 2 and options.species is not None and len(options.species) != 4


@invariant("ZJ-9.1")
def two_players_leave_out_3_species(board: Board) -> bool:
    return board.players > 2 or len(board.options.species or ()) == 7 - 3


@forbids("ZJ-9.1", row=10)
def the_species_is_not_among_the_4(board: Board, move: Move) -> bool:
    return move.kind == "reveal" and board.players == 2 and not in_play(board, move.tile)


@invariant("ZJ-9.2")
def two_players_have_trucks_for_1_2_and_3_tiles(board: Board) -> bool:
    if board.players > 2:
        return True
    small, medium, large = [len(truck or ()) for truck in board.trucks]
    return small <= 1 and medium <= 2 and large <= 3


@forbids("ZJ-9.2", row=18)
def the_small_truck_is_full(board: Board, move: Move) -> bool:
    if move.kind != "load" or board.players > 2:
        return False
    return len(board.trucks[move.truck] or ()) == (1, 2, 3)[move.truck]


@effect("ZJ-9.3")
def only_discards_and_the_untaken_truck_leave_the_game(
    before: Board, move: Move, after: Board
) -> bool:
    cleared = on_trucks(before) if ends_the_round(before, move, after) else ()
    discarded = move.tile if move.kind == "discard" else None
    gone = [before.removed[t] + cleared.count(t) + (t == discarded) for t in TILES]
    return after.removed == tuple(gone)

"""What each move of Zooloretto Junior changes, and what it leaves alone."""

from tablelaw.laws import effect
from tablelaw.zooloretto_junior import (
    Action,
    Claim,
    Decline,
    Discard,
    Draw,
    Load,
    Place,
    Reveal,
    State,
    Take,
)

from .words import *


@effect("ZJ-2.2")
def only_a_reveal_turns_a_tile_over(before: State, action: Action, after: State) -> bool:
    """The face-down tiles lose the tile that is revealed, and change in no other way."""
    revealed = (action.tile,) if isinstance(action, Reveal) else ()
    return same_tiles(after.unseen + revealed, before.unseen)


@effect("ZJ-3.1")
def the_turn_passes_clockwise(before: State, action: Action, after: State) -> bool:
    """When a turn is done, the next player clockwise who has no truck chooses what to do."""
    if passes_the_turn(before, action, after):
        in_turn = clockwise_after_the_mover(before)
        still_in = [seat for seat in in_turn if not before.has_truck[seat]]
        return after.active_seat == still_in[0] and after.phase == "choose"
    return True


@effect("ZJ-3.1")
def a_turn_stays_with_its_player(before: State, action: Action, after: State) -> bool:
    """Until a turn is done, it stays with the same player."""
    is_done = isinstance(action, Load) or finishes_unloading(action, after)
    return is_done or after.active_seat == before.active_seat


@effect("ZJ-3.2")
def a_draw_leads_to_a_reveal(before: State, action: Draw, after: State) -> bool:
    """After a draw, no tile waits yet, and a reveal is due."""
    return after.waiting == () and after.phase == "reveal"


@effect("ZJ-3.2")
def the_revealed_tile_waits_to_be_loaded(before: State, action: Reveal, after: State) -> bool:
    """After a reveal, that tile alone waits, and a load is due."""
    return after.waiting == (action.tile,) and after.phase == "load"


@effect("ZJ-3.2")
def the_tile_joins_the_chosen_truck(before: State, action: Load, after: State) -> bool:
    """A load moves the waiting tile onto the chosen truck."""
    old, new = load_of(before, action.truck), load_of(after, action.truck)
    return same_tiles(new, old + before.waiting) and after.waiting == ()


@effect("ZJ-3.2")
def the_other_trucks_stay_as_they_are(before: State, action: Action, after: State) -> bool:
    """Within a round, no truck changes but the one that is loaded or taken."""
    chosen = action.truck if isinstance(action, Load | Take) else None
    others = [truck for truck in range(len(before.trucks)) if truck != chosen]
    are_unchanged = all(after.trucks[truck] == before.trucks[truck] for truck in others)
    return are_unchanged or ends_the_round(before, action, after)


@effect("ZJ-3.4")
def a_taken_truck_leaves_the_table(before: State, action: Take, after: State) -> bool:
    """The truck that is taken is no longer on the table."""
    return not is_on_the_table(after, action.truck)


@effect("ZJ-3.4")
def a_taken_trucks_tiles_wait(before: State, action: Take, after: State) -> bool:
    """After a take, just that truck's tiles wait, and placing them is due."""
    return after.waiting == load_of(before, action.truck) and after.phase == "place"


@effect("ZJ-3.7")
def taking_a_truck_lasts_for_the_round(before: State, action: Action, after: State) -> bool:
    """Within a round, those with a truck are those who had one, and whoever now takes one."""
    taker = before.active_seat if isinstance(action, Take) else None
    with_a_truck = tuple(before.has_truck[seat] or seat == taker for seat in seats(before))
    return after.has_truck == with_a_truck or ends_the_round(before, action, after)


@effect("ZJ-4.1")
def the_other_tiles_go_on_waiting(before: State, action: Unloading, after: State) -> bool:
    """Unless a baby has no room, the waiting tiles change only by losing the one placed."""
    if homeless_newborn(before, action):
        return True
    placed = (action.tile,) if isinstance(action, Place) else ()
    return same_tiles(after.waiting + placed, before.waiting)


@effect("ZJ-4.1")
def unloading_goes_on_while_tiles_wait(before: State, action: Unloading, after: State) -> bool:
    """As long as tiles wait, the next thing due is to place one or to settle a bonus."""
    return after.waiting == () or after.phase in ("place", "bonus")


@effect("ZJ-4.2")
def an_animal_joins_its_enclosure(before: State, action: Place | Claim, after: State) -> bool:
    """When an animal makes no new pair, its enclosure gains that tile and nothing else."""
    if goes_into_an_enclosure(action) and action.tile in ANIMALS and not newborn(before, action):
        now = chosen_enclosure(after, before.active_seat, action)
        return same_tiles(now, enclosure_plus_the_tile(before, action))
    return True


@effect("ZJ-4.4")
def the_other_enclosures_stay_as_they_are(before: State, action: Action, after: State) -> bool:
    """No enclosure changes but the mover's own one that the action names."""
    named = action.enclosure if isinstance(action, Place | Claim) else None
    return all(
        after.enclosures[seat][number] == before.enclosures[seat][number]
        for seat in seats(before)
        for number in range(3)
        if (seat, number) != (before.active_seat, named)
    )


@effect("ZJ-4.4")
def the_other_barns_stay_as_they_are(before: State, action: Action, after: State) -> bool:
    """An opponent's barn changes only if a tile is claimed from it."""
    claimed_from = action.opponent if isinstance(action, Claim) else None
    others = [seat for seat in seats(before) if seat not in (before.active_seat, claimed_from)]
    return all(after.barns[seat] == before.barns[seat] for seat in others)


@effect("ZJ-4.4")
def the_movers_barn_changes_only_for_cause(before: State, action: Action, after: State) -> bool:
    """The mover's barn changes only by a tile placed there, a baby with no room, or a discard."""
    if goes_to_the_barn(action) or homeless_newborn(before, action) or isinstance(action, Discard):
        return True
    return after.barns[before.active_seat] == before.barns[before.active_seat]


@effect("ZJ-4.5")
def a_landscape_joins_its_enclosure(before: State, action: Place | Claim, after: State) -> bool:
    """When a landscape goes into an enclosure, that gains the tile and nothing else."""
    if goes_into_an_enclosure(action) and action.tile in LANDSCAPES:
        now = chosen_enclosure(after, before.active_seat, action)
        return same_tiles(now, enclosure_plus_the_tile(before, action))
    return True


@effect("ZJ-4.6")
def the_barn_takes_what_is_sent_there(before: State, action: Place, after: State) -> bool:
    """When a tile is placed in the barn, the mover's barn gains that tile and nothing else."""
    old, new = before.barns[before.active_seat], after.barns[before.active_seat]
    return not goes_to_the_barn(action) or same_tiles(new, (*old, action.tile))


@effect("ZJ-5.1")
def a_new_pair_has_a_baby_at_once(before: State, action: Place | Claim, after: State) -> bool:
    """When a tile makes a new pair and there is still room, their baby joins them at once."""
    if newborn(before, action) and not homeless_newborn(before, action):
        now = chosen_enclosure(after, before.active_seat, action)
        return same_tiles(now, enclosure_plus_the_tile(before, action) + newborn(before, action))
    return True


@effect("ZJ-5.2")
def only_a_new_pair_has_a_baby(before: State, action: Action, after: State) -> bool:
    """The babies beside the table lose one for a new pair, and change in no other way."""
    return same_tiles(after.unborn + newborn(before, action), before.unborn)


@effect("ZJ-5.3")
def a_baby_with_no_room_stays_out(before: State, action: Place | Claim, after: State) -> bool:
    """When a tile makes a new pair and fills the enclosure, that gains the tile but no baby."""
    if homeless_newborn(before, action):
        now = chosen_enclosure(after, before.active_seat, action)
        return same_tiles(now, enclosure_plus_the_tile(before, action))
    return True


@effect("ZJ-5.3")
def a_baby_with_no_room_goes_to_the_barn(
    before: State, action: Place | Claim, after: State
) -> bool:
    """By default, a baby with no room goes to the mover's barn, and does not wait to be placed."""
    baby, seat = homeless_newborn(before, action), before.active_seat
    if baby and before.rules.homeless_baby == "barn":
        placed = (action.tile,) if isinstance(action, Place) else ()
        is_in_the_barn = same_tiles(after.barns[seat], before.barns[seat] + baby)
        return is_in_the_barn and same_tiles(after.waiting + placed, before.waiting)
    return True


@effect("ZJ-5.3")
def a_baby_with_no_room_may_wait(before: State, action: Place | Claim, after: State) -> bool:
    """With `any-enclosure`, a baby with no room joins the waiting tiles, and not the barn."""
    baby, seat = homeless_newborn(before, action), before.active_seat
    if baby and before.rules.homeless_baby == "any-enclosure":
        placed = (action.tile,) if isinstance(action, Place) else ()
        is_waiting = same_tiles(after.waiting + placed, before.waiting + baby)
        return is_waiting and after.barns[seat] == before.barns[seat]
    return True


@effect("ZJ-6.1")
def filling_an_enclosure_earns_a_bonus(before: State, action: Place, after: State) -> bool:
    """Placing a tile earns a bonus just if its enclosure is then full and a bonus has some use."""
    seat = before.active_seat
    fills_it = goes_into_an_enclosure(action) and is_full(chosen_enclosure(after, seat, action))
    return (after.phase == "bonus") == (fills_it and a_bonus_would_offer_something(after, seat))


@effect("ZJ-6.1")
def there_is_only_one_bonus(before: State, action: Discard | Decline, after: State) -> bool:
    """A discard or a decline ends the bonus."""
    return after.phase != "bonus"


@effect("ZJ-6.2")
def the_claimed_tile_leaves_the_opponents_barn(before: State, action: Claim, after: State) -> bool:
    """The opponent's barn loses the claimed tile, and no other."""
    old, new = before.barns[action.opponent], after.barns[action.opponent]
    return same_tiles((*new, action.tile), old)


@effect("ZJ-6.3")
def a_claim_earns_no_bonus(before: State, action: Claim, after: State) -> bool:
    """No bonus is due after a claim, even if it fills an enclosure."""
    return after.phase != "bonus"


@effect("ZJ-6.4")
def the_discarded_tile_leaves_the_barn(before: State, action: Discard, after: State) -> bool:
    """The mover's barn loses the discarded tile, and no other."""
    old, new = before.barns[before.active_seat], after.barns[before.active_seat]
    return same_tiles((*new, action.tile), old)


@effect("ZJ-7.1")
def the_trucks_return_and_everyone_is_back_in(before: State, action: Action, after: State) -> bool:
    """When a round ends, every truck is back on the table and empty, and nobody has one."""
    if ends_the_round(before, action, after):
        return all(truck == () for truck in after.trucks) and not any(after.has_truck)
    return True


@effect("ZJ-7.2")
def the_last_taker_starts_the_next_round(before: State, action: Action, after: State) -> bool:
    """If another round follows, the player who took a truck last begins it."""
    if ends_the_round(before, action, after) and after.phase != "over":
        return after.active_seat == before.active_seat and after.phase == "choose"
    return True


@effect("ZJ-7.3")
def the_round_that_opens_the_end_stack_is_the_last(
    before: State, action: Action, after: State
) -> bool:
    """The game ends exactly when a round ends with the end stack opened."""
    ends_the_last = ends_the_round(before, action, after) and has_opened_the_end_stack(before)
    return (after.phase == "over") == ends_the_last


@effect("ZJ-9.3")
def only_discards_and_untaken_tiles_leave_the_game(
    before: State, action: Action, after: State
) -> bool:
    """Just these leave the game: a discarded tile, and tiles still on a truck as a round ends."""
    discarded = (action.tile,) if isinstance(action, Discard) else ()
    untaken = on_the_trucks(before) if ends_the_round(before, action, after) else ()
    return same_tiles(after.removed, before.removed + discarded + untaken)

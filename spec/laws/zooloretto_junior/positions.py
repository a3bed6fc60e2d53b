"""How a game of Zooloretto Junior begins, and what is true of every position after that."""

from tablelaw.laws import default, forbids_set_up, invariant, set_up
from tablelaw.zooloretto_junior import Rules, State

from .words import *


@forbids_set_up("ZJ-1.1")
def there_are_not_2_to_5_players(player_count: int, rules: Rules) -> bool:
    """A game cannot begin with fewer than 2 players, or with more than 5."""
    return player_count < 2 or player_count > 5


@set_up("ZJ-1.1")
def the_game_is_the_one_asked_for(player_count: int, rules: Rules, state: State) -> bool:
    """A new game has the players, the scale of points and the options that were asked for."""
    return (
        players(state) == player_count
        and state.rules.enclosure_points == rules.enclosure_points
        and state.rules.claim == rules.claim
        and state.rules.homeless_baby == rules.homeless_baby
    )


@invariant("ZJ-1.2")
def a_species_has_11_grown_animals(state: State) -> bool:
    """Each species in play has 7 plain animals, 2 males and 2 females, somewhere."""
    tiles = every_tile(state)
    return all(
        tiles.count(name) == 7
        and tiles.count(name + "-male") == 2
        and tiles.count(name + "-female") == 2
        for name in species_in_play(state)
    )


@invariant("ZJ-1.3")
def a_species_has_2_babies(state: State) -> bool:
    """Each species in play has 2 babies, born or not."""
    return all(every_tile(state).count(name + "-baby") == 2 for name in species_in_play(state))


@invariant("ZJ-1.3")
def only_babies_wait_beside_the_table(state: State) -> bool:
    """Every tile that waits to be born is a baby."""
    return all(tile in BABIES for tile in state.unborn)


@invariant("ZJ-1.3")
def babies_are_never_drawn(state: State) -> bool:
    """No baby is face down or on a truck."""
    return not any(tile in BABIES for tile in state.unseen + on_the_trucks(state))


@invariant("ZJ-1.3")
def a_baby_waits_only_under_the_option(state: State) -> bool:
    """A baby never waits to be loaded, and waits to be placed only under `any-enclosure`."""
    if any(tile in BABIES for tile in state.waiting):
        return state.phase != "load" and state.rules.homeless_baby == "any-enclosure"
    return True


@invariant("ZJ-1.4")
def a_landscape_has_3_tiles(state: State) -> bool:
    """There are 3 tiles of each type of landscape, somewhere."""
    return all(every_tile(state).count(landscape) == 3 for landscape in LANDSCAPES)


@invariant("ZJ-1.5")
def a_zoo_has_3_enclosures(state: State) -> bool:
    """Each player has three enclosures."""
    return all(len(own) == 3 for own in state.enclosures)


@set_up("ZJ-1.5")
def the_zoos_start_empty(player_count: int, rules: Rules, state: State) -> bool:
    """In a new game, every enclosure and every barn is empty."""
    return not any(every_enclosure(state)) and not any(state.barns)


@forbids_set_up("ZJ-2.1")
def the_wrong_number_of_species_is_chosen(player_count: int, rules: Rules) -> bool:
    """Three, four or five players who choose their species must choose 5, 6 or 7 of them."""
    return (
        3 <= player_count <= 5
        and rules.species is not None
        and len(rules.species) != player_count + 2
    )


@default("ZJ-2.1")
def no_species_need_be_chosen(rules: Rules) -> bool:
    """Unless the option is set, no species are chosen."""
    return rules.species is None


@set_up("ZJ-2.1")
def the_chosen_species_play(player_count: int, asked_for: Rules, state: State) -> bool:
    """The species in play are those that were chosen, or if none were, the first in the list."""
    if asked_for.species is None:
        return species_in_play(state) == SPECIES[: player_count + 2]
    return species_in_play(state) == asked_for.species


@invariant("ZJ-2.1")
def fewer_players_leave_out_more_species(state: State) -> bool:
    """Three players leave out two species, four leave out one, and five leave out none."""
    return players(state) == 2 or len(species_left_out(state)) == 5 - players(state)


@invariant("ZJ-2.1")
def a_species_left_out_stays_in_the_box(state: State) -> bool:
    """With three or more players, no tile in the game is of a species that was left out."""
    present = sorts_among(every_tile(state))
    return players(state) == 2 or not any(name in present for name in species_left_out(state))


@set_up("ZJ-2.2")
def the_tiles_start_face_down(player_count: int, rules: Rules, state: State) -> bool:
    """In a new game, every tile is face down or waits to be born."""
    return same_tiles(every_tile(state), state.unseen + state.unborn)


@invariant("ZJ-2.3")
def there_is_a_truck_for_each_player(state: State) -> bool:
    """With three or more players, there are as many trucks as players, counting those taken."""
    return players(state) == 2 or len(state.trucks) == players(state)


@set_up("ZJ-2.3")
def the_trucks_start_empty(player_count: int, rules: Rules, state: State) -> bool:
    """In a new game, every truck is on the table and empty."""
    return all(truck == () for truck in state.trucks)


@set_up("ZJ-3.1")
def the_first_seat_starts(player_count: int, rules: Rules, state: State) -> bool:
    """A new game begins with the first seat's choice between drawing and taking."""
    return state.active_seat == 0 and state.phase == "choose"


@invariant("ZJ-3.2")
def one_tile_waits_to_be_loaded(state: State) -> bool:
    """Unless a truck is being unloaded, one tile waits while a load is due, and otherwise none."""
    if state.phase in ("place", "bonus"):
        return True
    return len(state.waiting) == (1 if state.phase == "load" else 0)


@invariant("ZJ-3.3")
def a_truck_holds_up_to_3_tiles(state: State) -> bool:
    """With three or more players, no truck has more than 3 tiles."""
    return players(state) == 2 or all(truck is None or len(truck) <= 3 for truck in state.trucks)


@invariant("ZJ-3.4")
def each_truck_that_is_gone_has_its_taker(state: State) -> bool:
    """As many trucks have left the table as there are players who have taken one."""
    return state.trucks.count(None) == state.has_truck.count(True)


@invariant("ZJ-3.6")
def a_drawn_tile_has_a_truck_to_go_on(state: State) -> bool:
    """From the draw of a tile until it is loaded, some truck has room."""
    return state.phase not in ("reveal", "load") or some_truck_has_room(state)


@invariant("ZJ-3.7")
def a_player_with_a_truck_only_unloads_it(state: State) -> bool:
    """The mover has taken a truck exactly when placing tiles or settling a bonus is due."""
    return state.has_truck[state.active_seat] == (state.phase in ("place", "bonus"))


@invariant("ZJ-4.1")
def placing_needs_a_tile(state: State) -> bool:
    """While placing is due, a tile is waiting."""
    return state.phase != "place" or len(state.waiting) > 0


@invariant("ZJ-4.1")
def no_more_than_a_truckload_waits(state: State) -> bool:
    """The tiles to place fit on a truck that was taken, but for a claim's baby with no room."""
    if state.phase not in ("place", "bonus"):
        return True
    # Such a baby takes two full enclosures: one that earned the claim, and one that it filled.
    full = [tiles for tiles in state.enclosures[state.active_seat] if is_full(tiles)]
    filled_earlier = len(full) - 1 if state.phase == "bonus" else len(full)
    baby = 1 if state.rules.homeless_baby == "any-enclosure" and filled_earlier >= 2 else 0
    return any(len(state.waiting) <= size + baby for size in sizes_of_the_taken_trucks(state))


@invariant("ZJ-4.2")
def an_enclosure_has_one_species(state: State) -> bool:
    """No enclosure holds animals of two species."""
    return all(len(species_among(enclosure)) <= 1 for enclosure in every_enclosure(state))


@invariant("ZJ-4.3")
def an_enclosure_holds_up_to_6_tiles(state: State) -> bool:
    """No enclosure holds more than 6 tiles."""
    return all(len(enclosure) <= 6 for enclosure in every_enclosure(state))


@invariant("ZJ-5.1")
def a_pair_that_had_room_has_its_baby(state: State) -> bool:
    """An enclosure has a baby for each of its pairs. If it is full, one baby may be missing."""
    for enclosure in every_enclosure(state):
        may_be_missing = 1 if is_full(enclosure) else 0
        for name in SPECIES:
            if enclosure.count(name + "-baby") < pairs(enclosure, name) - may_be_missing:
                return False
    return True


@invariant("ZJ-5.2")
def each_pair_has_bred_once(state: State) -> bool:
    """Of each species, as many babies have been born as there are pairs in enclosures."""
    for name in SPECIES:
        born = every_tile(state).count(name + "-baby") - state.unborn.count(name + "-baby")
        if born != sum(pairs(enclosure, name) for enclosure in every_enclosure(state)):
            return False
    return True


@default("ZJ-5.3")
def a_baby_with_no_room_usually_goes_to_the_barn(rules: Rules) -> bool:
    """Unless the option is set, a baby with no room goes to the barn."""
    return rules.homeless_baby == "barn"


@invariant("ZJ-6.1")
def a_bonus_is_earned_and_offers_something(state: State) -> bool:
    """A bonus is due only to a player with a full enclosure, and something to claim or discard."""
    if state.phase != "bonus":
        return True
    has_a_full_one = any(is_full(enclosure) for enclosure in state.enclosures[state.active_seat])
    return has_a_full_one and a_bonus_would_offer_something(state, state.active_seat)


@default("ZJ-6.2")
def usually_only_animals_may_be_claimed(rules: Rules) -> bool:
    """Unless the option is set, only animals may be claimed."""
    return rules.claim == "animals"


@invariant("ZJ-7.4")
def the_game_is_over_only_after_the_last_round(state: State) -> bool:
    """When the game is over, the end stack has been opened and every truck is back and empty."""
    if state.phase == "over":
        return has_opened_the_end_stack(state) and all(truck == () for truck in state.trucks)
    return True


@invariant("ZJ-7.4")
def no_round_follows_the_last(state: State) -> bool:
    """Until the game is over, 15 tiles or more can have been face down as this round began."""
    to_load = 1 if state.phase == "load" else 0
    most_drawn = to_load + len(on_the_trucks(state)) + sum(sizes_of_the_taken_trucks(state))
    return state.phase == "over" or len(state.unseen) + most_drawn >= 15


@default("ZJ-8.1")
def the_usual_scale_is_1_2_3_4_8_12(rules: Rules) -> bool:
    """Unless the option is set, one to six animals score 1, 2, 3, 4, 8 and 12 points."""
    return rules.enclosure_points == (1, 2, 3, 4, 8, 12)


@forbids_set_up("ZJ-9.1")
def two_players_do_not_choose_4_species(player_count: int, rules: Rules) -> bool:
    """Two players who choose their species must choose 4 of them."""
    return player_count == 2 and rules.species is not None and len(rules.species) != 4


@invariant("ZJ-9.1")
def two_players_leave_out_3_species(state: State) -> bool:
    """Two players leave out three species, and no tile in the game is of those."""
    if players(state) > 2:
        return True
    left_out, present = species_left_out(state), sorts_among(every_tile(state))
    return len(left_out) == 3 and not any(name in present for name in left_out)


@invariant("ZJ-9.2")
def two_players_have_trucks_for_1_2_and_3_tiles(state: State) -> bool:
    """Two players have three trucks, which hold up to 1, 2 and 3 tiles."""
    if players(state) > 2:
        return True
    return len(state.trucks) == 3 and all(
        truck is None or len(truck) <= most
        for truck, most in zip(state.trucks, (1, 2, 3), strict=True)
    )

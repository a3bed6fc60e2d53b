"""What Zooloretto Junior refuses. The first law that fits names the clause; if none, it is legal.

`seat` is the seat that `apply` was given. It is None if the caller named nobody.
"""

from tablelaw import CHANCE, Chance
from tablelaw.laws import forbids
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


@forbids("ZJ-7.4")
def the_game_is_over(state: State, action: object) -> bool:
    """The game is over."""
    return state.phase == "over"


@forbids("ZJ-3.7")
def the_seat_is_out_for_the_round(state: State, action: object, seat: int | Chance | None) -> bool:
    """The seat has taken a truck in this round, and has finished its turn."""
    takers = [player for player in seats(state) if state.has_truck[player]]
    is_still_unloading = seat == state.active_seat
    return seat in takers and not is_still_unloading


@forbids("ZJ-3.1")
def it_is_another_seats_turn(state: State, action: object, seat: int | Chance | None) -> bool:
    """It is not that seat's turn. While a tile is revealed, it is the player's and chance's."""
    whose_turn = (state.active_seat, CHANCE) if state.phase == "reveal" else (state.active_seat,)
    return seat is not None and seat not in whose_turn


@forbids("ZJ-3.1")
def a_player_reveals(state: State, action: Reveal, seat: int | Chance | None) -> bool:
    """A player makes a `reveal`, which is chance's action."""
    return seat is not None and seat is not CHANCE


@forbids("ZJ-3.1")
def it_is_no_action_of_this_game(state: State, action: object) -> bool:
    """It is no action of this game."""
    return not isinstance(action, Draw | Reveal | Load | Take | Place | Claim | Discard | Decline)


@forbids("ZJ-3.1")
def a_turn_neither_draws_nor_takes(state: State, action: Action) -> bool:
    """A turn begins with anything but `draw` or `take`."""
    return state.phase == "choose" and not isinstance(action, Draw | Take)


@forbids("ZJ-3.2")
def the_drawn_tile_is_not_revealed(state: State, action: Action) -> bool:
    """Anything but `reveal` follows a draw."""
    return state.phase == "reveal" and not isinstance(action, Reveal)


@forbids("ZJ-3.2")
def the_revealed_tile_is_not_loaded(state: State, action: Action) -> bool:
    """Anything but `load` follows a reveal."""
    return state.phase == "load" and not isinstance(action, Load)


@forbids("ZJ-4.1")
def tiles_are_left_unplaced(state: State, action: Action) -> bool:
    """Anything but `place` comes while a truck's tiles are to be placed."""
    return state.phase == "place" and not isinstance(action, Place)


@forbids("ZJ-6.1")
def the_bonus_is_not_settled_first(state: State, action: Action) -> bool:
    """Anything but `claim`, `discard` or `decline` comes while a bonus is due."""
    return state.phase == "bonus" and not isinstance(action, Claim | Discard | Decline)


@forbids("ZJ-1.3")
def a_baby_is_revealed(state: State, action: Reveal) -> bool:
    """The revealed tile is a baby."""
    return action.tile in BABIES


@forbids("ZJ-9.1")
def the_species_is_not_among_the_4(state: State, action: Reveal) -> bool:
    """With two players, the revealed species is not in play."""
    return players(state) == 2 and sort_of(action.tile) in species_left_out(state)


@forbids("ZJ-2.1")
def the_species_is_not_in_play(state: State, action: Reveal) -> bool:
    """The revealed species is not in play."""
    return sort_of(action.tile) in species_left_out(state)


@forbids("ZJ-1.2")
def no_such_animal_is_face_down(state: State, action: Reveal) -> bool:
    """No such animal is still face down."""
    return action.tile in ANIMALS and action.tile not in state.unseen


@forbids("ZJ-1.4")
def no_such_landscape_is_face_down(state: State, action: Reveal) -> bool:
    """No such landscape is still face down."""
    return action.tile in LANDSCAPES and action.tile not in state.unseen


@forbids("ZJ-4.1")
def the_tile_is_not_waiting(state: State, action: Place) -> bool:
    """The tile to place is not among those waiting."""
    return action.tile not in state.waiting


@forbids("ZJ-6.2")
def the_claim_names_no_opponent(state: State, action: Claim) -> bool:
    """A claim names the player's own seat, or a seat that does not exist."""
    return action.opponent == state.active_seat or action.opponent not in seats(state)


@forbids("ZJ-6.2")
def the_tile_cannot_be_claimed(state: State, action: Claim) -> bool:
    """The claimed tile is not in that barn, or is a landscape without `claim: any-tile`."""
    is_there = action.tile in state.barns[action.opponent]
    return not is_there or not may_be_claimed(state, action.tile)


@forbids("ZJ-6.2")
def the_claim_goes_to_the_barn(state: State, action: Claim) -> bool:
    """A claimed tile is sent to the barn."""
    return action.enclosure is None


@forbids("ZJ-6.4")
def the_tile_is_not_in_the_barn(state: State, action: Discard) -> bool:
    """The tile to discard is not in the player's barn."""
    return action.tile not in state.barns[state.active_seat]


@forbids("ZJ-3.2")
def the_truck_to_load_is_not_there(state: State, action: Load) -> bool:
    """The truck to load does not exist, or has been taken."""
    return not is_on_the_table(state, action.truck)


@forbids("ZJ-3.4")
def the_truck_to_take_is_not_there(state: State, action: Take) -> bool:
    """The truck to take does not exist, or has been taken."""
    return not is_on_the_table(state, action.truck)


@forbids("ZJ-1.5")
def the_enclosure_does_not_exist(state: State, action: Place | Claim) -> bool:
    """The enclosure does not exist."""
    return goes_into_an_enclosure(action) and action.enclosure not in (0, 1, 2)


@forbids("ZJ-3.6")
def a_tile_is_drawn_when_no_truck_has_room(state: State, action: Draw) -> bool:
    """A tile is drawn when no truck has room."""
    return not some_truck_has_room(state)


@forbids("ZJ-9.2")
def the_small_truck_is_full(state: State, action: Load) -> bool:
    """With two players, the truck to load has all the tiles that its size allows."""
    is_at_capacity = len(load_of(state, action.truck)) == capacity(state, action.truck)
    return players(state) == 2 and is_at_capacity


@forbids("ZJ-3.3")
def the_truck_holds_3_tiles_already(state: State, action: Load) -> bool:
    """The truck to load has 3 tiles already."""
    return len(load_of(state, action.truck)) == 3


@forbids("ZJ-3.5")
def the_truck_to_take_is_empty(state: State, action: Take) -> bool:
    """The truck to take is empty."""
    return load_of(state, action.truck) == ()


@forbids("ZJ-4.3")
def the_enclosure_is_full(state: State, action: Place | Claim) -> bool:
    """The enclosure is full."""
    return goes_into_an_enclosure(action) and is_full(
        chosen_enclosure(state, state.active_seat, action)
    )


@forbids("ZJ-4.2")
def the_enclosure_holds_another_species(state: State, action: Place | Claim) -> bool:
    """The tile is an animal, and the enclosure holds another species."""
    if not goes_into_an_enclosure(action):
        return False
    return would_mix_species(chosen_enclosure(state, state.active_seat, action), action.tile)

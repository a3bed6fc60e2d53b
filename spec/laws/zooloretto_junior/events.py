"""The events of a move in Zooloretto Junior. `explain` gives just these, in this order."""

from collections.abc import Iterator

from tablelaw import Clause, Event
from tablelaw.laws import announces
from tablelaw.zooloretto_junior import (
    Action,
    Claim,
    Decline,
    Discard,
    Draw,
    Load,
    Place,
    Reveal,
    Take,
    events,
)

from .words import *

Events = Iterator[Event]


@announces("ZJ-3.2")
def a_tile_is_drawn(before: Position, action: Draw, after: Position) -> Events:
    """A draw is announced with its player."""
    yield events.Drew(Clause("ZJ-3.2"), before.active_seat)


@announces("ZJ-3.2")
def a_tile_is_revealed(before: Position, action: Reveal, after: Position) -> Events:
    """A reveal is announced with its tile."""
    yield events.Revealed(Clause("ZJ-3.2"), action.tile)


@announces("ZJ-7.3")
def the_last_round_begins(before: Position, action: Reveal, after: Position) -> Events:
    """The tile that opens the end stack announces the last round."""
    if has_opened_the_end_stack(after) and not has_opened_the_end_stack(before):
        yield events.LastRoundBegan(Clause("ZJ-7.3"))


@announces("ZJ-3.2")
def a_tile_is_loaded(before: Position, action: Load, after: Position) -> Events:
    """A load is announced with its player, tile and truck."""
    yield events.Loaded(Clause("ZJ-3.2"), before.active_seat, before.waiting[0], action.truck)


@announces("ZJ-3.4")
def a_truck_is_taken(before: Position, action: Take, after: Position) -> Events:
    """A take is announced with its player, its truck and the tiles on it."""
    tiles = load_of(before, action.truck)
    yield events.Took(Clause("ZJ-3.4"), before.active_seat, action.truck, tiles)


@announces("ZJ-4.1")
def an_animal_is_housed(before: Position, action: Place, after: Position) -> Events:
    """An animal that is placed in an enclosure is announced with its player and enclosure."""
    if goes_into_an_enclosure(action) and action.tile in ANIMALS:
        yield events.Placed(Clause("ZJ-4.1"), before.active_seat, action.tile, action.enclosure)


@announces("ZJ-4.5")
def a_landscape_is_placed(before: Position, action: Place, after: Position) -> Events:
    """A landscape that is placed in an enclosure is announced with its player and enclosure."""
    if goes_into_an_enclosure(action) and action.tile in LANDSCAPES:
        yield events.Placed(Clause("ZJ-4.5"), before.active_seat, action.tile, action.enclosure)


@announces("ZJ-4.6")
def a_tile_goes_to_the_barn(before: Position, action: Place, after: Position) -> Events:
    """A tile that is placed in the barn is announced with its player."""
    if goes_to_the_barn(action):
        yield events.Placed(Clause("ZJ-4.6"), before.active_seat, action.tile, enclosure=None)


@announces("ZJ-6.2")
def a_tile_is_claimed(before: Position, action: Claim, after: Position) -> Events:
    """A claim is announced with its player, opponent, tile and enclosure."""
    seat, enclosure = before.active_seat, action.enclosure
    assert enclosure is not None
    yield events.Claimed(Clause("ZJ-6.2"), seat, action.opponent, action.tile, enclosure)


@announces("ZJ-6.4")
def a_tile_is_discarded(before: Position, action: Discard, after: Position) -> Events:
    """A discard is announced with its player and tile."""
    yield events.Discarded(Clause("ZJ-6.4"), before.active_seat, action.tile)


@announces("ZJ-6.1")
def a_bonus_is_declined(before: Position, action: Decline, after: Position) -> Events:
    """A decline is announced with its player."""
    yield events.BonusDeclined(Clause("ZJ-6.1"), before.active_seat)


@announces("ZJ-5.1")
def a_baby_is_born(before: Position, action: Place | Claim, after: Position) -> Events:
    """A baby that has room beside its parents is announced with their enclosure."""
    if newborn(before, action) and not homeless_newborn(before, action):
        seat, baby = before.active_seat, newborn(before, action)[0]
        yield events.Born(Clause("ZJ-5.1"), seat, baby, action.enclosure, waiting=False)


@announces("ZJ-5.3")
def a_baby_is_born_with_no_room(before: Position, action: Place | Claim, after: Position) -> Events:
    """A baby with no room is announced with no enclosure, and with whether it now waits."""
    if homeless_newborn(before, action):
        seat, baby = before.active_seat, homeless_newborn(before, action)[0]
        waits = before.rules.homeless_baby == "any-enclosure"
        yield events.Born(Clause("ZJ-5.3"), seat, baby, enclosure=None, waiting=waits)


@announces("ZJ-6.1")
def a_full_enclosure_earns_a_bonus(before: Position, action: Place, after: Position) -> Events:
    """When a placed tile leaves its enclosure full, a bonus is announced, or that it is skipped."""
    seat, number = before.active_seat, action.enclosure
    if number is not None and is_full(chosen_enclosure(after, seat, action)):
        if after.phase == "bonus":
            yield events.BonusEarned(Clause("ZJ-6.1"), seat, number)
        else:
            why = "there is nothing to claim or discard"
            yield events.NoBonus(Clause("ZJ-6.1"), seat, number, why)


@announces("ZJ-6.3")
def a_claim_earns_nothing(before: Position, action: Claim, after: Position) -> Events:
    """When a claim leaves its enclosure full, it is announced that this earns no bonus."""
    seat, number = before.active_seat, action.enclosure
    if number is not None and is_full(chosen_enclosure(after, seat, action)):
        yield events.NoBonus(Clause("ZJ-6.3"), seat, number, "a bonus earns no bonus")


@announces("ZJ-3.1")
def the_next_player_is_named(before: Position, action: Action, after: Position) -> Events:
    """When the turn passes, the next player is named: by ZJ-3.7 if anyone was skipped."""
    if passes_the_turn(before, action, after):
        neighbour = clockwise_after_the_mover(before)[0]
        clause = Clause("ZJ-3.1" if after.active_seat == neighbour else "ZJ-3.7")
        yield events.TurnPassed(clause, after.active_seat)


@announces("ZJ-7.1")
def the_round_ends(before: Position, action: Action, after: Position) -> Events:
    """The end of a round is announced."""
    if ends_the_round(before, action, after):
        yield events.RoundEnded(Clause("ZJ-7.1"))


@announces("ZJ-9.3")
def the_untaken_truck_is_cleared(before: Position, action: Action, after: Position) -> Events:
    """When a round ends, any tiles that are still on a truck are announced as lost."""
    if ends_the_round(before, action, after):
        for tiles in before.trucks:
            if tiles:
                yield events.TruckCleared(Clause("ZJ-9.3"), tiles)


@announces("ZJ-7.4")
def the_game_ends(before: Position, action: Action, after: Position) -> Events:
    """The end of the game is announced with everyone's score."""
    if after.phase == "over":
        yield events.GameEnded(Clause("ZJ-7.4"), all_scores(after))


@announces("ZJ-8.4")
def the_winners_are_named(before: Position, action: Action, after: Position) -> Events:
    """At the end, those with the highest score are named: alone by ZJ-8.4, or tied by ZJ-8.5."""
    if after.phase == "over":
        winners = highest_scorers(after)
        yield events.Won(Clause("ZJ-8.4" if len(winners) == 1 else "ZJ-8.5"), winners)


@announces("ZJ-7.2")
def the_starter_is_named(before: Position, action: Action, after: Position) -> Events:
    """If another round follows, the player who starts it is named."""
    if ends_the_round(before, action, after) and after.phase != "over":
        yield events.TurnPassed(Clause("ZJ-7.2"), after.active_seat)

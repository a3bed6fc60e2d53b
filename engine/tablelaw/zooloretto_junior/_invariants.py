"""What holds in every reachable state. The proofs assume this of a state, and nothing else."""

from tablelaw._core.errors import not_a_state
from tablelaw._core.piles import is_pile
from tablelaw._core.reports import Fault, Faults, Violation, as_violations
from tablelaw._core.seats import turn_name

from ._bonus import bonuses
from ._census import enclosure_faults, not_three, tile_faults
from ._enclosures import is_full
from ._pieces import TILES
from ._state import PHASES, State
from ._tiles import ENCLOSURES, END_STACK, PLAYERS
from ._trucks import can_draw, empty_trucks, size_clause


def violations(state: State) -> tuple[Violation, ...]:
    """The invariants that a state breaks. Empty for any reachable state."""
    if not isinstance(state, State):
        raise not_a_state("Zooloretto Junior", state)
    fault = _malformed(state)
    if fault is not None:
        return as_violations([fault])
    zoos = [fault for own in state.enclosures for fault in enclosure_faults(own)]
    broken = as_violations([*zoos, *tile_faults(state), *_trucks(state), *_turn(state)])
    return broken or as_violations(_impossible_past(state))


def _malformed(state: State) -> Fault | None:
    """A fault that leaves the other invariants without a meaning."""
    players = state.players
    if players not in PLAYERS or not len(state.enclosures) == len(state.barns) == players:
        return "ZJ-1.1", "there are not 2 to 5 seats, each with a zoo"
    for own in state.enclosures:
        if len(own) != ENCLOSURES:
            return not_three(own)
    wanted = len(empty_trucks(players))
    if len(state.trucks) != wanted:
        return "ZJ-9.2" if players == 2 else "ZJ-2.3", f"{players} players use {wanted} trucks"
    if state.phase not in PHASES:
        return "ZJ-3.1", "what is due is no step of a turn"
    if not 0 <= state.active_seat < players:
        return "ZJ-3.1", f"there is no seat {turn_name(state.active_seat)} to move"
    housed = [enclosure for own in state.enclosures for enclosure in own]
    loose = state.waiting, state.unseen, state.unborn, state.removed
    for pile in (*loose, *state.trucks, *state.barns, *housed):
        if pile is not None and not is_pile(pile, TILES):
            return "ZJ-1.2", "tiles are not a sorted tuple of the game's tiles"
    return None


def _trucks(state: State) -> Faults:
    for tiles, size in zip(state.trucks, state.truck_sizes, strict=True):
        if tiles is not None and len(tiles) > size:
            yield size_clause(state.players), "a truck holds more tiles than it can"
    if state.trucks.count(None) != state.has_truck.count(True):
        yield "ZJ-3.4", "the trucks that are gone do not match the players who took one"


def _turn(state: State) -> Faults:
    seat, phase = state.active_seat, state.phase
    is_unloading = phase in ("place", "bonus")
    if state.has_truck[seat] != is_unloading:
        yield "ZJ-3.7", f"{turn_name(seat)} places tiles after taking a truck, and only then"
    if not is_unloading and len(state.waiting) != (1 if phase == "load" else 0):
        yield "ZJ-3.2", _wrongly_waiting(state)
    if phase in ("reveal", "load") and not can_draw(state.trucks, state.players):
        yield "ZJ-3.6", "a tile has been drawn though no truck has room"
    if phase == "bonus" and not (_full_enclosures(state) and bonuses(state)):
        yield "ZJ-6.1", "a bonus needs a full enclosure, and something to claim or discard"
    if phase == "over" and not (state.last_round and state.trucks == empty_trucks(state.players)):
        yield "ZJ-7.4", "the game is over before the last round has been played out"


def _impossible_past(state: State) -> Faults:
    """What no clause says of a position, but what follows from how a game gets there."""
    trucks = tuple(zip(state.trucks, state.truck_sizes, strict=True))
    most_drawn = sum([size if tiles is None else len(tiles) for tiles, size in trucks])
    most_drawn += 1 if state.phase == "load" else 0
    if state.phase != "over" and len(state.unseen) + most_drawn < END_STACK:
        yield "ZJ-7.4", "the end stack was opened in an earlier round, so the game is over"
    if state.phase in ("place", "bonus"):
        truckload = max([size if tiles is None else 0 for tiles, size in trucks])
        fewest = 1 if state.phase == "place" else 0
        if not fewest <= len(state.waiting) <= truckload + _babies_added(state):
            yield "ZJ-4.1", _wrongly_waiting(state)


def _babies_added(state: State) -> int:
    """The homeless baby of a claim adds a tile to those waiting. It takes two full enclosures."""
    just_filled = 1 if state.phase == "bonus" else 0
    babies_wait = state.rules.homeless_baby == "any-enclosure"
    return 1 if babies_wait and _full_enclosures(state) >= 2 + just_filled else 0


def _full_enclosures(state: State) -> int:
    return len([tiles for tiles in state.enclosures[state.active_seat] if is_full(tiles)])


def _wrongly_waiting(state: State) -> str:
    count = len(state.waiting)
    return f"the number of tiles waiting cannot be {count} in the phase '{state.phase}'"

"""What holds in every reachable state."""

from collections.abc import Iterator

from tablelaw._core.counts import Counts, remainder
from tablelaw._core.errors import not_a_state
from tablelaw._core.reports import Violation, as_violations
from tablelaw._core.seats import turn_name
from tablelaw.zooloretto_junior._bonus import bonuses
from tablelaw.zooloretto_junior._enclosures import ENCLOSURE_SIZE, is_full, pairs
from tablelaw.zooloretto_junior._pieces import (
    BABY,
    KINDS,
    NO_SPECIES,
    SPECIES,
    TILES,
    Enclosures,
    baby_of,
    enclosure_tiles,
    kind_of,
    species_of,
    tile_counts,
)
from tablelaw.zooloretto_junior._scoring import animals
from tablelaw.zooloretto_junior._state import State
from tablelaw.zooloretto_junior._tiles import (
    ENCLOSURES,
    END_STACK,
    babies,
    face_down,
    species_clause,
)
from tablelaw.zooloretto_junior._trucks import can_draw, empty_trucks, size_clause, truck_size

Faults = Iterator[tuple[str, str]]


def violations(state: State) -> tuple[Violation, ...]:
    """The invariants that a state breaks. Empty for any reachable state."""
    if not isinstance(state, State):
        raise not_a_state("Zooloretto Junior", state)
    zoos = [fault for zoo in state._enclosures for fault in (*zoo_faults(zoo), *_births(zoo))]
    table = list(_trucks(state)) or list(_turn(state))
    return as_violations([*zoos, *_tiles(state), *table])


def box(species: tuple[str, ...]) -> Counts:
    """Every tile of a game with these species, babies included."""
    tiles = list(face_down(species))
    for index, count in enumerate(babies(species)):
        tiles[baby_of(index)] = count
    return tuple(tiles)


def supply_clause(tile: int) -> str:
    return "ZJ-1.4" if kind_of(tile) >= KINDS else "ZJ-1.3" if kind_of(tile) == BABY else "ZJ-1.2"


def unborn_babies(state: State) -> Counts:
    """The babies that must still be beside the table, since each pair has had one."""
    left = list(babies(state.rules.species or ()))
    for pen in (pen for zoo in state._enclosures for pen in zoo):
        left[pen.species] -= pairs(pen)
    return tuple(left)


def unaccounted(state: State) -> Counts:
    """The box, less every tile that the state has somewhere."""
    loose = [*state._waiting, *[tile for truck in state._trucks for tile in truck or ()]]
    loose += [tile for zoo in state._enclosures for pen in zoo for tile in enclosure_tiles(pen)]
    loose += [baby_of(index) for index, count in enumerate(state._unborn) for _ in range(count)]
    parts = [tile_counts(tuple(loose)), *state._barns, state._unseen, state._removed]
    return remainder(box(state.rules.species or ()), parts)


def zoo_faults(enclosures: Enclosures) -> Faults:
    if len(enclosures) != ENCLOSURES:
        yield "ZJ-1.5", f"a zoo has {ENCLOSURES} enclosures, not {len(enclosures)}"
    for number, pen in enumerate(enclosures, 1):
        if sum(pen.kinds) > ENCLOSURE_SIZE:
            yield "ZJ-4.3", f"enclosure {number} holds more than {ENCLOSURE_SIZE} tiles"
        if (pen.species == NO_SPECIES) != (animals(pen) == 0):
            yield "ZJ-4.2", f"enclosure {number} is not of the species that lives there"


def _births(enclosures: Enclosures) -> Faults:
    for number, pen in enumerate(enclosures, 1):
        if pen.kinds[BABY] < pairs(pen) - is_full(pen):
            yield "ZJ-5.1", f"a pair in enclosure {number} had room for a baby and has none"


def _tiles(state: State) -> Faults:
    supply = box(state.rules.species or ())
    for tile, missing in enumerate(unaccounted(state)):
        if missing and not supply[tile]:
            name = SPECIES[species_of(tile)]
            yield species_clause(state.players), f"the {name} tiles are not in this game"
        elif missing < 0 and kind_of(tile) == BABY:
            yield "ZJ-5.2", f"there are more {TILES[tile]} tiles than pairs to have had them"
        elif missing:
            found = supply[tile] - missing
            yield supply_clause(tile), f"there are {found} {TILES[tile]} tiles, not {supply[tile]}"
    if state._unborn != unborn_babies(state) or min(state._unborn) < 0:
        yield "ZJ-5.2", "the babies beside the table do not match the pairs in the enclosures"
    drawn = [tile for truck in state._trucks for tile in truck or ()]
    drawn += [tile for tile, count in enumerate(state._unseen) if count]
    if state.phase == "load" or state.rules.homeless_baby == "barn":
        drawn += state._waiting
    if any(kind_of(tile) == BABY for tile in drawn):
        yield "ZJ-1.3", "a baby is among the tiles that are drawn"


def _trucks(state: State) -> Faults:
    players, trucks = state.players, state._trucks
    if len(trucks) != (wanted := len(empty_trucks(players))):
        yield "ZJ-9.2" if players == 2 else "ZJ-2.3", f"{players} players use {wanted} trucks"
        return
    sizes = [truck_size(players, number) for number in range(wanted)]
    room = [
        size - len(truck) for size, truck in zip(sizes, trucks, strict=True) if truck is not None
    ]
    if min(room, default=0) < 0:
        yield size_clause(players), "a truck holds more tiles than it can"
    if trucks.count(None) != sum(state._out):
        yield "ZJ-3.4", "the trucks that are gone do not match the players who took one"
    most_drawn = sum(sizes) - sum(room) + (state.phase == "load")
    if state.phase != "over" and sum(state._unseen) + most_drawn < END_STACK:
        yield "ZJ-7.4", "the end stack was opened in an earlier round, so the game is over"


def _turn(state: State) -> Faults:
    seat, phase, waiting = state.active_seat, state.phase, len(state._waiting)
    if not 0 <= seat < state.players:
        yield "ZJ-3.1", f"there is no seat {turn_name(seat)} to move"
        return
    if state._out[seat] != (phase in ("place", "bonus")):
        yield "ZJ-3.7", f"{turn_name(seat)} places tiles after taking a truck, and only then"
    taken = [truck_size(state.players, n) for n, truck in enumerate(state._trucks) if truck is None]
    most = max(taken, default=0)
    allowed = {"load": range(1, 2), "place": range(1, most + 1), "bonus": range(most + 1)}
    if waiting not in allowed.get(phase, range(1)):
        clause = "ZJ-4.1" if phase in ("place", "bonus") else "ZJ-3.2"
        yield clause, f"the number of tiles waiting cannot be {waiting} in the phase '{phase}'"
    if phase in ("reveal", "load") and not can_draw(state._trucks, state.players):
        yield "ZJ-3.6", "a tile has been drawn though no truck has room"
    if phase == "bonus" and not (any(map(is_full, state._enclosures[seat])) and bonuses(state)):
        yield "ZJ-6.1", "a bonus needs a full enclosure, and something to claim or discard"
    if phase == "over" and not (state.last_round and state._trucks == empty_trucks(state.players)):
        yield "ZJ-7.4", "the game is over before the last round has been played out"

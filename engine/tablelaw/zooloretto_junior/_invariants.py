"""What holds in every reachable state."""

from collections.abc import Iterator
from typing import get_args

from tablelaw._core.counts import Counts, remainder
from tablelaw._core.errors import not_a_state
from tablelaw._core.names import numeral
from tablelaw._core.reports import Violation, as_violations
from tablelaw._core.seats import turn_name

from ._bonus import bonuses
from ._enclosures import ENCLOSURE_SIZE, is_full, pairs
from ._pieces import (
    BABY,
    EACH_TILE,
    EMPTY_ENCLOSURE,
    KINDS,
    NO_SPECIES,
    SPECIES,
    TILES,
    Enclosures,
    Tile,
    baby_of,
    enclosure_counts,
    kind_of,
    species_of,
)
from ._scoring import animals
from ._state import Phase, State
from ._tiles import (
    ENCLOSURES,
    END_STACK,
    PLAYERS,
    SPECIES_LEFT_OUT,
    babies,
    face_down,
    species_clause,
)
from ._trucks import TRUCK_SIZE, can_draw, empty_trucks, size_clause, truck_size

Faults = Iterator[tuple[str, str]]


def violations(state: State) -> tuple[Violation, ...]:
    """The invariants that a state breaks. Empty for any reachable state."""
    if not isinstance(state, State):
        raise not_a_state("Zooloretto Junior", state)
    if fault := _wrong_sizes(state) or _wrong_numbers(state):
        return as_violations([fault])
    zoos = [fault for zoo in state._enclosures for fault in (*zoo_faults(zoo), *missed_births(zoo))]
    table = list(_trucks(state)) or list(_turn(state))
    return as_violations([*zoos, *_tiles(state), *table])


def _wrong_sizes(state: State) -> tuple[str, str] | None:
    """This and `_wrong_numbers` find the faults that leave the other invariants without meaning."""
    players = state.players
    if players not in PLAYERS or not len(state._enclosures) == len(state._barns) == players:
        return "ZJ-1.1", "there are not 2 to 5 seats, each with a zoo"
    for zoo in state._enclosures:
        if len(zoo) != ENCLOSURES:
            return _not_three(zoo)
    kinds = [
        len(pen.kinds) - len(EMPTY_ENCLOSURE.kinds) for zoo in state._enclosures for pen in zoo
    ]
    heaps = [len(heap) - len(TILES) for heap in (*state._barns, state._unseen, state._removed)]
    if any(kinds + heaps) or len(state._unborn) != len(SPECIES):
        return "ZJ-1.2", "tiles are not counted by the kinds that the game has"
    if len(state._trucks) != (wanted := len(empty_trucks(players))):
        return "ZJ-9.2" if players == 2 else "ZJ-2.3", f"{players} players use {wanted} trucks"
    for number, truck in enumerate(state._trucks):
        if truck is not None and len(truck) > truck_size(players, number):
            return size_clause(players), "a truck holds more tiles than it can"
    return _too_many_waiting(state) if len(state._waiting) > TRUCK_SIZE + 1 else None


def _wrong_numbers(state: State) -> tuple[str, str] | None:
    loads = [state._waiting, *[truck or () for truck in state._trucks]]
    pens = [pen for zoo in state._enclosures for pen in zoo]
    if state.phase not in get_args(Phase):
        return "ZJ-3.1", "what is due is no step of a turn"
    if not 0 <= state.active_seat < state.players:
        return "ZJ-3.1", f"there is no seat {turn_name(state.active_seat)} to move"
    if any([not 0 <= tile < len(TILES) for load in loads for tile in load]):
        return "ZJ-1.2", "a tile is of no kind that the game has"
    if any([not NO_SPECIES <= pen.species < len(SPECIES) for pen in pens]):
        return "ZJ-1.2", "an enclosure is of no species that the game has"
    heaps = [*state._barns, state._unseen, state._removed, *[pen.kinds for pen in pens]]
    if any([count < 0 for heap in heaps for count in heap]):
        return "ZJ-1.2", "some place holds fewer than 0 tiles of a kind"
    if any([list(load) != sorted(load) for load in loads]):
        return "ZJ-3.2", "the tiles on a truck or waiting are not kept sorted"
    return None


def _not_three(zoo: Enclosures) -> tuple[str, str]:
    return "ZJ-1.5", f"a zoo has {ENCLOSURES} enclosures, not {numeral(len(zoo))}"


def _too_many_waiting(state: State) -> tuple[str, str]:
    clause = "ZJ-4.1" if state.phase in ("place", "bonus") else "ZJ-3.2"
    waiting = numeral(len(state._waiting))
    return clause, f"the number of tiles waiting cannot be {waiting} in the phase '{state.phase}'"


def box(species: tuple[str, ...]) -> Counts:
    """Every tile of a game with these species, babies included."""
    tiles = list(face_down(species))
    for index, count in enumerate(babies(species)):
        tiles[baby_of(index)] = count
    return tuple(tiles)


def supply_clause(tile: Tile) -> str:
    return "ZJ-1.4" if kind_of(tile) >= KINDS else "ZJ-1.3" if kind_of(tile) == BABY else "ZJ-1.2"


def unborn_babies(state: State) -> Counts:
    """The babies that must still be beside the table, since each pair has had one."""
    pens = [pen for zoo in state._enclosures for pen in zoo]
    born = [sum([pairs(pen) for pen in pens if pen.species == n]) for n in range(len(SPECIES))]
    return remainder(babies(state.rules.species or ()), [tuple(born)])


def unaccounted(state: State) -> Counts:
    """The box, less every tile that the state has somewhere."""
    loads, supply = (state._waiting, *state._trucks), box(state.rules.species or ())
    housed = [enclosure_counts(pen) for zoo in state._enclosures for pen in zoo]
    loose = [sum([load.count(t) for load in loads if load is not None]) for t in EACH_TILE]
    for species, count in enumerate(state._unborn):
        loose[baby_of(species)] += count
    return remainder(supply, [tuple(loose), *housed, *state._barns, state._unseen, state._removed])


def zoo_faults(enclosures: Enclosures) -> Faults:
    if len(enclosures) != ENCLOSURES:
        yield _not_three(enclosures)
    for number, pen in enumerate(enclosures, 1):
        if sum(pen.kinds) > ENCLOSURE_SIZE:
            yield "ZJ-4.3", f"enclosure {number} holds more than {ENCLOSURE_SIZE} tiles"
        if (pen.species == NO_SPECIES) != (animals(pen) == 0):
            yield "ZJ-4.2", f"enclosure {number} is not of the species that lives there"


def missed_births(enclosures: Enclosures) -> Faults:
    for number, pen in enumerate(enclosures, 1):
        if pen.kinds[BABY] < pairs(pen) - is_full(pen):
            yield "ZJ-5.1", f"a pair in enclosure {number} had room for a baby and has none"


def _tiles(state: State) -> Faults:
    species, players = state.rules.species or (), state.players
    if len(species) != (wanted := len(SPECIES) - SPECIES_LEFT_OUT[players]):
        yield species_clause(players), f"{players} players use {wanted} species"
    supply = box(species)
    for tile, missing in zip(EACH_TILE, unaccounted(state), strict=True):
        if missing:
            yield _miscounted(players, tile, supply[tile], supply[tile] - missing)
    if state._unborn != unborn_babies(state):
        yield "ZJ-5.2", "the babies beside the table do not match the pairs in the enclosures"
    drawn = [tile for truck in state._trucks for tile in truck or ()]
    drawn += [tile for tile in EACH_TILE if state._unseen[tile]]
    if state.phase == "load" or state.rules.homeless_baby == "barn":
        drawn += state._waiting
    if any(kind_of(tile) == BABY for tile in drawn):
        yield "ZJ-1.3", "a baby is among the tiles that are drawn"


def _miscounted(players: int, tile: Tile, supply: int, found: int) -> tuple[str, str]:
    if not supply:
        name = SPECIES[species_of(tile)]
        return species_clause(players), f"the {name} tiles are not in this game"
    if found > supply and kind_of(tile) == BABY:
        return "ZJ-5.2", f"there are more {TILES[tile]} tiles than pairs to have had them"
    return supply_clause(tile), f"there are {numeral(found)} {TILES[tile]} tiles, not {supply}"


def _trucks(state: State) -> Faults:
    if state._trucks.count(None) != sum(state._out):
        yield "ZJ-3.4", "the trucks that are gone do not match the players who took one"
    carried = [
        truck_size(state.players, number) if truck is None else len(truck)
        for number, truck in enumerate(state._trucks)
    ]
    most_drawn = sum(carried) + (state.phase == "load")
    if state.phase != "over" and sum(state._unseen) + most_drawn < END_STACK:
        yield "ZJ-7.4", "the end stack was opened in an earlier round, so the game is over"


def _turn(state: State) -> Faults:
    seat, phase = state.active_seat, state.phase
    full = sum([is_full(pen) for pen in state._enclosures[seat]])
    if state._out[seat] != (phase in ("place", "bonus")):
        yield "ZJ-3.7", f"{turn_name(seat)} places tiles after taking a truck, and only then"
    if not (phase in ("load", "place")) <= len(state._waiting) <= _most_waiting(state, full):
        yield _too_many_waiting(state)
    if phase in ("reveal", "load") and not can_draw(state._trucks, state.players):
        yield "ZJ-3.6", "a tile has been drawn though no truck has room"
    if phase == "bonus" and not (full and bonuses(state)):
        yield "ZJ-6.1", "a bonus needs a full enclosure, and something to claim or discard"
    if phase == "over" and not (state.last_round and state._trucks == empty_trucks(state.players)):
        yield "ZJ-7.4", "the game is over before the last round has been played out"


def _most_waiting(state: State, full: int) -> int:
    """A truckload. A homeless baby of a claim adds one, and that takes two full enclosures."""
    if state.phase not in ("place", "bonus"):
        return int(state.phase == "load")
    taken = [
        truck_size(state.players, n) * (truck is None) for n, truck in enumerate(state._trucks)
    ]
    babies_wait = state.rules.homeless_baby == "any-enclosure"
    return max(taken) + (babies_wait and full >= 2 + (state.phase == "bonus"))

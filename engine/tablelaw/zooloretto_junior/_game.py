"""The game itself: set-up, the legal actions, and the step from one state to the next."""

from typing import SupportsIndex

import attrs

from tablelaw._core.errors import IllegalAction, not_a_position, not_a_state, not_an_action
from tablelaw._core.piles import without
from tablelaw._core.seats import CHANCE, TO_MOVE, Mover, Turn, as_mover, integer, replaced

from ._actions import Action, Claim, Decline, Discard, Draw, Load, Place, Reveal, Take
from ._bonus import bonuses, claim, discard, is_claimable
from ._enclosures import house, is_full, placings, to_barn
from ._options import DEFAULT_RULES, Rules
from ._pieces import TILES, is_baby
from ._rounds import carry_on, check_seat, next_seat
from ._state import Phase, Public, State, View, changed
from ._tiles import ENCLOSURES, after_reveal, babies, check_players, face_down, species_in_play
from ._trucks import can_draw, can_take, empty_trucks, loaded, loadings, tiles_on, turns


def new_game(players: SupportsIndex, rules: Rules = DEFAULT_RULES) -> State:
    """ZJ-1.1, ZJ-1.5, ZJ-3.1: the state before any draw. A bad set-up raises `RuleError`."""
    seats = integer(players, "the number of players")
    check_players(seats)
    Rules._require(rules)
    species = species_in_play(seats, rules.species)
    return State(
        rules=attrs.evolve(rules, species=species),
        phase="choose",
        active_seat=0,
        waiting=(),
        trucks=empty_trucks(seats),
        has_truck=(False,) * seats,
        enclosures=(((),) * ENCLOSURES,) * seats,
        barns=((),) * seats,
        unseen=face_down(species),
        unborn=babies(species),
        removed=(),
    )


def to_move(position: State | View) -> Turn:
    """ZJ-3.1: a seat counted from 0, `CHANCE` when a reveal is due, or `None` at the end."""
    if not isinstance(position, Public):
        raise not_a_position("Zooloretto Junior", position)
    phase = position.phase
    if phase == "reveal":
        return CHANCE
    return None if phase == "over" else position.active_seat


def all_actions(players: SupportsIndex, rules: Rules = DEFAULT_RULES) -> tuple[Action, ...]:
    """ZJ-3.1: all that a player could ever do, in the order that `legal_actions` keeps."""
    start = new_game(players, rules)
    trucks, enclosures = range(len(start.trucks)), range(ENCLOSURES)
    tiles = [tile for tile in TILES if tile in start.unseen + start.unborn]
    placed = [tile for tile in tiles if rules.homeless_baby != "barn" or not is_baby(tile)]
    return (
        Draw(),
        *[Take(truck) for truck in trucks],
        *[Load(truck) for truck in trucks],
        *[Place(tile, goal) for tile in placed for goal in (*enclosures, None)],
        *[
            Claim(tile, opponent, number)
            for opponent in range(start.players)
            for tile in tiles
            if is_claimable(tile, rules)
            for number in enclosures
        ],
        *[Discard(tile) for tile in tiles],
        Decline(),
    )


def legal_actions(position: State | View) -> tuple[Action, ...]:
    """ZJ-3.1, ZJ-3.2, ZJ-6.1: what the mover may do. Empty for chance, the end, others' views."""
    if not isinstance(position, Public):
        raise not_a_position("Zooloretto Junior", position)
    if not isinstance(position, State) and position.seat != position.active_seat:
        return ()
    phase = position.phase
    if phase == "choose":
        return turns(position.trucks, len(position.has_truck))
    if phase == "load":
        return loadings(position.trucks, len(position.has_truck))
    if phase == "place":
        return placings(position.waiting, position.enclosures[position.active_seat])
    return (*bonuses(position), Decline()) if phase == "bonus" else ()


def apply(state: State, action: Action, seat: Mover = TO_MOVE) -> State:
    """ZJ-3.1, ZJ-6.1, ZJ-7.4: the next state, or `IllegalAction` with the clause broken.

    Given `seat`, which may be `CHANCE`, it also checks that the action is that seat's to take.
    """
    if not isinstance(state, State):
        raise not_a_state("Zooloretto Junior", state)
    phase, mover = state.phase, seat if seat is TO_MOVE else as_mover(seat)
    if phase == "over":
        raise IllegalAction("ZJ-7.4", "the game is over", "game-over")
    if mover is not TO_MOVE:
        check_seat(state, mover)
        if mover is not CHANCE and isinstance(action, Reveal):
            message = "a tile is revealed by chance, not by a player"
            raise IllegalAction("ZJ-3.1", message, "chance-only")
    if phase == "choose":
        if isinstance(action, Draw):
            return draw(state)
        if isinstance(action, Take):
            return take(state, action.truck)
    elif phase == "reveal":
        if isinstance(action, Reveal):
            return reveal(state, action.tile)
    elif phase == "load":
        if isinstance(action, Load):
            return load(state, action.truck)
    elif phase == "place":
        if isinstance(action, Place):
            return place(state, action.tile, action.enclosure)
    elif isinstance(action, Claim):
        return carry_on(claim(state, action.opponent, action.tile, action.enclosure))
    elif isinstance(action, Discard):
        return carry_on(discard(state, action.tile))
    elif isinstance(action, Decline):
        return carry_on(changed(state, phase="place"))
    if not isinstance(action, Action):
        raise not_an_action("ZJ-3.1", "Zooloretto Junior", action)
    raise IllegalAction(*what_is_due(phase), "wrong-phase", phase=phase)


def what_is_due(phase: Phase) -> tuple[str, str]:
    """ZJ-3.1, ZJ-3.2, ZJ-4.1, ZJ-6.1: the clause that rules out any other action, and why."""
    if phase == "choose":
        return "ZJ-3.1", "the player must draw a tile or take a truck"
    if phase == "reveal":
        return "ZJ-3.2", "the drawn tile must be revealed"
    if phase == "load":
        return "ZJ-3.2", "the revealed tile must be loaded on a truck"
    if phase == "place":
        return "ZJ-4.1", "the truck's tiles must be placed"
    return "ZJ-6.1", "the player must claim, discard or decline the bonus"


def draw(state: State) -> State:
    """ZJ-3.2, ZJ-3.6: a loading turn begins, if there is a truck to load."""
    if not can_draw(state.trucks, len(state.has_truck)):
        raise IllegalAction("ZJ-3.6", "no truck has room, so the player must take one", "no-room")
    return changed(state, phase="reveal")


def reveal(state: State, tile: str) -> State:
    """ZJ-3.2: the drawn tile is shown, and waits to be loaded."""
    unseen = after_reveal(state.unseen, tile, len(state.has_truck), state.rules.species or ())
    return changed(state, phase="load", waiting=(tile,), unseen=unseen)


def load(state: State, truck: int) -> State:
    """ZJ-3.1, ZJ-3.2: the tile goes on a truck, and the turn passes."""
    trucks = loaded(state.trucks, len(state.has_truck), truck, state.waiting[0])
    following = next_seat(state.active_seat, state.has_truck)
    return changed(state, phase="choose", active_seat=following, waiting=(), trucks=trucks)


def take(state: State, truck: int) -> State:
    """ZJ-3.4, ZJ-3.5, ZJ-3.7: the truck leaves the table, and its tiles wait to be placed."""
    tiles = tiles_on(state.trucks, truck, "ZJ-3.4")
    if not can_take(state.trucks, truck):
        raise IllegalAction("ZJ-3.5", f"truck {truck + 1} is empty", "truck-empty", truck=truck)
    trucks = replaced(state.trucks, truck, None)
    has_truck = replaced(state.has_truck, state.active_seat, True)
    return changed(state, phase="place", waiting=tiles, trucks=trucks, has_truck=has_truck)


def place(state: State, tile: str, number: int | None) -> State:
    """ZJ-4.1, ZJ-4.6, ZJ-6.1: a waiting tile goes to the barn, or to an enclosure it may fill."""
    if tile not in state.waiting:
        message = f"no {tile} is waiting to be placed"
        raise IllegalAction("ZJ-4.1", message, "not-waiting", tile=tile)
    state = changed(state, waiting=without(state.waiting, tile))
    if number is None:
        return carry_on(to_barn(state, tile))
    state = house(state, tile, number)
    if is_full(state.enclosures[state.active_seat][number]) and bonuses(state):
        return changed(state, phase="bonus")
    return carry_on(state)

"""The game itself: set-up, the legal actions, and the step from one state to the next."""

from typing import Final, SupportsIndex, get_args

import attrs

from tablelaw._core.counts import added, replaced
from tablelaw._core.errors import IllegalAction, not_a_position, not_a_state, not_an_action
from tablelaw._core.seats import CHANCE, TO_MOVE, Mover, Turn, as_mover, integer

from ._actions import Action, Claim, Decline, Discard, Draw, Load, Place, Reveal, Take
from ._bonus import bonuses, claim, discard, is_claimable
from ._enclosures import fits, house, is_full
from ._evolve import evolve
from ._options import DEFAULT_RULES, Rules
from ._pieces import (
    BABY,
    EACH_TILE,
    EMPTY_ENCLOSURE,
    NO_TILES,
    TILES,
    Enclosures,
    Tile,
    Tiles,
    kind_of,
    species_of,
    without_tile,
)
from ._rounds import carry_on, check_seat, next_seat
from ._state import Public, State, View
from ._tiles import (
    ENCLOSURES,
    PLAYERS,
    after_reveal,
    babies,
    check_players,
    face_down,
    species_in_play,
)
from ._trucks import can_draw, can_load, can_take, empty_trucks, loaded, tiles_on

# The common actions are built once: by truck, and by tile and enclosure with the barn last.
_DRAW: Final = Draw()
_LOAD: Final = [Load(truck) for truck in range(max(PLAYERS))]
_TAKE: Final = [Take(truck) for truck in range(max(PLAYERS))]
_PLACE: Final = [[Place(tile, goal) for goal in [*range(ENCLOSURES), None]] for tile in TILES]

_DUE: Final[dict[str, tuple[str, str]]] = {
    "choose": ("ZJ-3.1", "the player must draw a tile or take a truck"),
    "reveal": ("ZJ-3.2", "the drawn tile must be revealed"),
    "load": ("ZJ-3.2", "the revealed tile must be loaded on a truck"),
    "place": ("ZJ-4.1", "the truck's tiles must be placed"),
    "bonus": ("ZJ-6.1", "the player must claim, discard or decline the bonus"),
}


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
        out=(False,) * seats,
        enclosures=((EMPTY_ENCLOSURE,) * ENCLOSURES,) * seats,
        barns=(NO_TILES,) * seats,
        unseen=face_down(species),
        unborn=babies(species),
        removed=NO_TILES,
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
    trucks = len(start._trucks)
    drawn = [tile for tile in EACH_TILE if start._unseen[tile]]
    born = [t for t in EACH_TILE if kind_of(t) == BABY and start._unborn[species_of(t)]]
    tiles = sorted(drawn + born)
    placed = tiles if rules.homeless_baby == "any-enclosure" else drawn
    return (
        _DRAW,
        *_TAKE[:trucks],
        *_LOAD[:trucks],
        *[action for tile in placed for action in _PLACE[tile]],
        *[
            Claim(TILES[tile], opponent, number)
            for opponent in range(start.players)
            for tile in tiles
            if is_claimable(tile, rules)
            for number in range(ENCLOSURES)
        ],
        *[Discard(TILES[tile]) for tile in tiles],
        Decline(),
    )


def legal_actions(position: State | View) -> tuple[Action, ...]:
    """ZJ-3.1, ZJ-3.2, ZJ-6.1: what the mover may do. Empty for chance, the end, others' views."""
    if not isinstance(position, Public):
        raise not_a_position("Zooloretto Junior", position)
    if not isinstance(position, State) and position.seat != position.active_seat:
        return ()
    phase, trucks, players = position.phase, position._trucks, len(position._out)
    found: list[Action] = []
    if phase == "choose":
        if can_draw(trucks, players):
            found.append(_DRAW)
        for truck in range(len(trucks)):
            if can_take(trucks, truck):
                found.append(_TAKE[truck])
    elif phase == "load":
        for truck in range(len(trucks)):
            if can_load(trucks, players, truck):
                found.append(_LOAD[truck])
    elif phase == "place":
        found = placings(position._waiting, position._enclosures[position.active_seat])
    elif phase == "bonus":
        found = [*bonuses(position), Decline()]
    return tuple(found)


def placings(waiting: Tiles, enclosures: Enclosures) -> list[Action]:
    """ZJ-4.1, ZJ-4.6: each waiting tile into each enclosure that it fits, or into the barn."""
    found: list[Action] = []
    for index, tile in enumerate(waiting):
        if waiting.index(tile) == index:
            for number, enclosure in enumerate(enclosures):
                if fits(enclosure, tile):
                    found.append(_PLACE[tile][number])
            found.append(_PLACE[tile][-1])
    return found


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
            return reveal(state, action._tile)
    elif phase == "load":
        if isinstance(action, Load):
            return load(state, action.truck)
    elif phase == "place":
        if isinstance(action, Place):
            return place(state, action._tile, action.enclosure)
    elif isinstance(action, Claim):
        return carry_on(claim(state, action.opponent, action._tile, action.enclosure))
    elif isinstance(action, Discard):
        return carry_on(discard(state, action._tile))
    elif isinstance(action, Decline):
        return carry_on(evolve(state, "place"))
    if not isinstance(action, get_args(Action)):
        raise not_an_action("ZJ-3.1", "Zooloretto Junior", action)
    raise IllegalAction(*_DUE[phase], "wrong-phase", phase=phase)


def draw(state: State) -> State:
    """ZJ-3.2, ZJ-3.6: a loading turn begins, if there is a truck to load."""
    if not can_draw(state._trucks, len(state._out)):
        raise IllegalAction("ZJ-3.6", "no truck has room, so the player must take one", "no-room")
    return evolve(state, "reveal")


def reveal(state: State, tile: Tile) -> State:
    """ZJ-3.2: the drawn tile is shown, and waits to be loaded."""
    unseen = after_reveal(state._unseen, tile, len(state._out), state.rules.species or ())
    return evolve(state, "load", waiting=(tile,), unseen=unseen)


def load(state: State, truck: int) -> State:
    """ZJ-3.1, ZJ-3.2: the tile goes on a truck, and the turn passes."""
    trucks = loaded(state._trucks, len(state._out), truck, state._waiting[0])
    following = next_seat(state.active_seat, state._out)
    return evolve(state, "choose", seat=following, waiting=(), trucks=trucks)


def take(state: State, truck: int) -> State:
    """ZJ-3.4, ZJ-3.5, ZJ-3.7: the truck leaves the table, and its tiles wait to be placed."""
    tiles = tiles_on(state._trucks, truck, "ZJ-3.4")
    if not can_take(state._trucks, truck):
        raise IllegalAction("ZJ-3.5", f"truck {truck + 1} is empty", "truck-empty", truck=truck)
    trucks = replaced(state._trucks, truck, None)
    out = replaced(state._out, state.active_seat, True)
    return evolve(state, "place", waiting=tiles, trucks=trucks, out=out)


def place(state: State, tile: Tile, number: int | None) -> State:
    """ZJ-4.1, ZJ-4.6, ZJ-6.1: a waiting tile goes to the barn, or to an enclosure it may fill."""
    if tile not in state._waiting:
        message = f"no {TILES[tile]} is waiting to be placed"
        raise IllegalAction("ZJ-4.1", message, "not-waiting", tile=TILES[tile])
    seat, waiting = state.active_seat, without_tile(state._waiting, tile)
    if number is None:
        barns = replaced(state._barns, seat, added(state._barns[seat], tile, 1))
        return carry_on(evolve(state, "place", waiting=waiting, barns=barns))
    housed = house(state, tile, number, waiting)
    if is_full(housed._enclosures[seat][number]) and bonuses(housed):
        return evolve(housed, "bonus")
    return carry_on(housed)

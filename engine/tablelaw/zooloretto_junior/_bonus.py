"""Section 6 of the rulebook: the bonus for filling an enclosure."""

from tablelaw._core.counts import added, replaced
from tablelaw._core.errors import IllegalAction
from tablelaw._core.seats import turn_name

from ._actions import Action, Claim, Discard
from ._enclosures import fits, house
from ._evolve import evolve
from ._options import Rules
from ._pieces import EACH_TILE, NO_SPECIES, TILES, Tile, species_of
from ._state import State, View


def is_claimable(tile: Tile, rules: Rules) -> bool:
    """ZJ-6.2: animals can be claimed, and landscapes only under the option."""
    return species_of(tile) != NO_SPECIES or rules.claim == "any-tile"


def bonuses(position: State | View) -> list[Action]:
    """ZJ-6.1, ZJ-6.2, ZJ-6.4: every claim and discard that is open to the mover."""
    seat, barns = position.active_seat, position._barns
    claims: list[Action] = [
        Claim(TILES[tile], opponent, number)
        for opponent, barn in enumerate(barns)
        if opponent != seat
        for tile in EACH_TILE
        if barn[tile] > 0 and is_claimable(tile, position.rules)
        for number, enclosure in enumerate(position._enclosures[seat])
        if fits(enclosure, tile)
    ]
    return claims + [Discard(TILES[tile]) for tile, count in enumerate(barns[seat]) if count > 0]


def claim(state: State, opponent: int, tile: Tile, number: int | None) -> State:
    """ZJ-6.2, ZJ-6.3: a tile goes from an opponent's barn to an enclosure, and earns no bonus."""
    barns, name = state._barns, TILES[tile]
    if opponent == state.active_seat or not 0 <= opponent < len(barns):
        message = f"{turn_name(opponent)} is not an opponent"
        raise IllegalAction("ZJ-6.2", message, "not-an-opponent", seat=opponent)
    if barns[opponent][tile] == 0:
        message = f"there is no {name} in {turn_name(opponent)}'s barn"
        raise IllegalAction("ZJ-6.2", message, "not-in-barn", seat=opponent, tile=name)
    if not is_claimable(tile, state.rules):
        message = f"only an animal can be claimed, not a {name}"
        raise IllegalAction("ZJ-6.2", message, "not-an-animal", tile=name)
    if number is None:
        message = "a claimed tile goes into an enclosure, not the barn"
        raise IllegalAction("ZJ-6.2", message, "claim-into-barn")
    barns = replaced(barns, opponent, added(barns[opponent], tile, -1))
    return house(evolve(state, "place", barns=barns), tile, number, state._waiting)


def discard(state: State, tile: Tile) -> State:
    """ZJ-6.4: a tile goes from the mover's barn out of the game."""
    seat, barns = state.active_seat, state._barns
    if barns[seat][tile] == 0:
        message = f"there is no {TILES[tile]} in {turn_name(seat)}'s barn"
        raise IllegalAction("ZJ-6.4", message, "not-in-barn", seat=seat, tile=TILES[tile])
    barns = replaced(barns, seat, added(barns[seat], tile, -1))
    return evolve(state, "place", barns=barns, removed=added(state._removed, tile, 1))

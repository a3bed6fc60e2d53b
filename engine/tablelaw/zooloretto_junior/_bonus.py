"""Section 6 of the rulebook: the bonus for filling an enclosure."""

from tablelaw._core.errors import IllegalAction
from tablelaw._core.piles import without
from tablelaw._core.seats import replaced, turn_name

from ._actions import Action, Claim, Discard
from ._enclosures import fits, house
from ._options import Rules
from ._pieces import LANDSCAPES, with_tile
from ._state import State, View, changed


def is_claimable(tile: str, rules: Rules) -> bool:
    """ZJ-6.2: animals can be claimed, and landscapes only under the option."""
    return tile not in LANDSCAPES or rules.claim == "any-tile"


def bonuses(position: State | View) -> list[Action]:
    """ZJ-6.1, ZJ-6.2, ZJ-6.4: every claim and discard that is open to the mover."""
    seat, barns = position.active_seat, position.barns
    claims = [
        Claim(tile, opponent, number)
        for opponent, barn in enumerate(barns)
        if opponent != seat
        for tile in dict.fromkeys(barn)
        if is_claimable(tile, position.rules)
        for number, enclosure in enumerate(position.enclosures[seat])
        if fits(enclosure, tile)
    ]
    return [*claims, *[Discard(tile) for tile in dict.fromkeys(barns[seat])]]


def from_barn(state: State, seat: int, tile: str, clause: str) -> State:
    """ZJ-4.4, ZJ-6.2, ZJ-6.4: the bonus is spent on taking a tile out of this seat's barn."""
    if tile not in state.barns[seat]:
        message = f"there is no {tile} in {turn_name(seat)}'s barn"
        raise IllegalAction(clause, message, "not-in-barn", seat=seat, tile=tile)
    barns = replaced(state.barns, seat, without(state.barns[seat], tile))
    return changed(state, phase="place", barns=barns)


def claim(state: State, opponent: int, tile: str, number: int | None) -> State:
    """ZJ-6.2, ZJ-6.3: a tile goes from an opponent's barn to an enclosure, and earns no bonus."""
    if opponent == state.active_seat or not 0 <= opponent < state.players:
        message = f"{turn_name(opponent)} is not an opponent"
        raise IllegalAction("ZJ-6.2", message, "not-an-opponent", seat=opponent)
    state = from_barn(state, opponent, tile, "ZJ-6.2")
    if not is_claimable(tile, state.rules):
        message = f"only an animal can be claimed, not a {tile}"
        raise IllegalAction("ZJ-6.2", message, "not-an-animal", tile=tile)
    if number is None:
        message = "a claimed tile goes into an enclosure, not the barn"
        raise IllegalAction("ZJ-6.2", message, "claim-into-barn")
    return house(state, tile, number)


def discard(state: State, tile: str) -> State:
    """ZJ-6.4: a tile goes from the mover's barn out of the game."""
    state = from_barn(state, state.active_seat, tile, "ZJ-6.4")
    return changed(state, removed=with_tile(state.removed, tile))

"""The engine's actions in the words of the laws, and the theorems run on one real position."""

from spec.prover.proving import broken_claims
from spec.prover.shapes import same

from spec.laws import theorems
from spec.laws.penguin_party import words as cards
from spec.laws.zooloretto_junior import words as tiles
from tablelaw import penguin_party as pp


def move_of(action, seat=None):
    if isinstance(action, pp.Deal):
        hands = tuple(tuple(map(hand.count, "GYRPB")) for hand in action.hands)
        return cards.Move(seat, "deal", hands=hands)
    if isinstance(action, pp.Play):
        colour = cards.COLOUR_NAMES.index(action.colour)
        (row, dot, column) = action.place.partition(".")
        if dot:
            return cards.Move(seat, "numbered", colour, int(row) - 1, int(column) - 1)
        return cards.Move(seat, action.place, colour)
    numbers = {
        name: getattr(action, name)
        for name in ("truck", "enclosure", "opponent")
        if hasattr(action, name)
    }
    tile = tiles.TILE_NAMES.index(getattr(action, "tile", "alpaca"))
    return tiles.Move(seat, type(action).__name__.lower(), tile, **numbers)


def broken_by_move(spec, state, action, seat=None):
    """The laws that fail for this action, whether it is legal or not."""
    move = move_of(action, seat)
    assert same(spec.packing.action_of(move), action)
    listing = theorems.legal_actions_lists_each_lawful_move_once
    return [
        *broken_claims(theorems.apply_follows_the_laws, [spec, state, move, True]),
        *broken_claims(listing, [spec, state, move._replace(seat=None)]),
    ]


def broken_in_state(spec, state):
    return [
        *broken_claims(theorems.violations_accepts_just_the_lawful_states, [spec, state]),
        *broken_claims(theorems.the_answers_follow_the_laws, [spec, state]),
    ]

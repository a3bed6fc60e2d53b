"""Rare rule bugs that the proofs must refute. Each wraps a public function, so that refactoring
the engine leaves it as it is."""

from types import ModuleType
from typing import NamedTuple

import attrs

from spec.laws.penguin_party import cases as card_cases
from spec.laws.penguin_party import packing as cards
from spec.laws.penguin_party import words as card_words
from spec.laws.zooloretto_junior import cases as tile_cases
from spec.laws.zooloretto_junior import packing as tiles
from spec.laws.zooloretto_junior import words as tile_words
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj


class Needle(NamedTuple):
    clause: str
    part: str
    state: object  # one case in which it shows
    move: object


NEEDLES = {}


def needle(game, function, *where):
    def planted(wrong):
        NEEDLES[wrong.__name__] = Needle(*where)
        engine = ModuleType(wrong.__name__)
        vars(engine).update(vars(game), **{function: wrong}, __name__=wrong.__name__)
        return engine

    return planted


def changed(items, place, item):
    return tuple([item if n == place else old for n, old in enumerate(items)])


@needle(zj, "apply", "ZJ-4.3", "moves", tile_cases.states(3)[3], tile_cases.MOVES[6])
def seventh_tile(state, action, seat=None):
    """One seat's third enclosure takes a rock as its seventh tile."""
    board = tiles.board_of(state)
    if action == zj.Place("rock", 2) and seat is None and (board.seat, board.waiting) == (2, (30,)):
        pen = board.enclosures[-1][2]
        if board.due == "place" and board.players == 3 and tile_words.size(pen) == 6:
            after = tiles.board_of(zj.apply(state, zj.Place("rock", None)))
            pen = pen._replace(landscapes=changed(pen.landscapes, 2, pen.landscapes[2] + 1))
            zoos = changed(board.enclosures, 2, changed(board.enclosures[-1], 2, pen))
            return tiles.state_of(after._replace(barns=board.barns, enclosures=zoos))
    return zj.apply(state, action, seat)


@needle(zj, "legal_actions", "ZJ-6.4", "lists", tile_cases.states(2)[4], tile_cases.LISTED[5])
def barn3_discard(position):
    """A tile that is held three times is not offered for discarding."""
    barn = tiles.board_of(position).barns[position.active_seat]
    thrice = [barn[tile] == 3 for tile in tile_words.TILES]
    return tuple(
        [
            action
            for action in zj.legal_actions(position)
            if not (isinstance(action, zj.Discard) and thrice[zj.TILES.index(action.tile)])
        ]
    )


def with_points(state, seat, more):
    points = pp.scores(state)
    return attrs.evolve(state, points=changed(points, seat, points[seat] + more))


@needle(pp, "apply", "PP-5.2", "moves", card_cases.states(2, [2])[0], card_cases.MOVES[0])
def refund_option(state, action, seat=None):
    """A refund of 3 from 7 points, under an unrelated option."""
    before, after = cards.board_of(state), pp.apply(state, action, seat)
    if before.options == ("two-points", "set-aside") and before.turn == 0 and before.points[0] == 7:
        return with_points(after, 0, -(after.hand_sizes[0] == 0))
    return after


@needle(pp, "apply", "PP-5.1", "moves", card_cases.states(4, [7])[0], card_cases.MOVES[0])
def penalty_hand(state, action, seat=None):
    """The fourth seat pays nothing for four blue cards."""
    after = pp.apply(state, action, seat)
    if state.players > 3 and cards.board_of(after).hands[-1] == (0, 0, 0, 0, 4):
        last = state.players - 1
        return with_points(after, last, -4 * (after.dropped_out(last) > state.dropped_out(last)))
    return after


@needle(pp, "apply", "PP-4.3", "moves", card_cases.states(6, [3])[0], card_cases.MOVES[0])
def round6_dropout(state, action, seat=None):
    """A player who has dropped out may move in the sixth round."""
    is_out = any([seat == n and state.dropped_out(n) for n in range(state.players)])
    return pp.apply(state, action, None if is_out and state.round == 6 else seat)


@needle(pp, "apply", "PP-4.2", "moves", card_cases.states(3, [8])[0], card_cases.MOVES[1])
def can_play_12(state, action, seat=None):
    """A player drops out though the last place of the second row would take a card."""
    result = pp.apply(state, action, seat)
    after = cards.board_of(result)
    if after.turn == 1 and after.hands[1] == (1, 0, 0, 0, 0) and after.players == 3:
        hidden = after._replace(rows=card_words.with_card(after.rows, card_words.BLUE, 1, 6))
        if not card_words.can_play(hidden, 1) and card_words.can_play(after, 2):
            lacks = changed(after.lacks, 1, card_words.playable(hidden))
            return with_points(attrs.evolve(result, turn=2, lacks=lacks), 1, 1)
    return result

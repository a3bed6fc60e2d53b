"""The shapes of the states and moves that the theorems are proved for."""

from typing import Any

from spec.laws.kinds import Law
from spec.laws.zooloretto_junior import laws, words
from spec.laws.zooloretto_junior.packing import PackedEnclosure
from spec.laws.zooloretto_junior.words import Answers, Board, Enclosure, Move, Options
from spec.prover.proving import Claims, Lemma
from spec.prover.shapes import Other, SomeOf, each_of, instance, loosened, one_of
from spec.prover.values import record
from tablelaw import CHANCE
from tablelaw import zooloretto_junior as zj

_Move: Any = Move  # its fields hold shapes here
RULES = instance(
    zj.Rules,
    species=one_of(None, SomeOf(words.SPECIES)),
    enclosure_points=(int,) * 6,
    claim=one_of("animals", "any-tile"),
    homeless_baby=one_of("barn", "any-enclosure"),
)
PLAYERS, PHASES = range(2, 6), ("choose", "reveal", "load", "place", "bonus", "over")
_HEAP, _TILE = (int,) * 31, words.TILES


def _parts(players: int, tile: Any = words.TILES) -> dict[str, Any]:
    enclosure = PackedEnclosure(one_of(words.NO_SPECIES, *range(7)), (int,) * 7)
    return {
        "waiting": one_of(*[(tile,) * count for count in range(5)]),
        "trucks": (one_of(None, *[(tile,) * count for count in range(4)]),) * max(players, 3),
        "enclosures": ((enclosure,) * 3,) * players,
        "barns": (_HEAP,) * players,
        "unseen": _HEAP,
        "unborn": (int,) * 7,
        "removed": _HEAP,
    }


def _states(players: int, **parts: Any) -> Any:
    return instance(zj.State, **{"out": (bool,) * players, **parts}, rules=RULES)


def states(players: int) -> list[Any]:
    seat, split = each_of(*range(players)), (each_of(False, True),) * players
    unloading = {"place": {"out": split}, "bonus": {"out": split}}
    parts = _parts(players) | {"active_seat": seat}
    return [_states(players, **parts, **unloading.get(due, {}), phase=due) for due in PHASES]


def _boards(players: int, tile: Any = words.TILES) -> Any:
    parts, seat = _parts(players, tile), each_of(*range(players))
    enclosure = record(Enclosure, (one_of(words.NO_SPECIES, *range(7)), (int,) * 4, (int,) * 3))
    table = one_of(*PHASES), seat, parts["waiting"], parts["trucks"], (bool,) * players
    heaps = [parts[name] for name in ("barns", "unseen", "unborn", "removed")]
    zoos = ((enclosure,) * 3,) * players
    return record(Board, (Options(*RULES.shapes), players, *table, zoos, *heaps))


def answers(players: int) -> Any:
    sheets: Any = ((int,) * 3,) * players
    return record(Answers, (one_of(None, CHANCE, int), bool, (int,) * players, sheets, (), ()))


BOARDS = {players: _boards(players) for players in PLAYERS}
# Where to look first for an example of each law: a lawful board, and any other.
_TWO, _THREE = [_boards(players, one_of(1, 2, 28)) for players in (2, 3)]
EXAMPLES = [(_TWO, _TWO), (_THREE, _THREE), (_THREE, _THREE._replace(trucks=(None,) * 4))]
STATES = [state for players in PLAYERS for state in states(players)]
# Cases that have much in common, and so are proved by one process.
GROUPS = [STATES[3::6], STATES[4::6], [s for n, s in enumerate(STATES) if n % 6 not in (3, 4)]]
_LOOSE = {
    players: {name: loosened(shape) for name, shape in _parts(players).items()}
    | {"phase": one_of(*PHASES, "nonsense"), "active_seat": int}
    for players in PLAYERS
}
ANY_STATES = [
    *[_states(players, **_LOOSE[players]) for players in PLAYERS],
    _states(2, **_LOOSE[2], out=Other(tuple, tuple(PLAYERS))),
]


def _moves(seat: Any, tile: Any) -> list[Any]:
    number, goal = one_of(*range(5)), one_of(None, 0, 1, 2)
    return [
        *[_Move(seat, kind) for kind in ("draw", "decline")],
        *[_Move(seat, kind, truck=number) for kind in ("load", "take")],
        *[_Move(seat, kind, tile) for kind in ("reveal", "discard")],
        _Move(seat, "place", tile, enclosure=goal),
        _Move(seat, "claim", tile, enclosure=goal, opponent=each_of(*range(5))),
    ]


_ANYONE, _FAR = one_of(None, CHANCE, int), Other(int, tuple(range(5)))
MOVES = _moves(_ANYONE, _TILE)
MISTAKES = [
    _Move(_ANYONE, one_of("load", "take", "nonsense"), truck=_FAR),
    _Move(_ANYONE, one_of("place", "claim"), _TILE, 0, Other(int, (0, 1, 2)), int),
    _Move(_ANYONE, "claim", _TILE, 0, one_of(None, int), _FAR),
]
LISTED = [*_moves(None, _TILE), *[move._replace(seat=None) for move in MISTAKES]]


def _of(*clauses: str) -> tuple[Law, ...]:
    found = [law for law in vars(laws).values() if isinstance(law, Law) and law.kind == "effect"]
    return tuple(
        law for law in found if law.clause[3:] in clauses and law is not laws.every_game_ends
    )


# The order in which the laws settle the fields of the next board, and the laws that do it.
_TURN = _of("3.1", "3.2", "3.4", "4.1", "6.1", "6.3", "7.2", "7.3", "7.4")
SETTLED_BY = (
    (("face_down", "options", "players"), (*_of("2.1"), laws.a_drawn_tile_is_shown)),
    (("enclosures", "unborn"), _of("4.2", "4.4", "4.5", "5.1")),
    (("barns",), _of("4.4", "4.6", "5.3", "6.2", "6.4")),
    (("waiting", "due", "seat"), (*_TURN, laws.one_tile_waits_to_be_loaded)),
    (("trucks", "out", "removed"), _of("3.2", "3.4", "3.7", "7.1", "9.3")),
)

NEED_LEMMAS = ("ZJ-1.2", "ZJ-1.3", "ZJ-1.4")


def lemmas(before: Board, move: Move, after: Board) -> Claims:
    """Where each tile goes, place by place. Counting all places at once takes Z3 minutes."""
    if not words.is_unloading(move):
        return
    waits, barned = [words.homeless_baby(before, move, to) for to in ("any-enclosure", "barn")]
    born_here = words.breeds(before, move) and not words.is_homeless(before, move)
    kind, houses = move.kind, words.houses(move)
    gains = []
    for tile in words.TILES:
        moved, is_its_baby = tile == move.tile, tile == 4 * words.species_of(move.tile) + words.BABY
        housed = (houses and moved) + (is_its_baby and born_here)
        placed, discarded, claimed = [kind == k and moved for k in ("place", "discard", "claim")]
        in_barns = (tile in barned) + (placed and not houses) - discarded - claimed
        gains.append(((tile in waits) - placed, housed, in_barns, discarded))
    for n in range(len(gains[0])):
        old, new = [
            [words.whereabouts(board, t)[n] for t in words.TILES] for board in (before, after)
        ]
        yield Lemma(NEED_LEMMAS, all([new[t] == old[t] + gains[t][n] for t in words.TILES]))

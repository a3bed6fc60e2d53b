"""The shapes of the states and moves that the theorems are proved for."""

from collections.abc import Iterable
from typing import Any

from spec.laws.penguin_party import laws, words
from spec.laws.penguin_party.packing import NEAR
from spec.laws.penguin_party.words import Answers, Board, Move, Options
from spec.prover.shapes import Other, each_of, instance, loosened, one_of
from spec.prover.values import record
from tablelaw import CHANCE
from tablelaw import penguin_party as pp

_Move: Any = Move  # its fields hold shapes here
RULES = instance(
    pp.Rules, refund=one_of("two-points", "one-chip"), leftover=one_of("starts-row", "set-aside")
)
_CARDS, _COLOUR, _ANYONE = (int,) * 5, one_of(*words.COLOURS), one_of(None, CHANCE, int)


def _parts(players: int, width: int) -> dict[str, Any]:
    card = one_of(words.NO_CARD, *words.COLOURS)
    return {
        "rules": RULES,
        "round": int,
        "pyramid": tuple((card,) * (width - row) for row in range(width)),
        "lacks": ((bool,) * 5,) * players,
        "points": (int,) * players,
        "openings": object,
        "playable": object,
        "hands": (_CARDS,) * players,
        "aside": _CARDS,
    }


def _loose(players: int, width: int, **others: Any) -> Any:
    parts = _parts(players, width)
    parts |= {name: loosened(parts[name]) for name in ("lacks", "hands", "aside")}
    parts |= {"pyramid": tuple(map(loosened, parts["pyramid"])), "playable": (bool,) * 5}
    return instance(pp.State, **parts | others, turn=_ANYONE)


PLAYERS = range(2, 7)


def states(players: int, widths: Iterable[int] = range(9)) -> list[Any]:
    return [
        instance(pp.State, **_parts(players, width), turn=turn)
        for width in widths
        if width <= words.most_rows(players)
        for turn in (each_of(*range(players)), one_of(CHANCE, None))
    ]


def _boards(players: int) -> Any:
    parts, options = _parts(players, 8), Options(*RULES.shapes)
    turn, width = one_of(CHANCE, None, *range(players)), one_of(*range(10))
    seats = [parts[name] for name in ("hands", "aside", "lacks", "points")]
    return record(Board, (options, players, int, turn, width, parts["pyramid"], *seats))


def answers(players: int) -> Any:
    return record(Answers, (_ANYONE, bool, (int,) * players, (), (), (), ()))


BOARDS = {players: _boards(players) for players in PLAYERS}
EXAMPLES: list[Any] = []
STATES = [state for players in PLAYERS for state in states(players)]
# Cases that have much in common, and so are proved by one process.
GROUPS = [[s for n in PLAYERS for s in states(n, widths)] for widths in ([8], [6, 7], range(6))]
ANY_STATES = [
    *[_loose(players, width) for players in PLAYERS for width in range(9)],
    *[_loose(players, 0, pyramid=Other(tuple, tuple(range(9)))) for players in PLAYERS],
    _loose(2, 0, points=Other(tuple, tuple(PLAYERS))),
]


def cards(seat: Any) -> list[Any]:
    return [
        _Move(seat, each_of("start", "left", "right"), _COLOUR),
        _Move(seat, "numbered", _COLOUR, each_of(*NEAR), each_of(*NEAR)),
    ]


_FAR = Other(int, tuple(NEAR))
_DEALS = one_of(*[(_CARDS,) * hands for hands in range(7)], Other(tuple, tuple(range(7))))
MOVES = [*cards(_ANYONE), _Move(_ANYONE, "deal", hands=_DEALS)]
MISTAKES = [
    _Move(_ANYONE, "numbered", _COLOUR, _FAR, int),
    _Move(_ANYONE, "numbered", _COLOUR, int, _FAR),
    _Move(_ANYONE, "nonsense"),
]
LISTED = cards(None)

# The order in which the laws settle the fields of the next board, and the laws that do it.
_DEAL = laws.the_odd_card_starts_the_row_or_is_set_aside, laws.points_stay_and_all_else_is_fresh
_PLACE = laws.the_first_card_lies_alone, laws.the_bottom_row_grows_at_that_end
_REFUND = laws.the_last_card_gives_back_2_points, laws.the_last_card_gives_back_one_chip
_TURN = laws.the_next_seat_that_can_play_moves, laws.the_start_moves_one_seat_each_round
SETTLED_BY = (
    (("round", "options", "players"), (laws.only_a_deal_begins_a_round,)),
    (("rows",), (*_DEAL, *_PLACE, laws.a_higher_card_fills_its_place)),
    (("width",), (laws.the_bottom_row_holds_up_to_8, laws.the_bottom_row_has_no_gap)),
    (
        ("hands", "aside"),
        (*_DEAL, laws.the_players_hold_what_was_dealt, laws.a_turn_takes_one_card_from_the_hand),
    ),
    (("lacks",), (*_DEAL, laws.a_stuck_player_drops_out_on_their_turn)),
    (
        ("points",),
        (
            *_DEAL,
            *_REFUND,
            laws.dropping_out_costs_a_point_a_card,
            laws.each_of_the_36_cards_is_somewhere,
        ),
    ),
    (("turn",), (*_TURN, laws.there_is_a_round_for_each_player)),
)

NEED_LEMMAS = ()

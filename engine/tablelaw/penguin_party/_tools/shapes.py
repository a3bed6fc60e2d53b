"""The sets of states and actions that the laws of Penguin Party are proved for."""

from functools import cache
from typing import Any, Final

import attrs

from tablelaw import penguin_party as pp
from tablelaw._core.seats import CHANCE
from tablelaw._symbolic.shapes import (
    Between,
    Focus,
    Other,
    PileOf,
    each_of,
    instance,
    one_of,
    or_other_lengths,
    other_lengths,
)

from .._actions import ENDS
from .._hidden import drawn_hands
from .._pieces import COLOURS, LETTERS

FIELDS: Final = tuple(field.name for field in attrs.fields(pp.State))
RULES: Final = instance(
    pp.Rules, refund=one_of("two-points", "one-chip"), leftover=one_of("starts-row", "set-aside")
)
DRAWN_BY: Final = drawn_hands  # the function that turns random numbers into hidden cards
_PILE: Final = PileOf(COLOURS)
_CARD: Final = one_of(None, *COLOURS)
_WIDEST: Final = 8


def _rows(width: int, card: Any = _CARD) -> Any:
    return tuple((card,) * (width - row) for row in range(width))


def _state(players: int, **parts: Any) -> Any:
    usual = {
        "rules": RULES,
        "round": int,
        "turn": each_of(*range(players), CHANCE, None),
        "points": (int,) * players,
        "is_out": (bool,) * players,
        "lacked": (PileOf(COLOURS, once=True),) * players,
        "hands": (_PILE,) * players,
        "aside": _PILE,
    }
    return instance(pp.State, **usual | parts)


def valid_states(players: int) -> list[Any]:
    widths = range(_WIDEST if players == 2 else _WIDEST + 1)
    return [_state(players, rows=_rows(width)) for width in widths]


@cache
def states() -> Any:
    return one_of(*[state for players in pp.PLAYERS for state in valid_states(players)])


def states_to_move(players: int) -> list[Any]:
    turns = one_of(*range(players)), one_of(CHANCE, None)
    return [_state(players, rows=s.rows, turn=t) for s in valid_states(players) for t in turns]


def is_worth_splitting(state: Any, action: Any) -> bool:
    """An action of the wrong kind is refused at once. This changes only the time of a proof."""
    return (getattr(action, "kind", None) is pp.Deal) == (CHANCE in state.turn.shapes)


SMALL_JOBS: Final = ("between rounds", "row of up to 4", "of 2 players")  # how their names end


def job_of(state: Any) -> str:
    """The same pyramid gives the same formulas, whatever the number of players."""
    width, is_few = len(state.rows), len(state.points) < 5
    if CHANCE in state.turn.shapes:
        return "between rounds"
    players = f", {'up to 4' if is_few else '5 or 6'} players" * (width > 6)
    return f"on a bottom row of {width if width > 4 else 'up to 4'}{players}"


def focus(state: Any, action: Any) -> Focus:
    return ()


def odd_states(players: int) -> list[Any]:
    """Those with a pyramid of the wrong form, of which the invariants can still be asked."""
    too_wide = _rows(_WIDEST if players == 2 else _WIDEST + 1, one_of(None, COLOURS[0]))
    return [_state(players, rows=rows) for rows in (too_wide, ((_CARD,) * 2,))]


def any_states(players: int) -> list[Any]:
    """Together, every state whose fields have the types that the class declares."""
    pile, card = one_of(_PILE, Other(tuple, _PILE)), one_of(None, *COLOURS, Other(str, COLOURS))
    parts = {
        "turn": one_of(CHANCE, None, int),
        "is_out": or_other_lengths((bool,) * players),
        "lacked": or_other_lengths((pile,) * players),
        "hands": or_other_lengths((pile,) * players),
        "aside": pile,
    }
    widths = range(_WIDEST + 1)
    pyramids = [
        *[tuple(map(or_other_lengths, _rows(n, card))) for n in widths],
        other_lengths(widths),
    ]
    no_seats = _state(players, **parts, rows=(), points=other_lengths(pp.PLAYERS))
    return [no_seats, *[_state(players, **parts, rows=rows) for rows in pyramids]]


@cache
def rivals(players: int) -> Any:
    turn = one_of(CHANCE, None, int)
    return _state(players, turn=turn, rows=one_of(*map(_rows, range(_WIDEST + 2))))


def luck(players: int) -> Any:
    return (one_of(_PILE, Other(tuple, _PILE)),) * players


def hidden_part(state: pp.State) -> Any:
    return state.hands


def all_actions(players: int) -> tuple[pp.Action, ...]:
    """The options do not change the list, which is tested."""
    return pp.all_actions(players)


_NO_CARDS: Final = pp.Deal([])


def concealed(action: pp.Action) -> pp.Action:
    """The action as a spectator sees it."""
    return _NO_CARDS if isinstance(action, pp.Deal) else action


def _play(place: Any, spot: Any) -> Any:
    return instance(pp.Play, colour=one_of(*COLOURS), place=place, spot=spot)


_SPOTS: Final = [(row, column) for row in range(_WIDEST) for column in range(_WIDEST - row)]
_NUMBERED: Final = {f"{row + 1}.{column + 1}": (row, column) for row, column in _SPOTS}
_HANDS: Final = [(PileOf(tuple(LETTERS), str),) * count for count in range(max(pp.PLAYERS) + 1)]
# Every action that `apply` can accept, and a few more.
ACTIONS: Final = (
    _play(each_of(*ENDS), None),
    one_of(*[_play(place, spot) for place, spot in _NUMBERED.items()]),
    instance(pp.Deal, hands=each_of(*_HANDS)),
)
_FAR: Final = Other(str, (*ENDS, *_NUMBERED))
# Every other action, and some things that are none.
MISTAKES: Final = (
    _play(_FAR, (Between(high=-1), int)),
    _play(_FAR, (Between(low=0), Between(high=-1))),
    _play(_FAR, each_of(*[(Between(low=n), Between(low=_WIDEST - n)) for n in range(_WIDEST + 1)])),
    instance(pp.Deal, hands=other_lengths(range(len(_HANDS)))),
    one_of("green start", None, 0),
)


@cache
def actions() -> Any:
    return one_of(*ACTIONS)

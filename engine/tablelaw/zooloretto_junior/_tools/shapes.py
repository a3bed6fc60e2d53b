"""The sets of states and actions that the laws of Zooloretto Junior are proved for."""

from functools import cache
from typing import Any, Final

import attrs

from tablelaw import zooloretto_junior as zj
from tablelaw._symbolic.shapes import (
    Between,
    Focus,
    Other,
    PileOf,
    cases,
    each_of,
    instance,
    one_of,
    or_other_lengths,
    other_lengths,
    outside,
)

from .._state import PHASES

FIELDS: Final = tuple(field.name for field in attrs.fields(zj.State))
_SPECIES: Final = PileOf(zj.SPECIES, once=True)


def _rules(species: Any) -> Any:
    return instance(
        zj.Rules,
        species=species,
        enclosure_points=(Between(1 - 10**9, 10**9 - 1),) * 6,  # `Rules` takes up to nine digits
        claim=one_of("animals", "any-tile"),
        homeless_baby=one_of("barn", "any-enclosure"),
    )


RULES: Final = _rules(each_of(None, _SPECIES))
DRAWN_BY: Final = None  # a view hides nothing
_PILE: Final = PileOf(zj.TILES)
_TILE: Final = one_of(*zj.TILES)
_SEATS: Final = range(max(zj.PLAYERS))


def _state(players: int, **parts: Any) -> Any:
    usual = {
        "rules": _rules(_SPECIES),
        "phase": each_of(*PHASES),
        "active_seat": each_of(*range(players)),
        "waiting": _PILE,
        "trucks": (one_of(None, _PILE),) * max(players, 3),
        "has_truck": (bool,) * players,
        "enclosures": ((_PILE,) * 3,) * players,
        "barns": (_PILE,) * players,
        "unseen": _PILE,
        "unborn": _PILE,
        "removed": _PILE,
    }
    return instance(zj.State, **usual | parts)


def valid_states(players: int) -> list[Any]:
    return [_state(players)]


@cache
def states() -> Any:
    return one_of(*map(_state, zj.PLAYERS))


def states_to_move(players: int) -> list[Any]:
    seats = one_of(*range(players))
    loading = [_state(players, phase=x, active_seat=seats) for x in PHASES if x not in _UNLOADING]
    return loading + [_state(players, phase=phase) for phase in _UNLOADING]


_UNLOADING: Final = ("place", "bonus")
_DUE: Final = {
    "choose": (zj.Draw, zj.Take),
    "reveal": (zj.Reveal,),
    "load": (zj.Load,),
    "place": (zj.Place,),
    "bonus": (zj.Claim, zj.Discard, zj.Decline),
}


def is_worth_splitting(state: Any, action: Any) -> bool:
    """An action of the wrong kind is refused at once. This and `focus` change only the time."""
    return getattr(action, "kind", None) in _DUE.get(state.phase, ())


SMALL_JOBS: Final = ("2 players",)  # how their names end


def job_of(state: Any) -> str:
    due = {"place": "placing", "bonus": "at a bonus"}.get(state.phase, "with trucks")
    return f"{due}, {len(state.barns)} players"


def focus(state: Any, action: Any) -> Focus:
    """A move is the same for every seat and enclosure, so its formulas can be the same too."""
    given = [
        state.active_seat,
        *[getattr(action, x, None) for x in ("truck", "opponent", "enclosure")],
    ]
    seat, truck, opponent, enclosure = [(x,) if type(x) is int else () for x in given]
    clockwise = tuple((mover + step) % len(state.barns) for mover in seat for step in _SEATS)
    return (
        ("has_truck", clockwise),
        ("enclosures", seat),
        ("enclosures.0", enclosure),
        ("trucks", truck),
        ("barns", seat + opponent),
    )


def odd_states(players: int) -> list[Any]:
    """Those with too many trucks or enclosures, of which the invariants can still be asked."""
    too_many = {"trucks": ((),) * (players + 2), "enclosures": (((),) * 4,) * players}
    return [_state(players, **{name: shape}) for name, shape in too_many.items()]


def any_states(players: int) -> list[Any]:
    """Together, every state whose fields have the types that the class declares."""
    pile = one_of(_PILE, Other(tuple, _PILE))
    parts = dict.fromkeys(("waiting", "unseen", "unborn", "removed"), pile) | {
        "phase": one_of(*PHASES, Other(str, PHASES)),
        "active_seat": int,
        "trucks": or_other_lengths((one_of(None, *pile.shapes),) * max(players, 3)),
        "enclosures": or_other_lengths((or_other_lengths((pile,) * 3),) * players),
        "barns": or_other_lengths((pile,) * players),
    }
    no_seats = _state(players, **parts, rules=RULES, has_truck=other_lengths(zj.PLAYERS))
    return [no_seats, *[_state(players, **parts, rules=rules) for rules in cases(RULES)]]


@cache
def rivals(players: int) -> Any:
    return _state(players, phase=one_of(*PHASES), active_seat=int)


def luck(players: int) -> Any:
    return None


def hidden_part(state: zj.State) -> None:
    return None


_LONGEST_LIST: Final = zj.all_actions(5, zj.Rules(claim="any-tile", homeless_baby="any-enclosure"))


def all_actions(players: int) -> tuple[zj.Action, ...]:
    """Those of the largest game. Any other game's list is a part of it, which is tested."""
    return _LONGEST_LIST


def concealed(action: zj.Action) -> zj.Action:
    """Everyone sees every action."""
    return action


# Every action that `apply` can accept, and a few more.
ACTIONS: Final = (
    instance(zj.Draw),
    instance(zj.Reveal, tile=_TILE),
    instance(zj.Load, truck=each_of(*_SEATS)),
    instance(zj.Take, truck=each_of(*_SEATS)),
    instance(zj.Place, tile=_TILE, enclosure=each_of(None, 0, 1, 2)),
    instance(zj.Claim, tile=_TILE, opponent=each_of(*_SEATS), enclosure=each_of(0, 1, 2)),
    instance(zj.Discard, tile=_TILE),
    instance(zj.Decline),
)
_NO_SEAT: Final = outside(_SEATS)
_NO_ENCLOSURE: Final = outside(range(3))
# Every other action, and some things that are none.
MISTAKES: Final = (
    instance(zj.Load, truck=_NO_SEAT),
    instance(zj.Take, truck=_NO_SEAT),
    instance(zj.Place, tile=_TILE, enclosure=_NO_ENCLOSURE),
    instance(
        zj.Claim, tile=_TILE, opponent=one_of(*_SEATS), enclosure=each_of(None, _NO_ENCLOSURE)
    ),
    instance(zj.Claim, tile=_TILE, opponent=_NO_SEAT, enclosure=one_of(None, int)),
    one_of("draw", None, 0),
)


@cache
def actions() -> Any:
    return one_of(*ACTIONS)

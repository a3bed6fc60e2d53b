"""How `conform` judges the position and the draws that a Zooloretto Junior program shows."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Clue, Luck, Sight
from tablelaw._core.names import one_named
from tablelaw._core.piles import Pile, together
from tablelaw._core.playouts import when
from tablelaw._core.seats import CHANCE, Turn, parse_seat

from .._enclosures import breeds, pairs
from .._pieces import LANDSCAPES, TILES, baby_of, is_baby, sort_of
from .._state import PHASES
from .._tiles import END_STACK, species_clause
from .._trucks import truck_size

_RANKS: Final = {tile: rank for rank, tile in enumerate(TILES)}
_PHASE_OF: Final[dict[type, str]] = {
    **dict.fromkeys((zj.Draw, zj.Take), "choose"),
    **dict.fromkeys((zj.Claim, zj.Discard, zj.Decline), "bonus"),
    zj.Load: "load",
    zj.Place: "place",
}


def _pile(given: Any) -> Pile:
    return tuple(sorted(given or (), key=_RANKS.__getitem__))


_IN_A_ZOO: Final[dict[str, tuple[str, Callable[[Any], Any]]]] = {
    "enclosures": ("enclosures", lambda given: tuple(map(_pile, given))),
    "barn": ("barns", _pile),
    "took_truck": ("has_truck", {False: False, True: True}.__getitem__),
}


def _zoos(zoos: Any, _: zj.State) -> dict[str, Any]:
    parts = {key: _IN_A_ZOO[key] for zoo in zoos for key in zoo}
    return {field: tuple([read(zoo[key]) for zoo in zoos]) for key, (field, read) in parts.items()}


def _trucks(trucks: Any, _: zj.State) -> dict[str, Any]:
    return {"trucks": tuple([None if truck is None else _pile(truck) for truck in trucks])}


def _active_seat(given: Any, state: zj.State) -> dict[str, Any]:
    return {} if state.phase == "over" else {"active_seat": parse_seat(given)}


def _implied(state: zj.State, turn: Turn, legal: Collection[Any]) -> dict[str, Any]:
    if not isinstance(turn, int):
        return {"phase": "reveal" if turn is CHANCE else "over"}
    phases = {_PHASE_OF.get(type(action), state.phase) for action in legal} or {state.phase}
    return {"active_seat": turn, "phase": state.phase if state.phase in phases else min(phases)}


def _homes(state: zj.State) -> list[Pile]:
    return [*[pen for zoo in state.enclosures for pen in zoo], *state.barns]


def _babies(state: zj.State) -> int:
    return sum(map(is_baby, together([*_homes(state), *filter(None, state.trucks), state.waiting])))


def _of_births(before: zj.State, action: zj.Action, ours: zj.State, theirs: zj.State) -> list[Clue]:
    goal, tile = getattr(action, "enclosure", None), getattr(action, "tile", "")
    pen = () if goal is None else before.enclosures[before.active_seat][goal]
    has_pair, kin = pairs(pen, sort_of(tile)), (*pen, tile) if pen else ()
    if breeds(pen, tile):
        is_missing, is_last = _babies(theirs) < _babies(ours), baby_of(tile) not in ours.unborn
        return when(
            (has_pair and _homes(theirs) != _homes(ours), "ZJ-5.2", "a second pair"),
            (is_missing and is_last, "ZJ-1.3", "the second baby of its species"),
        )
    if _babies(theirs) <= _babies(ours):
        return []
    return when(
        (has_pair, "ZJ-5.2", "a pair breeds again"),
        (any(map(is_baby, kin)), "ZJ-1.3", "a baby breeds"),
        (tile.endswith("male") and tile in pen, "ZJ-5.1", "two of one sex breed"),
        (sort_of(tile) in kin and tile not in LANDSCAPES, "ZJ-1.2", "a plain animal breeds"),
        (True, "ZJ-5.2", "a baby without a new pair"),
    )


def _is_still_out(past: Sequence[zj.State], ours: zj.State, theirs: zj.State) -> bool:
    """Whether a round has ended before, and one player is now passed over."""
    seats = [(ours.active_seat + step) % ours.players for step in range(1, ours.players)]
    following = [seat for seat in seats if not ours.has_truck[seat]][:1]
    is_later = any(any(old.has_truck) > any(new.has_truck) for old, new in pairwise(past))
    return is_later and theirs.phase == ours.phase == "choose" and [theirs.active_seat] == following


def _narrower(
    past: Sequence[zj.State], action: zj.Action, ours: zj.State, theirs: zj.State, _: Sequence[int]
) -> list[Clue]:
    before = past[-1]
    are_zoos_alike = _homes(theirs) == _homes(ours)
    homes = zip(_homes(before), _homes(ours), _homes(theirs), strict=False)
    has_left = any((Counter(old) & Counter(due)) - Counter(shown) for old, due, shown in homes)
    parts = (ours.barns, theirs.barns), (ours.enclosures, theirs.enclosures)
    is_shared = any(len(set(shown)) == 1 < len(set(due)) and any(shown[0]) for due, shown in parts)
    is_moved = not are_zoos_alike or (theirs.unseen, theirs.removed) != (ours.unseen, ours.removed)
    ends = any(before.has_truck) and not any(ours.has_truck)
    is_left_over = ends and any(before.trucks)
    is_early = None in ours.trucks and None not in theirs.trucks and ours.phase == "choose"
    is_bonus_wrong = are_zoos_alike and (theirs.phase == "bonus") != (ours.phase == "bonus")
    is_out = theirs.phase == ours.phase == "choose" and ours.has_truck[theirs.active_seat]
    is_left_out = not ends and _is_still_out(past, ours, theirs)
    is_cut_short = theirs.phase == "over" and ours.last_round and not ends
    return _of_births(before, action, ours, theirs) + when(
        (is_moved and isinstance(action, zj.Discard), "ZJ-6.4", "a discard"),
        (is_moved and isinstance(action, zj.Claim), "ZJ-6.2", "a claim"),
        (is_shared, "ZJ-1.5", "the players share a zoo"),
        (has_left and ours.unborn == before.unborn, "ZJ-4.4", "a placed tile moves"),
        (is_bonus_wrong and isinstance(action, zj.Claim), "ZJ-6.3", "a bonus from a bonus"),
        (is_bonus_wrong, "ZJ-6.1", "a bonus"),
        (is_left_over and (is_moved or any(theirs.trucks)), "ZJ-9.3", "the truck left over"),
        (is_cut_short, "ZJ-7.4", "the last round is cut short"),
        (len(zj.winners(ours)) > 1 and theirs.phase != "over", "ZJ-8.5", "a tie is played off"),
        (is_early or is_left_out, "ZJ-7.1", "a player has no part in the round"),
        (is_out, "ZJ-3.7", "a turn after taking a truck"),
    )


def _of_set_up(ours: zj.State, theirs: zj.State) -> list[Clue]:
    in_play = [{*map(sort_of, state.unseen)} - {*LANDSCAPES} for state in (ours, theirs)]
    return when((in_play[0] != in_play[1], species_clause(ours.players), "other species"))


def _of_missing(action: zj.Action, offered: Collection[Any]) -> list[Clue]:
    tiles = {each.tile for each in offered if isinstance(each, zj.Place)}
    is_held_back = isinstance(action, zj.Place) and tiles and action.tile not in tiles
    is_housed = getattr(action, "enclosure", None) is not None  # or the barn may be at fault
    return when((is_held_back and is_housed, "ZJ-4.1", "a tile must wait for another"))


def _action_clues(state: zj.State, action: zj.Action) -> list[Clue]:
    if isinstance(action, zj.Draw):
        trucks = [(n, truck) for n, truck in enumerate(state.trucks) if truck is not None]
        is_one_full = any(len(truck) == truck_size(state.players, n) for n, truck in trucks)
        return when(
            (is_one_full, "ZJ-3.6", "another truck is full"),
            (len(state.unseen) == END_STACK, "ZJ-7.3", "opening the end stack"),
            (state.last_round, "ZJ-7.4", "a draw in the last round"),
        )
    goal, tile = getattr(action, "enclosure", None), getattr(action, "tile", "")
    pen = () if goal is None else state.enclosures[state.active_seat][goal]
    return when(
        (baby_of(tile) in pen, "ZJ-1.3", "joining a baby of its species"),
        (isinstance(action, zj.Discard), "ZJ-6.4", f"discarding a baby: {is_baby(tile)}"),
    )


SIGHT: Final = Sight[zj.State, zj.Action](
    readers={
        "zoos": _zoos,
        "trucks": _trucks,
        "waiting": lambda given, _: {"waiting": _pile(given)},
        "unseen": lambda given, _: {"unseen": _pile(given)},
        "removed": lambda given, _: {"removed": _pile(given)},
        "phase": lambda given, _: {"phase": one_named("phase", given, PHASES)},
        "active_seat": _active_seat,
    },
    paths={"trucks": "trucks[{}]"} | {f: f"zoos[{{}}].{key}" for key, (f, _) in _IN_A_ZOO.items()},
    of_turn=["active_seat", "phase"],
    essential=["enclosures", "barns", "trucks"],
    wanted="`zoos`, `trucks` and `waiting`",
    implied=_implied,
    narrower=_narrower,
    of_set_up=_of_set_up,
    of_missing=_of_missing,
    action_clues=_action_clues,
    settled=["ZJ-2.3", "ZJ-5.3"],
    reveals={"enclosures": "ZJ-4.4"},
)


def _traits(reveal: Any) -> set[str]:
    tile = reveal.tile
    if tile in LANDSCAPES:
        return {f"a {tile}", "a landscape"}
    sex = tile.partition("-")[2] or "plain"
    return {f"a {sex} {sort_of(tile)}", f"any {sort_of(tile)}", f"a {sex} animal"}


def _odds(state: zj.State) -> dict[str, float]:
    counts = Counter(trait for tile in state.unseen for trait in sorted(_traits(zj.Reveal(tile))))
    return {trait: count / len(state.unseen) for trait, count in counts.items()}


LUCK: Final = Luck[zj.State, zj.Action](
    clauses=["ZJ-2.2"],
    later="ZJ-2.2",
    pile=["unseen"],
    opening=(zj.Draw(),),
    traits=_traits,
    odds=_odds,
)

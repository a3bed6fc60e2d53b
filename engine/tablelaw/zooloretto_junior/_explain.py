"""Puts into words what the rules decided. Events are read off the states, so they cannot differ."""

from collections.abc import Iterator
from typing import SupportsIndex

from tablelaw._core.clauses import Clause
from tablelaw._core.errors import not_a_position
from tablelaw._core.names import counted
from tablelaw._core.piles import Pile
from tablelaw._core.reports import ScoreItem, ScoreSheet
from tablelaw._core.seats import Viewer, named_viewer, seat_at

from . import events
from ._actions import Action, Claim, Discard, Draw, Load, Place, Reveal, Take
from ._enclosures import breeds, is_full, species_in
from ._game import apply
from ._options import ASSUMED_FOR, ENCLOSURE_POINTS, Rules
from ._pieces import LANDSCAPES, Enclosures, baby_of, with_tile
from ._scoring import (
    BARN_COST,
    LANDSCAPE_POINTS,
    animals,
    enclosure_points,
    kept_in_barn,
    landscapes_shown,
    scores,
    winners,
)
from ._state import Public, State, View
from .events import AnyEvent


def explain(state: State, action: Action, viewer: Viewer = None) -> tuple[AnyEvent, ...]:
    """What `apply` does, event by event. Every `viewer` may know all of it."""
    after = apply(state, action)
    named_viewer(state.players, viewer)
    return (*_doing(state, action, after), *_what_follows(state, after))


def _doing(before: State, action: Action, after: State) -> Iterator[AnyEvent]:
    seat = before.active_seat
    if isinstance(action, Draw):
        yield events.Drew(Clause("ZJ-3.2"), seat)
    elif isinstance(action, Reveal):
        yield events.Revealed(Clause("ZJ-3.2"), action.tile)
        if after.last_round and not before.last_round:
            yield events.LastRoundBegan(Clause("ZJ-7.3"))
    elif isinstance(action, Load):
        yield events.Loaded(Clause("ZJ-3.2"), seat, before.waiting[0], action.truck)
    elif isinstance(action, Take):
        yield events.Took(Clause("ZJ-3.4"), seat, action.truck, after.waiting)
    elif isinstance(action, Place | Claim) and action.enclosure is not None:
        yield from _housing(before, action, action.enclosure, after)
    elif isinstance(action, Place):
        yield events.Placed(Clause("ZJ-4.6"), seat, action.tile, None)
    elif isinstance(action, Discard):
        yield events.Discarded(Clause("ZJ-6.4"), seat, action.tile)
    else:
        yield events.BonusDeclined(Clause("ZJ-6.1"), seat)


def _housing(before: State, action: Place | Claim, number: int, after: State) -> Iterator[AnyEvent]:
    seat = before.active_seat
    if isinstance(action, Claim):
        yield events.Claimed(Clause("ZJ-6.2"), seat, action.opponent, action.tile, number)
    else:
        clause = "ZJ-4.5" if action.tile in LANDSCAPES else "ZJ-4.1"
        yield events.Placed(Clause(clause), seat, action.tile, number)
    enclosure, baby = before.enclosures[seat][number], baby_of(action.tile)
    if breeds(enclosure, action.tile):
        if is_full(with_tile(enclosure, action.tile)):
            yield events.Born(Clause("ZJ-5.3"), seat, baby, None, waiting=baby in after.waiting)
        else:
            yield events.Born(Clause("ZJ-5.1"), seat, baby, number, waiting=False)
    is_filled = is_full(after.enclosures[seat][number])
    if after.phase == "bonus":
        yield events.BonusEarned(Clause("ZJ-6.1"), seat, number)
    elif is_filled and isinstance(action, Claim):
        yield events.NoBonus(Clause("ZJ-6.3"), seat, number, "a bonus earns no bonus")
    elif is_filled:
        yield events.NoBonus(Clause("ZJ-6.1"), seat, number, "there is nothing to claim or discard")


def _what_follows(before: State, after: State) -> Iterator[AnyEvent]:
    if after.phase not in ("choose", "over"):
        return
    if before.phase == "load" or any(after.has_truck):
        skipped = after.active_seat != (before.active_seat + 1) % before.players
        yield events.TurnPassed(Clause("ZJ-3.7" if skipped else "ZJ-3.1"), after.active_seat)
        return
    yield events.RoundEnded(Clause("ZJ-7.1"))
    for untaken in before.trucks:
        if untaken:
            yield events.TruckCleared(Clause("ZJ-9.3"), untaken)
    seats = winners(after)
    if seats:
        yield events.GameEnded(Clause("ZJ-7.4"), scores(after))
        yield events.Won(Clause("ZJ-8.4" if len(seats) == 1 else "ZJ-8.5"), seats)
    else:
        yield events.TurnPassed(Clause("ZJ-7.2"), after.active_seat)


def score_sheet(position: State | View, seat: SupportsIndex) -> ScoreSheet:
    """A seat's score, item by item."""
    if not isinstance(position, Public):
        raise not_a_position("Zooloretto Junior", position)
    owner = seat_at(position.players, seat)
    return itemised(position.enclosures[owner], position.barns[owner], position.rules)


def itemised(enclosures: Enclosures, barn: Pile, rules: Rules) -> ScoreSheet:
    return ScoreSheet(tuple(_score_items(enclosures, barn, rules)))


def _score_items(enclosures: Enclosures, barn: Pile, rules: Rules) -> Iterator[ScoreItem]:
    for number, enclosure in enumerate(enclosures):
        count, species = animals(enclosure), species_in(enclosure)
        if count:
            yield ScoreItem(
                Clause("ZJ-8.1"),
                f"enclosure {number + 1}: {species}, {counted(count, 'animal')}",
                enclosure_points(enclosure, rules),
                assumed=rules.enclosure_points == ENCLOSURE_POINTS and count in ASSUMED_FOR,
                reason="animals",
                facts={"enclosure": number, "species": species, "count": count},
            )
    for name in landscapes_shown(enclosures):
        line = Clause("ZJ-8.2"), f"{name} in an enclosure", LANDSCAPE_POINTS
        yield ScoreItem(*line, reason="landscape", facts={"tile": name})
    for name in kept_in_barn(barn):
        line = Clause("ZJ-8.3"), f"{name} in the barn", -BARN_COST
        yield ScoreItem(*line, reason="barn", facts={"tile": name})

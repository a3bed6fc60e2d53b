"""Puts into words what the rules decided. Events are read off the states, so they cannot differ."""

from collections.abc import Iterator
from typing import SupportsIndex

from tablelaw._core.clauses import Clause
from tablelaw._core.errors import not_a_position
from tablelaw._core.names import counted
from tablelaw._core.reports import ScoreItem, ScoreSheet
from tablelaw._core.seats import REFEREE, Referee, Viewer, named_viewer, seat_at

from . import events
from ._actions import Action, Deal, Play
from ._cards import deal_clause
from ._chips import RED_CHIP, YELLOW_CHIP, chips, winners
from ._game import apply
from ._state import Public, State, View
from .events import AnyEvent


def explain(state: State, action: Action, viewer: Viewer = None) -> tuple[AnyEvent, ...]:
    """What `apply` does, event by event, as `viewer` may know it: by default, a spectator."""
    after = apply(state, action)
    watcher = named_viewer(state.players, viewer)
    if isinstance(action, Deal):
        return (*_dealing(action, after, watcher), *_what_follows(after, "PP-4.4"))
    assert isinstance(state._turn, int)
    return (*_playing(state, state._turn, action, after), *_what_follows(after, "PP-4.1"))


def _dealing(deal: Deal, after: State, viewer: int | Referee) -> Iterator[AnyEvent]:
    for seat, hand in enumerate(deal.hands):
        cards = hand if viewer in (REFEREE, seat) else None
        yield events.Dealt(Clause(deal_clause(after.players)), seat, len(hand), cards)
    for colour in filter(None, after.rows[0] if after.rows else after.face_up):
        yield events.LeftOver(Clause("PP-2.3"), colour, starts_row=bool(after.rows))


def _playing(before: State, mover: int, play: Play, after: State) -> Iterator[AnyEvent]:
    clause = "PP-3.5" if play._spot else "PP-3.2" if play.place == "start" else "PP-3.3"
    yield events.Placed(Clause(clause), mover, play.colour, play.place)
    if not after.hand(mover):
        clause = "PP-7.3" if before.rules.refund == "one-chip" else "PP-5.2"
        yield events.Refunded(Clause(clause), mover, before._points[mover] - after._points[mover])
    for seat in [*range(mover + 1, before.players), *range(mover + 1)]:
        if after.dropped_out(seat) and not before.dropped_out(seat):
            yield events.DroppedOut(Clause("PP-4.3"), seat, after.lacks(seat))
            yield events.Penalised(
                Clause("PP-5.1"), seat, after._points[seat] - before._points[seat]
            )


def _what_follows(after: State, turn_clause: str) -> Iterator[AnyEvent]:
    if isinstance(after._turn, int):
        yield events.TurnPassed(Clause(turn_clause), after._turn)
        return
    yield events.RoundEnded(Clause("PP-5.3"))
    if seats := winners(after):
        yield events.GameEnded(Clause("PP-6.1"), after._points)
        yield events.Won(Clause("PP-6.2" if len(seats) == 1 else "PP-6.3"), seats)


def score_sheet(position: State | View, seat: SupportsIndex) -> ScoreSheet:
    """A seat's penalty points, as the chips that it holds."""
    if not isinstance(position, Public):
        raise not_a_position("Penguin Party", position)
    red, yellow = chips(position._points[seat_at(position.players, seat)])
    held = (("red", red, RED_CHIP), ("yellow", yellow, YELLOW_CHIP))
    return ScoreSheet(
        tuple(
            ScoreItem(
                Clause("PP-1.2"),
                counted(count, f"{chip} chip"),
                count * worth,
                reason="chips",
                facts={"chip": chip, "count": count},
            )
            for chip, count, worth in held
            if count
        )
    )

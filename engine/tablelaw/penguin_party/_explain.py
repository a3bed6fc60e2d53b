"""Puts into words what the rules decided. Events are read off the states, so they cannot differ."""

from collections.abc import Iterator
from typing import SupportsIndex

from tablelaw._core.clauses import Clause
from tablelaw._core.errors import not_a_position
from tablelaw._core.names import counted
from tablelaw._core.piles import together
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
    assert isinstance(state.turn, int)
    return (*_playing(state, state.turn, action, after), *_what_follows(after, "PP-4.1"))


def _dealing(deal: Deal, after: State, viewer: int | Referee) -> Iterator[AnyEvent]:
    for seat, hand in enumerate(deal.hands):
        cards = hand if viewer in (REFEREE, seat) else None
        yield events.Dealt(Clause(deal_clause(after.players)), seat, len(hand), cards)
    odd_card = together(after.rows) + after.face_up
    if odd_card:
        yield events.LeftOver(Clause("PP-2.3"), odd_card[0], starts_row=bool(after.rows))


def _playing(before: State, mover: int, play: Play, after: State) -> Iterator[AnyEvent]:
    clause = "PP-3.5" if play.spot else "PP-3.2" if play.place == "start" else "PP-3.3"
    yield events.Placed(Clause(clause), mover, play.colour, play.place)
    if not after.hands[mover]:
        clause = "PP-7.3" if before.rules.refund == "one-chip" else "PP-5.2"
        yield events.Refunded(Clause(clause), mover, before.points[mover] - after.points[mover])
    for step in range(1, before.players + 1):
        seat = (mover + step) % before.players
        if after.is_out[seat] and not before.is_out[seat]:
            taken = after.points[seat] - before.points[seat]
            yield events.DroppedOut(Clause("PP-4.3"), seat, after.lacked[seat])
            yield events.Penalised(Clause("PP-5.1"), seat, taken)


def _what_follows(after: State, turn_clause: str) -> Iterator[AnyEvent]:
    if isinstance(after.turn, int):
        yield events.TurnPassed(Clause(turn_clause), after.turn)
        return
    yield events.RoundEnded(Clause("PP-5.3"))
    seats = winners(after)
    if seats:
        yield events.GameEnded(Clause("PP-6.1"), after.points)
        yield events.Won(Clause("PP-6.2" if len(seats) == 1 else "PP-6.3"), seats)


def score_sheet(position: State | View, seat: SupportsIndex) -> ScoreSheet:
    """A seat's penalty points, as the chips that it holds."""
    if not isinstance(position, Public):
        raise not_a_position("Penguin Party", position)
    red, yellow = chips(position.points[seat_at(position.players, seat)])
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

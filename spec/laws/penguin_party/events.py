"""The events of a move in Penguin Party. `explain` gives just these, in this order.

These laws get only what the viewer may know, so no event can depend on anything else.
"""

from collections.abc import Iterator

from tablelaw import Clause, Event
from tablelaw.laws import announces
from tablelaw.penguin_party import Action, Deal, Play, State, events

from .words import *

Events = Iterator[Event]


@announces("PP-2.2")
def each_hand_is_dealt(before: Position, action: Deal, after: Position) -> Events:
    """Everyone learns the size of each hand. Only its owner and the referee learn its cards."""
    clause = Clause("PP-7.1" if players(after) == 2 else "PP-2.1")
    for seat in seats(after):
        shown = None
        if isinstance(after, State):
            shown = word_for(after.hands[seat])
        elif seat == after.seat:
            shown = word_for(after.own_hand)
        yield events.Dealt(clause, seat, size=cards_held(after, seat), cards=shown)


@announces("PP-2.3")
def the_odd_card_is_shown(before: Position, action: Deal, after: Position) -> Events:
    """With five players, everyone learns the card left over, and whether it starts the row."""
    if players(after) == 5:
        starts_row = after.rules.leftover == "starts-row"
        colour = after.rows[0][0] if starts_row else face_up_cards(after)[0]
        assert colour is not None
        yield events.LeftOver(Clause("PP-2.3"), colour, starts_row)


@announces("PP-3.2")
def the_first_card_is_played(before: Position, action: Play, after: Position) -> Events:
    """A card that starts the bottom row is announced with its player and colour."""
    if action.place == "start":
        yield events.Placed(Clause("PP-3.2"), mover(before), action.colour, action.place)


@announces("PP-3.3")
def a_card_is_played_at_an_end(before: Position, action: Play, after: Position) -> Events:
    """A card that joins the bottom row is announced with its player, colour and end."""
    if action.place in ("left", "right"):
        yield events.Placed(Clause("PP-3.3"), mover(before), action.colour, action.place)


@announces("PP-3.5")
def a_higher_card_is_played(before: Position, action: Play, after: Position) -> Events:
    """A card in a numbered place is announced with its player, colour and place."""
    if action.spot is not None:
        yield events.Placed(Clause("PP-3.5"), mover(before), action.colour, action.place)


@announces("PP-5.2")
def the_last_card_is_refunded(before: Position, action: Play, after: Position) -> Events:
    """A player's last card is followed by the points that it gives back, even if that is none."""
    if was_the_last_card(before):
        seat = mover(before)
        clause = Clause("PP-7.3" if before.rules.refund == "one-chip" else "PP-5.2")
        yield events.Refunded(clause, seat, points=before.points[seat] - after.points[seat])


@announces("PP-4.3")
def each_drop_out_is_penalised(before: Position, action: Play, after: Position) -> Events:
    """Going clockwise, each new drop-out is announced with what it lacks, and then its penalty."""
    for seat in clockwise_after_the_mover(before):
        if drops_out(before, after, seat):
            yield events.DroppedOut(Clause("PP-4.3"), seat, lacks=after.lacked[seat])
            yield events.Penalised(Clause("PP-5.1"), seat, points=cards_held(after, seat))


@announces("PP-4.4")
def the_starter_is_named(before: Position, action: Deal, after: Position) -> Events:
    """A deal ends by naming the player who starts."""
    yield events.TurnPassed(Clause("PP-4.4"), mover(after))


@announces("PP-4.1")
def the_next_player_is_named(before: Position, action: Play, after: Position) -> Events:
    """If the round goes on after a card, the next player is named."""
    if is_a_players_turn(after):
        yield events.TurnPassed(Clause("PP-4.1"), mover(after))


@announces("PP-5.3")
def the_round_ends(before: Position, action: Play, after: Position) -> Events:
    """If nobody is left to play, the end of the round is announced."""
    if not is_a_players_turn(after):
        yield events.RoundEnded(Clause("PP-5.3"))


@announces("PP-6.1")
def the_game_ends(before: Position, action: Action, after: Position) -> Events:
    """The end of the game is announced with everyone's points."""
    if after.turn is None:
        yield events.GameEnded(Clause("PP-6.1"), after.points)


@announces("PP-6.2")
def the_winners_are_named(before: Position, action: Action, after: Position) -> Events:
    """At the end, those with the fewest points are named: alone by PP-6.2, or tied by PP-6.3."""
    if after.turn is None:
        winners = fewest_points(after)
        yield events.Won(Clause("PP-6.2" if len(winners) == 1 else "PP-6.3"), winners)

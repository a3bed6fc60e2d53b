"""What Penguin Party answers about a position. A law's last parameter names the question."""

from fractions import Fraction

from tablelaw import CHANCE, SPECTATOR, ScoreSheet
from tablelaw.laws import answer
from tablelaw.penguin_party import Action, State, View

from . import words
from .words import *


@answer("PP-1.2")
def the_sheet_lists_the_chips(position: Position, seat: int, score_sheet: ScoreSheet) -> bool:
    """A score sheet has a line for the red chips, worth 5 each, and one for the yellow, if any."""
    red, yellow = position.points[seat] // 5, position.points[seat] % 5
    lines = []
    if red > 0:
        lines.append(("PP-1.2", "chips", {"chip": "red", "count": red}, 5 * red))
    if yellow > 0:
        lines.append(("PP-1.2", "chips", {"chip": "yellow", "count": yellow}, yellow))
    return [(x.clause.id, x.reason, x.facts, x.points) for x in score_sheet.items] == lines


@answer("PP-1.2")
def no_chip_is_assumed(position: Position, seat: int, score_sheet: ScoreSheet) -> bool:
    """No line of a score sheet is marked as assumed."""
    return not any(item.assumed for item in score_sheet.items)


@answer("PP-1.3")
def the_players_are_counted(position: Position, players: int) -> bool:
    """`players` is the number of seats."""
    return players == words.players(position)


@answer("PP-1.4")
def points_count_in_full(position: Position, scores: tuple[int, ...]) -> bool:
    """Each score is the points that the player holds, however many chips that would take."""
    return scores == position.points


@answer("PP-1.4")
def the_sheet_totals_the_points(position: Position, seat: int, score_sheet: ScoreSheet) -> bool:
    """The total of a score sheet is the points that the player holds."""
    return score_sheet.total == position.points[seat]


@answer("PP-2.1")
def every_card_is_as_likely_to_come_first(position: Position, odds: dict[str, Fraction]) -> bool:
    """When a deal is due, each colour comes first with its share of the 36 cards."""
    if position.turn is CHANCE:
        return odds == {colour: Fraction(copies_in_the_deck(colour), 36) for colour in COLOURS}
    return odds == {}


@answer("PP-2.2")
def a_view_has_one_hand_and_what_all_can_see(state: State, viewer: int, view: View) -> bool:
    """A view has the table, the size of every hand, and the viewer's own cards: nothing more."""
    return view == View(
        rules=state.rules,
        round=state.round,
        turn=state.turn,
        rows=state.rows,
        points=state.points,
        is_out=state.is_out,
        lacked=state.lacked,
        seat=viewer,
        hand_sizes=tuple(len(hand) for hand in state.hands),
        own_hand=() if viewer is SPECTATOR else state.hands[viewer],
        face_up=face_up_cards(state),
    )


@answer("PP-2.2")
def a_state_tells_any_hand(state: State, seat: int, hand: Cards) -> bool:
    """In a state, `hand(seat)` is that seat's cards."""
    return hand == state.hands[seat]


@answer("PP-2.2")
def a_view_tells_its_own_hand(view: View, hand: Cards) -> bool:
    """In a view, `hand()` is the viewer's cards."""
    return hand == view.own_hand


@answer("PP-2.2")
def the_hands_are_counted(state: State, hand_sizes: tuple[int, ...]) -> bool:
    """`hand_sizes` has the number of cards in each hand."""
    return hand_sizes == tuple(len(hand) for hand in state.hands)


@answer("PP-2.3")
def only_the_odd_card_lies_face_up(state: State, face_up: Cards) -> bool:
    """`face_up` is the odd card that five players have set aside, and otherwise nothing."""
    return face_up == face_up_cards(state)


@answer("PP-4.1")
def it_is_the_movers_turn(position: Position, to_move: object) -> bool:
    """`to_move` says whose turn it is."""
    return to_move == position.turn


@answer("PP-4.2")
def the_mover_has_a_move(state: State, legal_actions: tuple[Action, ...]) -> bool:
    """There is a legal action exactly when it is a player's turn, so nobody ever has to pass."""
    return bool(legal_actions) == is_a_players_turn(state)


@answer("PP-4.3")
def everyone_can_tell_who_is_out(position: Position, seat: int, dropped_out: bool) -> bool:
    """`dropped_out(seat)` says whether that player has dropped out."""
    return dropped_out == position.is_out[seat]


@answer("PP-4.3")
def everyone_can_tell_what_they_lacked(position: Position, seat: int, lacks: Cards) -> bool:
    """`lacks(seat)` has the colours that the player's dropping out showed to be missing."""
    return lacks == position.lacked[seat]


@answer("PP-6.1")
def nobody_wins_before_the_end(position: Position, winners: tuple[int, ...]) -> bool:
    """While the game goes on, there is no winner."""
    return position.turn is None or winners == ()


@answer("PP-6.2")
def the_fewest_points_win(position: Position, winners: tuple[int, ...]) -> bool:
    """At the end, a player who alone has the fewest points is the only winner."""
    if position.turn is None and len(fewest_points(position)) == 1:
        return winners == fewest_points(position)
    return True


@answer("PP-6.3")
def all_who_tie_share_the_win(position: Position, winners: tuple[int, ...]) -> bool:
    """At the end, if several players have the fewest points, just those are the winners."""
    if position.turn is None and len(fewest_points(position)) > 1:
        return winners == fewest_points(position)
    return True

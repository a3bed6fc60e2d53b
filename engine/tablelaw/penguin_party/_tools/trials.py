"""What `conform` offers a Penguin Party program, and the clues that no event gives."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from tablelaw import penguin_party as pp
from tablelaw._core.kit import Clue, Sheet, Trials
from tablelaw._core.playouts import when

from .._actions import ENDS
from .._cards import deal_clause, dealt_hands, undealt
from .._pyramid import bottom_limit, can_play, shape_clause
from .games import directed_games, steered_game
from .shown import LUCK, SIGHT, YELLOW_CHIPS

_POINTS_IN_THE_BOX: Final = YELLOW_CHIPS + 12 * 5


def near_misses(state: pp.State, rng: Random) -> Iterator[pp.Play]:
    rows = max(len(state.rows), 2)
    for _ in range(3):
        row = rng.randrange(1, rows)
        numbered = [f"{row + 1}.{column + 1}" for column in range(min(rows + 1, 8) - row)]
        place = rng.choice([*ENDS, *numbered])
        yield pp.Play(rng.choice(pp.COLOURS), place)
    if rows == bottom_limit(state.players):
        yield pp.Play(rng.choice(pp.COLOURS), rng.choice(["left", "right", f"2.{rows}"]))


def action_clues(state: pp.State, play: pp.Action) -> list[Clue]:
    pyramid, players = state.rows, state.players
    if isinstance(play, pp.Deal):
        left = undealt(dealt_hands(players, play))
        used_up = [colour for colour in pp.COLOURS if colour not in left]
        return [(deal_clause(players), "a deal"), *[("PP-1.1", f"all {card}") for card in used_up]]
    width, (row, column) = len(pyramid), play.spot or (0, 0)
    is_end = play.place in ("left", "right")
    matches = [card == play.colour for card in pyramid[row - 1][column : column + 2]] if row else []
    return when(
        (_is_beside_odd_card(state), "PP-2.3", "beside the odd card"),
        (play.place == "start", "PP-3.2", play.colour),
        (is_end and width > 5, shape_clause(players), f"a bottom row of {width + 1}"),
        (is_end, "PP-3.3", f"{play.place} of {width}"),
        (row > 5, shape_clause(players), f"row {row + 1}"),
        (row, "PP-3.4", "a higher place"),
        (row, "PP-3.4", play.place),
        (row, "PP-3.5", f"matches {matches}"),
        (not all(matches), "PP-3.5", "matches only one"),
        (True, "PP-4.2", "a card in hand"),
    )


def _is_beside_odd_card(state: pp.State) -> bool:
    return state.players == 5 and max(state.hand_sizes) == 7


def refusal_clues(state: pp.State, action: object) -> list[Clue]:
    return when(
        (isinstance(action, str), "PP-4.2", "anything but a card"),
        (_is_beside_odd_card(state), "PP-2.3", "refused beside the odd card"),
    )


def turn_clues(before: pp.State, action: pp.Action, after: pp.State) -> list[Clue]:
    seats = range(after.players)
    out = [seat for seat in seats if after.dropped_out(seat) or not after.hand_sizes[seat]]
    still_in = [after.hands[seat] for seat in seats if seat not in out]
    stuck = not all(can_play(hand, before.rows, before.players) for hand in still_in)
    dealt, goes_on = isinstance(action, pp.Deal), isinstance(after.turn, int)
    return when(
        (dealt and before.round and 0 in before.hand_sizes, "PP-5.4", "back in after finishing"),
        (not dealt and stuck, "PP-4.3", "stuck during another's turn"),
        (goes_on and out, "PP-5.3", f"goes on after an emptied hand: {0 in after.hand_sizes}"),
        (goes_on and len(out) == after.players - 1, "PP-5.3", "one player is left"),
        (not goes_on, "PP-6.1", f"round {after.round} of {after.players}"),
    )


def score_clues(before: pp.State, action: pp.Action, after: pp.State) -> list[Clue]:
    old, new = sum(pp.scores(before)), sum(pp.scores(after))
    return when(
        (isinstance(action, pp.Deal) and new, "PP-5.4", "points are kept"),
        (new > max(old, YELLOW_CHIPS), "PP-1.4", f"the chips run out: {new > _POINTS_IN_THE_BOX}"),
    )


def culprit(suspect: str, misses: Sequence[tuple[pp.State, int, int]]) -> str:
    """A player who has played every card took no penalty in that round."""
    if suspect != "PP-5.1" or not misses or any(state.hands[seat] for state, seat, _ in misses):
        return suspect
    return "PP-7.3" if misses[0][0].rules.refund == "one-chip" else "PP-5.2"


TRIALS: Final = Trials[pp.State, pp.Action, pp.Rules](
    directed_games=directed_games,
    steered_game=steered_game,
    near_misses=near_misses,
    scores_are_due=lambda state: state.round > 0 and not isinstance(pp.to_move(state), int),
    action_clues=action_clues,
    refusal_clues=refusal_clues,
    turn_clues=turn_clues,
    score_clues=score_clues,
    routine=pp.events.Placed,
    scoring=(pp.events.Penalised, pp.events.Refunded),
    invisible=("PP-1.2", "PP-2.2"),  # the protocol carries neither chips nor views
    advice={"PP-4.3": "Dropping out must be automatic: no pass or skip is ever sent."},
    sheet=Sheet(clauses=("PP-1.4", "PP-5.1", "PP-5.2", "PP-5.4", "PP-7.3"), culprit=culprit),
    sight=SIGHT,
    luck=LUCK,
)

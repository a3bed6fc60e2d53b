"""What `conform` offers a Penguin Party program, and the clues that no event gives."""

from collections.abc import Iterator
from random import Random
from typing import Final

from tablelaw import penguin_party as pp
from tablelaw._core.kit import Clue, Trials
from tablelaw._core.playouts import when

from .._cards import deal_clause
from .._pieces import EMPTY
from .._pyramid import AT_END, AT_PLACE, bottom_limit, shape_clause
from .._rounds import can_play
from .games import directed_games, steered_game

_POINTS_IN_THE_BOX: Final = 24 + 12 * 5


def near_misses(state: pp.State, rng: Random) -> Iterator[pp.Play]:
    rows = max(len(state._pyramid), 2)
    for _ in range(3):
        row = rng.randrange(1, rows)
        yield rng.choice(rng.choice([*AT_END.values(), *AT_PLACE[row][: rows - row + 1]]))[1]
    if rows == bottom_limit(state.players):
        yield pp.Play(rng.choice(pp.COLOURS), rng.choice(["left", "right", f"2.{rows}"]))


def legal_clues(state: pp.State, play: pp.Action) -> list[Clue]:
    pyramid, players = state._pyramid, state.players
    if isinstance(play, pp.Deal):
        return [(deal_clause(players), "a deal"), ("PP-1.1", "the cards of a deal")]
    width, hand = len(pyramid), state._hands[state._turn if isinstance(state._turn, int) else 0]
    clues = when(
        (players == 5 and max(state.hand_sizes) == 7, "PP-2.3", "beside the card left over"),
        (state.round > 1 and width < 2, "PP-5.4", "a fresh round"),
        (True, "PP-4.1", f"{play.colour} in hand"),
        (True, "PP-4.1", f"{min(hand[play._card], 2)} of its colour, {min(sum(hand), 2)} in all"),
    )
    if play.place == "start":
        return [("PP-3.2", "the first card"), ("PP-3.2", play.colour), *clues]
    if play._spot is None:
        is_alike = pyramid[0][0 if play.place == "left" else -1] == play._card
        return clues + when(
            (width > 3, shape_clause(players), f"a bottom row of {width + 1}"),
            (True, "PP-3.3", "either end"),
            (True, "PP-3.3", play.place),
            (True, "PP-3.3", f"{play.place} of {width}"),
            (True, "PP-3.3", f"beside its colour: {is_alike}"),
            (width > 1 and max(pyramid[1]) != EMPTY, "PP-3.3", "after building upwards"),
        )
    row, column = play._spot
    matches = [card == play._card for card in pyramid[row - 1][column : column + 2]]
    return clues + when(
        (row > 2, shape_clause(players), f"row {row + 1}"),
        (True, "PP-3.4", "a higher place"),
        (True, "PP-3.4", play.place),
        (True, "PP-3.4", f"row {row + 1}"),
        (True, "PP-3.4", f"first: {column == 0}, last: {row + column == width - 1}"),
        (width < bottom_limit(players), "PP-3.4", "the bottom row is unfinished"),
        (EMPTY in pyramid[row - 1], "PP-3.4", "the row beneath is unfinished"),
        (True, "PP-3.5", f"matches {matches}"),
        (not all(matches), "PP-3.5", "matches only one"),
    )


def effect_clues(before: pp.State, action: pp.Action, after: pp.State) -> list[Clue]:
    seats, points = range(after.players), pp.scores(after)
    out = [seat for seat in seats if after.dropped_out(seat) or not after.hand_sizes[seat]]
    stuck = [s for s in seats if s not in out and not can_play(after._hands[s], before._playable)]
    dealt, goes_on = isinstance(action, pp.Deal), isinstance(after._turn, int)
    return when(
        (dealt and after.round > 1, "PP-4.4", "a later round"),
        (dealt and before.round and 0 in before.hand_sizes, "PP-5.4", "back in after finishing"),
        (dealt and any(points), "PP-5.4", "points are kept"),
        (not dealt and stuck, "PP-4.3", "stuck during another's turn"),
        (not dealt and goes_on, "PP-4.1", f"round {after.round}, several: {after.players > 2}"),
        (goes_on and out, "PP-5.3", f"goes on after an emptied hand: {0 in after.hand_sizes}"),
        (goes_on and len(out) == after.players - 1, "PP-5.3", "one player is left"),
        (not goes_on, "PP-6.1", f"round {after.round} of {after.players}"),
        (not goes_on, "PP-6.1", "a round ends"),
        (sum(points) > max(_POINTS_IN_THE_BOX, sum(before._points)), "PP-1.4", "no chip is left"),
        (max(points) > max(*before._points, 12), "PP-1.4", "many points"),
    )


TRIALS: Final = Trials[pp.State, pp.Action, pp.Rules](
    directed_games=directed_games,
    steered_game=steered_game,
    near_misses=near_misses,
    scores_are_due=lambda state: state.round > 0 and not isinstance(pp.to_move(state), int),
    legal_clues=legal_clues,
    effect_clues=effect_clues,
    invisible=("PP-1.2", "PP-2.2"),  # the protocol carries neither chips nor views
    advice={"PP-4.3": "Dropping out must be automatic: no pass or skip is ever sent."},
)

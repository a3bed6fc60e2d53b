"""How `conform` judges the position and the deals that a Penguin Party program shows."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import zip_longest
from math import comb
from typing import Any, Final

from tablelaw import penguin_party as pp
from tablelaw._core.kit import Clue, Luck, Sight
from tablelaw._core.playouts import when
from tablelaw._core.seats import CHANCE, integer, parse_turn

from .._cards import DECK, hand_size
from .._chips import chips
from .._pieces import Rows
from .._pyramid import can_play

YELLOW_CHIPS: Final = 24


def _pile(given: Any) -> tuple[str, ...]:
    return tuple(sorted(given or (), key=pp.COLOURS.index))


def _piles(given: Any) -> tuple[tuple[str, ...], ...]:
    return tuple(map(_pile, given))


def _rows(given: Any) -> Rows:
    """Empty places at the end of a row, and empty rows at the top, may be left out or not."""
    rows = [list(row or ()) for row in given]
    for row in rows:
        _pile([card for card in row if card is not None])
        while row and row[-1] is None:
            row.pop()
    while rows and not rows[-1]:
        rows.pop()
    widths = range(len(rows[0]) if rows else 0, 0, -1)
    pairs = zip_longest(rows, widths)
    return tuple([(*(row or ()), *[None] * ((n or 0) - len(row or ()))) for row, n in pairs])


def _of_the_round(field: str, read: Callable[[Any], Any]) -> Callable[[Any, pp.State], Any]:
    """The rules do not say when the cards are gathered, so between rounds they may be gone."""

    def reader(given: Any, state: pp.State) -> dict[str, Any]:
        value = read(given)
        is_gathered = not any(value) or field == "aside"
        return {} if is_gathered and not isinstance(state.turn, int) else {field: value}

    return reader


def _narrower(
    past: Sequence[pp.State],
    action: pp.Action,
    ours: pp.State,
    theirs: pp.State,
    scores: Sequence[int],
) -> list[Clue]:
    before, players, turn = past[-1], ours.players, theirs.turn
    if (theirs.hands, theirs.rows, theirs.aside) != (ours.hands, ours.rows, ours.aside):
        is_dealt = isinstance(action, pp.Deal)
        return when(
            (is_dealt and players == 5, "PP-2.3", "a deal for five"),
            (is_dealt and players == 2, "PP-7.1", "a deal for two"),
            (is_dealt and before.round, "PP-5.4", "a later deal"),
        )
    still_in = [seat for seat in range(players) if ours.hands[seat] and not ours.is_out[seat]]
    charged = [
        seat
        for seat in still_in
        if ours.points[seat] + len(ours.hands[seat])
        in (theirs.points[seat], *scores[seat : seat + 1])
    ]
    is_stuck = isinstance(turn, int) and not can_play(ours.hands[turn], ours.rows, players)
    # How the player who is passed over had left the last round.
    ends = [state for state in past if state.round == ours.round - 1 > 0][-1:]
    had_dropped = [end.is_out[ours.turn] for end in ends if isinstance(ours.turn, int)]
    return when(
        (had_dropped and turn != ours.turn, "PP-5.4", f"still out: {had_dropped}"),
        (turn is None and ours.round < players, "PP-6.1", "the game ends early"),
        (len(pp.winners(ours)) > 1 and turn is not None, "PP-6.3", "a tie is played off"),
        (still_in and not isinstance(turn, int), "PP-5.3", "the round ends early"),
        (isinstance(turn, int) and not ours.hands[turn], "PP-5.2", "a turn after the last card"),
        (is_stuck or (isinstance(turn, int) and ours.is_out[turn]), "PP-4.3", "a turn when stuck"),
        (charged, "PP-4.3", "a drop-out out of turn"),
    ) + (_of_points(before, ours, theirs) if isinstance(action, pp.Play) else [])


def _of_points(before: pp.State, ours: pp.State, theirs: pp.State) -> list[Clue]:
    """The law on penalties is broken by any stray point, whatever its cause."""
    seats = list(zip(before.points, ours.points, theirs.points, ours.hands, strict=False))
    wrong = [(due, shown) for _, due, shown, _ in seats if shown != due]
    if not wrong:
        return []
    is_lost = not any(theirs.points) or any(hand and shown < old for old, _, shown, hand in seats)
    is_short = sum(ours.points) > max(sum(theirs.points), sum(before.points), YELLOW_CHIPS)
    return when(
        (all(shown == max(due - 2, 0) for due, shown in wrong), "PP-5.2", "a refund too many"),
        (is_lost and ours.turn is CHANCE, "PP-5.4", "points are lost between rounds"),
        (
            all(shown in (sum(chips(due)), chips(due)[1]) for due, shown in wrong),
            "PP-1.4",
            "change",
        ),
        (is_short, "PP-1.4", "few chips"),
    )


def _of_missing(play: Any, offered: Collection[Any]) -> list[Clue]:
    is_open = play.spot and any(getattr(each, "spot", None) == play.spot for each in offered)
    return when((is_open, "PP-3.5", "the place is open to another colour"))


SIGHT: Final = Sight[pp.State, pp.Action](
    readers={
        "round": lambda given, _: {"round": integer(given, "a round")},
        "turn": lambda given, _: {"turn": parse_turn(given)},
        "points": lambda given, _: {"points": tuple([integer(n, "points") for n in given])},
        "hands": _of_the_round("hands", _piles),
        "rows": _of_the_round("rows", _rows),
        "aside": _of_the_round("aside", _pile),
        "lacks": _of_the_round("lacked", _piles),
    },
    paths={"hands": "hands[{}]", "rows": "rows[{}]", "points": "points[{}]", "lacked": "lacks[{}]"},
    of_turn=["turn"],
    essential=["hands", "rows"],
    wanted="`hands`, `rows` and `points`",
    tally="points",
    implied=lambda _, turn, _legal: {"turn": turn},
    narrower=_narrower,
    of_missing=_of_missing,
)


def _holding(seat: int, colour: str, count: int) -> str:
    return f"{count} or more {colour} cards in P{seat + 1}'s hand"


def _traits(deal: Any) -> Iterator[str]:
    for seat, hand in enumerate(deal.hands):
        for colour in pp.COLOURS:
            held = hand.count(colour[0].upper())
            yield from (_holding(seat, colour, count + 1) for count in range(held))


def _odds(state: pp.State) -> dict[str, float]:
    """The hypergeometric odds, for each seat, of each number of each colour."""
    size, odds = hand_size(state.players), {}
    for colour in pp.COLOURS:
        own, ways = DECK.count(colour), 0
        for count in range(min(own, size), 0, -1):
            ways += comb(own, count) * comb(len(DECK) - own, size - count)
            for seat in range(state.players):
                odds[_holding(seat, colour, count)] = ways / comb(len(DECK), size)
    return odds


def _gist(deal: Any) -> list[str]:
    """The hands in any order. With two players, the cards in play, which should change as well."""
    return sorted("".join(deal.hands) if len(deal.hands) == 2 else deal.hands)


LUCK: Final = Luck[pp.State, pp.Action](
    clauses=["PP-2.1", "PP-7.1"],
    only_with={2: "PP-7.1"},
    later="PP-5.4",
    gist=_gist,
    opening=(),
    traits=_traits,
    odds=_odds,
)

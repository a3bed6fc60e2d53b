"""Positions described by hand."""

from collections.abc import Mapping, Sequence

from tablelaw._core.counts import Counts, remainder
from tablelaw._core.errors import RuleError
from tablelaw._core.lists import in_order
from tablelaw._core.names import quoted
from tablelaw._core.reports import refuse_any
from tablelaw._core.seats import Turn, as_mover, integer, seat_at

from ._cards import DECK, hand_size
from ._chips import penalty
from ._game import new_game
from ._invariants import violations
from ._options import DEFAULT_RULES, Rules
from ._pieces import (
    CARDS,
    COLOURS,
    EMPTY,
    NO_COLOUR,
    ColourSet,
    Pyramid,
    card_letters,
    cards_in,
    letter_counts,
)
from ._pyramid import BOTTOM_ROW, openings, shape_clause
from ._reading import Cards, Row, read_hands, read_rows
from ._state import State


def position(
    *,
    hands: Sequence[Cards],
    rows: Sequence[Row] = (),
    turn: Turn = 0,
    round: int | None = None,
    points: Sequence[int] | None = None,
    lacks: Mapping[int, Cards] | None = None,
    aside: Cards | None = None,
    rules: Rules = DEFAULT_RULES,
) -> State:
    """A state from its description. One that breaks an invariant raises `RuleError`.

    `hands` has one entry, or one word, for each seat. `rows` go from the bottom up, with `.` or
    `None` for an empty place. `lacks` gives, for each seat that has dropped out, the colours that
    it could not play. The `round` is by default the first that the `points` allow. Cards that are
    not mentioned are set aside.
    """
    hands = read_hands(hands)
    players = new_game(len(hands), rules).players
    held, pyramid = tuple(map(packed_cards, hands)), packed_rows(rows, players)
    lacking = packed_lacks(players, {} if lacks is None else lacks)
    is_complete = not openings(pyramid, players)[0]
    penalties = [
        penalty(hand) * (any(shown) or is_complete)
        for hand, shown in zip(held, lacking, strict=True)
    ]
    given = penalties if points is None else in_order(points, "the points", "[0, 3]")
    scores = tuple(integer(score, "a score") for score in given)
    if len(scores) != players:
        raise RuleError("PP-1.4", f"{players} players need {players} scores, not {len(scores)}")
    if round is None:
        carried = max(0, *remainder(scores, [tuple(penalties)]))
        round = min(1 + -(-carried // hand_size(players)), players)
    left = remainder(DECK, [cards_in(pyramid), *held]) if aside is None else packed_cards(aside)
    mover = None if turn is None else as_mover(turn)
    state = State(rules, integer(round, "the round"), mover, pyramid, lacking, scores, held, left)
    refuse_any(violations(state))
    return state


def packed_cards(cards: Cards) -> Counts:
    return letter_counts(card_letters(cards))


def packed_lacks(players: int, lacks: Mapping[int, Cards]) -> tuple[ColourSet, ...]:
    if not isinstance(lacks, Mapping):
        raise TypeError(f"lacks must map seats to colours, like {{1: 'GY'}}, not {quoted(lacks)}")
    packed = [NO_COLOUR] * players
    for seat, colours in lacks.items():
        packed[seat_at(players, seat)] = tuple(map(bool, packed_cards(colours)))
    return tuple(packed)


def packed_rows(rows: Sequence[Row], players: int) -> Pyramid:
    given = [
        tuple(EMPTY if colour is None else CARDS[COLOURS.index(colour)] for colour in row)
        for row in read_rows(rows)
    ]
    width = len(given[0]) if given else 0
    if width > BOTTOM_ROW:
        raise RuleError(shape_clause(players), f"a bottom row of {width} cards is too long")
    for number, row in enumerate(given):
        if len(row) > max(width - number, 0):
            raise RuleError("PP-3.1", f"row {number + 1} is longer than the bottom row can carry")
    given += [()] * width
    return tuple((given[row] + (EMPTY,) * width)[: width - row] for row in range(width))

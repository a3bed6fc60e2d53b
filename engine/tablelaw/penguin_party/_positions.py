"""Positions described by hand."""

from collections.abc import Mapping, Sequence
from operator import sub

from tablelaw._core.errors import RuleError
from tablelaw._core.lists import in_order
from tablelaw._core.names import quoted
from tablelaw._core.piles import Pile, less, together
from tablelaw._core.reports import refuse_any
from tablelaw._core.seats import Turn, as_mover, integer, seat_at

from ._cards import DECK, hand_size
from ._chips import penalty
from ._game import new_game
from ._invariants import violations
from ._options import DEFAULT_RULES, Rules
from ._pieces import COLOURS, Rows, card_letters, cards_named
from ._pyramid import BOTTOM_ROW, playable, shape_clause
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
    held = tuple(map(pile_from, read_hands(hands)))
    players = new_game(len(held), rules).players
    pyramid = rows_from(rows, players)
    lacked = lacked_from({} if lacks is None else lacks, players)
    is_out = who_is_out(pyramid, lacked, [len(hand) for hand in held])
    penalties = [penalty(hand) if out else 0 for hand, out in zip(held, is_out, strict=True)]
    given = penalties if points is None else in_order(points, "the points", "[0, 3]")
    scores = tuple(integer(score, "a score") for score in given)
    if len(scores) != players:
        raise RuleError("PP-1.4", f"{players} players need {players} scores, not {len(scores)}")
    if round is None:
        carried = max(0, *map(sub, scores, penalties))
        round = min(1 + -(-carried // hand_size(players)), players)
    unmentioned = less(DECK, together([*pyramid, *held]), COLOURS)
    state = State(
        rules=rules,
        round=integer(round, "the round"),
        turn=None if turn is None else as_mover(turn),
        rows=pyramid,
        points=scores,
        is_out=is_out,
        lacked=lacked,
        hands=held,
        aside=unmentioned if aside is None else pile_from(aside),
    )
    refuse_any(violations(state))
    return state


def who_is_out(rows: Rows, lacked: Sequence[Pile], sizes: Sequence[int]) -> tuple[bool, ...]:
    """A drop-out shows some colours, unless the pyramid is complete and takes none."""
    is_complete = not playable(rows, len(sizes))
    seats = zip(lacked, sizes, strict=True)
    return tuple(bool(lacks) or (is_complete and size > 0) for lacks, size in seats)


def pile_from(cards: Cards) -> Pile:
    return cards_named(card_letters(cards))


def lacked_from(lacks: Mapping[int, Cards], players: int) -> tuple[Pile, ...]:
    if not isinstance(lacks, Mapping):
        raise TypeError(f"lacks must map seats to colours, like {{1: 'GY'}}, not {quoted(lacks)}")
    by_seat = {seat_at(players, seat): pile_from(colours) for seat, colours in lacks.items()}
    return tuple(tuple(dict.fromkeys(by_seat.get(seat, ()))) for seat in range(players))


def rows_from(rows: Sequence[Row], players: int) -> Rows:
    given = read_rows(rows)
    width = len(given[0]) if given else 0
    if width > BOTTOM_ROW:
        raise RuleError(shape_clause(players), f"a bottom row of {width} cards is too long")
    for number, row in enumerate(given):
        if len(row) > max(width - number, 0):
            raise RuleError("PP-3.1", f"row {number + 1} is longer than the bottom row can carry")
    given += [[]] * width
    return tuple((*given[row], *[None] * width)[: width - row] for row in range(width))

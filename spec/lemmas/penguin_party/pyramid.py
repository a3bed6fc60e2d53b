"""Section 3: where a card may go, and what it does to the pyramid."""

from typing import Annotated, Any

from spec.checker.lemma import integers, lemma, tuples
from spec.checker.terms import assume, attempt, opaques, put, same, summarised
from spec.lemmas.penguin_party.terms import (
    CARDS,
    COLOURS,
    EMPTY,
    PLAYERS,
    ROWS,
    Pyramid,
    higher_places,
    is_lawful,
    may_rest,
    shapes,
    written,
)
from tablelaw import penguin_party as pp
from tablelaw.penguin_party import _pyramid
from tablelaw.penguin_party._pyramid import check_place, colours_above, openings, with_card

CELLS = range(EMPTY, 5)
SHAPE_CLAUSES = ("PP-3.1", "PP-3.2", "PP-3.3", "PP-3.4", "PP-3.5", "PP-7.2")


def widths(players: int) -> range:
    return range(ROWS[players] + 1)


def ends(players: int, width: int) -> list[str]:
    return ["start"] if width == 0 else ["left", "right"] if width < ROWS[players] else []


def unknown_pyramid(width: int) -> Pyramid:
    return tuple([opaques(f"row {row}", width - row) for row in range(width)])


@lemma("PP-3.4", "PP-3.5", left=CELLS, right=CELLS)
def a_card_rests_on_two_cards_and_matches_one(left: int, right: int) -> bool:
    """post: _"""
    wanted = tuple([card for card in CARDS if may_rest(card, left, right)])
    return colours_above(left, right) == _pyramid.COLOURS_ABOVE[left][right] == wanted


@lemma(*SHAPE_CLAUSES, players=PLAYERS, width=widths, shape=shapes)
def the_openings_are_the_ends_and_the_supported_places(
    players: int, width: int, shape: tuple[str, ...]
) -> bool:
    """Each card is known only by its place, and each pair of neighbours answers for itself.

    post: _
    """
    pyramid: Pyramid = tuple(
        tuple(written(row, column) if cell == "#" else EMPTY for column, cell in enumerate(cells))
        for row, cells in enumerate(shape)
    )
    table: dict[Any, dict[Any, Any]] = {EMPTY: {EMPTY: ()}}
    wanted = [(card, f"{COLOURS[card]} {end}") for end in ends(players, width) for card in CARDS]
    for row, column in higher_places(width):
        left, right = pyramid[row - 1][column : column + 2]
        cards = () if EMPTY in (left, right) else (column % 5, (row + column) % 5)
        table.setdefault(left, {})[right] = cards
        if pyramid[row][column] == EMPTY:
            wanted += [(card, f"{COLOURS[card]} {written(row, column)}") for card in cards]
    with summarised(pp, COLOURS_ABOVE=table):
        return [(card, str(play)) for card, play in openings(pyramid, players)] == wanted


@lemma(
    *SHAPE_CLAUSES, players=PLAYERS, width=widths, colour=COLOURS, end=("start", "left", "right")
)
def the_bottom_row_takes_any_colour_at_an_open_end(
    players: int, width: int, colour: str, end: str
) -> bool:
    """post: _"""
    _, refusal = attempt(check_place, unknown_pyramid(width), players, pp.Play(colour, end))
    if end in ends(players, width):
        return refusal is None
    full = "PP-7.2" if players == 2 else "PP-3.1"
    return refusal == ("PP-3.2" if width == 0 else "PP-3.3" if end == "start" else full)


@lemma(*SHAPE_CLAUSES, players=PLAYERS, width=widths, row=range(-1, 10), column=range(-1, 10))
def no_card_goes_where_the_bottom_row_cannot_carry_it(
    players: int, width: int, row: int, column: int
) -> bool:
    """post: _"""
    assume((row, column) not in higher_places(width))
    play = pp.Play("red", written(row, column))
    _, refusal = attempt(check_place, unknown_pyramid(width), players, play)
    if width == 0:
        return refusal == "PP-3.2"
    if row < 0 or column < 0 or row + column >= ROWS[players]:
        return refusal == ("PP-7.2" if players == 2 else "PP-3.1")
    return refusal == ("PP-3.3" if row == 0 else "PP-3.4")


@lemma("PP-3.4", "PP-3.5", players=PLAYERS, width=widths, place=higher_places, card=CARDS)
def a_higher_place_takes_a_card_exactly_when_it_is_empty_and_the_card_may_rest(
    players: int, width: int, place: tuple[int, int], card: int
) -> bool:
    """post: _"""
    (row, column), pyramid = place, unknown_pyramid(width)
    play, verdicts = pp.Play(COLOURS[card], written(row, column)), []
    for lying, left, right in [(a, b, c) for a in CELLS for b in CELLS for c in CELLS]:
        beneath = put(put(pyramid[row - 1], column, left), column + 1, right)
        built = put(put(pyramid, row - 1, beneath), row, put(pyramid[row], column, lying))
        if lying != EMPTY or EMPTY in (left, right):
            wanted: str | None = "PP-3.4"
        else:
            wanted = None if card in (left, right) else "PP-3.5"
        verdicts.append(attempt(check_place, built, players, play)[1] == wanted)
    return all(verdicts)


def places(width: int) -> list[str]:
    return [*ends(6, width), *[written(*place) for place in higher_places(width)]]


@lemma("PP-1.1", *SHAPE_CLAUSES, width=range(9), place=places)
def a_card_joins_the_pyramid_and_leaves_it_lawful(
    width: int,
    place: str,
    card: Annotated[int, integers(0, 4)],
    cells: Annotated[Pyramid, tuples(tuples(integers(EMPTY, 4), "width"), "width")],
) -> bool:
    """Every card that was there stays, on the same two cards, and no other comes.

    post: _
    """
    before = tuple([cells[row][: width - row] for row in range(width)])
    play = pp.Play("green", place)
    object.__setattr__(play, "_card", card)
    if "." in place:
        row, column = [int(number) - 1 for number in place.split(".")]
        assume(before[row][column] == EMPTY)
        assume(may_rest(card, before[row - 1][column], before[row - 1][column + 1]))
        wanted = put(before, row, put(before[row], column, card))
    else:
        new = [(card,), *[(EMPTY,)] * width]
        rows = zip([*before, ()], new, strict=True)
        wanted = tuple([added + old if place == "left" else old + added for old, added in rows])
    after = with_card(before, play)
    return same(after, wanted) & (is_lawful(before) <= is_lawful(after))


@lemma("PP-3.1", "PP-7.2", players=PLAYERS)
def all_actions_are_each_colour_in_each_place(players: int) -> bool:
    """post: _"""
    higher = [written(*place) for place in higher_places(ROWS[players])]
    wanted = [f"{c} {place}" for place in ["start", "left", "right", *higher] for c in COLOURS]
    return list(map(str, pp.all_actions(players))) == wanted

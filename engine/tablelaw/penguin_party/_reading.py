"""Hands and rows as people write them, read into the names of colours."""

from collections.abc import Iterable, Sequence

from tablelaw._core.lists import in_order, is_flat, word_groups, words_in
from tablelaw._core.names import NotationError, quoted, unknown

from ._pieces import COLOURS, LETTERS, colour_name

Cards = str | Iterable[str]
Row = str | Sequence[str | None]


def read_hands(hands: Sequence[Cards]) -> Sequence[Cards]:
    """An entry for each seat, from a list or from a word for each."""
    if not isinstance(hands, str):
        return in_order(hands, "the hands", "['GRB', 'YP']")
    if not is_flat(word_groups(hands)):
        raise NotationError(
            f"{quoted(hands)} does not show where each hand ends; write a list like ['GRB', 'YP']"
        )
    return words_in(hands)


def read_rows(rows: Sequence[Row]) -> list[list[str | None]]:
    """Each row's colours, with `None` for an empty place."""
    given = in_order(rows, "the rows", "['GRB', 'G.'] with the bottom row first")
    return [_read_row(row) for row in given]


def places_in(word: str) -> list[str]:
    """The one place of `green`, or the three of `gr.`."""
    if word not in COLOURS and word.upper().strip(f"{LETTERS}."):
        raise NotationError(unknown("colour", word, COLOURS))
    return [word] if word in COLOURS else list(word)


def _read_row(row: Row) -> list[str | None]:
    places = _places(row) if isinstance(row, str) else in_order(row, "a row", "['green', None]")
    return [None if place is None or place == "." else colour_name(place) for place in places]


def _places(row: str) -> list[str]:
    words = words_in(row)
    places = [place for word in words for place in places_in(word)]
    if len(words) > 1 and (len(places) > len(words) or not is_flat(word_groups(row))):
        raise NotationError(
            f"{quoted(row)} is ambiguous: it could be one row or several;"
            " write each row by itself, like 'GRB' or 'green red blue'"
        )
    return places

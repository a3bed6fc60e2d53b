"""The names of the cards, as words and as letters."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from tablelaw._core.lists import in_any_order, words_in
from tablelaw._core.names import NotationError, plain, quoted, unknown
from tablelaw._core.piles import Pile
from tablelaw._core.speed import remembered

COLOURS: Final[Pile] = ("green", "yellow", "red", "purple", "blue")
LETTERS: Final = "GYRPB"

# The bottom row comes first, and each row is one place shorter. An empty place is None.
Rows: TypeAlias = tuple[tuple[str | None, ...], ...]


def colour_name(word: str) -> str:
    """`green`, from `green` or `G`."""
    for colour in COLOURS:
        if plain(word) in (colour, colour[0]):
            return colour
    raise NotationError(unknown("colour", word, COLOURS))


@remembered
def cards_named(letters: str) -> Pile:
    return tuple([COLOURS[LETTERS.index(letter)] for letter in letters])


def card_letters(cards: str | Iterable[str]) -> str:
    """Cards in deck order, from letters (`"BGG"`), words (`"blue green"`) or a list of either."""
    if isinstance(cards, str) and not cards.strip(LETTERS):
        return "".join([letter * cards.count(letter) for letter in LETTERS])
    given = [cards] if isinstance(cards, str) else in_any_order(cards, "cards", "['red', 'red']")
    words = words_in(" ".join(given))
    letters = "".join(word[0] if word in COLOURS else word for word in words).upper()
    if letters.strip(LETTERS):
        raise NotationError(f"cards are written with the letters {LETTERS}, not {quoted(cards)}")
    return card_letters(letters)

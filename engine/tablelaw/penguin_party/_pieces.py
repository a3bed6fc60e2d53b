"""How cards and the pyramid are packed, and their names."""

from collections.abc import Iterable
from typing import Final, NewType, TypeAlias

from tablelaw._core.counts import Counts, tally
from tablelaw._core.lists import in_any_order, words_in
from tablelaw._core.names import NotationError, plain, quoted, unknown

COLOURS: Final = ("green", "yellow", "red", "purple", "blue")
LETTERS: Final = "GYRPB"
_EACH_LETTER: Final = list(LETTERS)

# A card is the index of its colour. Row 0 is the bottom row, and each row is one place shorter.
Card = NewType("Card", int)
CARDS: Final = tuple(map(Card, range(len(COLOURS))))
EMPTY: Final = Card(-1)
Pyramid: TypeAlias = tuple[tuple[Card, ...], ...]

# One flag for each colour.
ColourSet: TypeAlias = tuple[bool, ...]
NO_COLOUR: Final[ColourSet] = (False,) * len(COLOURS)
ANY_COLOUR: Final[ColourSet] = (True,) * len(COLOURS)

_BY_WORD: Final = dict(zip((*COLOURS, *LETTERS.lower()), COLOURS * 2, strict=True))


def colour_name(word: str) -> str:
    """`green`, from `green` or `G`."""
    if (name := _BY_WORD.get(plain(word))) is None:
        raise NotationError(unknown("colour", word, COLOURS))
    return name


def cards_in(pyramid: Pyramid) -> Counts:
    return tally([card for row in pyramid for card in row], CARDS)


def letter_counts(letters: str) -> Counts:
    return tuple([letters.count(letter) for letter in _EACH_LETTER])


def card_letters(cards: str | Iterable[str]) -> str:
    """Cards in deck order, from letters (`"BGG"`), words (`"blue green"`) or a list of either."""
    if isinstance(cards, str) and not cards.strip(LETTERS):
        return "".join([letter * cards.count(letter) for letter in _EACH_LETTER])
    given = [cards] if isinstance(cards, str) else in_any_order(cards, "cards", "['red', 'red']")
    words = words_in(" ".join(given))
    letters = "".join(word[0] if word in COLOURS else word for word in words).upper()
    if letters.strip(LETTERS):
        raise NotationError(f"cards are written with the letters {LETTERS}, not {quoted(cards)}")
    return card_letters(letters)

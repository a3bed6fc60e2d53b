"""Reading the words that people type, without ever guessing one word into another."""

import unicodedata
from collections.abc import Collection
from typing import Final

# NFKC leaves these alone, but East Asian keyboards and word processors put them in.
_PUNCTUATION: Final = str.maketrans(
    {"\u3002": ".", "\u3001": ",", "\u201c": '"', "\u201d": '"', "\u200b": "", "\ufeff": ""}
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\u30fc", "-")
)
_SLICE: Final = 500  # NFKC takes quadratic time on a run of combining marks
_LONGEST_QUOTE: Final = 60
_MOST_DIGITS: Final = 9
_TOO_LONG: Final = 10**_LONGEST_QUOTE


class NotationError(ValueError):
    """Text that cannot be read as an action, a record or a saved position."""

    __module__ = "tablelaw"


def plain(text: str) -> str:
    """The text in lower case, with ASCII forms and single spaces."""
    if not isinstance(text, str):
        raise NotationError(f"expected text, not {type(text).__name__}")
    if not text.isascii():
        slices = [text[start : start + _SLICE] for start in range(0, len(text), _SLICE)]
        text = "".join([unicodedata.normalize("NFKC", s) for s in slices]).translate(_PUNCTUATION)
    return " ".join(text.casefold().split())


def dashed(text: str) -> str:
    """`Penguin Party` and `penguin_party` as `penguin-party`."""
    return "-".join(plain(text).replace("_", " ").split())


def quoted(text: object) -> str:
    """Somebody's text made fit for a message: short, and with control characters escaped."""
    shown = repr(text)
    return shown if len(shown) <= _LONGEST_QUOTE else f"{shown[:_LONGEST_QUOTE]}..."


def listed(words: Collection[object], conjunction: str = "and") -> str:
    *most, last = map(str, words)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def numeral(number: int) -> str:
    """The number for a message. Python would refuse to print one of thousands of digits."""
    return f"{number}" if abs(number) < _TOO_LONG else "<a huge number>"


def counted(number: int, noun: str) -> str:
    return f"{numeral(number)} {noun}{'' if number == 1 else 's'}"


def unknown(what: str, word: object, known: Collection[str]) -> str:
    """The message for a word that is not among the known ones, with a hint."""
    from difflib import get_close_matches

    message = f"unknown {what} {quoted(word)}"
    typed = str(word)[:_LONGEST_QUOTE]
    reordered = [name for name in known if name.split("-") == typed.split("-")[::-1]]
    if near := reordered or get_close_matches(typed, known, n=1):
        return f"{message}; did you mean '{near[0]}'?"
    return f"{message}; expected {listed(known, 'or')}" if 0 < len(known) <= 12 else message


def is_whole_number(value: object) -> bool:
    """Whether `whole_number` could have given this."""
    return type(value) is int and abs(value) < 10**_MOST_DIGITS


def whole_number(word: str, what: str) -> int:
    digits = word[1:] if word.startswith(("-", "+")) else word
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS):
        raise NotationError(
            f"{what} must be a whole number of up to {_MOST_DIGITS} digits, not {quoted(word)}"
        )
    return int(word)


def one_named(what: str, text: str, known: Collection[str]) -> str:
    """`penguin-party`, from that or from `Penguin Party`."""
    if (name := dashed(text)) not in known:
        raise NotationError(unknown(what, name, known))
    return name

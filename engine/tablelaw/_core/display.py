"""Somebody's text, made safe to show."""

import unicodedata
from typing import Final

# Controls, lone surrogates, and the marks that reorder or break the text around them.
_UNSAFE_CATEGORIES: Final = ("Cc", "Cs", "Zl", "Zp")
_UNSAFE: Final = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"


def printable(text: str) -> str:
    """The text with all that could steer a terminal or break XML written as an escape."""
    return "".join(
        ascii(char)[1:-1]
        if char != "\n" and (char in _UNSAFE or unicodedata.category(char) in _UNSAFE_CATEGORIES)
        else char
        for char in text.replace("\t", " ")
    )


def shortened(text: str, columns: int) -> str:
    """The text on one line, cut to this many columns, of which a wide character takes two."""
    text, used = printable(text).replace("\n", " "), 0
    for index, char in enumerate(text):
        if not unicodedata.combining(char):
            used += 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if used > columns:
            return f"{text[: max(index - 1, 0)]}\u2026"
    return text

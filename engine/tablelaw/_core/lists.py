"""Lists that a caller writes by hand, as Python values or as text."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from tablelaw._core.names import plain, quoted

T = TypeVar("T")


def in_any_order(items: Iterable[T], what: str, example: str) -> list[T]:
    """The items. Refuses what Python would iterate as something else, such as a Counter's keys."""
    if isinstance(items, str | bytes | bytearray | Mapping) or not isinstance(items, Iterable):
        raise _not_a_list(items, what, example)
    return list(items)


def in_order(items: Iterable[T], what: str, example: str) -> list[T]:
    """The same where the order matters, which rules out a set too."""
    if isinstance(items, set | frozenset):
        raise _not_a_list(items, what, example)
    return in_any_order(items, what, example)


def _not_a_list(items: object, what: str, example: str) -> TypeError:
    found = "" if isinstance(items, str) else f", not {quoted(items)}"
    return TypeError(f"{what} must be a list, such as {example}{found}")


def words_in(text: str) -> list[str]:
    return plain(text).replace(",", " ").split()


def word_groups(text: str) -> list[list[str]]:
    """The words, in the groups that commas, line breaks and wide gaps set apart."""
    parts = [part for run in re.split(r"\s{2,}|[^\S ]", text) for part in plain(run).split(",")]
    return [words for part in parts if (words := part.split())]


def is_flat(groups: list[list[str]]) -> bool:
    """Whether the words were all set apart alike, as in `a b c` or `a, b, c` but not `a b, c`."""
    return len(groups) == 1 or all(len(group) == 1 for group in groups)

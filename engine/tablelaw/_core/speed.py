"""The two tricks that let the rules be plain and still quick. Neither changes a result."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, TypeVar, cast

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
_REMEMBERED: Final = 2048
_new: Final = object.__new__
_set: Final = object.__setattr__


def changed(state: T, /, **fields: object) -> T:
    """`attrs.evolve` in a third of the time, for a class without slots, converters or checks."""
    copy = _new(type(state))
    _set(copy, "__dict__", {**state.__dict__, **fields})  # one from `|` is slower to read
    return copy


def remembered(function: F) -> F:
    """Keeps the latest results of a pure function of names, numbers and tuples of names."""
    return cast("F", lru_cache(maxsize=_REMEMBERED)(function))

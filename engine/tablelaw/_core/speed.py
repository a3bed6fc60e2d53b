"""The tricks that let the rules be plain and still quick. None of them changes a result."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Final, TypeVar, cast

import attrs

T = TypeVar("T")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])
_REMEMBERED: Final = 4096
_COPY: Final = """
def changed(old, /, {parameters}):
    new = Draft()
    {assignments}
    new.__class__ = kind
    return new
"""
# For each quick function, the plain one that does the same. The prover reads the plain one.
PLAIN: Final[dict[Any, Any]] = {}


def quick_evolve(kind: type[T]) -> Callable[..., T]:
    """`attrs.evolve` in a fifth of the time, for a slotted class without converters or checks.

    It fills in a twin of the class that is not frozen. As in attrs, the code is written out.
    """
    names = attrs.fields_dict(cast("Any", kind))
    unfrozen = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    draft = type("Draft", (kind,), {"__slots__": (), **unfrozen})
    scope: dict[str, Any] = {"Draft": draft, "kind": kind, "KEPT": attrs.NOTHING}
    parameters = ", ".join([f"{x}=KEPT" for x in names])
    assignments = "; ".join([f"new.{x} = old.{x} if {x} is KEPT else {x}" for x in names])
    exec(_COPY.format(parameters=parameters, assignments=assignments), scope)
    PLAIN[scope["changed"]] = attrs.evolve
    return cast("Callable[..., T]", scope["changed"])


def remembered(function: F) -> F:
    """Keeps the latest results of a pure function of names, numbers and tuples of names."""
    return cast("F", lru_cache(maxsize=_REMEMBERED)(function))


def last_remembered(function: Callable[[T], R]) -> Callable[[T], R]:
    """Keeps only the last result, for an immutable argument that would be slow to hash."""
    last: tuple[Any, Any] = (attrs.NOTHING, None)

    @wraps(function)
    def recall(argument: T) -> R:
        nonlocal last
        known, result = last  # in one step, since another thread may replace it
        if known is not argument:
            result = function(argument)
            last = argument, result
        return result  # type: ignore[no-any-return]

    PLAIN[recall] = function
    return recall

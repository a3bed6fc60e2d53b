"""The words that lemmas are written in. None of them branches, so none multiplies the paths."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any

import attrs
from crosshair.statespace import optional_context_statespace
from crosshair.tracers import NoTracing
from crosshair.util import IgnoreAttempt

from spec.checker.lemma import Unmet
from tablelaw import RuleError

# Everything that has been replaced by a summary in this process, for the evidence.
SUMMARISED: set[int] = set()


def assume(condition: Any) -> None:
    """Leaves out the inputs for which this is false."""
    space = optional_context_statespace()
    if space is None:
        if not condition:
            raise Unmet
        return
    with NoTracing():
        if hasattr(condition, "var") and space.is_possible(condition.var):
            space.add(condition.var)
        elif condition is not True:
            raise IgnoreAttempt("assumption")


def implies(premise: bool, conclusion: bool) -> bool:
    return premise <= conclusion


def choose(condition: bool, then: int, otherwise: int) -> int:
    return otherwise + condition * (then - otherwise)


def same(left: Any, right: Any) -> bool:
    """Equality that goes through tuples and lists without branching."""
    if left is right:
        return True
    if isinstance(left, tuple | list) and isinstance(right, tuple | list):
        pairs = zip(left, right, strict=False)
        return len(left) == len(right) and all([same(a, b) for a, b in pairs if a is not b])
    if isinstance(left, Opaque) or isinstance(right, Opaque):
        return type(left) is type(right) and left.key == right.key
    equal: bool = left == right
    return equal


def put(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])


def plus(counts: tuple[Any, ...], index: int, amount: int) -> tuple[Any, ...]:
    return put(counts, index, counts[index] + amount)


def only_changed(before: Any, after: Any, **changes: Any) -> bool:
    """The state after is the state before with just these fields changed, to these values."""
    fields = attrs.fields(type(before))
    wanted = [changes.pop(field.name.lstrip("_"), getattr(before, field.name)) for field in fields]
    assert not changes, f"no such field: {changes}"
    return type(after) is type(before) and same([getattr(after, f.name) for f in fields], wanted)


def attempt(function: Callable[..., Any], *arguments: Any) -> tuple[Any, str | None]:
    """The result and None; or None and the clause that refused."""
    try:
        return function(*arguments), None
    except RuleError as error:
        return None, error.clause.id


class Opaque:
    """Any value at all. Code may move it, or add a number to it, but fails if it looks at it.

    So what holds with an Opaque in some place holds with every value in that place.
    """

    def __init__(self, name: object, offset: int = 0) -> None:
        self.key = (name, offset)
        self.offset = offset

    def __add__(self, amount: int) -> "Opaque":
        return Opaque(self.key[0], self.offset + amount)

    def __eq__(self, other: object) -> bool:
        raise AssertionError(f"the code looked at {self.key[0]}")

    def __bool__(self) -> bool:
        return self == 0


def opaque(name: object) -> Any:
    return Opaque(name)


@cache
def opaques(name: str, count: int) -> tuple[Any, ...]:
    return tuple([Opaque((name, index)) for index in range(count)])


def stand_in(kind: Any, **fields: Any) -> Any:
    """A real state with these fields, and an Opaque in every other."""
    state = object.__new__(kind)
    for field in attrs.fields(kind):
        name = field.name.lstrip("_")
        object.__setattr__(state, field.name, fields.pop(name) if name in fields else Opaque(name))
    assert not fields, f"no such field: {fields}"
    return state


class Answers:
    """A summary that gives a fixed answer, or raises it, and remembers what it was asked."""

    def __init__(self, answer: Any) -> None:
        self.answer = answer
        self.calls: list[tuple[Any, ...]] = []

    def __call__(self, *arguments: Any) -> Any:
        self.calls.append(arguments)
        if isinstance(self.answer, RuleError):
            raise self.answer
        return self.answer

    def asked(self, *arguments: Any) -> bool:
        return same(self.calls, [arguments])


@contextmanager
def summarised(game: Any, **summaries: Any) -> Iterator[None]:
    """Puts a summary in place of each named function of a game. Another lemma must justify it."""
    with NoTracing():
        places = [(space, name) for name in summaries for space in _homes(game.__name__, name)]
        real = [space[name] for space, name in places]
        SUMMARISED.update(map(id, real))
        for space, name in places:
            space[name] = summaries[name]
    try:
        yield
    finally:
        with NoTracing():
            for (space, name), function in zip(places, real, strict=True):
                space[name] = function


@cache
def _homes(package: str, name: str) -> list[dict[str, Any]]:
    modules: Mapping[str, Any] = dict(sys.modules)
    spaces = [vars(module) for path, module in modules.items() if path.startswith(f"{package}.")]
    homes = [space for space in spaces if name in space]
    assert homes, f"{package} has no {name}"
    return homes

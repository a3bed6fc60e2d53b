"""Python's values, with unknown parts. All are immutable, and equal ones are one object."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from fractions import Fraction
from functools import cache, cached_property
from types import UnionType
from typing import Any, TypeAlias

import attrs

from .allowed import ATOMS, METACLASSES, Unsupported, check_class
from .terms import Number, Term, Truth, both, less, pick, plus, product, total

Guarded: TypeAlias = Sequence[tuple[Truth, Any]]
# Each item comes with how many times it stands there in a row. A truth value says 1 or 0.
Runs: TypeAlias = Sequence[tuple[Number, Any]]
_LONGEST_EXAMPLE = 10_000


class Atom:
    """The base of objects that the evaluator passes around and never looks into."""


class Items:
    """The kind of a dict's view or a range with an unknown end, which can only be gone through."""


class Stream(Atom):
    """An iterator. It is worked out at once, and its errors wait until it gets that far."""

    def __init__(self, steps: Sequence[Any], repeat: object) -> None:
        self.steps, self.repeat, self.is_used = steps, repeat, False


class Seq:
    """A tuple, list, str or set, or the pairs of a dict."""

    def __init__(self, kind: type, runs: tuple[tuple[Number, Any], ...]) -> None:
        self.kind, self.runs = kind, runs
        self.items = tuple([x for _, x in runs])
        self.is_dense = all([count is True for count, _ in runs])
        self.is_exact = all([*map(is_exact, self.items)]) and kind is not Items
        self.is_known = self.is_dense and kind is not Items and all(map(is_known, self.items))

    @cached_property
    def length(self) -> Number:
        return total([(count, 1) for count, _ in self.runs])

    @cached_property
    def is_filled(self) -> Truth:
        return less(0, self.length)

    @cached_property
    def spread(self) -> Runs:
        """The runs, with one for each option of a choice, and neighbours of one value joined."""
        found: list[tuple[Number, Any]] = []
        for count, item in self.runs:
            for condition, x in options(item) if is_enumerable(item) else [(True, item)]:
                if found and identity(found[-1][1]) == identity(x):
                    found[-1] = plus(found[-1][0], times(condition, count)), x
                else:
                    found.append((times(condition, count), x))
        return found

    @cached_property
    def keeps_its_length(self) -> bool:
        """Whether the counts of `spread` add up to the length even on paths that never get here."""
        choices = [x.options for x in self.items if is_enumerable(x)]
        return all([total([(holds, 1) for holds, _ in own]) == 1 for own in choices])

    @cached_property
    def tally(self) -> dict[Any, Number] | None:
        """How often each item is there, if each is a known text or None."""
        counts: dict[Any, list[tuple[Number, int]]] = {}
        for count, x in self.spread:
            if x is not None and type(x) is not str:
                return None
            counts.setdefault(x, []).append((count, 1))
        return {x: total(own) for x, own in counts.items()}


class Record:
    """An instance of a frozen attrs class, an exception, or a fraction."""

    def __init__(self, kind: type, fields: dict[str, Any]) -> None:
        self.kind, self.fields = kind, fields
        self.is_exact = all([*map(is_exact, fields.values())]) and not issubclass(kind, Exception)
        self.is_known = all(map(is_known, fields.values()))


class Choice:
    """One of several values. Exactly one of their conditions holds."""

    def __init__(self, options: Guarded) -> None:
        self.options = options
        self.is_exact = all([is_exact(x) for _, x in options])
        self.is_enumerable = all([is_known(x) for _, x in options])


@attrs.frozen(eq=False)
class Opaque:
    """A value of which little is known but its type."""

    kind: type
    example: Callable[[Callable[[Any], Any]], Any]  # given what each formula comes to
    length: Term | None = None
    count: Callable[[Any], Number] | None = None
    differs_from: Callable[[Any], bool] = lambda _: False


SOME_TEXT = Opaque(str, lambda _: "")
_AS_THEY_ARE = {*map(id, ATOMS + METACLASSES)}
_MADE: dict[Any, Any] = {}
_LIFTED: dict[int, tuple[Any, Any]] = {}


def identity(x: Any) -> Any:
    """A key for the value, which tells `True` from `1`."""
    if isinstance(x, int):
        return type(x), x
    if type(x) is range:
        return range, x.start, x.stop, x.step
    return (UnionType, *x.__args__) if type(x) is UnionType else x


def sequence(kind: type, runs: Iterable[tuple[Number, Any]]) -> Any:
    kept: list[tuple[Number, Any]] = []
    for count, x in runs:
        if count is True or isinstance(count, Term):
            kept.append((count, x))
        else:
            kept += [(True, x)] * count
    key = (kind, *[(count, identity(x)) for count, x in kept])
    if key not in _MADE:
        new = Seq(kind, tuple(kept))
        _MADE[key] = "".join(new.items) if kind is str and new.is_known else new
    return _MADE[key]


def of_length(made: Any, length: Number) -> Any:
    """The sequence, with a shorter formula for the sum of its counts, which every path shares."""
    if type(made) is Seq and not made.is_dense:
        vars(made).setdefault("length", length)
    return made


def dense(kind: type, items: Iterable[Any]) -> Any:
    return sequence(kind, [(True, x) for x in items])


def record(kind: type, fields: dict[str, Any]) -> Record:
    key = (Record, kind, *fields, *map(identity, fields.values()))
    return _MADE.get(key) or _MADE.setdefault(key, Record(kind, fields))  # type: ignore[no-any-return]


def choice(guarded: Guarded) -> Any:
    if len(guarded) == 1:
        return guarded[0][1]
    key = (Choice, *[(condition, identity(x)) for condition, x in guarded])
    return _MADE.get(key) or _MADE.setdefault(key, Choice(tuple(guarded)))


def options(x: Any) -> Guarded:
    return x.options if type(x) is Choice else ((True, x),)


def kind_of(x: Any) -> type:
    """The type that the value has in CPython."""
    if type(x) is Term:
        return bool if x.is_bool else int
    return x.kind if type(x) in (Seq, Record, Opaque) else type(x)


def is_known(x: Any) -> bool:
    if type(x) in (Seq, Record):
        return x.is_known  # type: ignore[no-any-return]
    return not isinstance(x, Term | Choice | Opaque | Atom)


def is_exact(x: Any) -> bool:
    """Whether one object of ours always stands for values that are equal in CPython."""
    if type(x) is Stream:
        raise Unsupported("an iterator that is kept inside another value")
    return x.is_exact if type(x) in (Seq, Record, Choice) else not isinstance(x, Opaque | Atom)


def parts_of(x: Any) -> Iterable[Any]:
    if type(x) is Choice:
        return [y for _, y in x.options]
    return x.items if type(x) is Seq else x.fields.values() if type(x) is Record else ()


@cache
def can_change(x: Any) -> bool:
    """Whether CPython's value, or some part of it, could be changed in place."""
    is_mutable = issubclass(kind_of(x), list | set | dict | Items | Exception | Atom)
    return is_mutable or any(map(can_change, parts_of(x)))


def is_enumerable(x: Any) -> bool:
    """Whether the value is a choice of known ones."""
    return type(x) is Choice and x.is_enumerable


def is_truth(x: Any) -> bool:
    return type(x) is bool or (type(x) is Term and x.is_bool)


def is_there(count: Number) -> Truth:
    return count if is_truth(count) else less(0, count)  # type: ignore[return-value]


def times(a: Any, b: Any) -> Number:
    """The product of two counts."""
    if is_truth(a):
        return both(a, b) if is_truth(b) else b if a is True else pick(a, b, 0)
    return times(b, a) if is_truth(b) else product(a, b)


def lifted(value: Any) -> Any:
    """A value of CPython's as one of ours. Whatever could change is refused."""
    if id(type(value)) in _AS_THEY_ARE:
        return value
    if id(value) not in _LIFTED:
        _LIFTED[id(value)] = value, _lifted(value)  # keeping the value keeps its id in use
    return _LIFTED[id(value)][1]


def _lifted(value: Any) -> Any:
    kind: Any = type(value)
    if kind in (tuple, frozenset):
        return dense(kind, map(lifted, value))
    if kind is Fraction:
        return record(kind, {"top": value.numerator, "bottom": value.denominator})
    if not (isinstance(value, Enum) or attrs.has(kind)):
        hint = "; make it a tuple, or move it into the function" * (kind in (list, dict, set))
        raise Unsupported(f"a constant of type {kind.__name__}{hint}")
    check_class(kind)
    if isinstance(value, Enum):
        return value
    try:
        stored = {
            field.name: object.__getattribute__(value, field.name) for field in attrs.fields(kind)
        }
    except AttributeError:
        raise Unsupported(f"a {kind.__name__} with a field that was never set") from None
    if getattr(value, "__dict__", stored).keys() - stored.keys():
        raise Unsupported(f"a {kind.__name__} with an attribute that is not a field")
    return record(kind, {name: lifted(x) for name, x in stored.items()})


def lowered(x: Any, known: Callable[[Any], Any] = lambda x: x) -> Any:
    """The value in CPython, once `known` says what each formula comes to."""
    if type(x) is Choice:
        return lowered(next(y for condition, y in x.options if known(condition)), known)
    if type(x) is Seq:
        counts = [min(known(count), _LONGEST_EXAMPLE) for count, _ in x.runs]
        items = [
            lowered(y, known)
            for count, y in zip(counts, x.items, strict=True)
            for _ in range(count)
        ]
        return (
            "".join(items) if x.kind is str else list(items) if x.kind is Items else x.kind(items)
        )
    if type(x) is Record:
        fields = {name: lowered(y, known) for name, y in x.fields.items()}
        if x.kind is Fraction:
            return Fraction(*fields.values())
        new: object = x.kind.__new__(x.kind)  # type: ignore[call-overload]
        for name, value in fields.items():
            object.__setattr__(new, name, value)
        return new
    return x.example(known) if type(x) is Opaque else known(x) if type(x) is Term else x

"""Shapes: the sets of values that a theorem is proved for.

`int` and `bool` stand for any such value, a tuple of shapes for tuples of them, and a constant for
itself. `True` and `False` are no shapes, since a cache would take them for 1 and 0.
"""

import sys
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import product
from typing import Any, TypeAlias

import attrs

from .allowed import check_class
from .comparing import equal, truth, wherever
from .merging import merged
from .terms import (
    MANY,
    Term,
    Truth,
    all_of,
    among,
    any_of,
    both,
    compare,
    inf,
    less,
    named_total,
    negated,
    unknown,
)
from .values import Choice, Opaque, Record, Seq, dense, kind_of, lifted, record, sequence

# For the path to a tuple, such as `barns`, the places whose unknowns are named first.
Focus: TypeAlias = tuple[tuple[str, tuple[int, ...]], ...]


@attrs.frozen
class Between:
    low: Any = -inf
    high: Any = inf


@attrs.frozen(cache_hash=True)
class OneOf:
    shapes: tuple[Any, ...]
    in_turn: bool = False


@attrs.frozen(cache_hash=True)
class Instance:
    kind: type
    shapes: tuple[Any, ...]

    def __getattr__(self, name: str) -> Any:
        """The shape of a field."""
        fields = {} if name.startswith("_") else attrs.fields_dict(self.kind)
        if name not in fields:
            raise AttributeError(name)
        return self.shapes[[*fields].index(name)]


@attrs.frozen(cache_hash=True)
class PileOf:
    """Any number of each name in turn, or with `once` at most one. Of the kind `str`, a word."""

    names: tuple[str, ...]
    kind: type = tuple
    once: bool = False


@attrs.frozen(cache_hash=True)
class Other:
    """Any text but these, or any tuple that is not this `PileOf`."""

    kind: type
    than: Any


@attrs.frozen
class AnyTuple:
    """Its items cannot be read."""

    length: Between


def one_of(*shapes: Any) -> OneOf:
    return OneOf(shapes)


def each_of(*shapes: Any) -> OneOf:
    """The same set as `one_of`, for which `cases` gives a case for each shape."""
    return OneOf(shapes, in_turn=True)


def outside(numbers: range) -> OneOf:
    return each_of(Between(high=numbers.start - 1), Between(low=numbers.stop))


def other_lengths(lengths: range) -> OneOf:
    shorter, longer = Between(0, lengths.start - 1), Between(lengths.stop, sys.maxsize)
    return each_of(*[AnyTuple(each) for each in (shorter, longer) if each.low <= each.high])


def or_other_lengths(shapes: tuple[Any, ...]) -> OneOf:
    return one_of(shapes, other_lengths(range(len(shapes), len(shapes) + 1)))


def instance(kind: type, **shapes: Any) -> Instance:
    """An attrs instance. Every field needs a shape, so a new one cannot go unnoticed."""
    return Instance(kind, tuple(shapes[field.name] for field in attrs.fields(kind)))


def cases(shape: Any) -> Iterator[Any]:
    if isinstance(shape, OneOf) and shape.in_turn:
        yield from (case for one in shape.shapes for case in cases(one))
    elif isinstance(shape, Instance):
        yield from (Instance(shape.kind, parts) for parts in cases(shape.shapes))
    elif isinstance(shape, tuple):
        yield from product(*map(cases, shape))
    else:
        yield shape


def any_value(shape: Any, name: str, focus: Focus = ()) -> tuple[Any, Truth]:
    """An unknown value of the shape, and what is known of it.

    The `focus` changes only the names of the unknowns, so that cases can share their formulas.
    """
    own = tuple([(end, places) for end, places in focus if _is_on_the_way(name, end)])
    return _any_value(shape, name, own)


def _is_on_the_way(name: str, end: str) -> bool:
    path = name.partition(".")[2]
    return end.startswith(path)


@lru_cache(maxsize=None, typed=True)
def _any_value(shape: Any, name: str, focus: Focus) -> tuple[Any, Truth]:
    if shape is int or shape is bool:
        return unknown(shape.__name__, name), True
    if isinstance(shape, Between):
        return unknown("int", name, shape.low, shape.high), True
    if isinstance(shape, OneOf):
        choices = [*_flattened(shape)]
        chosen = unknown("choice", name, 0, len(choices) - 1)
        conditions = [among(chosen, 1 << option) for option in range(len(choices))]
        # The options exclude each other, so they can share their unknowns.
        values, facts = zip(*[any_value(one, name, focus) for one in choices], strict=True)
        known = all_of(facts)  # each speaks only of unknowns that its own option can choose
        return merged(zip(conditions, values, strict=True)), known
    if isinstance(shape, PileOf):
        count = partial(unknown, "bool") if shape.once else _count
        counts = tuple([count(f"{name}.{x}") for x in shape.names])
        fact = len(counts) < MANY or shape.once or named_total(f"{name} in all", counts)
        return sequence(shape.kind, zip(counts, shape.names, strict=True)), fact
    if isinstance(shape, Instance):
        check_class(shape.kind)
        names = [field.name for field in attrs.fields(shape.kind)]
        parts = [
            any_value(x, f"{name}.{n}", focus) for n, x in zip(names, shape.shapes, strict=True)
        ]
        fields = dict(zip(names, [value for value, _ in parts], strict=True))
        return record(shape.kind, fields), all_of([fact for _, fact in parts])
    if isinstance(shape, tuple):
        first = dict(focus).get(name.partition(".")[2], ())
        order = [n for n in dict.fromkeys([*first, *range(len(shape))]) if 0 <= n < len(shape)]
        parts = [any_value(x, f"{name}.{order.index(n)}", focus) for n, x in enumerate(shape)]
        return dense(tuple, [value for value, _ in parts]), all_of([fact for _, fact in parts])
    if isinstance(shape, AnyTuple):
        length = unknown("int", f"{name} length", shape.length.low, shape.length.high)
        return Opaque(tuple, lambda known: ((),) * min(known(length), 99), length), True
    return _other(shape, name) if isinstance(shape, Other) else lifted(shape), True


def _flattened(shape: Any) -> Iterator[Any]:
    if isinstance(shape, OneOf):
        yield from (part for one in shape.shapes for part in _flattened(one))
    else:
        yield shape


def _count(name: str) -> Term:
    return unknown("int", name, 0, sys.maxsize)


def _other(shape: Other, name: str) -> Opaque:
    if shape.kind is str:
        return Opaque(str, lambda _: "?", differs_from=lambda x: x in shape.than)
    return Opaque(
        tuple,
        example=lambda _: ("?",),
        length=_count(f"{name} length"),
        count=lambda x: _count(f"{name} count of {x}"),
        differs_from=partial(_is_pile, shape.than),
    )


def _is_pile(shape: PileOf, x: Any) -> bool:
    """Whether the value is such a pile whatever its counts."""
    if type(x) is not Seq or x.tally is None:
        return False
    names = [name for _, name in x.spread]
    return names == [name for name in shape.names if name in names]


def fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, OneOf):
        return any(fits(value, one) for one in shape.shapes)
    if isinstance(shape, Between):
        return type(value) is int and bool(shape.low <= value <= shape.high)
    if isinstance(shape, PileOf):
        is_right_kind = type(value) is shape.kind
        if not is_right_kind or any(type(x) is not str for x in value):
            return False
        most = 1 if shape.once else len(value)
        return [*value] == [x for x in shape.names for _ in range(min(value.count(x), most))]
    if isinstance(shape, Instance):
        is_one = type(value) is shape.kind
        return is_one and fits(attrs.astuple(value, recurse=False), shape.shapes)
    if isinstance(shape, tuple):
        return type(value) is tuple and len(value) == len(shape) and all(map(fits, value, shape))
    if shape is int or shape is bool:
        return type(value) is shape
    return type(value) is type(shape) and value == shape


def surely_fits(value: Any, shape: Any) -> Truth:
    """A condition under which `fits` is true. It may be false where that is hard to tell."""
    if type(value) is Choice:
        return wherever(value, lambda x: surely_fits(x, shape))
    if isinstance(shape, OneOf):
        return any_of([surely_fits(value, one) for one in shape.shapes])
    if shape is int or shape is bool:
        return kind_of(value) is shape
    if isinstance(shape, Between):
        if kind_of(value) is not int:
            return False
        ends = (shape.low, value), (value, shape.high)
        return all_of([compare("<=", *pair) for pair in ends if not {-inf, inf} & {*pair}])
    if isinstance(shape, PileOf):
        return _fits_pile(value, shape)
    if isinstance(shape, Instance):
        is_one = type(value) is Record and value.kind is shape.kind
        return is_one and _all_fit(tuple(value.fields.values()), shape.shapes)
    if isinstance(shape, tuple):
        if type(value) is not Seq or value.kind is not tuple:
            return False
        is_whole = all_of([equal(count, 1) for count, _ in value.runs])
        return len(value.items) == len(shape) and both(is_whole, _all_fit(value.items, shape))
    return type(value) is not Opaque and kind_of(value) is type(shape) and equal(value, shape)


def _all_fit(values: tuple[Any, ...], shapes: tuple[Any, ...]) -> Truth:
    found: list[Truth] = []
    for value, shape in zip(values, shapes, strict=True):
        found.append(surely_fits(value, shape))
        if found[-1] is False:
            break
    return all_of(found)


@cache
def _fits_pile(value: Any, shape: PileOf) -> Truth:
    if type(value) is not Seq or value.kind is not shape.kind:
        return type(value) is str and fits(value, shape)
    rank = {name: place for place, name in enumerate(shape.names)}
    wrong, earlier = list[Truth](), list[tuple[int, Truth]]()
    for count, x in value.spread:
        if type(x) is not str or x not in rank:
            wrong.append(truth(count))
            continue
        later = [there for place, there in earlier if place >= rank[x] + (not shape.once)]
        wrong += [both(truth(count), any_of(later)), shape.once and less(1, count)]
        earlier.append((rank[x], truth(count)))
    return negated(any_of(wrong))

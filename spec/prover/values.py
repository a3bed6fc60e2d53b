"""Python's values, with unknown parts. Tuples and attrs instances simply hold such values."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

import attrs

from spec.prover.terms import Term, Truth, both, either, ite, negated, pick, select

Guarded: TypeAlias = Sequence[tuple[Truth, Any]]
HIDDEN = object()  # in place of a field that a proof leaves out
SOURCES: dict[int, tuple[Any, Guarded]] = {}
_MERGED: dict[Any, tuple[Any, Guarded]] = {}


class Unsupported(Exception):
    """Python that is not modelled exactly. A proof fails if any input reaches it."""


@attrs.define(eq=False)
class Choice:
    """One of several values. Exactly one of their conditions holds."""

    options: Guarded


@attrs.define(eq=False)
class Sparse:
    """A tuple, set, dict or iterator, with each item there only if its condition holds."""

    kind: type
    items: Guarded
    spent: bool = False


@attrs.define(eq=False)
class List:
    """A list made while evaluating. It has an identity, so that changes show through aliases."""

    content: Any
    born_under: frozenset[Truth]
    born_at: int
    locked: bool = False


@attrs.define(eq=False)
class Opaque:
    """A `str` known only to contain `known`, a `tuple` of that length, or that `Fraction`."""

    kind: type
    known: Any


def _fields(kind: type) -> tuple[str, ...] | None:
    """The fields of an attrs class of the program's own. None for any other class."""
    if not attrs.has(kind) or kind in (Choice, Sparse, List, Opaque):
        return None
    return tuple(field.name for field in attrs.fields(kind))


fields: Callable[[type], tuple[str, ...] | None] = cache(_fields)


def record(kind: type, values: Iterable[Any]) -> Any:
    if issubclass(kind, tuple):
        return tuple.__new__(kind, values)
    new: object = object.__new__(kind)
    for name, value in zip(fields(kind) or (), values, strict=True):
        object.__setattr__(new, name, value)
    return new


def parts(x: Any) -> Sequence[Any] | None:
    """The items of a tuple, or the fields of an attrs instance."""
    if isinstance(x, tuple):
        return x
    names = fields(type(x))
    return None if names is None else [getattr(x, name, None) for name in names]


def kind_of(x: Any) -> type:
    if isinstance(x, Term):
        return bool if x.is_bool else int
    return x.kind if isinstance(x, Sparse | Opaque) else list if isinstance(x, List) else type(x)


def options(x: Any) -> Guarded:
    return x.options if isinstance(x, Choice) else ((True, x),)


def formula_of(x: Any) -> Term | None:
    """The integer formula that this value is, also where it is a choice of `n == 0`, `n == 1`..."""
    if isinstance(x, Choice):
        tests = [
            g
            for g, n in x.options
            if isinstance(g, Term) and g.op == "=" and type(n) is int and g.data == n
        ]
        if len(tests) == len(x.options) > 2 and len({test.args for test in tests}) == 1:
            return tests[0].args[0]
    return x if isinstance(x, Term) and not x.is_bool else None


def as_number(x: Any) -> Any:
    """A choice of integers as one formula. Anything else stays as it is."""
    if not isinstance(x, Choice) or any(kind_of(value) is not int for _, value in x.options):
        return x
    if (number := formula_of(x)) is not None:
        return number
    *others, (_, result) = x.options
    for condition, value in others:
        result = ite(condition, value, result)
    return result


def is_simple(x: Any) -> bool:
    return x is None or type(x) in (int, str, bool, range, Fraction) or isinstance(x, Enum | type)


def is_known(x: Any) -> bool:
    if x is HIDDEN or isinstance(x, Term | Choice | Sparse | List | Opaque):
        return False
    return all(map(is_known, parts(x) or ()))


def merged(guarded: Iterable[tuple[Truth, Any]]) -> Any:
    """One value for several, of whose conditions exactly one holds."""
    given = [(condition, value) for condition, value in guarded if condition is not False]
    if all(value is given[0][1] for _, value in given):
        return given[0][1] if given else None
    key = tuple([(g, type(x), x if is_simple(x) else id(x)) for g, x in given])
    if key not in _MERGED:
        _MERGED[key] = result, _ = _regrouped(given), given  # keeping values keeps their ids in use
        remember(result, [(condition, [value]) for condition, value in given])
    return _MERGED[key][0]


def remember(result: Any, sources: Guarded) -> Any:
    """Notes that a new sequence has the items of some others. Counted there, more terms cancel."""
    if isinstance(result, Choice | Sparse | tuple) and not is_known(result):
        inner = [x for _, pieces in sources for y in pieces for _, x in (*options(y), (True, y))]
        if all(x is not result for x in inner):
            SOURCES[id(result)] = result, sources
    return result


def _regrouped(given: Guarded) -> Any:
    has_term = any(formula_of(x) for _, value in given for _, x in (*options(value), (True, value)))
    groups: dict[Any, list[tuple[int, Truth, Any]]] = {}
    for source, (_, value) in enumerate(given):
        for condition, x in options(as_number(value) if has_term else value):
            groups.setdefault(_group(x, has_term), []).append((source, condition, x))
    found = []
    for group in groups.values():
        within: list[Truth] = [False] * len(given)
        for source, condition, _ in group:
            within[source] = either(within[source], condition)
        alike = _alike([(both(given[n][0], h), x) for n, h, x in group])
        found.append((_whichever([(g, h) for (g, _), h in zip(given, within, strict=True)]), alike))
    return Choice(found) if len(found) > 1 else found[0][1]


def _whichever(truths: Guarded) -> Truth:
    """One truth value for several, in a form that comes to nothing where they turn out the same."""
    if any(x is False for _, x in truths) or all(isinstance(x, bool) for _, x in truths):
        return either(*[both(condition, x) for condition, x in truths])
    return first(truths)  # type: ignore[no-any-return]


def _group(x: Any, has_term: bool) -> Any:
    """Known integers stay apart while they can, which keeps seats and tiles out of arithmetic."""
    kind = kind_of(x)
    if kind is bool or (kind is int and has_term) or (kind is str and isinstance(x, Opaque)):
        return kind
    if is_simple(x):
        return kind, x
    return id(x) if (inner := parts(x)) is None else (kind, len(inner), None)


def _alike(group: Guarded) -> Any:
    last = group[-1][1]
    if all(x is last for _, x in group):
        return last
    if kind_of(last) is bool:
        return _whichever(group)
    if kind_of(last) is int:
        for condition, x in reversed(group[:-1]):
            last = pick(condition, x, last)
    elif isinstance(last, Opaque):
        return Opaque(str, "")
    elif parts(last) is not None:
        columns = zip(*[parts(x) or () for _, x in group], strict=True)
        conditions = [condition for condition, _ in group]
        return record(type(last), [merged(zip(conditions, xs, strict=True)) for xs in columns])
    return last


def first(guarded: Guarded) -> Any:
    """The first value whose condition holds, or else the last."""
    if all(kind_of(x) is bool for _, x in guarded):
        result = guarded[-1][1]
        for condition, x in reversed(guarded[:-1]):
            result = select(condition, x, result)
        return result
    none_yet: Truth = True
    exclusive = []
    for condition, x in guarded[:-1]:
        exclusive.append((both(none_yet, condition), x))
        none_yet = both(none_yet, negated(condition))
    return merged([*exclusive, (none_yet, guarded[-1][1])])


def sparse(items: Guarded) -> Any:
    """A tuple of the items whose conditions hold."""
    items = [item for item in items if item[0] is not False]
    if all(condition is True for condition, _ in items):
        return tuple([x for _, x in items])
    return Sparse(tuple, items)


def dense(items: Guarded) -> Any:
    """The same as a choice of tuples, one for each length."""
    if not (uncertain := sum(condition is not True for condition, _ in items)):
        return sparse(items)
    if uncertain > 40:
        raise Unsupported("the place of an item in so long a sequence of unknown length")
    result: Any = ()
    for condition, x in items:
        longer = merged([(g, (*shorter, x)) for g, shorter in options(result)])
        result = merged([(condition, longer), (negated(condition), result)])
    return result

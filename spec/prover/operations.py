"""Python's operators on values with unknown parts."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

import attrs

from spec.prover.paths import Paths
from spec.prover.terms import (
    Number,
    Term,
    Truth,
    both,
    compare,
    either,
    negated,
    nonlinear,
    pick,
    total,
)
from spec.prover.values import (
    Choice,
    Guarded,
    Opaque,
    Sparse,
    Unsupported,
    as_number,
    dense,
    fields,
    formula_of,
    is_known,
    is_simple,
    kind_of,
    merged,
    options,
    sparse,
)

_SIZED = (list, dict, set, frozenset, str, range)
_ATTRS_NE = attrs.make_class("Sample", []).__ne__.__code__
_ORDERS: dict[Any, Callable[[Number, Number], Truth]] = {
    operator.le: lambda a, b: compare("<=", a, b),
    operator.ge: lambda a, b: compare("<=", b, a),
    operator.lt: lambda a, b: negated(compare("<=", b, a)),
    operator.gt: lambda a, b: negated(compare("<=", a, b)),
}


def is_number(x: Any) -> bool:
    return all(kind_of(value) in (int, bool) for _, value in options(x))


def in_any_order(x: Any) -> Any:
    """A set as a tuple, for a use in which its order cannot show."""
    return sparse(x.items) if isinstance(x, Sparse) and x.kind is set else x


def _plain(x: Any, *methods: str) -> Any:
    """Refuses an object whose class has its own code for these methods."""
    for method in methods:
        code = getattr(getattr(type(x), method, None), "__code__", None)
        if code and code is not _ATTRS_NE and not code.co_filename.startswith("<attrs generated"):
            raise Unsupported(f"{type(x).__name__}.{method}")
    return x


class Operations(Paths):
    def items(self, x: Any) -> Guarded:
        """What iterating gives, each item with the condition that it is there."""
        x = self.content(x)
        if isinstance(x, Choice):
            found = [(g, own) for g, y in x.options for own in self.under(g, self.items, y)]
            whole = [(g, own) for g, own in found if all(h is True for h, _ in own)]
            result = [(both(g, h), y) for g, own in found if (g, own) not in whole for h, y in own]
            for index in range(max([len(own) for _, own in whole], default=0)):
                here = [(g, own[index][1]) for g, own in whole if index < len(own)]
                there = len(here) == len(found) or either(*[g for g, _ in here])
                result.append((there, merged(here)))
            return result
        if isinstance(x, Sparse):
            if x.spent:
                raise Unsupported("an iterator that is used twice, or after its statement")
            if x.kind is set:
                raise Unsupported("the order of a set")
            x.spent = x.kind is Iterator
            return [(g, y[0]) for g, y in x.items] if x.kind is dict else x.items
        if isinstance(x, tuple) or type(x) in (list, dict, str, range):
            return [(True, y) for y in _plain(x, "__iter__")]
        raise Unsupported(f"iterating over this {kind_of(x).__name__}")

    def distinct(self, items: Guarded) -> Guarded:
        """The first of each value, as the members of a set or the keys of a dict."""
        if not all(is_simple(y) or isinstance(y, Term) for _, x in items for _, y in options(x)):
            raise Unsupported("a set of anything but numbers and constants")
        return [
            (both(g, *[negated(both(h, self.equal(x, y))) for h, y in items[:place]]), x)
            for place, (g, x) in enumerate(items)
        ]

    def tuples(self, x: Any, run: Callable[[tuple[Any, ...]], Any]) -> Any:
        """What `run` gives for a sequence's items, whatever its length is."""

        def one(y: Any) -> Any:
            return run(y) if type(y) is tuple else self.each(dense(self.items(y)), run)

        return self.each(x, lambda y: self.each(self.content(y), one))

    def length(self, x: Any) -> Any:
        x = self.content(x)
        if isinstance(x, Choice):
            return self.each(x, self.length)
        if isinstance(x, Sparse) and x.kind is not Iterator:
            return total([(condition, 1) for condition, _ in x.items])
        if isinstance(x, Opaque) and x.kind is tuple:
            return x.known
        if isinstance(x, tuple) or type(x) in _SIZED or x is None:
            return self.natively(len, _plain(x, "__len__"))
        raise Unsupported(f"the length of this {kind_of(x).__name__}")

    def truth(self, x: Any) -> Any:
        x = self.content(x)
        if isinstance(x, Choice):
            return self.each(x, self.truth)
        if isinstance(x, Term):
            return x if x.is_bool else negated(compare("=", x, 0))
        if isinstance(x, Sparse) and x.kind is not Iterator:
            return either(*[condition for condition, _ in x.items])
        if isinstance(x, Sparse | Opaque):
            raise Unsupported(f"the truth of this {x.kind.__name__}")
        return bool(_plain(x, "__bool__", "__len__"))

    def equal(self, a: Any, b: Any, strict: bool = False) -> Any:
        """`a == b`. If strict, the types must agree too, and so must fields that `==` ignores."""
        if (formula_of(a) and formula_of(b)) or any(
            type(x) is Term and x.op == "+" for x in (a, b)
        ):
            a, b = as_number(a), as_number(b)
        if isinstance(a, Choice) or isinstance(b, Choice):
            if all(is_simple(x) for _, x in (*options(a), *options(b))) and not strict:
                pairs = [both(g, h) for g, x in options(a) for h, y in options(b) if x == y]
                return a is b or either(*pairs)
            if a is b and strict:
                return True
            return self.each(a, lambda x: self.each(b, lambda y: self.equal(x, y, strict)))
        one, other = kind_of(a), kind_of(b)
        if strict and (a is b or one is not other):
            return a is b
        if one is other is bool:
            return a is b or either(both(a, b), both(negated(a), negated(b)))
        if one in (int, bool) and other in (int, bool):
            return compare("=", a, b)
        if is_simple(a) and is_simple(b):
            return a == b
        for x in (a, b):
            _plain(x, "__eq__", "__ne__")
            if type(x) in (float, frozenset, object) or kind_of(x) in (Iterator, dict, set):
                raise Unsupported(f"comparing this {kind_of(x).__name__}")
        if Fraction in (one, other):
            if not (isinstance(a, Opaque) and isinstance(b, Opaque) and one is other):
                raise Unsupported("comparing an unknown fraction with a known value")
            (top, bottom), (high, low) = a.known, b.known
            if self.equal(bottom, low) is True:
                return self.equal(top, high)
            times = operator.mul
            return self.equal(self.binary(times, top, low), self.binary(times, high, bottom))
        if one is not other and any(
            issubclass(one, k) and issubclass(other, k) for k in (int, str)
        ):
            raise Unsupported("comparing with a subclass of int or str")
        if one is not other and not (issubclass(one, tuple) and issubclass(other, tuple)):
            return False
        if isinstance(a, Opaque) or isinstance(b, Opaque):
            if any(type(y) is str and x.known not in y for x, y in ((a, b), (b, a))):
                return False
            raise Unsupported(f"comparing an unknown {one.__name__}")
        if fields(one) is not None and hasattr(type(a).__eq__, "__code__"):
            if any(field.eq_key for field in attrs.fields(one)):
                raise Unsupported("a field with its own equality")
            names = [field.name for field in attrs.fields(one) if field.eq or strict]
            return both(*[self.equal(getattr(a, n), getattr(b, n), strict) for n in names])
        return self._equal_items(a, b, strict) if issubclass(one, tuple | list) else a is b

    def _equal_items(self, a: Any, b: Any, strict: bool) -> Any:
        ours, theirs = self.items(a), self.items(b)
        if [g for g, _ in ours] == [g for g, _ in theirs]:
            pairs = zip(ours, theirs, strict=True)
            return both(*[either(negated(g), self.equal(x, y, strict)) for (g, x), (_, y) in pairs])
        if not (ours and theirs):
            return negated(either(*[g for g, _ in (*ours, *theirs)]))
        if all(g is True for g, _ in (*ours, *theirs)):
            return False
        return self.equal(dense(ours), dense(theirs), strict)

    def identical(self, a: Any, b: Any) -> Any:
        if isinstance(a, Choice) or isinstance(b, Choice):
            return self.each(a, lambda x: self.each(b, lambda y: self.identical(x, y)))
        if kind_of(a) is not kind_of(b):
            return False
        if kind_of(a) is bool:
            return self.equal(a, b)
        if not is_simple(a) or type(a) in (int, str, range, Fraction):
            raise Unsupported(f"`is` between two values of type {kind_of(a).__name__}")
        return a is b

    def contains(self, whole: Any, x: Any) -> Any:
        if isinstance(whole, Choice) and any(kind_of(y) in (str, range) for _, y in whole.options):
            return self.each(whole, lambda y: self.contains(y, x))
        if type(whole) is range and whole.step == 1 and isinstance(x, Term):
            return both(compare("<=", whole.start, x), compare("<=", x, whole.stop - 1))
        simple = type(whole) in (tuple, range) and all(map(is_simple, whole))
        if type(whole) in (str, set, frozenset, dict) or (
            simple and is_known(options(x)[0][1]) and all(is_simple(y) for _, y in options(x))
        ):
            return self.each(x, lambda y: self._looked_up(whole, y))
        if kind_of(whole) in (set, dict):
            self.distinct([(True, x)])  # refuses what might not be hashable
        items = self.items(_plain(in_any_order(whole), "__contains__"))
        return either(*[both(g, self.equal(y, x)) for g, y in items])

    def _looked_up(self, whole: Any, x: Any) -> Any:
        if is_known(x):
            return self.natively(operator.contains, whole, x)
        if not isinstance(x, Term) or isinstance(whole, str):
            raise Unsupported(f"looking up an unknown {kind_of(x).__name__}")
        return either(*[self.equal(key, x) for key in sorted(whole, key=repr)])

    def binary(self, op: Any, a: Any, b: Any) -> Any:
        if op is not operator.mul and (
            Term in (type(a), type(b)) or (formula_of(a) and formula_of(b))
        ):
            a, b = as_number(a), as_number(b)
        if isinstance(a, Choice) or isinstance(b, Choice):
            return self.each(a, lambda x: self.each(b, lambda y: self.binary(op, x, y)))
        one, other = kind_of(a), kind_of(b)
        if (is_simple(a) and is_simple(b)) or (one is type and is_known(b)):
            return self.natively(op, a, b)
        if is_number(a) and is_number(b):
            return self._arithmetic(op, a, b)
        if op is operator.add and one is other is str:
            return Opaque(str, "")
        if op is operator.add and one is other and one in (tuple, list):
            joined = sparse([*self.items(a), *self.items(b)])
        elif op is operator.mul and one in (tuple, list) and isinstance(b, int):
            joined = sparse([*self.items(a)] * b)
        else:
            raise Unsupported(f"{op.__name__} of this {one.__name__} and this {other.__name__}")
        return self.new_list(joined) if one is list else joined

    def _arithmetic(self, op: Any, a: Any, b: Any) -> Any:
        if op in _ORDERS:
            return _ORDERS[op](a, b)
        if op in (operator.add, operator.sub):
            return total([(a, 1), (b, op(0, 1))])
        if op in (operator.and_, operator.or_) and kind_of(a) is kind_of(b) is bool:
            return both(a, b) if op is operator.and_ else either(a, b)
        if op is operator.mul:
            a, b = (b, a) if kind_of(a) is bool else (a, b)
            return pick(b, total([(a, 1)]), 0) if kind_of(b) is bool else nonlinear("*", a, b)
        if op in (operator.floordiv, operator.mod) and isinstance(b, int) and b >= 0:
            self.fail_if(b == 0, ZeroDivisionError())
            return nonlinear("div" if op is operator.floordiv else "mod", total([(a, 1)]), int(b))
        raise Unsupported(f"{op.__name__} of these unknown numbers")

    def places(self, index: Any, size: int) -> Any:
        """An index as a choice of known places, counting from the end if it is negative."""
        if not isinstance(index, Term):
            if not isinstance(index, Choice) and not is_simple(index):
                raise Unsupported(f"this {kind_of(index).__name__} as an index")
            if isinstance(index, Choice):
                return self.each(index, lambda x: self.places(x, size))
            return self.natively(operator.getitem, range(size), index)
        found = [
            (either(self.equal(index, place), self.equal(index, place - size)), place)
            for place in range(size)
        ]
        below, above = self.binary(operator.lt, index, -size), self.binary(operator.ge, index, size)
        self.fail_if(not size or either(below, above), IndexError("index out of range"))
        return merged(found)

    def item(self, x: Any, index: Any) -> Any:
        if isinstance(x, Choice):
            return self.each(x, lambda y: self.item(y, index))
        if isinstance(index, slice):
            return self._slice(x, index)
        if type(index) is int and isinstance(xs := self.content(x), tuple | list):
            return self.natively(operator.getitem, _plain(xs, "__getitem__"), index)
        if type(x) is dict:
            self.fail_if(negated(self.contains(x, index)), KeyError())
            return merged([(self.equal(key, index), value) for key, value in x.items()])
        if not issubclass(kind_of(x), tuple | list | str | range):
            raise Unsupported(f"indexing this {kind_of(x).__name__}")
        _plain(x, "__getitem__")
        return self.tuples(x, lambda xs: self.each(self.places(index, len(xs)), xs.__getitem__))

    def _slice(self, x: Any, cut: slice) -> Any:
        def bounded(xs: Any, start: Any, stop: Any) -> Any:
            if Term in (type(start), type(stop)) or not is_known(cut.step):
                raise Unsupported("a slice whose bounds can be any number")
            return self.natively(operator.getitem, xs, slice(start, stop, cut.step))

        def sliced(xs: Any) -> Any:
            return self.each(cut.start, lambda a: self.each(cut.stop, lambda b: bounded(xs, a, b)))

        if type(x) in (str, range):
            return sliced(x)
        if not issubclass(kind_of(_plain(x, "__getitem__")), tuple | list):
            raise Unsupported(f"slicing this {kind_of(x).__name__}")
        y = self.content(x)
        if isinstance(y, Sparse) and cut.step is None and _are_places(cut):
            result = sparse(list(_between(y.items, cut.start or 0, cut.stop)))
        else:
            result = self.tuples(x, sliced)
        return self.new_list(result) if kind_of(x) is list else result

    def change_item(self, x: Any, index: Any, change: Callable[[Any], Any]) -> None:
        condition = self.changing(x)

        def changed(old: tuple[Any, ...]) -> tuple[Any, ...]:
            new = list(old)
            for g, place in options(self.places(index, len(old))):
                for value in self.under(g, change, old[place]):
                    here = both(condition, g)
                    new[place] = merged([(here, value), (negated(here), old[place])])
            return tuple(new)

        self.rewrite(x, True if type(x.content) is tuple else condition, self.tuples(x, changed))

    def rewrite(self, x: Any, condition: Truth, content: Any) -> None:
        """Paths that are elsewhere keep the old content, of which the new may lack some options."""
        x.content = merged([(condition, content), (negated(condition), x.content)])


def _are_places(cut: slice) -> bool:
    return all(end is None or (type(end) is int and end >= 0) for end in (cut.start, cut.stop))


def _between(items: Guarded, start: int, stop: int | None) -> Iterator[tuple[Truth, Any]]:
    place: Number = 0
    for condition, x in items:
        early = stop is None or compare("<=", place, stop - 1)
        yield both(condition, not start or compare("<=", start, place), early), x
        place = total([(place, 1), (condition, 1)])

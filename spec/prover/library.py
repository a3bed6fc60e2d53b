"""The built-in functions and methods that are modelled."""

import operator
import typing
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import reduce
from itertools import chain
from typing import Any

from spec.prover.operations import Operations, in_any_order, is_number
from spec.prover.paths import Ended
from spec.prover.terms import Term, Truth, both, either, negated, pick, total
from spec.prover.values import (
    SOURCES,
    Choice,
    Guarded,
    List,
    Opaque,
    Sparse,
    Unsupported,
    as_number,
    fields,
    first,
    is_known,
    is_simple,
    kind_of,
    merged,
    options,
    remember,
    sparse,
)

# These give the same result every time and change nothing, so known arguments go to CPython.
_PURE = (int, str, range, repr, operator.index, typing.get_args)
_READS_DICT = ("items", "keys", "values")
_REQUIRED = object()
_SMALL = range(-1, 10)


class Library(Operations):
    """Each `builtin_` or `method_` stands for the function or method of that name."""

    call: Callable[..., Any]
    keys: dict[int, Any]

    def known_call(self, function: Any, *args: Any, **keywords: Any) -> Any:
        if any(isinstance(arg, Choice) for arg in args):
            return self.every_way(args, lambda *xs: self.known_call(function, *xs, **keywords))
        if function is range and any(isinstance(arg, Term) for arg in args):
            return self.known_call(range, *map(self._small, args))
        if function in (int, operator.index) and len(args) == 1 and kind_of(args[0]) is int:
            return args[0]
        if function is int and len(args) == 1 and kind_of(args[0]) is bool:
            return total([(args[0], 1)])
        args = tuple(sparse(self.items(x)) if isinstance(x, List | Sparse) else x for x in args)
        if not all(map(is_known, (*args, *keywords.values()))):
            raise Unsupported(f"{function.__name__} of an unknown value")
        result = self.natively(function, *args, **keywords)
        return self.new_list(tuple(result)) if type(result) is list else result

    def _small(self, x: Any) -> Any:
        """A number as a choice of known ones."""
        if not isinstance(x, Term):
            return x
        ways = [(self.equal(x, n), n) for n in _SMALL]
        self.fail_if(negated(either(*[g for g, _ in ways])), Unsupported("a range of any length"))
        return merged(ways)

    def builtin(self, function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
        if function in _PURE and not any(isinstance(x, List | Sparse) for x in args):
            return self.known_call(function, *args, **keywords)
        name = getattr(function, "__name__", type(function).__name__)
        model = getattr(self, f"builtin_{name.strip('_').lower()}", None)
        if model is None or not _is_standard(function):
            raise Unsupported(f"a call of {name}")
        return _modelled(model, args, keywords)

    def method(self, x: Any, name: str, args: list[Any], keywords: dict[str, Any]) -> Any:
        if type(x) is str and name not in ("format", "format_map"):
            return self.known_call(getattr(x, name), *args, **keywords)
        if type(x) is dict and name == "get" and len(args) in (1, 2) and not keywords:
            key, default = [*args, None][:2]
            self.contains(x, key)  # raises what looking it up would
            return first([*[(self.equal(own, key), y) for own, y in x.items()], (True, default)])
        if type(x) is dict and name in _READS_DICT:
            result = self.known_call(getattr(x, name), *args, **keywords)
            return self.iterator(lambda: self.items(tuple(result)))
        if isinstance(x, Sparse) and x.kind is dict and name == "items":
            return self.iterator(lambda: x.items)
        model = getattr(self, f"method_{name}", None)
        if model is None or not issubclass(kind_of(x), tuple | list):
            raise Unsupported(f"{kind_of(x).__name__}.{name}")
        return _modelled(model, [x, *args], keywords)

    def builtin_len(self, x: Any) -> Any:
        return self.length(x)

    def builtin_bool(self, x: Any = False) -> Any:
        return self.truth(x)

    def builtin_type(self, x: Any) -> Any:
        return self.each(x, kind_of)

    def builtin_isinstance(self, x: Any, kinds: Any) -> Any:
        if any(kind_of(y) is Iterator for _, y in options(x)) or not is_known(kinds):
            raise Unsupported("isinstance of an iterator, or with an unknown class")
        return self.each(x, lambda y: self.natively(issubclass, kind_of(y), kinds))

    def builtin_tuple(self, x: Any = ()) -> Any:
        if isinstance(x, Choice | List):
            x = self.content(x)
        if all(kind_of(y) is tuple and not isinstance(y, Opaque) for _, y in options(x)):
            return x
        return self.each(x, lambda y: sparse(self.items(y)))

    def builtin_list(self, x: Any = ()) -> Any:
        return self.new_list(self.builtin_tuple(x))

    def _tested(self, xs: Any, test: Callable[[Any], Any]) -> list[tuple[Truth, Any]]:
        return [(g, y) for g, x in self.items(xs) for y in self.under(g, test, x)]

    def builtin_any(self, xs: Any) -> Any:
        return either(*[both(g, x) for g, x in self._tested(in_any_order(xs), self.truth)])

    def builtin_all(self, xs: Any) -> Any:
        return both(*[either(negated(g), x) for g, x in self._tested(in_any_order(xs), self.truth)])

    def builtin_sum(self, xs: Any, start: Any = 0) -> Any:
        terms = self._tested(in_any_order(xs), lambda x: self.binary(operator.add, 0, x))
        if not is_number(start):
            raise Unsupported("a sum of anything but numbers")
        parts = [pick(g, as_number(x), 0) for g, x in terms]
        return total([(x, 1) for x in (as_number(self.binary(operator.add, 0, start)), *parts)])

    def _keyed(self, xs: tuple[Any, ...], key: Any) -> list[Any]:
        return [(x if key is None else self.call(key, [x], {}), x) for x in xs]

    def _extreme(self, beats: Any, args: tuple[Any, ...], default: Any, key: Any) -> Any:
        def better(best: Any, x: Any) -> Any:
            wins = self.binary(beats, x[0], best[0])
            return [first([(wins, new), (True, old)]) for new, old in zip(x, best, strict=True)]

        def of(xs: tuple[Any, ...]) -> Any:
            self.fail_if(not xs and default is _REQUIRED, ValueError("an empty sequence"))
            return reduce(better, self._keyed(xs, key))[1] if xs else default

        given = args[0] if len(args) == 1 else args
        return self.tuples(in_any_order(given) if key is None else given, of)

    def builtin_min(self, *args: Any, default: Any = _REQUIRED, key: Any = None) -> Any:
        return self._extreme(operator.lt, args, default, key)

    def builtin_max(self, *args: Any, default: Any = _REQUIRED, key: Any = None) -> Any:
        return self._extreme(operator.gt, args, default, key)

    def builtin_abs(self, x: Any) -> Any:
        return self.builtin_max(self.binary(operator.add, 0, x), self.binary(operator.sub, 0, x))

    def builtin_divmod(self, a: Any, b: Any) -> Any:
        return self.binary(operator.floordiv, a, b), self.binary(operator.mod, a, b)

    def builtin_sorted(self, xs: Any) -> Any:
        def by_exchange(given: tuple[Any, ...]) -> tuple[Any, ...]:
            ys = list(given)
            for place in [place for end in range(len(ys)) for place in range(end, 0, -1)]:
                low, high = ys[place - 1 : place + 1]
                swap = self.binary(operator.lt, high, low)
                ys[place - 1] = first([(swap, high), (True, low)])
                ys[place] = first([(swap, low), (True, high)])
            return tuple(ys)

        def in_order(ys: Any) -> Any:
            if all(type(y) is int for _, y in self.items(ys)):
                return sparse(sorted(self.items(ys), key=lambda item: item[1]))
            return self.tuples(ys, by_exchange)

        given = self.builtin_tuple(in_any_order(xs))
        return self.new_list(remember(self.each(given, in_order), [(True, [given])]))

    def builtin_enumerate(self, xs: Any, start: Any = 0) -> Any:
        def numbered(ys: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple([(self.binary(operator.add, start, n), y) for n, y in enumerate(ys)])

        return self.iterator(lambda: self.items(self.tuples(xs, numbered)))

    def builtin_zip(self, *given: Any, strict: bool = False) -> Any:
        def zipped(*columns: Any) -> Any:
            if len(columns) == len(given):
                return self.natively(
                    lambda: tuple(zip(*columns, strict=self.truth(strict) is True))
                )
            return self.tuples(given[len(columns)], lambda xs: zipped(*columns, xs))

        if not is_simple(strict):
            raise Unsupported("zip with an unknown `strict`")
        return self.iterator(lambda: self.items(zipped()))

    def builtin_reversed(self, xs: Any) -> Any:
        if not all(issubclass(kind_of(x), tuple | list | range | str) for _, x in options(xs)):
            raise Unsupported("reversing what is no sequence")
        return self.iterator(lambda: self.items(xs)[::-1])

    def builtin_map(self, function: Any, xs: Any, *more: Any) -> Any:
        def mapped(x: Any) -> Any:
            return self.tuples(x if more else (x,), lambda ys: self.call(function, list(ys), {}))

        given = self.builtin_zip(xs, *more) if more else xs
        return self.iterator(lambda: self._tested(given, mapped))

    def builtin_filter(self, function: Any, xs: Any) -> Any:
        def tested(x: Any) -> Any:
            return self.truth(x if function is None else self.call(function, [x], {})), x

        return self.iterator(lambda: [(both(g, h), x) for g, (h, x) in self._tested(xs, tested)])

    def builtin_chain(self, *given: Any) -> Any:
        return self.builtin_from_iterable(given)

    def builtin_from_iterable(self, given: Any) -> Any:
        return self.iterator(
            lambda: [(both(g, h), x) for g, xs in self._tested(given, self.items) for h, x in xs]
        )

    def builtin_set(self, xs: Any = ()) -> Any:
        return Sparse(set, self.distinct(self.items(in_any_order(xs))))

    def builtin_fromkeys(self, xs: Any) -> Any:
        return Sparse(dict, [(g, (x, None)) for g, x in self.distinct(self.items(xs))])

    def builtin_next(self, xs: Any, default: Any = _REQUIRED) -> Any:
        if kind_of(xs) is not Iterator:
            raise Unsupported("next of anything but a fresh iterator")
        items = self.items(xs)
        if default is _REQUIRED:
            self.fail_if(negated(either(*[g for g, _ in items])), StopIteration())
        return first(items if default is _REQUIRED else [*items, (True, default)])

    def builtin_fraction(self, top: Any, bottom: Any) -> Any:
        if not (is_number(top) and is_number(bottom)):
            raise Unsupported("a fraction of anything but integers")
        self.fail_if(self.equal(bottom, 0), ZeroDivisionError())
        return Opaque(Fraction, (top, bottom))

    def builtin_new(self, kind: Any) -> Any:
        if not isinstance(kind, type) or not fields(kind) or overrides(kind, "__new__"):
            raise Unsupported("making anything but an attrs instance without its fields")
        self.frame.unfinished.append((object.__new__(kind), both(*self.frame.conditions())))
        return self.frame.unfinished[-1][0]

    def builtin_setattr(self, x: Any, name: Any, value: Any) -> None:
        here, names = both(*self.frame.conditions()), fields(type(x)) or ()
        fresh = any(x is new and here is where for new, where in self.frame.unfinished)
        is_unset = name in names and not hasattr(x, name)
        if not (fresh and (is_unset or (name == "__class__" and isinstance(value, type)))):
            raise Unsupported("setting anything but an unset field of an object just made")
        self.keys.pop(id(x), None)
        self.natively(object.__setattr__, x, name, value)

    def set_attribute(self, x: Any, name: str, value: Any) -> None:
        if overrides(type(x), "__setattr__"):
            raise Unsupported(f"setting an attribute of this {kind_of(x).__name__}")
        self.builtin_setattr(x, name, value)

    def method_count(self, xs: Any, x: Any) -> Any:
        return self._count(self.content(xs), x)

    def _count(self, xs: Any, x: Any) -> Any:
        if id(xs) in SOURCES or isinstance(xs, Choice):
            ways = SOURCES[id(xs)][1] if id(xs) in SOURCES else [(g, [y]) for g, y in xs.options]
            counts = [(g, n) for g, pieces in ways for n in self.under(g, self._counts, pieces, x)]
            if not counts:
                raise Ended
            return reduce(lambda rest, one: pick(one[0], one[1], rest), counts[:-1], counts[-1][1])
        items = [] if xs is None else self.items(xs)  # an option that is ruled out by now
        return total([(both(g, self.equal(y, x)), 1) for g, y in items])

    def _counts(self, pieces: list[Any], x: Any) -> Any:
        return total([(self._count(ys, x), 1) for ys in pieces])

    def method_index(self, xs: Any, x: Any) -> Any:
        def found(ys: tuple[Any, ...]) -> Any:
            if all(map(is_simple, ys)) and all(is_simple(y) for _, y in options(x)):
                return self.each(x, lambda y: self.natively(ys.index, y))
            places = [(self.equal(y, x), place) for place, y in enumerate(ys)]
            self.fail_if(negated(either(*[g for g, _ in places])), ValueError("not in sequence"))
            return first(places)

        return self.tuples(xs, found)

    def method_append(self, xs: Any, x: Any) -> None:
        self._add(xs, [(True, x)])

    def method_extend(self, xs: Any, more: Any) -> None:
        self._add(xs, self.items(more))

    def _add(self, xs: Any, more: Guarded) -> None:
        condition = self.changing(xs)
        xs.content = sparse([*self.items(xs), *[(both(condition, g), x) for g, x in more]])

    def method_copy(self, xs: Any) -> Any:
        return self.builtin_list(xs)

    def method_sort(self, xs: Any) -> None:
        self.rewrite(xs, self.changing(xs), self.builtin_sorted(xs).content)

    def method_remove(self, xs: Any, x: Any) -> None:
        self.method_pop(xs, self.method_index(xs, x))

    def method_pop(self, xs: Any, index: Any = -1) -> Any:
        condition, item = self.changing(xs), self.item(xs, index)
        place = self.tuples(xs, lambda ys: self.places(index, len(ys)))
        numbered = self.items(self.tuples(xs, lambda ys: tuple(enumerate(ys))))
        kept = [(both(g, negated(self.equal(n, place))), y) for g, (n, y) in numbered]
        self.rewrite(xs, condition, sparse(kept))
        return item


def overrides(kind: type, method: str) -> bool:
    return getattr(kind, method) is not getattr(object, method)


def _is_standard(function: Any) -> bool:
    special = (Fraction, object.__new__, object.__setattr__, dict.fromkeys, chain)
    is_builtin = getattr(function, "__module__", "") == "builtins" and function is not setattr
    return function in (*special, chain.from_iterable) or is_builtin


def _modelled(model: Callable[..., Any], args: list[Any], keywords: dict[str, Any]) -> Any:
    try:
        return model(*args, **keywords)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        raise Unsupported(f"these arguments to {model.__name__.partition('_')[2]}") from None

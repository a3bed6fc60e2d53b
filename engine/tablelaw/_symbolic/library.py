"""Models of the built-in functions and methods. A call that fits no signature here is refused."""

import operator
from abc import ABCMeta
from collections.abc import Callable
from enum import EnumType
from fractions import Fraction
from functools import partial
from types import UnionType
from typing import Any

from .allowed import METHODS, Unsupported
from .comparing import contains, count_of, equal, is_number, ordered, truth, wherever
from .flow import Way, each, every_way, fail_if, natively, note, repeatedly, streamed
from .iterating import SETS, runs_of, stopping, unrolled
from .merging import as_number, first, merged
from .operators import as_set, distinct, looked_up, operate, spans
from .terms import (
    Number,
    Term,
    Truth,
    any_of,
    both,
    bounds,
    compare,
    either,
    greatest,
    least,
    less,
    negated,
    plus,
    total,
)
from .values import (
    SOME_TEXT,
    Atom,
    Choice,
    Items,
    Opaque,
    Runs,
    Seq,
    Stream,
    dense,
    is_known,
    is_there,
    is_truth,
    kind_of,
    lowered,
    of_length,
    options,
    record,
    sequence,
    times,
)

_MISSING: Any = object()
_LONGEST_UNKNOWN_RANGE = 100
_TOO_LONG_TO_PRINT = 10**600


def _number(x: Any) -> Number:
    if type(x) is Choice:
        return as_number(each(x, _number))  # type: ignore[no-any-return]
    if not is_number(x):
        raise Unsupported(f"{kind_of(x).__name__} in place of an integer")
    return x  # type: ignore[no-any-return]


def _yielding(runs: Runs) -> Stream:
    def run() -> None:
        for one in runs:
            note(Way.YIELD, one)

    return streamed(run)


def _len(x: Any, /) -> Any:
    if type(x) is Choice:
        return each(x, _len)
    if type(x) in (Seq, Opaque) and x.length is not None:
        return x.length
    if type(x) not in (str, range):
        raise Unsupported(f"the length of {kind_of(x).__name__}")
    return natively(len, x)


def _copy(kind: type, iterable: Any = "", /) -> Any:
    if type(iterable) is Choice:
        return each(iterable, partial(_copy, kind))
    made = sequence(kind, runs_of(iterable))
    return of_length(made, iterable.length) if type(iterable) is Seq else made


def _set(kind: type, iterable: Any = "", /) -> Any:
    return as_set([*runs_of(iterable, in_any_order=True)], kind)


def _from_keys(iterable: Any, /) -> Any:
    keys = distinct([*runs_of(iterable)])
    return sequence(dict, [(there, dense(tuple, (key, None))) for there, key in keys])


def _sum(iterable: Any, /, start: Any = 0) -> Number:
    runs = [*runs_of(iterable, in_any_order=True)]
    if any([kind_of(x) is not int for _, x in options(start)]):
        raise Unsupported("a sum that starts with anything but an integer")
    numbers = [(count, x) for count, item in runs for x in repeatedly(count, _number, item)]
    return total([(_number(start), 1), *[(times(count, x), 1) for count, x in numbers]])


def _extreme(is_least: bool, /, *args: Any, key: Any = None, default: Any = _MISSING) -> Any:
    if not args or (args[1:] and default is not _MISSING):
        raise Unsupported("this call of min or max")
    runs = [(True, x) for x in args] if args[1:] else runs_of(args[0], in_any_order=key is None)
    is_unordered = not args[1:] and any([kind_of(x) in SETS for _, x in options(args[0])])
    found: Truth = False
    best = best_rank = None
    for count, x in runs:
        if is_unordered and not {kind_of(y) for _, y in options(x)} <= {int, str}:
            raise Unsupported("the least or greatest in a set of anything but integers or text")
        for rank in repeatedly(count, key or (lambda x: x), x):
            there = is_there(count)
            if not is_truth(count):
                ordered(operator.lt, rank, rank)  # CPython compares equal items too
            if found is False:
                best, best_rank = x, rank
            elif key is None and {kind_of(y) for z in (x, best) for _, y in options(z)} == {int}:
                better = (least if is_least else greatest)(_number(x), _number(best))
                best = best_rank = first([(negated(there), best), (found, better), (True, x)])
            else:
                beats = ordered(operator.lt if is_least else operator.gt, rank, best_rank)
                wins = both(there, either(negated(found), beats))
                best = first([(wins, x), (True, best)])
                best_rank = first([(wins, rank), (True, best_rank)])
            found = either(found, there)
    if default is _MISSING:
        fail_if(negated(found), ValueError)
        return best
    return first([(found, best), (True, default)])


def _sorted(iterable: Any, /, *, key: Any = None, reverse: Any = False) -> Any:
    if type(reverse) is not bool:
        raise Unsupported("sorting in a direction that is not known")
    items = Seq(tuple, (*runs_of(iterable, in_any_order=key is None),))
    runs, rank = items.spread, key or (lambda x: x)
    ranked = [(r, n, x) for n, x in runs for r in repeatedly(n, rank, x)]
    kinds = {kind_of(r) for r, _, _ in ranked}
    if not (kinds <= {int} or kinds <= {str}):
        raise Unsupported("sorting by anything but integers or text")
    if all([is_known(r) for r, _, _ in ranked]):
        ranked.sort(key=operator.itemgetter(0), reverse=reverse)
        made = sequence(list, Seq(list, tuple([(n, x) for _, n, x in ranked])).spread)
        is_whole = type(iterable) is Seq and items.keeps_its_length and len(ranked) == len(runs)
        return of_length(made, iterable.length) if is_whole else made
    if key or kinds != {int} or not all([count is True for count, _ in runs]):
        raise Unsupported("sorting an unknown number of unknown values")
    numbers = [x for _, x in runs]
    for end in range(len(numbers)):
        for place in reversed(range(end)):
            pair = numbers[place : place + 2]
            numbers[place : place + 2] = least(*pair), greatest(*pair)
    return dense(list, numbers[::-1] if reverse else numbers)


def _next(iterator: Any, default: Any = _MISSING, /) -> Any:
    if type(iterator) is not Stream:
        raise Unsupported("`next` of something that is no iterator")
    items = [(is_there(count), x) for count, x in runs_of(iterator)]
    if default is _MISSING:
        fail_if(negated(any_of([there for there, _ in items])), Unsupported("`next` of no items"))
    return first([*items, (True, items[-1][1] if default is _MISSING else default)])


def _enumerate(iterable: Any, /, start: Any = 0) -> Stream:
    start = _number(start)

    def numbered(one: Any) -> Any:
        items = unrolled([*runs_of(one)])
        numbers = [plus(begin, start) for begin, _ in spans(items)]
        pairs = zip(numbers, items, strict=True)
        return sequence(Items, [(there, dense(tuple, (n, x))) for n, (there, x) in pairs])

    return _yielding(_of_each_option([iterable], numbered))


def _zip(*iterables: Any, strict: Any = False) -> Stream:
    def zipped(*given: Any) -> Any:
        columns = [Seq(tuple, (*runs_of(x),)) for x in given]
        if not all([column.is_dense for column in columns]) or type(strict) is not bool:
            raise Unsupported("`zip` of sequences of unknown length")
        if strict and len({len(column.items) for column in columns}) > 1:
            raise Unsupported("a strict `zip` of unequal lengths")
        rows = zip(*[column.items for column in columns], strict=False)
        return dense(Items, [dense(tuple, row) for row in rows])

    return _yielding(_of_each_option(iterables, zipped))


def _of_each_option(values: Any, run: Callable[..., Any]) -> Runs:
    return every_way(values, run).runs  # type: ignore[no-any-return]


def _map(function: Any, iterable: Any, /) -> Stream:
    def run() -> None:
        for count, x in runs:
            for y in repeatedly(count, function, x):
                note(Way.YIELD, (count, y))

    runs = [*runs_of(iterable)]
    return streamed(run)


def _reversed(x: Any, /) -> Stream:
    if not all([kind_of(y) in (tuple, list, str, range) for _, y in options(x)]):
        raise Unsupported("`reversed` of something that is no sequence")
    return _yielding([*runs_of(x)][::-1])


def _range(*args: Any) -> Any:
    if not any([type(x) is Term for x in args]):
        return natively(range, *map(_number, args))
    if len(args) > 2 or type(start := args[0] if args[1:] else 0) is not int:
        raise Unsupported("a range with an unknown start or step")
    count = plus(_number(args[-1]), start, -1)
    most = int(min(bounds(count)[1], _LONGEST_UNKNOWN_RANGE))
    fail_if(less(most, count), Unsupported(f"a range of unknown length above {most}"))
    return sequence(Items, [(less(done, count), start + done) for done in range(most)])


def _int(x: Any, /) -> Any:
    return natively(int, x) if type(x) is str else plus(_number(x), 0)


def _index(x: Any, /) -> Any:
    if not isinstance(x, Opaque | Atom):
        fail_if(not is_number(x), TypeError)
    return plus(_number(x), 0)


def _abs(x: Any, /) -> Number:
    return greatest(_number(x), plus(0, _number(x), -1))


def _divmod(a: Any, b: Any, /) -> Any:
    return dense(tuple, [operate(op, a, b) for op in (operator.floordiv, operator.mod)])


def text_of(x: Any, /) -> Any:
    """What `str` and a plain f-string give."""
    if kind_of(x) is str:
        return x
    if x is None or is_truth(x):
        return str(x) if is_known(x) else merged([(x, "True"), (negated(x), "False")])
    if kind_of(x) is not int:
        raise Unsupported(f"the text of {kind_of(x).__name__}")
    fail_if(less(_TOO_LONG_TO_PRINT, _abs(x)), Unsupported("the text of a huge number"))
    return SOME_TEXT if type(x) is Term else str(x)


def _type(x: Any, /) -> type:
    if isinstance(x, Atom) or kind_of(x) is Items:
        raise Unsupported("the type of an iterator, a method or a view")
    return kind_of(x)


def _classes(kinds: Any) -> list[type]:
    is_abstract = type(kinds) is ABCMeta and kinds.__module__ == "collections.abc"
    if type(kinds) in (type, EnumType) or kinds is Fraction or is_abstract:
        return [kinds]
    if type(kinds) is UnionType:
        return [kind for part in kinds.__args__ for kind in _classes(part)]
    if type(kinds) is Seq and kinds.kind is tuple and kinds.is_dense:
        return [kind for part in kinds.items for kind in _classes(part)]
    raise Unsupported("`isinstance` with anything but plain classes")


def is_instance(x: Any, kinds: Any, /) -> Truth:
    classes = tuple(_classes(kinds))
    if type(x) is Choice:
        return wherever(x, lambda y: issubclass(_type(y), classes))
    return issubclass(_type(x), classes)


def _fraction(top: Any, bottom: Any = 1, /) -> Any:
    fail_if(compare("<=", _number(bottom), 0), Unsupported("a denominator below 1"))
    return record(Fraction, {"top": _int(_number(top)), "bottom": _int(_number(bottom))})


def _all(iterable: Any, /) -> Truth:
    return negated(stopping(iterable, lambda x: negated(truth(x)), kind_of(iterable) in SETS))


def _any(iterable: Any, /) -> Truth:
    return stopping(iterable, truth, kind_of(iterable) in SETS)


def _by_option(model: Callable[..., Any]) -> Callable[..., Any]:
    return lambda x, /: each(x, model)


MODELS: dict[Any, Callable[..., Any]] = {
    abs: _abs,
    all: _all,
    any: _any,
    bool: lambda x=False, /: truth(x),
    dict: lambda: dense(dict, []),
    dict.fromkeys: _from_keys,
    divmod: _divmod,
    enumerate: _enumerate,
    Fraction: _fraction,
    frozenset: partial(_set, frozenset),
    int: _by_option(_int),
    isinstance: is_instance,
    iter: lambda iterable, /: _yielding([*runs_of(iterable)]),
    len: _len,
    list: partial(_copy, list),
    map: _map,
    max: partial(_extreme, False),
    min: partial(_extreme, True),
    next: _next,
    operator.index: _by_option(_index),
    range: lambda *args: every_way(args, _range),
    reversed: _reversed,
    set: partial(_set, set),
    sorted: _sorted,
    str: _by_option(text_of),
    sum: _sum,
    tuple: partial(_copy, tuple),
    type: _by_option(_type),
    zip: _zip,
}


def method_result(owner: Any, name: str, *args: Any) -> Any:
    """A method of a tuple, list, set, dict or str."""
    kind = kind_of(owner)
    assert name in METHODS[kind]
    if type(owner) is str and name == "join" and len(args) == 1:
        return _joined(owner, [*runs_of(args[0])])
    if type(owner) is str:
        return every_way(args, partial(_method_of_text, owner, name))
    match name, args:
        case "count", [item]:
            return each(item, partial(count_of, owner)) if kind is str else count_of(owner, item)
        case "index", [item] if kind is not str and type(owner) is Seq:
            matches = [both(is_there(count), equal(x, item)) for count, x in owner.runs]
            fail_if(negated(any_of(matches)), ValueError)
            starts = [start for start, _ in spans(owner.runs)]
            return first([*zip(matches, starts, strict=True)])
        case "get", [key, *default] if len(default) < 2:
            return first([looked_up(owner, key), (True, default[0] if default else None)])
        case "isdisjoint", [other]:
            return negated(stopping(other, partial(contains, owner), kind_of(other) in SETS))
        case "issubset", [other]:
            return ordered(operator.le, owner, _set(set, other))
        case "items", []:
            return sequence(Items, owner.runs)
        case "keys" | "values", []:
            return sequence(Items, [(n, pair.items[name == "values"]) for n, pair in owner.runs])
    raise Unsupported(f"this call of {kind.__name__}.{name}")


def _method_of_text(text: str, name: str, *args: Any) -> Any:
    if not all(map(is_known, args)):
        raise Unsupported(f"str.{name} of an unknown value")
    result = natively(getattr(text, name), *map(lowered, args))
    return dense(type(result), result) if type(result) in (list, tuple) else result


def _joined(between: str, runs: Runs) -> Any:
    if any([kind_of(y) is not str for _, x in runs for _, y in options(x)]):
        raise Unsupported("joining anything but text")
    if all([count is True and type(x) is str for count, x in runs]):
        return between.join([x for _, x in runs])
    is_letter = [type(y) is str and len(y) == 1 for _, x in runs for _, y in options(x)]
    return sequence(str, runs) if not between and all(is_letter) else SOME_TEXT

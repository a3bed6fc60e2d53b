"""Arithmetic, and joining, repeating, indexing and slicing sequences."""

import operator
from functools import partial
from typing import Any

from .allowed import Unsupported
from .comparing import contains, equal, hashable, is_number
from .flow import cached, each, every_way, fail_if, natively
from .iterating import LONGEST_RANGE, SETS, runs_of, unrolled
from .merging import as_number, first, merged
from .terms import (
    Number,
    Term,
    Truth,
    any_of,
    both,
    compare,
    divided,
    either,
    greatest,
    least,
    less,
    negated,
    pick,
    plus,
    product,
    total,
)
from .values import (
    SOME_TEXT,
    Choice,
    Runs,
    Seq,
    dense,
    is_enumerable,
    is_known,
    is_there,
    is_truth,
    kind_of,
    lifted,
    lowered,
    of_length,
    options,
    sequence,
    times,
)

_FEW_PAIRS = 64  # so many pairs of known numbers are worked out one by one
_ORDERED = (tuple, list, str)


def operate(op: Any, a: Any, b: Any) -> Any:
    if type(a) is not Choice and type(b) is not Choice:
        return _operate(op, a, b)
    if op is operator.mul and type(a) is Seq and len(a.runs) == 1 and type(as_number(b)) is Term:
        return _operate(op, a, as_number(b))
    are_known = all([is_known(x) or is_enumerable(x) for x in (a, b)])
    if not are_known or len(options(a)) * len(options(b)) > _FEW_PAIRS:
        is_arithmetic = op in (operator.add, operator.sub, operator.floordiv, operator.mod)
        a = as_number(a) if is_arithmetic else a
        b = as_number(b) if op in (operator.add, operator.sub) else b
    return cached(_for_each_option, op, a, b)


def _for_each_option(op: Any, a: Any, b: Any) -> Any:
    return every_way([a, b], partial(_operate, op))


def _operate(op: Any, a: Any, b: Any) -> Any:
    if is_number(a) and is_number(b):
        return _arithmetic(op, a, b)
    ours, theirs = kind_of(a), kind_of(b)
    if op is operator.add and ours is theirs and ours in _ORDERED:
        if a is SOME_TEXT or b is SOME_TEXT:
            return SOME_TEXT
        made = sequence(ours, [*runs_of(a), *runs_of(b)])
        return of_length(made, plus(a.length, b.length)) if type(a) is type(b) is Seq else made
    if op is operator.mul and (is_number(a) or is_number(b)):
        return _repeated(b, a) if is_number(a) else _repeated(a, b)
    if ours in SETS and theirs in SETS and op in (operator.or_, operator.and_, operator.sub):
        return _combined(op, a, b)
    if op is operator.or_ and is_known(a) and is_known(b) and Seq not in (type(a), type(b)):
        return lifted(natively(op, lowered(a), lowered(b)))  # a union of classes
    raise Unsupported(f"`{op.__name__}` of {ours.__name__} and {theirs.__name__}")


def _arithmetic(op: Any, a: Any, b: Any) -> Any:
    if type(a) is not Term and type(b) is not Term:
        return lifted(natively(op, a, b))
    if op in (operator.add, operator.sub):
        return plus(a, b, 1 if op is operator.add else -1)
    if op is operator.mul:
        return product(a, b)
    if op in (operator.floordiv, operator.mod) and isinstance(b, int) and b > 0:
        return divided("div" if op is operator.floordiv else "mod", a, int(b))
    if op in (operator.or_, operator.and_) and is_truth(a) and is_truth(b):
        return either(a, b) if op is operator.or_ else both(a, b)
    raise Unsupported(f"`{op.__name__}` of unknown numbers")


def _repeated(whole: Any, count: Any) -> Any:
    if kind_of(whole) not in _ORDERED:
        raise Unsupported(f"`mul` of {kind_of(whole).__name__} and a number")
    if is_truth(count):
        return merged([(count, whole), (negated(count), dense(kind_of(whole), []))])
    runs = [*runs_of(whole)]
    if type(count) is Term and len(runs) == 1:
        return sequence(kind_of(whole), [(times(runs[0][0], greatest(count, 0)), runs[0][1])])
    if type(count) is not Term and abs(count) > LONGEST_RANGE:
        raise Unsupported("a sequence that is repeated very often")
    rounds = unrolled([(count, None)]) if type(count) is Term else [(True, None)] * count
    return sequence(kind_of(whole), [(times(there, n), x) for there, _ in rounds for n, x in runs])


def _combined(op: Any, a: Seq, b: Seq) -> Any:
    if op is operator.or_:
        return as_set([*a.runs, *b.runs], a.kind)
    if op is operator.and_ and any(
        [kind_of(y) is not str for x in a.items + b.items for _, y in options(x)]
    ):
        raise Unsupported("`&` of sets of anything but text")  # True and 1 could swap
    is_kept = (lambda x: x) if op is operator.and_ else negated
    return sequence(a.kind, [(times(n, is_kept(contains(b, x))), x) for n, x in a.runs])


def distinct(runs: Runs) -> Runs:
    """The first of each group of equal items."""
    found: list[tuple[Truth, Any]] = []
    known: dict[Any, Truth] = {}
    unknown: list[tuple[Truth, Any]] = []
    for count, x in Seq(tuple, tuple(runs)).spread:
        hashable(x)
        there = is_there(count)
        earlier = [both(h, equal(x, y)) for h, y in (unknown if is_known(x) else found)]
        if is_known(x):
            earlier.append(known.get(key := lowered(x), False))
            known[key] = either(earlier[-1], there)
        else:
            unknown.append((there, x))
        found.append((both(there, negated(any_of(earlier))), x))
    return found


def as_set(runs: Runs, kind: type = set) -> Any:
    tally = Seq(tuple, tuple(runs)).tally
    if tally is None:
        return sequence(kind, distinct(runs))
    return sequence(kind, [(is_there(count), name) for name, count in tally.items()])


def looked_up(table: Seq, key: Any) -> tuple[Truth, Any]:
    """Whether the dict has the key, and if so its value."""
    hashable(key)
    values = [(both(is_there(n), equal(x.items[0], key)), x.items[1]) for n, x in table.runs]
    return any_of([condition for condition, _ in values]), merged(values)


def item_at(whole: Any, index: Any) -> Any:
    if type(whole) is Seq and type(index) is int and whole.is_dense and whole.kind in _ORDERED:
        return natively(operator.getitem, whole.items, index)
    return cached(_for_each_whole, whole, index)


def _for_each_whole(whole: Any, index: Any) -> Any:
    return each(whole, lambda x: _item_at(x, index))


def _item_at(whole: Any, index: Any) -> Any:
    if type(whole) is Seq and whole.kind is dict:
        is_found, value = looked_up(whole, index)
        fail_if(negated(is_found), KeyError)
        return value
    if type(index) is Choice:
        return each(index, partial(item_at, whole))
    if kind_of(whole) not in (*_ORDERED, range) or not is_number(index):
        raise Unsupported(f"indexing {kind_of(whole).__name__} with {kind_of(index).__name__}")
    items = Seq(tuple, (*runs_of(whole),))
    if items.is_dense:
        return merged(zip(places(len(items.items), index), items.items, strict=True))
    runs, steps = items.runs, pick(less(index, 0), plus(items.length, index), index)
    if type(index) is int and index < 0:
        runs, steps = runs[::-1], -1 - index
    fail_if(either(less(steps, 0), compare("<=", items.length, steps)), IndexError)
    if type(steps) is int and steps == 0:
        return first([(is_there(count), x) for count, x in runs])
    return first(
        [(less(steps, end), x) for (_, end), (_, x) in zip(spans(runs), runs, strict=True)]
    )


def places(length: int, index: Any) -> list[Truth]:
    """For each place, that the index means it."""
    found = [either(equal(index, n), equal(index, n - length)) for n in range(length)]
    fail_if(negated(any_of(found)), IndexError)
    return found


def spans(runs: Runs) -> list[tuple[Number, Number]]:
    """Where each run starts and ends."""
    found: list[tuple[Number, Number]] = []
    for count, _ in runs:
        start = found[-1][1] if found else 0
        found.append((start, plus(start, count)))
    return found


def sliced(whole: Any, start: Any, stop: Any, step: Any) -> Any:
    if kind_of(whole) not in _ORDERED or not all(
        [x is None or is_number(x) for x in (start, stop)]
    ):
        raise Unsupported(f"this slice of {kind_of(whole).__name__}")
    items = Seq(tuple, (*runs_of(whole),))
    if items.is_dense and all(map(is_known, (start, stop, step))):
        part = natively(operator.getitem, items.items, slice(start, stop, lowered(step)))
        return dense(kind_of(whole), part)
    if step is not None:
        raise Unsupported("a slice with a step, of an unknown length")
    low, high = [
        default if x is None else pick(less(x, 0), plus(items.length, x), x)
        for x, default in ((start, 0), (stop, items.length))
    ]
    counts = [
        greatest(plus(least(end, high), greatest(begin, low), -1), 0)
        for begin, end in spans(items.runs)
    ]
    runs = zip(counts, items.runs, strict=True)
    return sequence(kind_of(whole), [(less(0, n) if is_truth(m) else n, x) for n, (m, x) in runs])


def with_item(whole: Seq, index: Any, item: Any) -> Any:
    """The list after `whole[index] = item`."""
    if not whole.is_dense:
        raise Unsupported("setting an item of a list of unknown length")
    index = each(index, _as_an_index)
    pairs = zip(places(len(whole.items), index), whole.items, strict=True)
    return dense(list, [merged([(here, item), (negated(here), old)]) for here, old in pairs])


def _as_an_index(x: Any) -> Any:
    if not is_number(x):
        raise Unsupported(f"{kind_of(x).__name__} as an index")
    return x


def without_item(whole: Seq, item: Any) -> Any:
    """The list after `whole.remove(item)`."""
    fail_if(negated(contains(whole, item)), ValueError)
    if whole.tally is not None and len(whole.tally) == len(whole.spread):
        made = sequence(list, [(plus(n, equal(x, item), -1), x) for n, x in whole.spread])
        gone = total([(equal(x, item), 1) for x in whole.tally])
        return of_length(made, plus(whole.length, gone, -1)) if whole.keeps_its_length else made
    runs = []
    is_done: Truth = False
    for count, x in whole.runs:
        is_match = both(is_there(count), equal(x, item))
        goes = both(is_match, negated(is_done))
        runs.append((times(count, negated(goes)) if is_truth(count) else plus(count, goes, -1), x))
        is_done = either(is_done, is_match)
    return sequence(list, runs)

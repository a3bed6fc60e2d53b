"""Truth, equality, identity, membership and order."""

import operator
from collections.abc import Iterator
from enum import Enum
from fractions import Fraction
from types import FunctionType
from typing import Any

import attrs

from .allowed import EQUAL_TO_FIELD, Unsupported
from .flow import cached, every_way, natively, under, ways
from .iterating import SETS, runs_of, stopping, unrolled
from .merging import as_number
from .terms import (
    Number,
    Term,
    Truth,
    all_of,
    any_of,
    both,
    compare,
    either,
    implies,
    less,
    negated,
    product,
    same_truth,
    select,
    total,
)
from .values import (
    Atom,
    Choice,
    Items,
    Opaque,
    Record,
    Runs,
    Seq,
    can_change,
    is_enumerable,
    is_exact,
    is_known,
    is_there,
    is_truth,
    kind_of,
    lowered,
    times,
)


def is_number(x: Any) -> bool:
    return type(x) is Term or isinstance(x, int)


def wherever(x: Choice, test: Any) -> Truth:
    """That the test holds of whichever option the value is."""
    found = ways(x.options, test)
    if all([truth is found[0][1] for _, truth in found]):
        return found[0][1]  # type: ignore[no-any-return]
    return any_of([both(condition, truth) for condition, truth in found])


def truth(x: Any) -> Truth:
    if type(x) is bool:
        return x
    if type(x) is Term:
        return x if x.is_bool else negated(compare("=", x, 0))
    if type(x) is Choice:
        return wherever(x, truth)
    if type(x) is Seq:
        return x.is_filled
    if type(x) is Record:
        return truth(x.fields["top"]) if x.kind is Fraction else True
    if type(x) is Opaque and x.length is not None:
        return less(0, x.length)
    if isinstance(x, Opaque | Atom):
        raise Unsupported(f"the truth of {_described(x)}")
    return bool(x)


def _described(x: Any) -> str:
    if type(x) is Opaque:
        return "text with an unknown part" if x.kind is str else "an unknown value"
    return "an iterator or method" if isinstance(x, Atom) else f"a {kind_of(x).__name__}"


def identical(a: Any, b: Any) -> Truth:
    """Values are not told apart by identity, so one side must be of a kind that has no copies."""
    if type(a) is Choice or type(b) is Choice:
        one, other = (a, b) if type(a) is Choice else (b, a)
        return wherever(one, lambda x: identical(x, other))
    if is_truth(a) or is_truth(b):
        return is_truth(a) and is_truth(b) and same_truth(a, b)
    if any([x is None or isinstance(x, Enum | type | FunctionType) for x in (a, b)]):
        return a is b
    raise Unsupported("`is` between values that are not None, True, False or members of an enum")


def equal(a: Any, b: Any) -> Truth:
    if type(a) is str and type(b) is str:
        return a == b
    if a is b and is_exact(a):
        return True
    if type(a) not in (Seq, Record, Choice) and type(b) not in (Seq, Record, Choice):
        return _equal(a, b)
    return cached(_equal, a, b)  # type: ignore[no-any-return]


def _equal(a: Any, b: Any) -> Truth:
    if type(a) is Term or type(b) is Term:
        a, b = as_number(a), as_number(b)
    if type(a) is Choice or type(b) is Choice:
        one, other = (a, b) if type(a) is Choice else (b, a)
        return wherever(one, lambda x: equal(x, other))
    for x, other in (a, b), (b, a):
        if type(x) is Record and x.kind in EQUAL_TO_FIELD:
            return equal(x.fields[EQUAL_TO_FIELD[x.kind]], other)
    if is_number(a) and is_number(b):
        return same_truth(a, b) if is_truth(a) and is_truth(b) else compare("=", a, b)
    if Fraction in (kind_of(a), kind_of(b)) and all(map(_is_rational, (a, b))):
        return compare("=", *_crossed(a, b))
    for x in a, b:
        if isinstance(x, Atom) or kind_of(x) is Items or issubclass(kind_of(x), Exception):
            raise Unsupported(f"a comparison with {_described(x)}")
    if kind_of(a) is not kind_of(b) and not (kind_of(a) in SETS and kind_of(b) in SETS):
        return False
    if type(a) is Opaque or type(b) is Opaque:
        one, other = (a, b) if type(a) is Opaque else (b, a)
        if one.differs_from(other):
            return False
        raise Unsupported(f"a comparison with {_described(one)}")
    if type(a) is Record:
        names = [field.name for field in attrs.fields(a.kind) if field.eq]
        return _pairwise([a.fields[name] for name in names], [b.fields[name] for name in names])
    if kind_of(a) in (*SETS, dict):
        return both(includes(a, b), includes(b, a))
    if type(a) is Seq or type(b) is Seq:
        return _same_items(*[x if type(x) is Seq else Seq(str, (*runs_of(x),)) for x in (a, b)])
    return bool(a == b)


def _is_rational(x: Any) -> bool:
    return is_number(x) or kind_of(x) is Fraction


def _crossed(a: Any, b: Any) -> tuple[Number, Number]:
    """Two numbers that compare as these fractions do. A denominator is always positive."""
    (top, bottom), (other_top, other_bottom) = [
        x.fields.values() if type(x) is Record else (x, 1) for x in (a, b)
    ]
    top, bottom, other_top, other_bottom = map(as_number, (top, bottom, other_top, other_bottom))
    if bottom is other_bottom:
        return top, other_top
    return product(top, other_bottom), product(other_top, bottom)


def _pairwise(ours: Any, theirs: Any) -> Truth:
    found = []
    for a, b in zip(ours, theirs, strict=True):
        found.append(equal(a, b))
        if found[-1] is False:
            break
    return all_of(found)


def _same_items(a: Seq, b: Seq) -> Truth:
    if a.is_dense and b.is_dense:
        return len(a.items) == len(b.items) and _pairwise(a.items, b.items)
    if not (a.runs and b.runs):
        return negated(either(a.is_filled, b.is_filled))
    if a.tally is not None and b.tally is not None and _are_in_one_order(a, b):
        names = a.tally | b.tally
        return all_of([compare("=", a.tally.get(x, 0), b.tally.get(x, 0)) for x in names])
    return all_of([_item_by_item(*pair) for pair in _sections(_singly(a, b), _singly(b, a))])


def _sections(ours: Any, theirs: Any) -> Iterator[tuple[Any, Any]]:
    """Cuts both lists wherever nothing before the cut could equal anything after it."""
    matches = [[j for j, (_, y) in enumerate(theirs) if _may_be_equal(x, y)] for _, x in ours]
    start = reach = done = 0
    for end in range(1, len(ours)):
        reach = max([reach, *[j + 1 for j in matches[end - 1]]])
        if all([j >= reach for later in matches[end:] for j in later[:1]]):
            yield ours[start:end], theirs[done:reach]
            start, done = end, reach
    yield ours[start:], theirs[done:]


def _may_be_equal(a: Any, b: Any) -> bool:
    return not (is_exact(a) and is_exact(b)) or equal(a, b) is not False


def _item_by_item(ours: Any, theirs: Any) -> Truth:
    if len(ours) == len(theirs) == 1:
        [(here, x)], [(there, y)] = ours, theirs
        return both(
            same_truth(here, there), implies(here, all_of(under(both(here, there), equal, x, y)))
        )
    # `rest[j]` says that ours from here on are theirs from the jth on.
    rest: list[Truth] = [True]
    for there, _ in reversed(theirs):
        rest.insert(0, both(negated(there), rest[0]))
    for here, x in reversed(ours):
        later, rest = rest, [both(negated(here), rest[-1])]
        for j in reversed(range(len(theirs))):
            there, y = theirs[j]
            matches = later[j + 1] is not False and both(here, there) is not False
            matched = matches and both(equal(x, y), later[j + 1])
            rest.insert(0, select(here, select(there, matched, rest[0]), later[j]))
    return rest[0]


def _are_in_one_order(a: Seq, b: Seq) -> bool:
    """Each name has one run at most, and the names that both have come in the same order."""
    ours, theirs = [x for _, x in a.spread], [x for _, x in b.spread]
    if len(set(ours)) < len(ours) or len(set(theirs)) < len(theirs):
        return False
    return [x for x in ours if x in theirs] == [x for x in theirs if x in ours]


def _singly(own: Seq, other: Seq) -> Any:
    """One item more than the other could have is enough to show a difference."""
    is_short = all([is_truth(count) for count, _ in other.runs])
    return unrolled(own.runs, len(other.runs) + 1 if is_short else None)


def includes(whole: Seq, part: Seq) -> Truth:
    return all_of([implies(is_there(count), _among(x, whole.runs)) for count, x in part.runs])


def _among(item: Any, runs: Runs) -> Truth:
    return any_of([both(is_there(count), equal(x, item)) for count, x in runs])


def _is_a_name(x: Any) -> bool:
    return x is None or type(x) is str


def contains(whole: Any, item: Any) -> Truth:
    if type(whole) is Choice:
        return wherever(whole, lambda x: contains(x, item))
    if type(whole) is range and whole.step == 1 and type(item) is Term:
        return both(compare("<=", whole.start, item), less(item, whole.stop))
    if type(whole) in (range, str):
        if type(item) is Choice:
            return wherever(item, lambda x: contains(whole, x))
        if is_known(item):
            return natively(operator.contains, whole, lowered(item))  # type: ignore[no-any-return]
    if kind_of(whole) is str:
        return less(0, count_of(whole, item))
    if type(whole) is not Seq:
        return stopping(whole, lambda x: equal(x, item))
    if whole.kind in (*SETS, dict, Items):
        hashable(item)
    if whole.kind is dict:
        return _among(item, [(count, pair.items[0]) for count, pair in whole.runs])
    if whole.tally is not None and type(item) is Choice:
        return wherever(item, lambda x: contains(whole, x))
    if whole.tally is not None and _is_a_name(item):
        return is_there(whole.tally.get(item, 0))
    return _among(item, whole.runs)


def count_of(whole: Any, item: Any) -> Number:
    if kind_of(whole) is str and not (type(item) is str and len(item) == 1):
        raise Unsupported("a search of unknown text for anything but one letter")
    if type(whole) is Opaque and whole.count and type(item) is str:
        return whole.count(item)
    if type(whole) is not Seq:
        raise Unsupported(f"a search of {_described(whole)}")
    if whole.tally is not None and _is_a_name(item):
        return whole.tally.get(item, 0)
    runs = whole.runs if whole.tally is None else [(n, x) for x, n in whole.tally.items()]
    return total([(times(equal(x, item), count), 1) for count, x in runs])


def hashable(x: Any) -> Any:
    if can_change(x) or not is_exact(x):
        raise Unsupported(f"{_described(x)} as a key, or in a set")
    return x


def ordered(test: Any, a: Any, b: Any) -> Truth:
    """`test` is one of `operator.lt`, `le`, `gt` and `ge`."""
    if test in (operator.gt, operator.ge):
        return ordered(operator.lt if test is operator.gt else operator.le, b, a)
    if not ((is_enumerable(a) and is_known(b)) or (is_known(a) and is_enumerable(b))):
        a, b = as_number(a), as_number(b)
    return truth(every_way([a, b], lambda x, y: _ordered(test, x, y)))


def _ordered(test: Any, a: Any, b: Any) -> Truth:
    if _is_rational(a) and _is_rational(b):
        x, y = (a, b) if is_number(a) and is_number(b) else _crossed(a, b)
        return less(x, y) if test is operator.lt else compare("<=", x, y)
    if kind_of(a) in SETS and kind_of(b) in SETS:
        return both(includes(b, a), test is operator.le or negated(includes(a, b)))
    if (
        type(a) is type(b) is Seq
        and a.kind is b.kind in (tuple, list)
        and a.is_dense
        and b.is_dense
    ):
        found: Truth = test(len(a.items), len(b.items))
        for x, y in reversed([*zip(a.items, b.items, strict=False)]):
            found = select(equal(x, y), found, _strictly(x, y))
        return found
    if type(a) is type(b) is str:
        return test(a, b)  # type: ignore[no-any-return]
    raise Unsupported(f"ordering {_described(a)} and {_described(b)}")


def _strictly(a: Any, b: Any) -> Truth:
    return equal(a, b) is not True and ordered(operator.lt, a, b)

"""Makes one value of those that different paths give."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from .terms import MANY, Number, Term, Truth, any_of, both, bounds, negated, pick, select
from .values import (
    SOME_TEXT,
    Choice,
    Guarded,
    Record,
    Runs,
    Seq,
    choice,
    dense,
    identity,
    is_truth,
    kind_of,
    of_length,
    options,
    record,
    sequence,
    times,
)

_MERGED: dict[Any, Any] = {}


def merged(guarded: Iterable[tuple[Truth, Any]]) -> Any:
    """One value for several, of whose conditions exactly one holds."""
    given = [pair for pair in guarded if pair[0] is not False]
    if all([x is given[0][1] for _, x in given]):
        return given[0][1] if given else None
    key = tuple([(condition, identity(x)) for condition, x in given])
    if key not in _MERGED:
        _MERGED[key] = _regrouped(given)
    return _MERGED[key]


def first(guarded: Guarded) -> Any:
    """The first value whose condition holds, or else the last."""
    *others, (_, last) = guarded
    if all([is_truth(x) for _, x in guarded]):
        return reduce(lambda rest, one: select(one[0], one[1], rest), reversed(others), last)
    none_yet: Truth = True
    exclusive = []
    for condition, x in others:
        exclusive.append((both(none_yet, condition), x))
        none_yet = both(none_yet, negated(condition))
    return merged([*exclusive, (none_yet, last)])


def as_number(x: Any) -> Any:
    """A choice of integers as one formula. Anything else stays as it is."""
    if type(x) is Choice and all([issubclass(kind_of(y), int) for _, y in x.options]):
        return _one_number(x.options)
    return x


def _one_number(guarded: Guarded) -> Number:
    *others, (_, last) = guarded
    return reduce(lambda rest, one: pick(one[0], one[1], rest), reversed(others), last)  # type: ignore[no-any-return]


def _regrouped(given: Guarded) -> Any:
    """Values of one form become one, and the forms become the options of a choice."""
    everything = [x for _, value in given for _, x in options(value)]
    in_one = {kind_of(x) for x in everything if _absorbs_its_kind(x)}
    in_one |= {list} if _are_one_growing_list(everything) else set()
    groups: dict[Any, list[tuple[int, Truth, Any]]] = {}
    for source, (outer, value) in enumerate(given):
        for condition, x in options(value):
            if both(outer, condition) is not False:
                groups.setdefault(_form(x, in_one), []).append((source, condition, x))
    found = []
    for group in groups.values():
        within = [any_of([h for n, h, _ in group if n == source]) for source in range(len(given))]
        alike = _alike([(both(given[source][0], h), x) for source, h, x in group])
        found.append((_whichever([g for g, _ in given], within), alike))
    return choice(found) if found else everything[0]


def _absorbs_its_kind(x: Any) -> bool:
    """Known integers and tuples stay apart while they can, which keeps them out of arithmetic."""
    if type(x) is Seq:
        return x.kind not in (str, dict) and (x.kind not in (tuple, list) or not x.is_dense)
    return type(x) is Term or x is SOME_TEXT or type(x) is bool


def _are_one_growing_list(values: list[Any]) -> bool:
    lists = [x.runs for x in values if type(x) is Seq and x.kind is list]
    shortest = min(lists, key=len, default=())
    return all([runs[: len(shortest)] == shortest for runs in lists])


def _form(x: Any, in_one: set[type]) -> Any:
    if kind_of(x) in in_one and (type(x) in (Seq, Term, int, bool) or kind_of(x) is str):
        return "any", kind_of(x)
    if type(x) is Seq and x.kind in (tuple, list):
        return x.kind, len(x.items)
    return ("record", x.kind, *x.fields) if type(x) is Record else identity(x)


def _whichever(conditions: list[Truth], truths: list[Truth]) -> Truth:
    if len(truths) == 2 or all([x is truths[0] for x in truths]):
        return select(conditions[0], truths[0], truths[-1])
    return any_of(map(both, conditions, truths))


def _alike(group: Guarded) -> Any:
    conditions, xs = [g for g, _ in group], [x for _, x in group]
    last = xs[-1]
    if all([identity(x) == identity(last) for x in xs]):
        return last
    if kind_of(last) is bool:
        return _whichever(conditions, xs)
    if kind_of(last) in (int, str):
        return _one_number(group) if kind_of(last) is int else SOME_TEXT
    if type(last) is Record:
        columns = {name: [x.fields[name] for x in xs] for name in last.fields}
        fields = {name: merged(zip(conditions, ys, strict=True)) for name, ys in columns.items()}
        return record(last.kind, fields)
    if last.kind in (tuple, list) and all(
        [x.is_dense and len(x.items) == len(last.items) for x in xs]
    ):
        places = zip(*[x.items for x in xs], strict=True)
        return dense(last.kind, [merged(zip(conditions, ys, strict=True)) for ys in places])
    for condition, x in reversed(group[:-1]):
        new = sequence(last.kind, interleaved(condition, x, last))
        is_pile = len(new.runs) >= MANY and new.tally is not None
        is_pile = is_pile and x.keeps_its_length and last.keeps_its_length
        last = of_length(new, pick(condition, x.length, last.length)) if is_pile else new
    return last


def interleaved(condition: Truth, yes: Seq, no: Seq) -> Runs:
    """Runs for one sequence or the other. An item that both have in the same order stands once."""
    if _is_empty_unless(condition, yes):
        return [*yes.runs, *[(times(negated(condition), count), x) for count, x in no.runs]]
    if _is_empty_unless(negated(condition), no):
        return interleaved(no.is_filled, no, yes)
    is_pile = yes.tally is not None and no.tally is not None
    ours, theirs = (yes.spread, no.spread) if is_pile else (yes.runs, no.runs)
    keys, done = [identity(x) for _, x in theirs], 0
    counts: list[tuple[Any, Any, Any]] = []
    for count, x in ours:
        try:
            place = keys.index(identity(x), done)
        except ValueError:
            counts.append((count, False, x))
            continue
        counts += [(False, other, y) for other, y in theirs[done:place]]
        counts.append((count, theirs[place][0], x))
        done = place + 1
    counts += [(False, other, y) for other, y in theirs[done:]]
    return [(_either_count(condition, a, b), x) for a, b, x in counts]


def _is_empty_unless(condition: Truth, x: Seq) -> bool:
    """A count can be below zero on a path that never made the sequence, as after `remove`."""
    return condition is x.is_filled and all([bounds(count)[0] >= 0 for count, _ in x.runs])


def _either_count(condition: Truth, yes: Any, no: Any) -> Number:
    if yes is no:
        return yes  # type: ignore[no-any-return]
    return (select if is_truth(yes) and is_truth(no) else pick)(condition, yes, no)

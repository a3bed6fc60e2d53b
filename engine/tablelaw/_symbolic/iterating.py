"""Goes through the items of a value."""

from collections.abc import Callable, Iterator
from typing import Any, Final

from . import flow
from .allowed import Unsupported
from .flow import Way, fail_if, note, repeatedly, settle, ways
from .terms import Number, Truth, any_of, both, bounds, less
from .values import Choice, Runs, Seq, Stream, is_there, is_truth, kind_of, times

SETS: Final = (set, frozenset)
MOST_IN_A_ROW: Final = 9  # of one item, where each must be taken by itself
LONGEST_RANGE: Final = 1000


def runs_of(x: Any, in_any_order: bool = False) -> Iterator[tuple[Number, Any]]:
    """Each item, after how often it is there."""
    if type(x) is Seq:
        if x.kind in SETS and not in_any_order:
            raise Unsupported("going through a set, whose order is not fixed; sort it first")
        yield from [(n, pair.items[0]) for n, pair in x.runs] if x.kind is dict else x.runs
    elif type(x) is Choice:
        found = ways(x.options, lambda option: [*runs_of(option, in_any_order)])
        for condition, runs in found:
            yield from [(times(condition, n), y) for n, y in runs] if found[1:] else runs
    elif type(x) is Stream:
        yield from _steps(x)
    elif type(x) is str or (type(x) is range and not x[LONGEST_RANGE:]):
        yield from [(True, item) for item in x]
    else:
        raise Unsupported(f"going through this {kind_of(x).__name__}")


def _steps(stream: Stream) -> Iterator[tuple[Number, Any]]:
    """An error counts as a refusal, so that no handler depends on just when it is raised."""
    if stream.is_used or stream.repeat is not flow.repeat:
        raise Unsupported("an iterator that is used more than once")
    stream.is_used = True
    for condition, way, value in stream.steps:
        if way is Way.YIELD:
            yield times(condition, value[0]), value[1]
        elif way is Way.RAISE and value.kind is not Unsupported:
            error = Unsupported(f"an iterator that can raise {value.kind.__name__}")
            note(way, value._replace(error=error), condition)
        else:
            note(way, value, condition)


def stopping(iterable: Any, test: Callable[[Any], Truth], in_any_order: bool = False) -> Truth:
    """Whether some item passes the test. Nothing after the first such is looked at."""
    start = len(flow.frame.exits)
    passing: list[Truth] = []
    marks: list[int] = []
    for count, x in runs_of(iterable, in_any_order):
        for passes in repeatedly(count, test, x):
            passing.append(both(is_there(count), passes))
            marks.append(len(flow.frame.exits))
        if passing and passing[-1] is True:
            break
    if len(flow.frame.exits) > start and not in_any_order:
        for mark, passes in reversed([*zip(marks, passing, strict=True)]):
            flow.frame.exits.insert(mark, flow.Exit(passes, Way.BREAK, None))
        settle(start, lambda one: one.way is Way.BREAK)
    return any_of(passing)


def unrolled(runs: Runs, enough: int | None = None) -> list[tuple[Any, Any]]:
    """The items singly, each with whether it is there. A run may be cut off at `enough`."""
    found: list[tuple[Any, Any]] = []
    for count, x in runs:
        if is_truth(count):
            found.append((count, x))
            continue
        most = int(min(bounds(count)[1], enough or MOST_IN_A_ROW))
        found += [(less(done, count), x) for done in range(most)]
        if enough is None:
            fail_if(less(most, count), too_many())
    return found


def too_many() -> Unsupported:
    return Unsupported(f"going one by one through more than {MOST_IN_A_ROW} equal items")

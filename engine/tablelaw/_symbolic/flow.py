"""Where the evaluation is, under what conditions, and how paths leave it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from operator import is_
from typing import Any, NamedTuple

from .allowed import Unsupported
from .merging import merged
from .terms import Number, Truth, any_of, both, negated
from .values import Choice, Guarded, Record, Stream, identity, is_there, is_truth, kind_of, record


class Ended(Exception):
    """Every path that came this way has raised, returned or left its loop."""


class Way(Enum):
    RETURN = auto()
    BREAK = auto()
    CONTINUE = auto()
    RAISE = auto()
    YIELD = auto()  # of a count and an item. After this and the next, the path goes on.
    BRANCH = auto()


class Raised(NamedTuple):
    error: Any  # a record, or `Unsupported`, which nothing catches
    file: str
    line: int
    within: tuple[Any, ...] = ()  # the functions that it has passed through

    @property
    def kind(self) -> type:
        return kind_of(self.error)

    def through(self, function: Any) -> "Raised":
        return self._replace(within=(*self.within, function))


class Exit(NamedTuple):
    condition: Truth
    way: Way
    value: Any


class Frame:
    """One call. Its conditions leave out the caller's, so equal calls give equal formulas.

    On each path the first exit whose condition holds is the one that counts. So what is computed
    after an exit needs no condition of its own.
    """

    def __init__(self, function: Any = None, depth: int = 0) -> None:
        self.function, self.depth = function, depth
        self.variables: dict[str, Any] = {}
        self.guard: Truth = True
        self.exits: list[Exit] = []
        self.line = 0


frame = Frame()
# Stands for the passes of a loop that are evaluated as one. An iterator cannot cross into them.
repeat: object = None
_DONE: dict[Any, tuple[list[Any], list[Exit]]] = {}


def note(way: Way, value: Any, condition: Truth = True) -> None:
    if (where := both(frame.guard, condition)) is not False:
        frame.exits.append(Exit(where, way, value))


def leave(way: Way, value: Any) -> None:
    note(way, value)
    raise Ended


def _raised(error: Any) -> Raised:
    return Raised(error, frame.function.__code__.co_filename if frame.function else "", frame.line)


def fail_if(condition: Truth, error: Any) -> None:
    """Raises a record, a class of error or `Unsupported`, where the condition holds."""
    if condition is not False:
        error = record(error, {}) if isinstance(error, type) else error
        note(Way.RAISE, _raised(error), condition)
        if condition is True:
            raise Ended


def under(condition: Truth, run: Callable[..., Any], *args: Any) -> list[Any]:
    """What `run` gives where the condition holds, in a list. Empty if no path comes out."""
    own = frame
    outer = own.guard
    if (inner := both(outer, condition)) is False:
        return []
    own.guard = inner
    try:
        try:
            return [run(*args)]
        except Unsupported as error:
            fail_if(True, error)
    except Ended:
        pass
    finally:
        own.guard = outer
    return []


def ways(guarded: Guarded, run: Callable[[Any], Any]) -> Guarded:
    """What `run` gives for each of these values, where its condition holds."""
    found = [(condition, y) for condition, x in guarded for y in under(condition, run, x)]
    if not found:
        # An item that a sequence lacks on this path may have none of its values, and no exit yet.
        has_none = negated(any_of([condition for condition, _ in guarded]))
        fail_if(has_none, Unsupported("a comparison with an item that may be missing"))
        raise Ended
    return found


def each(value: Any, run: Callable[[Any], Any]) -> Any:
    """What `run` gives for whichever option the value is."""
    return merged(ways(value.options, run)) if type(value) is Choice else run(value)


def narrowed(x: Any) -> Any:
    """The value without the options, its own or its fields', that plainly cannot be met here."""
    if frame.guard is True or type(x) not in (Choice, Record):
        return x
    if type(x) is Record:
        fields = {name: narrowed(y) if type(y) is Choice else y for name, y in x.fields.items()}
        return x if all(map(is_, fields.values(), x.fields.values())) else record(x.kind, fields)
    possible = [option for option in x.options if both(frame.guard, option[0]) is not False]
    return possible[0][1] if len(possible) == 1 else x


def every_way(values: Sequence[Any], run: Callable[..., Any]) -> Any:
    """What `run` gives for whichever options all these values are."""
    for place, value in enumerate(values):
        if type(value) is Choice:
            head, tail = values[:place], values[place + 1 :]
            return each(value, lambda x: every_way([*head, x, *tail], run))  # noqa: B023
    return run(*values)


def natively(function: Callable[..., Any], *args: Any) -> Any:
    """Leaves a pure function of known values to CPython."""
    try:
        return function(*args)
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        return fail_if(True, type(error))


def settle(start: int, is_wanted: Callable[[Exit], bool]) -> tuple[list[Exit], Truth]:
    """Takes out the wanted exits after so many. Gives them, and the condition that none applies."""
    taken, kept = list[Exit](), list[Exit]()
    none_yet: Truth = True
    for one in frame.exits[start:]:
        if is_wanted(one):
            taken.append(one)
            none_yet = both(none_yet, negated(one.condition))
        elif (condition := both(none_yet, one.condition)) is not False:
            kept.append(Exit(condition, one.way, one.value))
    frame.exits[start:] = kept
    return taken, none_yet


def repeatedly(count: Number, run: Callable[..., Any], *args: Any) -> list[Any]:
    """`under`, for an item that is there so many times."""
    global repeat
    if is_truth(count):
        return under(is_there(count), run, *args)
    outer, repeat = repeat, object()
    try:
        return under(is_there(count), run, *args)
    finally:
        repeat = outer


def cached(run: Callable[..., Any], *args: Any) -> Any:
    """`run(*args)`, worked out once and with no regard to the conditions under which it is met."""
    key = (run, *map(identity, args))
    if key not in _DONE or Stream in map(type, args):
        outer = frame.exits, frame.guard
        frame.exits, frame.guard = [], True
        try:
            _DONE[key] = under(True, run, *args), frame.exits
        finally:
            frame.exits, frame.guard = outer
    results, exits = _DONE[key]
    for condition, way, value in exits:
        is_ours = way is Way.RAISE and not value.within  # and so arose at this line, this time
        note(way, _raised(value.error) if is_ours else value, condition)
    if not results:
        raise Ended
    [result] = results
    if type(result) is not Stream or result.is_used or any([result is arg for arg in args]):
        return result
    return Stream(result.steps, repeat)


def streamed(run: Callable[[], None]) -> Stream:
    """An iterator over what `run` yields."""
    outer = frame.exits, frame.guard
    frame.exits, frame.guard = [], True
    try:
        under(True, run)
        return Stream(frame.exits, repeat)
    finally:
        frame.exits, frame.guard = outer

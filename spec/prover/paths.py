"""Where the evaluation is, under what conditions, and what it has raised."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

import attrs

from spec.prover.terms import Truth, both, either, negated
from spec.prover.values import Choice, List, Sparse, Unsupported, merged


class Ended(Exception):
    """Every path that came this way has raised, returned or left its loop."""


@attrs.define
class Exit:
    """The paths that have taken a `return`, `break` or `continue`. The first to apply counts."""

    taken: list[tuple[Truth, Any]] = attrs.Factory(list)
    any_taken: Truth = False

    def take(self, condition: Truth, value: Any) -> None:
        self.taken.append((condition, value))
        self.any_taken = either(self.any_taken, condition)
        raise Ended


@attrs.define
class Frame:
    """One call. Its conditions leave out the caller's, so equal calls give equal formulas."""

    function: Any = None
    names: dict[str, Any] = attrs.Factory(dict)
    line: int = 0
    branches: list[Truth] = attrs.Factory(list)
    exits: list[Exit] = attrs.Factory(lambda: [Exit()])  # the return, then two for each loop
    # On each path the first error counts, so what is computed after one needs no condition.
    raised: list[tuple[Truth, BaseException]] = attrs.Factory(list)
    yielded: list[tuple[Truth, Any]] = attrs.Factory(list)
    unfinished: list[tuple[object, Truth]] = attrs.Factory(list)
    understood: frozenset[Truth] = frozenset()  # conditions that `raised` leaves out just now
    within_expression: int = 0
    result: Any = None

    def conditions(self, first_exit: int = 0) -> list[Truth]:
        return [*self.branches, *[negated(way.any_taken) for way in self.exits[first_exit:]]]


class Paths:
    def __init__(self) -> None:
        self.frames, self.clock = [Frame()], count(1)
        self.sealed_at = 0  # lists older than this cannot be changed just now
        self.iterators: list[Sparse] = []
        self.locked: list[List] = []

    @property
    def frame(self) -> Frame:
        return self.frames[-1]

    def fail_if(self, condition: Truth, error: BaseException) -> None:
        if condition is not False:
            if not hasattr(error, "__notes__"):
                error.add_note(f"{self.frame.function.__code__.co_filename}:{self.frame.line}")
            here = set(self.frame.conditions()) - self.frame.understood
            if (where := both(*here, condition)) is not False:
                self.frame.raised.append((where, error))
            if condition is True:
                raise Ended

    def under(self, condition: Truth, run: Callable[..., Any], *args: Any) -> list[Any]:
        """What `run` gives where the condition holds, in a list. Empty if no path comes out."""
        if condition is False:
            return []
        branches = self.frame.branches
        branches.append(condition)
        try:
            try:
                return [run(*args)]
            except Unsupported as error:
                self.fail_if(True, error)
        except Ended:
            pass
        finally:
            branches.pop()
        return []

    def each(self, value: Any, run: Callable[[Any], Any]) -> Any:
        """What `run` gives for whichever option the value is."""
        if not isinstance(value, Choice):
            return run(value)
        if not (results := [(g, y) for g, x in value.options for y in self.under(g, run, x)]):
            raise Ended
        return merged(results)

    def every_way(self, values: Sequence[Any], run: Callable[..., Any]) -> Any:
        """What `run` gives for whichever options all these values are."""
        if not values:
            return run()
        return self.each(values[0], lambda x: self.every_way(values[1:], partial(run, x)))

    def natively(self, function: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        try:
            return function(*args, **keywords)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            self.fail_if(True, error)

    def _all_conditions(self) -> frozenset[Truth]:
        return frozenset(condition for frame in self.frames for condition in frame.conditions())

    def new_list(self, content: Any) -> List:
        return List(content, self._all_conditions(), next(self.clock))

    def content(self, x: Any) -> Any:
        """A list's items as a tuple. A list that an iterator has read must then stay as it is."""
        if not isinstance(x, List):
            return x
        if x.born_at < self.sealed_at and not x.locked:
            x.locked = True
            self.locked.append(x)
        return x.content

    def changing(self, x: Any) -> Truth:
        """The condition under which a change that is made now shows in this list."""
        if not isinstance(x, List) or x.locked or x.born_at < self.sealed_at:
            raise Unsupported("a change to a constant, or to a list shared with an iterator or try")
        return both(*self._all_conditions() - x.born_under)

    @contextmanager
    def sealed(self) -> Iterator[list[tuple[Truth, BaseException]]]:
        """Runs code that can change nothing older than itself, and holds back what it raises."""
        frame = self.frame
        before = self.sealed_at, frame.raised, frame.understood
        self.sealed_at, frame.raised = next(self.clock), []
        frame.understood = frozenset(frame.conditions())
        try:
            yield frame.raised
        finally:
            self.sealed_at, frame.raised, frame.understood = before

    @contextmanager
    def inner_expression(self) -> Iterator[None]:
        frame = self.frame
        frame.within_expression += 1
        try:
            yield
        finally:
            frame.within_expression -= 1

    @contextmanager
    def inner_scope(self) -> Iterator[None]:
        """The variables bound here end with it, and so do the iterators that might read them."""
        frame, outer, iterators = self.frame, self.frame.names, len(self.iterators)
        frame.names = dict(outer)
        try:
            with self.inner_expression():
                yield
        finally:
            frame.names = outer
            self.release(iterators, len(self.locked))

    def release(self, iterators: int, locked: int) -> None:
        """Ends the life of the iterators after so many, which frees the lists that they read."""
        for iterator in self.iterators[iterators:]:
            iterator.spent = True
        for read in self.locked[locked:]:
            read.locked = False
        del self.iterators[iterators:], self.locked[locked:]

    def iterator(self, produce: Callable[[], Any]) -> Sparse:
        """Works out a lazy sequence at once. That is exact if it neither raises nor is kept."""
        with self.sealed() as raised:
            produced = self.under(True, produce)
        for condition, error in raised:
            if not isinstance(error, Unsupported):
                error = Unsupported(f"an iterator that can raise {error!r}")
            self.under(condition, self.fail_if, True, error)
        self.iterators.append(Sparse(Iterator, produced[0] if produced else []))
        return self.iterators[-1]

"""Proves a theorem: a generator of claims, for all arguments of given shapes."""

from collections.abc import Callable, Iterator, Sequence
from inspect import signature
from typing import Any, NamedTuple

import attrs

from . import calls, flow, shapes
from .branches import Branch
from .comparing import equal, truth
from .flow import Frame, Raised, Way, under
from .goals import refutation
from .hypotheses import Hypotheses, Impossible
from .solver import TimedOut
from .terms import Truth, all_of, both, implies, negated
from .values import is_there, lifted, lowered

_NOTHING = Hypotheses()


@attrs.frozen
class Claim:
    about: Any  # a known value
    got: Any
    expected: Any = True  # if it is left at that, any true value will do

    @property
    def holds(self) -> bool:
        return bool(self.got if self.expected is True else self.got == self.expected)


@attrs.frozen
class Given:
    """Nothing more is claimed unless this is true."""

    holds: Any


class Finding(NamedTuple):
    what: Claim | Raised | Branch | Given
    arguments: tuple[Any, ...] | None  # that lead there, or None after a time-out


def fits(value: Any, shape: Callable[..., Any], *args: Any) -> bool:
    """Only to be claimed, since the prover may take it for false when it is true."""
    return shapes.fits(value, shape(*args))


calls.STAND_INS[fits] = lambda value, shape, *args: shapes.surely_fits(value, shape(*args))


def findings(
    theorem: Callable[..., Any],
    known: Any,
    case: Sequence[Any],
    focus: shapes.Focus,
) -> Iterator[Finding]:
    """Claims that fail and errors that can be raised, and then inputs for the wanted branches.

    The theorem is proved for this case if there are none of the first two kinds.
    """
    names = list(signature(theorem).parameters)[1:]
    made = [shapes.any_value(shape, name, focus) for shape, name in zip(case, names, strict=True)]
    values = [value for value, _ in made]
    flow.frame = Frame()
    streams = under(True, lambda: calls.call(theorem, lifted(known), *values))
    steps = [*flow.frame.exits, *[step for stream in streams for step in stream.steps]]

    def example(given: Hypotheses, premise: Truth, goal: Truth, what: Any) -> Iterator[Finding]:
        try:
            if model := refutation(given, premise, goal):
                yield Finding(what, tuple(lowered(value, model) for value in values))
        except TimedOut:
            yield Finding(what, None)

    given = _NOTHING & all_of([fact for _, fact in made])
    try:
        for condition, way, value in steps:
            if way is Way.RAISE:
                yield from example(given, True, negated(condition), value)
                continue
            if way is Way.BRANCH:
                if value.is_wanted:
                    yield from example(given, True, negated(condition), value)
                continue
            condition, item = both(condition, is_there(value[0])), value[1]
            flow.frame = Frame()
            holds = all_of(under(True, _holds, item))
            for refused in flow.frame.exits:
                yield from example(given, condition, negated(refused.condition), refused.value)
            if item.kind is Given:
                given &= implies(condition, holds)
                continue
            about = Claim(lowered(item.fields["about"]), None)
            yield from example(given, condition, holds, about)
    except Impossible:
        return


def _holds(item: Any) -> Truth:
    if item.kind is Given:
        return truth(item.fields["holds"])
    got, expected = item.fields["got"], item.fields["expected"]
    return truth(got) if expected is True else equal(got, expected)

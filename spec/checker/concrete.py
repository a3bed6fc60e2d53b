"""Runs a lemma on plain values: on every case, or on samples of its symbolic parameters."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from random import Random
from typing import Any

from spec.checker.lemma import Case, Lemma, Unmet
from spec.checker.symbolic import Failure, contract

# Watching every call would triple the time. Watching fewer can only understate what ran.
_ALWAYS_WATCHED = 500
_THEN_ONE_IN = 17


@contextmanager
def watching(ran: set[Any]) -> Iterator[None]:
    """Adds the code of each function that is called to `ran`."""
    sys.setprofile(lambda frame, _event, _argument: ran.add(frame.f_code))
    try:
        yield
    finally:
        sys.setprofile(None)


def holds(lemma: Lemma, arguments: Case) -> bool:
    """True if the lemma holds and False if it does not apply. Otherwise raises Failure."""
    try:
        result = lemma.claim(**arguments)
    except Unmet:
        return False
    except Exception as error:
        raise Failure(f"counterexample ({error!r}):\n    {lemma.call(arguments)}") from error
    if result is not True:
        raise Failure(f"counterexample ({result}):\n    {lemma.call(arguments)}")
    return True


def exhaust(lemma: Lemma, cases: Iterable[Case], ran: set[Any]) -> int:
    """The number of cases that the lemma applies to, if it holds in all of them."""
    if contract(lemma).conditions.pre:
        raise Failure("unmet precondition: with nothing symbolic, use assume() and not `pre:`")
    count = 0
    for index, case in enumerate(cases):
        with (
            watching(ran) if index < _ALWAYS_WATCHED or index % _THEN_ONE_IN == 0 else nullcontext()
        ):
            count += holds(lemma, case)
    return count


def samples(lemma: Lemma, count: int, rng: Random) -> Iterator[Case]:
    """Arguments drawn at random, with a lean towards the small numbers where rules have corners."""
    cases = list(lemma.cases())
    for _ in range(count):
        spread = rng.choice([1, 1, 2, 3, 8, 30])

        def draw(low: int | None, high: int | None, spread: int = spread) -> int:
            least = -spread if low is None else low
            most = least + 2 * spread if high is None else high
            return rng.choice(
                [least, rng.randint(least, min(most, least + spread)), rng.randint(least, most)][
                    : spread + 1
                ]
            )

        case = rng.choice(cases)
        yield {**case, **{name: domain(draw, case) for name, domain in lemma.domains.items()}}

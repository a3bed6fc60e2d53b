"""Runs a theorem in CPython, on real values."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest import mock

import attrs

from tablelaw._core.names import quoted
from tablelaw._proving import theorems
from tablelaw._proving.declaring import Law
from tablelaw._proving.theorems import Spec, Theorem
from tablelaw._symbolic.prover import Claim, Given


class Trial(NamedTuple):
    theorem: Theorem
    arguments: tuple[Any, ...]


def faults(spec: Spec, trial: Trial) -> list[Claim | Exception]:
    """The claims that are false, and last any error that stopped the theorem."""
    found: list[Claim | Exception] = []
    try:
        for step in _steps(spec, trial):
            if isinstance(step, Given):
                if not step.holds:
                    break
            elif _is_no_truth_value(step):
                raise NoTruthValue(step.about, step.got)
            elif not step.holds:
                found.append(step)
    except Exception as error:  # noqa: BLE001 - a law or the engine may raise anything
        found.append(error)
    return found


def _steps(spec: Spec, trial: Trial) -> Iterator[Claim | Given]:
    if trial.theorem is not theorems.resample_gives_a_valid_state or not spec.shapes.DRAWN_BY:
        yield from trial.theorem(spec, *trial.arguments)
        return
    with _drawing_what_is_given(spec):
        yield from trial.theorem(spec, *trial.arguments)


@contextmanager
def _drawing_what_is_given(spec: Spec) -> Iterator[None]:
    """The theorem is about every result that the random numbers could have, so it names one."""
    stand_in = {spec.shapes.DRAWN_BY.__name__: lambda _view, luck: luck}
    with mock.patch.dict(spec.game.resample.__globals__, stand_in):
        yield


class NoTruthValue(TypeError):
    """A law has given nothing, or something that would pass for true whatever it holds."""

    def __init__(self, law: Law, value: object) -> None:
        super().__init__(f"a law must return True or False, not {quoted(value)}")
        self.law = law


def _is_no_truth_value(claim: Claim) -> bool:
    if not isinstance(claim.about, Law) or claim.expected is not True:
        return False
    return claim.got is None or (claim.holds and not isinstance(claim.got, int))


def laws_at_fault(spec: Spec, fault: Claim | Exception) -> list[Law]:
    if isinstance(fault, Claim):
        return [fault.about] if isinstance(fault.about, Law) else []
    if isinstance(fault, NoTruthValue):
        return [fault.law]
    frames, trace = [], fault.__traceback__
    while trace:
        frames.append(trace.tb_frame)
        trace = trace.tb_next
    # Laws that are made in a loop share their code, so the theorem's own variable tells which.
    held = [frame.f_locals.get("law") for frame in frames]
    codes = {frame.f_code for frame in frames}
    return [law for law in held if isinstance(law, Law) and law.function.__code__ in codes][:1]


def with_default_options(spec: Spec, trial: Trial, is_at_fault: Any) -> Trial:
    """The same failure, with each option that it does not need put back to its default."""
    state, *others = trial.arguments
    if not isinstance(state, spec.game.State):
        return trial
    for name, default in attrs.asdict(spec.game.Rules(), recurse=False).items():
        # A table of numbers is also put back one number at a time.
        for place in (None, *range(len(default) if isinstance(default, tuple) else 0)):
            now = getattr(state.rules, name)
            new = default if place is None else (*now[:place], default[place], *now[place + 1 :])
            plainer = attrs.evolve(state, rules=attrs.evolve(state.rules, **{name: new}))
            state = plainer if is_at_fault(Trial(trial.theorem, (plainer, *others))) else state
    return Trial(trial.theorem, (state, *others))

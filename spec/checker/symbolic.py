"""Drives CrossHair over one case of a lemma, and accepts nothing short of a confirmation."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any
from unittest.mock import patch

from crosshair.condition_parser import NoEnforce
from crosshair.core import ConditionCheckable, register_type
from crosshair.core_and_libs import MessageType, analyze_function
from crosshair.enforce import EnforcedConditions
from crosshair.libimpl.builtinslib import SymbolicBoundedInt
from crosshair.options import AnalysisKind, AnalysisOptionSet
from crosshair.statespace import context_statespace
from crosshair.tracers import NoTracing, ResumedTracing

from spec.checker.lemma import Case, Domain, Lemma


class Failure(Exception):
    """Why a lemma does not stand."""


@cache
def contract(lemma: Lemma) -> ConditionCheckable:
    """The lemma as CrossHair reads it. CrossHair itself skips a missing or misspelt contract."""
    options = AnalysisOptionSet(
        analysis_kind=[AnalysisKind.PEP316],
        max_iterations=sys.maxsize,
        max_uninteresting_iterations=sys.maxsize,
        # The solver would count this limit by the wall clock, which a busy machine can run down.
        per_path_timeout=float("inf"),
    )
    match analyze_function(lemma.claim, options):
        case [ConditionCheckable() as found] if found.conditions.post[0].expr_source == "_":
            return found
    raise Failure("no contract: its docstring needs the one line `post: _`")


def prove(lemma: Lemma, case: Case, cpu_seconds: float, ran: set[Any]) -> None:
    """Raises Failure unless all paths are confirmed. Adds the code that ran to `ran`."""
    checkable = contract(lemma)
    conditions = replace(
        checkable.conditions,
        sig=_signature(lemma, case),
        counterexample_description_maker=lambda bound, *_: (lemma.call(bound.arguments), "None"),
    )
    options = replace(checkable.options, per_condition_timeout=cpu_seconds)

    def verdict(conclusion: Callable[[Any], bool]) -> tuple[MessageType | None, str]:
        post = [replace(conditions.post[0], evaluate=conclusion)]
        run = replace(checkable, options=options, conditions=replace(conditions, post=post))
        with patch.object(EnforcedConditions, "trace_call", _follow_calls(ran)):
            messages = list(run.analyze())
        return (messages[0].state, messages[0].message) if len(messages) == 1 else (None, "")

    # The twin concludes False. If no input refutes it, no input reaches the conclusion.
    twin, _ = verdict(lambda _: False)
    state, message = verdict(lambda names: isinstance(names["_"], bool) and names["_"])
    if state in (MessageType.POST_FAIL, MessageType.EXEC_ERR):
        cause, _, call = message.partition(" when calling ")
        raise Failure(f"counterexample ({cause}):\n    {call}")
    if state is MessageType.PRE_UNSAT:
        raise Failure(f"unmet precondition, in the case {dict(case)}")
    if twin is not MessageType.POST_FAIL:
        raise Failure(f"vacuous: no input reaches the conclusion, in the case {dict(case)}")
    if state is not MessageType.CONFIRMED:
        raise Failure(f"time-out: not confirmed in {cpu_seconds} CPU s, in the case {dict(case)}")


def _follow_calls(ran: set[Any]) -> Callable[..., Any]:
    """CrossHair would assume the contract of a function that is called. This runs its body."""

    def trace_call(_self: object, _frame: object, function: Any, _target: object) -> Any:
        if isinstance(function, NoEnforce):
            return function.fn
        if inspect.isfunction(function):
            ran.add(function.__code__)
        return None

    return trace_call


def _signature(lemma: Lemma, case: Case) -> inspect.Signature:
    """Each parameter gets a type of its own, which CrossHair fills from the case or the domain."""
    parameters = []
    for name in inspect.signature(lemma.claim).parameters:
        kind = type(name, (), {})
        register_type(kind, _filler(lemma.domains.get(name), name, case))
        parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=kind))
    return inspect.Signature(parameters)


def _filler(domain: Domain | None, name: str, case: Case) -> Callable[[Any], Any]:
    def draw(low: int | None, high: int | None) -> Any:
        with NoTracing():
            return SymbolicBoundedInt(name + context_statespace().uniq(), int, low, high)

    def fill(_: Any) -> Any:
        if domain is None:
            return case[name]
        with ResumedTracing():
            return domain(draw, case)

    return fill

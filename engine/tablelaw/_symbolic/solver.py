"""Asks Z3 whether formulas can hold together."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeAlias

import z3
from z3 import z3core as core

from .terms import EVERY_UNKNOWN, TOTALS, Term, inf, replaced

Model: TypeAlias = Callable[[Any], Any]  # what each formula comes to
VERSION = z3.get_full_version()
# Z3's own Python objects take longer to make than most of our queries take to answer.
_CONTEXT = z3.main_ctx().ref()
_INT = z3.IntSort()
_MADE: dict[Term, Any] = {}


class TimedOut(Exception):
    """Z3 used up its effort without an answer."""


def _kept(made: Any) -> Any:
    core.Z3_inc_ref(_CONTEXT, made)
    return made


def _make(function: Any, *args: Any) -> Any:
    return _kept(function(_CONTEXT, *args))


def _make_of_many(function: Any, args: list[Any]) -> Any:
    return _make(function, len(args), (z3.Ast * len(args))(*args))


@cache
def _numeral(n: int) -> Any:
    return _make(core.Z3_mk_numeral, str(n), _INT.ast)


@cache
def _at_least(choice: Term, option: int) -> Any:
    """A choice is a truth value for each option, which says that it is that one or a later."""
    is_fixed = option in (0, choice.high + 1)
    made = z3.BoolVal(option == 0) if is_fixed else z3.Bool(f"{choice.number} from {option}")
    return _kept(made.ast)


def _stretches(options: int) -> Iterator[tuple[int, int]]:
    edges = options ^ options << 1
    places = [place for place in range(edges.bit_length()) if edges >> place & 1]
    return zip(places[::2], places[1::2], strict=True)


def _translated(x: Term) -> Any:
    waiting = [] if x in _MADE else [x]
    while waiting:
        last = waiting[-1]
        missing = [arg for arg in last.args if arg not in _MADE and last.op != "is"]
        if missing:
            waiting += missing
        elif waiting.pop() not in _MADE:
            _MADE[last] = _translation(last, [_MADE.get(arg) for arg in last.args])
    return _MADE[x]


def _translation(x: Term, args: list[Any]) -> Any:
    match x.op:
        case "bool" | "int":
            made = (z3.Bool if x.is_bool else z3.Int)(str(x.number))
            return _kept(made.ast)
        case "is":
            ends = [[_at_least(x.args[0], n) for n in pair] for pair in _stretches(x.data)]
            within = [[start, _make(core.Z3_mk_not, stop)] for start, stop in ends]
            return _make_of_many(core.Z3_mk_or, [_make_of_many(core.Z3_mk_and, w) for w in within])
        case "not":
            return _make(core.Z3_mk_not, *args)
        case "and":
            return _make_of_many(core.Z3_mk_and, args)
        case "select" | "ite":
            return _make(core.Z3_mk_ite, *args)
        case "bit":
            return _as_number(x.args[0])
        case "min":
            return _make(core.Z3_mk_ite, _make(core.Z3_mk_le, *args), *args)
        case "*":
            return _make_of_many(core.Z3_mk_mul, args)
        case "+":
            parts = [
                arg if weight == 1 else _make_of_many(core.Z3_mk_mul, [_numeral(weight), arg])
                for arg, weight in zip(args, x.data[1:], strict=True)
            ]
            return _make_of_many(core.Z3_mk_add, [_numeral(x.data[0]), *parts])
    with_number = {
        "=": core.Z3_mk_eq,
        "<=": core.Z3_mk_le,
        "div": core.Z3_mk_div,
        "mod": core.Z3_mk_mod,
    }
    return _make(with_number[x.op], *args, _numeral(x.data))


@cache
def _as_number(x: Term) -> Any:
    """Where a truth value may be kept as it was, Z3 must see that its number is kept too."""
    if x.op == "select":
        return _make(core.Z3_mk_ite, _MADE[x.args[0]], *map(_as_number, x.args[1:]))
    if x.op == "not":
        return _make_of_many(core.Z3_mk_sub, [_numeral(1), _as_number(x.args[0])])
    return _make(core.Z3_mk_ite, _MADE[x], _numeral(1), _numeral(0))


@cache
def _axiom(x: Term) -> Any:
    """What is known of an unknown. A count's upper limit is left out, which can only weaken it."""
    parts = []
    if x.op == "choice":
        steps = [_at_least(x, option) for option in range(1, int(x.high) + 1)]
        parts = [_make(core.Z3_mk_implies, *pair) for pair in zip(steps[1:], steps, strict=False)]
    if x.op == "int" and x.low > -inf:
        parts.append(_make(core.Z3_mk_le, _numeral(int(x.low)), _translated(x)))
    if x.op == "int" and x.high < sys.maxsize:
        parts.append(_make(core.Z3_mk_le, _translated(x), _numeral(int(x.high))))
    return _make_of_many(core.Z3_mk_and, parts) if parts else None


@cache
def _within_its_total(count: Term) -> Any:
    return _make(core.Z3_mk_le, _translated(count), _translated(TOTALS[count][0]))


def unknowns_in(bits: int) -> Iterator[Term]:
    while bits:
        lowest = bits & -bits
        yield EVERY_UNKNOWN[lowest.bit_length() - 1]
        bits ^= lowest


@cache
def _solver(effort: int, has_numbers: bool) -> Any:
    """One serves many queries, since making another takes longer than most queries do."""
    solver = z3.SimpleSolver()
    solver.set(rlimit=effort, ctrl_c=False, **{"arith.solver": 2, "arith.propagate_eqs": False})
    solver.set(relevancy=2 if has_numbers else 0, random_seed=effort)
    return solver


@contextmanager
def _solver_for(formulas: list[Term], effort: int) -> Iterator[Any]:
    """A solver that knows the limits of their unknowns."""
    has_numbers, bits, parts = False, 0, list[Any]()
    for x in formulas:
        bits |= x.unknowns
        has_numbers |= x.has_numbers
    solver = _solver(effort, has_numbers)
    for x in unknowns_in(bits):
        parts += filter(None, [_axiom(x)])
        if x in TOTALS and TOTALS[x][0].unknowns & bits:
            parts.append(_within_its_total(x))
    everything = _make_of_many(core.Z3_mk_and, parts)
    core.Z3_solver_push(_CONTEXT, solver.solver)
    try:
        core.Z3_solver_assert(_CONTEXT, solver.solver, everything)
        yield solver
    finally:
        core.Z3_solver_pop(_CONTEXT, solver.solver, 1)
        core.Z3_dec_ref(_CONTEXT, everything)


def _clash(solver: Any, formulas: list[Term]) -> list[Term] | None:
    made = [*map(_translated, formulas)]
    array = (z3.Ast * len(made))(*made)
    verdict = core.Z3_solver_check_assumptions(_CONTEXT, solver.solver, len(made), array)
    if verdict == z3.Z3_L_UNDEF:
        raise TimedOut
    if verdict == z3.Z3_L_TRUE:
        return None
    used = {part.as_ast().value for part in solver.unsat_core()}
    found = [x for x, own in zip(formulas, made, strict=True) if own.value in used]
    return found if len(found) >= len(used) else formulas


def clashing(formulas: list[Term], effort: int) -> list[Term] | None:
    """Some of the formulas that cannot hold together. None if all of them can."""
    with _solver_for(formulas, effort) as solver:
        return _clash(solver, formulas)


def model_or_clash(formulas: list[Term], effort: int) -> Model | list[Term]:
    """Values for the unknowns that make all the formulas true, or else some that clash."""
    with _solver_for(formulas, effort) as solver:
        clash = _clash(solver, formulas)
        return _reader(solver.model()) if clash is None else clash


def _within(x: Term, value: int) -> int:
    """Z3 knows no limits for an unknown that is in no formula."""
    return int(min(max(value, x.low), x.high))


def _reader(model: Any) -> Model:
    known: dict[Term, Any] = {}

    def read(made: Any) -> Any:
        return model.eval(z3.ExprRef(made), model_completion=True)

    def value(formula: Any) -> Any:
        for x in unknowns_in(formula.unknowns if isinstance(formula, Term) else 0):
            if x in known:
                continue
            if x.op == "choice":
                known[x] = sum(z3.is_true(read(_at_least(x, n))) for n in range(1, int(x.high) + 1))
            else:
                found = read(_translated(x))
                known[x] = z3.is_true(found) if x.is_bool else _within(x, found.as_long())
        return replaced(formula, known, -1)

    return value

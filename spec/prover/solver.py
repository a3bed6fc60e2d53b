"""Asks Z3 whether formulas can hold together."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeAlias

import z3

from spec.prover.terms import Term, Truth, replaced

Model: TypeAlias = Callable[[Any], Any]  # what each formula comes to
_UNKNOWN = ("Int", "Bool", "option")


class TimedOut(Exception):
    """Z3 used up its effort without an answer."""


def subterms(formulas: Iterable[Truth]) -> list[Term]:
    found, waiting = set[Term](), [x for x in formulas if isinstance(x, Term)]
    while waiting:
        if (x := waiting.pop()) not in found:
            found.add(x)
            waiting += x.args
    return sorted(found, key=lambda x: x.number)


def _numeral(n: int) -> str:
    return str(n) if n >= 0 else f"(- {-n})"


@cache
def _definition(x: Term) -> str:
    """The term in SMT-LIB, with names for its arguments."""
    args = [f"t{arg.number}" for arg in x.args]
    if x.op in _UNKNOWN:
        return f"|{x.data}|"
    if x.op == "+":
        weighted = [f"(* {_numeral(n)} {arg})" for n, arg in zip(x.data[1:], args, strict=True)]
        return f"(+ {_numeral(x.data[0])} 0 {' '.join(weighted)})"
    more = "1 0" if x.op == "bit" else "" if x.data is None else _numeral(x.data)
    return f"({'ite' if x.op in ('bit', 'select') else x.op} {' '.join(args)} {more})"


def _script(formulas: list[Term], terms: list[Term]) -> str:
    unknowns = [x for x in terms if x.op in _UNKNOWN]
    lines = [f"(declare-const {_definition(x)} {'Bool' if x.is_bool else 'Int'})" for x in unknowns]
    rivals: dict[int, list[str]] = {}  # the options of each choice
    for x in unknowns:
        rivals.setdefault(x.unknowns, []).append(_definition(x))
    lines += [f"(assert ((_ at-most 1) {' '.join(xs)}))" for xs in rivals.values() if xs[1:]]
    lines += ["(assert", *[f"(let ((t{x.number} {_definition(x)}))" for x in terms], "(and true"]
    lines += [f"(<= 0 t{x.number} 1)" for x in terms if x.op == "bit"]
    return "\n".join([*lines, *[f"t{x.number}" for x in formulas], ")" * (len(terms) + 2)])


def model_of(formulas: Iterable[Truth], effort: int) -> Model | None:
    """Values for the unknowns that make all the formulas true. None if there are none."""
    if False in (given := set(formulas)):
        return None
    terms = subterms(given)
    if all(x.is_bool for x in terms):
        solver = z3.SolverFor("QF_FD")
    else:
        solver = z3.SimpleSolver()
        solver.set("arith.solver", 6 if any(x.op == "*" for x in terms) else 2)
    solver.set("rlimit", effort)
    solver.from_string(_script([x for x in terms if x in given], terms))
    if (verdict := solver.check()) == z3.unknown:
        raise TimedOut
    if verdict == z3.unsat:
        return None
    known: dict[Term, Any] = {}

    def value(formula: Any) -> Any:
        for x in subterms([formula]):
            if x.op in _UNKNOWN and x not in known:
                name = (z3.Bool if x.is_bool else z3.Int)(str(x.data))
                found = solver.model().eval(name, model_completion=True)
                known[x] = z3.is_true(found) if x.is_bool else found.as_long()
        return replaced(formula, known, -1)

    return value

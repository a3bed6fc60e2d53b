"""Formulas over unknown integers and truth values. Equal formulas are one object."""

import operator
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias


class Term:
    """An operator of SMT-LIB with its arguments, or an unknown: `Int`, `Bool` or `option`."""

    __slots__ = ("args", "data", "is_bool", "number", "op", "size", "unknowns")

    def __init__(self, op: str, is_bool: bool, args: tuple["Term", ...], data: Any) -> None:
        self.op, self.is_bool, self.args, self.data = op, is_bool, args, data
        self.number = len(TERMS)
        self.size: int = min(1 + sum([arg.size for arg in args]), 10**6)
        self.unknowns: int = 0  # a set of bits
        for arg in args:
            self.unknowns |= arg.unknowns


Truth: TypeAlias = Term | bool
Number: TypeAlias = Term | int
TERMS: dict[tuple[Any, ...], Term] = {}
UNKNOWNS: dict[str, int] = {}
OPTIONS: dict[int, tuple[Term, ...]] = {}  # of each choice, by its bit in `Term.unknowns`


def term(op: str, is_bool: bool, args: tuple[Term, ...] = (), data: Any = None) -> Term:
    if (found := TERMS.get(key := (op, args, data))) is None:
        found = TERMS[key] = Term(op, is_bool, args, data)
    return found


def unknown(op: str, name: str, *more: int) -> Term:
    found = term(op, op != "Int", (), (name, *more))
    found.unknowns = UNKNOWNS.setdefault(name, 1 << len(UNKNOWNS))
    if op == "option" and found not in OPTIONS.setdefault(found.unknowns, ()):
        OPTIONS[found.unknowns] += (found,)
    return found


def negated(x: Truth) -> Truth:
    if isinstance(x, bool):
        return not x
    return x.args[0] if x.op == "not" else term("not", True, (x,))


def _joined(op: str, decisive: bool, xs: Iterable[Truth]) -> Truth:
    kept = set()
    for x in xs:
        if x is decisive:
            return decisive
        if isinstance(x, Term):
            kept.add(x)
    if len(kept) < 2:
        return kept.pop() if kept else not decisive
    if any(x.op == "not" and x.args[0] in kept for x in kept):
        return decisive
    return term(op, True, tuple(sorted(kept, key=lambda x: x.number)))


@cache
def both(*xs: Truth) -> Truth:
    return _joined("and", False, xs)


@cache
def either(*xs: Truth) -> Truth:
    return _joined("or", True, xs)


def conjuncts(x: Truth) -> list[Truth]:
    """Formulas that together say the same, each as small as can be."""
    if isinstance(x, Term) and x.op == "and":
        return [part for arg in x.args for part in conjuncts(arg)]
    if isinstance(x, Term) and x.op == "not" and x.args[0].op == "or":
        return [part for arg in x.args[0].args for part in conjuncts(negated(arg))]
    return [] if x is True else [x]


def _parts(x: Number) -> tuple[int, dict[Term, int]]:
    if isinstance(x, int):
        return int(x), {}
    if x.op == "+":
        return x.data[0], dict(zip(x.args, x.data[1:], strict=True))
    if x.op == "not":
        return 1, {term("bit", False, x.args): -1}
    return 0, {term("bit", False, (x,)) if x.is_bool else x: 1}


def total(weighted: Iterable[tuple[Number, int]]) -> Number:
    """A weighted sum in one normal form, so that what two sums share cancels without the solver."""
    constant, weights = 0, dict[Term, int]()
    for x, weight in weighted:
        own, parts = _parts(x)
        constant += own * weight
        for part, times in parts.items():
            weights[part] = weights.get(part, 0) + times * weight
    args = tuple(sorted([x for x in weights if weights[x]], key=lambda x: x.number))
    if not args:
        return constant
    data = (constant, *[weights[x] for x in args])
    return args[0] if data == (0, 1) else term("+", False, args, data)


def pick(condition: Truth, yes: Number, no: Number) -> Number:
    """One number or the other."""
    if isinstance(condition, bool):
        return yes if condition else no
    if condition.op == "not":
        return pick(condition.args[0], no, yes)
    if isinstance(gap := total([(yes, 1), (no, -1)]), int):
        return total([(no, 1), (condition, gap)])
    others = _parts(no)[1]
    shared = total([part for part in _parts(yes)[1].items() if others.get(part[0]) == part[1]])
    rests = [total([(x, 1), (shared, -1)]) for x in (yes, no)]
    return total([(shared, 1), (ite(condition, *rests), 1)])


def ite(condition: Truth, yes: Number, no: Number) -> Number:
    if isinstance(condition, bool):
        return yes if condition else no
    return term("ite", False, (condition, as_term(yes), as_term(no)))


@cache
def compare(op: str, a: Number, b: Number) -> Truth:
    """`a = b` or `a <= b`."""
    constant, parts = _parts(total([(a, 1), (b, -1)]))
    if not parts:
        return constant == 0 if op == "=" else constant <= 0
    if next(iter(parts.values())) < 0:
        return compare("=", b, a) if op == "=" else negated(compare(op, total([(b, 1), (1, 1)]), a))
    is_tally = all(x.op == "bit" and weight == 1 for x, weight in parts.items())
    if op == "=" and is_tally and not 0 < -constant < len(parts):
        bits = [x.args[0] if constant else negated(x.args[0]) for x in parts]
        return -constant in (0, len(parts)) and both(*bits)
    left = total(parts.items())
    assert isinstance(left, Term)
    if left.op in ("ite", "bit"):
        yes, no = left.args[1:] or (1, 0)
        return select(left.args[0], compare(op, yes, -constant), compare(op, no, -constant))
    return term(op, True, (left,), -constant)


def replaced(x: Any, done: dict[Term, Any], unknowns: int) -> Any:
    """The formula with some of its parts replaced, simplified again. `done` grows as it goes."""
    if not isinstance(x, Term) or not x.unknowns & unknowns:
        return x.data[0] if isinstance(x, Term) and x.op == "+" and not x.args else x
    if x not in done:
        args = [replaced(arg, done, unknowns) for arg in x.args]
        done[x] = x if all(map(operator.is_, args, x.args)) else _rebuilt(x, args)
    return done[x]


def _rebuilt(x: Term, args: list[Any]) -> Any:
    if x.op in ("=", "<="):
        return compare(x.op, args[0], x.data)
    if x.op in ("+", "bit"):
        return total(zip([1, *args], x.data or (0, 1), strict=True))
    if x.op in _MAKERS:
        return _MAKERS[x.op](*args)
    return nonlinear(x.op, args[0], args[1] if x.op == "*" else x.data)


def nonlinear(op: str, a: Number, b: Number) -> Number:
    """`a * b`, or `a div b` or `a mod b` for a known positive `b`."""
    if op == "*":
        if isinstance(a, Term) and isinstance(b, Term):
            return term(op, False, (a, b))
        return total([(a, b)]) if isinstance(b, int) else nonlinear(op, b, a)
    if isinstance(a, Term):
        return term(op, False, (a,), b)
    assert isinstance(b, int)
    return a // b if op == "div" else a % b


def as_term(x: Number) -> Term:
    return x if isinstance(x, Term) else term("+", False, (), (x,))


def select(condition: Truth, yes: Truth, no: Truth) -> Truth:
    """One truth value or the other."""
    if yes is no:
        return yes
    if yes is True or no is True:
        return either(condition, no) if yes is True else either(negated(condition), yes)
    if isinstance(condition, Term) and isinstance(yes, Term) and isinstance(no, Term):
        return term("select", True, (condition, yes, no))
    return either(both(condition, yes), both(negated(condition), no))


_MAKERS: dict[str, Any] = {"and": both, "or": either, "not": negated, "ite": pick, "select": select}

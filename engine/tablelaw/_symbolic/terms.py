"""Formulas over unknown integers and truth values. Equal formulas are one object."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from operator import attrgetter, is_
from typing import Any, TypeAlias

UNKNOWNS = ("bool", "int", "choice")
inf: Any = Decimal("Infinity")  # a float could not be added to a huge integer
MANY = 20  # counts, which are worth a name for their total
_SHORT = 6  # a conjunction that is this short is merged into one around it


class Term:
    """An unknown, or an operator with its arguments. A number lies between `low` and `high`."""

    __slots__ = (
        *("op", "args", "data", "number", "opposite"),
        *("is_bool", "low", "high", "unknowns", "has_numbers"),
    )

    def __init__(self, op: str, args: tuple["Term", ...], data: Any) -> None:
        self.op, self.args, self.data, self.number = op, args, data, len(_TERMS)
        self.is_bool = op in ("bool", "is", "not", "and", "select", "=", "<=")
        self.opposite: Term | None = None
        self.low: float = -inf
        self.high: float = inf
        self.unknowns: int = 0  # a set of bits
        self.has_numbers = not self.is_bool and op != "choice"
        for arg in args:
            self.unknowns |= arg.unknowns
            self.has_numbers |= arg.has_numbers


Truth: TypeAlias = Term | bool
Number: TypeAlias = Term | int
_TERMS: dict[tuple[Any, ...], Term] = {}
TOTALS: dict[Term, tuple[Term, tuple[Term, ...]]] = {}
DEFINITIONS: set[Term] = set()  # of those totals
EVERY_UNKNOWN: list[Term] = []
by_number = attrgetter("number")


def _term(op: str, args: tuple[Term, ...], data: Any = None, bounds: Any = None) -> Term:
    if (found := _TERMS.get(key := (op, args, data))) is None:
        found = _TERMS[key] = Term(op, args, data)
        found.low, found.high = bounds or (-inf, inf)
    return found


@cache
def unknown(op: str, name: str, low: float = -inf, high: float = inf, of: Any = ()) -> Term:
    """A `bool`, an `int`, or a `choice` of the options from 0 to `high`.

    Totals of different counts must stay apart, so each says what it is `of`.
    """
    if low > high:  # everything would follow from its limits
        raise ValueError(f"the shape of {name} has no values, since {low} is above {high}")
    found = _term(op, (), (name, low, high, of), (low, high))
    found.unknowns = 1 << len(EVERY_UNKNOWN)
    EVERY_UNKNOWN.append(found)
    return found


def among(choice: Term, options: int) -> Truth:
    """That the choice is one of these options, which are a set of bits."""
    if options in (0, _every_option(choice)):
        return options != 0
    return _term("is", (choice,), options)


def _every_option(choice: Term) -> int:
    return int((2 << choice.data[2]) - 1)


def negated(x: Truth) -> Truth:
    if isinstance(x, bool):
        return not x
    if x.opposite is None:
        if x.op == "is":
            x.opposite = _term("is", x.args, _every_option(x.args[0]) & ~x.data)
        else:
            x.opposite = _term("not", (x,))
        x.opposite.opposite = x
    return x.opposite


def both(a: Truth, b: Truth) -> Truth:
    if isinstance(a, bool):
        return a and b
    return b and a if isinstance(b, bool) else _both(a, b)


@cache
def _both(a: Term, b: Term) -> Truth:
    return all_of((a, b))


def all_of(xs: Iterable[Truth]) -> Truth:
    kept: set[Term] = set()
    for x in xs:
        if x is False:
            return False
        if isinstance(x, Term):
            kept.update(x.args if x.op == "and" and len(x.args) <= _SHORT else (x,))
    options: dict[Term, int] = {}
    parts: list[Any] = []
    for x in kept:
        if x.op == "is":
            options[x.args[0]] = options.get(x.args[0], -1) & x.data
        elif x.opposite in kept or (x.op == "not" and _follows_from(x.args[0], kept)):
            return False
        else:
            parts.append(x)
    if 0 in options.values():
        return False
    parts += [among(choice, options[choice]) for choice in sorted(options, key=by_number)]
    if len(parts) < 2:
        return parts[0] if parts else True
    return _term("and", tuple(sorted(parts, key=by_number)))


def _follows_from(x: Term, known: set[Term]) -> bool:
    return x.op == "and" and known.issuperset(x.args)


def either(a: Truth, b: Truth) -> Truth:
    return negated(both(negated(a), negated(b)))


def any_of(xs: Iterable[Truth]) -> Truth:
    return negated(all_of(map(negated, xs)))


def implies(a: Truth, b: Truth) -> Truth:
    return negated(both(a, negated(b)))


def select(condition: Truth, yes: Truth, no: Truth) -> Truth:
    """One truth value or the other."""
    if yes is no or isinstance(condition, bool):
        return yes if condition else no
    if isinstance(yes, bool) or yes is condition:
        return either(condition, no) if yes else both(negated(condition), no)
    if isinstance(no, bool) or no is condition:
        return implies(condition, yes) if no is True else both(condition, yes)
    if condition.op == "not":
        return select(condition.args[0], no, yes)
    if condition.op == yes.op == no.op == "is" and condition.args == yes.args == no.args:
        return either(both(condition, yes), both(negated(condition), no))
    if yes.op == "select" and yes.args[2] is no:
        return select(both(condition, yes.args[0]), yes.args[1], no)
    if yes.op == "and" and no in yes.args:
        return both(no, implies(condition, all_of([x for x in yes.args if x is not no])))
    return _term("select", (condition, yes, no))


def same_truth(a: Truth, b: Truth) -> Truth:
    return a is b or select(a, b, negated(b))


def bounds(x: Number) -> tuple[float, float]:
    if isinstance(x, Term):
        return (0, 1) if x.is_bool else (x.low, x.high)
    return x, x


@cache
def summands(x: Term) -> tuple[int, tuple[tuple[Term, int], ...]]:
    """The constant of a sum, and its other parts with their weights."""
    if x.op == "+":
        return x.data[0], tuple(zip(x.args, x.data[1:], strict=True))
    if x.op == "not":
        return 1, ((_bit(x.args[0]), -1),)
    if x.op == "is" and x.data & 1:
        return 1, ((_bit(negated(x)), -1),)
    return 0, ((_bit(x) if x.is_bool else x, 1),)


def _bit(x: Any) -> Term:
    return _term("bit", (x,), None, (0, 1))


def total(weighted: Iterable[tuple[Number, int]]) -> Number:
    """A weighted sum in one normal form, so that what two sums share cancels without the solver."""
    constant, weights = 0, dict[Term, int]()
    for x, weight in weighted:
        if isinstance(x, Term):
            own, parts = summands(x)
            constant += own * weight
            for part, times in parts:
                weights[part] = weights.get(part, 0) + times * weight
        else:
            constant += x * weight
    _join_options(weights)
    if len(weights) >= MANY:
        _use_totals(weights)
    args = tuple(sorted([x for x in weights if weights[x]], key=by_number))
    data = (constant, *[weights[x] for x in args])
    if not args or data == (0, 1):
        return args[0] if args else constant
    return _TERMS.get(("+", args, data)) or _new_sum(args, data)


def named_total(name: str, counts: tuple[Term, ...]) -> Truth:
    """Lets one unknown stand for the sum of many counts. Gives the fact that it does."""
    whole = unknown("int", name, 0, sum(count.high for count in counts), frozenset(counts))
    TOTALS.update(dict.fromkeys(counts, (whole, counts)))
    fact = _term("=", (_new_sum((*counts, whole), (0, *[1] * len(counts), -1)),), 0)
    DEFINITIONS.add(fact)
    return fact


def _use_totals(weights: dict[Term, int]) -> None:
    met = Counter([(TOTALS[x][0], weight) for x, weight in weights.items() if x in TOTALS])
    for x, weight in [*weights.items()]:
        if x in TOTALS and weight and met[TOTALS[x][0], weight] >= MANY:
            whole, counts = TOTALS[x]
            met[whole, weight] = 0
            weights[whole] = weights.get(whole, 0) + weight
            for count in counts:
                weights[count] = weights.get(count, 0) - weight


def _join_options(weights: dict[Term, int]) -> None:
    """Leaves one part for all the options of a choice that have the same weight."""
    tests = [x for x in weights if x.op == "bit" and x.args[0].op == "is"]
    for choice in dict.fromkeys(x.args[0].args[0] for x in tests) if tests[1:] else ():
        own = [(x.args[0].data, weights.pop(x)) for x in tests if x.args[0].args[0] is choice]
        by_weight: dict[int, int] = {}
        for option in range(choice.data[2] + 1):
            weight = sum([weight for options, weight in own if options >> option & 1])
            by_weight[weight] = by_weight.get(weight, 0) | 1 << option
        weights |= {_bit(among(choice, options)): n for n, options in by_weight.items() if n}


def _new_sum(args: tuple[Term, ...], data: tuple[int, ...]) -> Term:
    low: float = data[0]
    high: float = data[0]
    for x, weight in zip(args, data[1:], strict=True):
        low += weight * (x.low if weight > 0 else x.high)
        high += weight * (x.high if weight > 0 else x.low)
    return _term("+", args, data, (low, high))


@cache
def plus(a: Number, b: Number, times: int = 1) -> Number:
    return total([(a, 1), (b, times)])


def _as_term(x: Number) -> Term:
    return x if isinstance(x, Term) else _term("+", (), (int(x),), (x, x))


@cache
def pick(condition: Truth, yes: Number, no: Number) -> Number:
    """One number or the other. What they share stays outside the choice, where it can cancel."""
    if isinstance(condition, bool):
        return plus(yes if condition else no, 0)
    if condition.op == "not":
        return pick(condition.args[0], no, yes)
    gap = plus(yes, no, -1)
    if isinstance(gap, int):
        return plus(no, condition, gap)
    constant, parts = summands(gap)
    if len(parts) <= _SHORT and all(x.op == "bit" for x, _ in parts):
        gated = [(both(condition, x.args[0]), weight) for x, weight in parts]
        return total([(no, 1), (condition, constant), *gated])
    others = set(summands(_as_term(no))[1])
    shared = total([part for part in summands(_as_term(yes))[1] if part in others])
    ways = [_as_term(plus(x, shared, -1)) for x in (yes, no)]
    limits = min(x.low for x in ways), max(x.high for x in ways)
    return plus(shared, _term("ite", (condition, *ways), None, limits))


@cache
def least(a: Number, b: Number) -> Number:
    low, high = bounds(plus(a, b, -1))
    if high <= 0 or low >= 0:
        return plus(a if high <= 0 else b, 0)
    ways = sorted([_as_term(plus(x, 0)) for x in (a, b)], key=by_number)
    return _term("min", tuple(ways), None, (min(x.low for x in ways), min(x.high for x in ways)))


def greatest(a: Number, b: Number) -> Number:
    return plus(0, least(plus(0, a, -1), plus(0, b, -1)), -1)


def product(a: Number, b: Number) -> Number:
    for x, y in (a, b), (b, a):
        if isinstance(x, int):
            return plus(0, y, int(x))
        if x.is_bool or x.op == "bit":
            return pick(x if x.is_bool else x.args[0], y, 0)
    return _term("*", tuple(sorted([_as_term(a), _as_term(b)], key=by_number)))


def divided(op: str, a: Number, by: int) -> Number:
    """`a div by` or `a mod by`, for a positive `by`."""
    if isinstance(a, Term):
        return _term(op, (_as_term(plus(a, 0)),), by, (0, by - 1) if op == "mod" else None)
    return a // by if op == "div" else a % by


@cache
def compare(op: str, a: Number, b: Number) -> Truth:
    """`a = b` or `a <= b`."""
    gap = plus(a, b, -1)
    if isinstance(gap, int):
        return gap == 0 if op == "=" else gap <= 0
    if gap.low > 0 or gap.high < 0 or (gap.high == 0 and op == "<="):
        return gap.high <= 0 and op == "<="
    if op == "=" and 0 in (gap.low, gap.high):
        return compare("<=", a, b) if gap.low == 0 else compare("<=", b, a)
    constant, parts = summands(gap)
    if parts[0][1] < 0:
        return compare("=", b, a) if op == "=" else negated(compare(op, plus(b, 1), a))
    if all(x.op == "bit" for x, _ in parts):
        if len(parts) == 1:
            return select(parts[0][0].args[0], *[compare(op, n, 0) for n in (gap.high, gap.low)])
        if gap.low == 0 or (gap.high == 1 and op == "<="):
            at_least = [negated(x.args[0]) if weight > 0 else x.args[0] for x, weight in parts]
            return all_of(at_least) if gap.low == 0 else any_of(at_least)
    left = _as_term(total(parts))
    if left.op == "ite":
        return select(left.args[0], *[compare(op, way, -constant) for way in left.args[1:]])
    return _term(op, (left,), -constant)


def less(a: Number, b: Number) -> Truth:
    return negated(compare("<=", b, a))


def replaced(x: Any, done: dict[Term, Any], unknowns: int) -> Any:
    """The formula with values for some unknowns, simplified again. `done` grows as it goes."""
    if not isinstance(x, Term) or not x.unknowns & unknowns:
        return x
    if x not in done:
        args = [replaced(arg, done, unknowns) for arg in x.args]
        done[x] = x if all(map(is_, args, x.args)) else _rebuilt(x, args)
    return done[x]


def _rebuilt(x: Term, args: list[Any]) -> Any:
    match x.op:
        case "is":
            return bool(x.data >> args[0] & 1)
        case "and":
            return all_of(args)
        case "=" | "<=":
            return compare(x.op, args[0], x.data)
        case "+" | "bit":
            return total(zip([1, *args], x.data or (0, 1), strict=True))
        case "div" | "mod":
            return divided(x.op, args[0], x.data)
    return _MAKERS[x.op](*args)


_MAKERS: dict[str, Any] = {
    "not": negated,
    "select": select,
    "ite": pick,
    "min": least,
    "*": product,
}


def subterms(formulas: Iterable[Any]) -> set[Term]:
    found = {x for x in formulas if isinstance(x, Term)}
    newest = found
    while newest:
        newest = {arg for x in newest for arg in x.args} - found
        found |= newest
    return found

"""What is taken to be true while a goal is proved."""

from collections.abc import Iterator
from operator import is_
from typing import Any

from .terms import Term, Truth, all_of, by_number, implies, negated, select
from .values import Choice, Record, Seq, choice, record, sequence

_LARGE = 18  # unknowns


def conjuncts(x: Truth) -> Iterator[Any]:
    if isinstance(x, Term) and x.op == "and":
        for arg in x.args:
            yield from conjuncts(arg)
    elif x is not True:
        yield x


def _distributed(x: Truth) -> Truth:
    """An implication with a few large conclusions, as an implication for each."""
    if not isinstance(x, Term) or x.op != "not" or x.args[0].op != "and":
        return x
    failing = x.args[0].args
    for one in failing:
        parts = one.args[0].args if one.op == "not" and one.args[0].op == "and" else ()
        sizes = [part.unknowns.bit_count() for part in parts]
        if (
            1 < len(parts) < _LARGE
            and min(sizes) > _LARGE
            and sum(sizes) == one.unknowns.bit_count()
        ):
            premise = all_of([other for other in failing if other is not one])
            return all_of([implies(premise, part) for part in parts])
    return x


class Impossible(Exception):
    """The hypotheses plainly contradict each other."""


class Hypotheses:
    """Formulas that are taken to be true, in parts as small as their form allows."""

    def __init__(self) -> None:
        self.parts: set[Term] = set()
        self.true: set[Term] = set()  # the parts, and some of what follows from them
        self.newest: set[Term] = set()  # the parts that the last step added
        self._options: dict[Term, int] = {}  # those that a choice still has
        self._narrower: dict[Truth, Hypotheses] = {}

    def __and__(self, formula: Truth) -> "Hypotheses":
        if formula is not True and formula not in self._narrower:
            new = Hypotheses()
            new.parts, new.true, new._options = {*self.parts}, {*self.true}, {**self._options}
            new._add(formula)
            new.newest = new.parts - self.parts
            self._narrower[formula] = new
        return self._narrower.get(formula, self)

    def _add(self, formula: Truth) -> None:
        """Older formulas come first, since newer ones are built from them."""
        if formula is False:
            raise Impossible
        for x in sorted(conjuncts(formula), key=by_number):
            smaller: Any = _distributed(self.reduced(x))
            if smaller is not x:
                self._add(smaller)
            else:
                self.parts.add(x)
                if x.op == "is":
                    self._options[x.args[0]] = self._options.get(x.args[0], -1) & x.data
            self.true.add(x)

    def reduced(self, x: Truth, depth: int = 4, done: Any = None) -> Truth:
        """The formula without the parts near its top whose truth is known."""
        if not isinstance(x, Term) or x in self.true or x.opposite in self.true:
            return x in self.true if isinstance(x, Term) else x
        if x.op == "is" and (options := self._options.get(x.args[0])):
            return x if 0 != options & x.data != options else bool(options & x.data)
        done = {} if done is None else done
        if x.op == "not":
            return negated(self.reduced(x.args[0], depth, done))
        if x.op not in ("and", "select") or not depth:
            return x
        if x not in done:
            args = [self.reduced(arg, depth - 1, done) for arg in x.args]
            is_same = all(map(is_, args, x.args))
            done[x] = x if is_same else all_of(args) if x.op == "and" else select(*args)
            if done[x] is True:
                self.true.add(x)  # a later formula may have it deeper down
        return done[x]  # type: ignore[no-any-return]


def checked(x: Any, passed: Truth) -> Any:
    """An instance with parts of which little is known, less those that a check has ruled out."""
    if type(x) is not Record or x.is_exact or issubclass(x.kind, Exception):
        return x
    try:
        return _without_the_impossible(x, Hypotheses() & passed)
    except Impossible:
        return x


def _without_the_impossible(x: Any, given: Hypotheses) -> Any:
    if type(x) is Record:
        fields = {name: _without_the_impossible(y, given) for name, y in x.fields.items()}
        return record(x.kind, fields)
    if type(x) is Seq and not x.is_exact:
        return sequence(x.kind, [(count, _without_the_impossible(y, given)) for count, y in x.runs])
    if type(x) is Choice and not x.is_exact:
        left = [(holds, y) for holds, y in x.options if given.reduced(holds) is not False]
        return choice([(h, _without_the_impossible(y, given)) for h, y in left]) if left else x
    return x

"""The simplifying and the smaller queries, against brute force on random formulas.

Each formula is made together with a table of its value at every point of a small domain.
"""

import operator
from collections import Counter
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from tablelaw._symbolic import goals, hypotheses, queries, terms
from tablelaw._symbolic.hypotheses import Hypotheses, Impossible
from tests.prover.modelled import reader_of

pytestmark = [pytest.mark.source_only, pytest.mark.slow]
DOMAINS = {
    ("int", "first count"): range(3),
    ("int", "second count"): range(2),
    ("int", "third count"): range(2),
    ("int", "signed"): range(-1, 2),
    ("choice", "option"): range(4),
    ("bool", "one flag"): (False, True),
    ("bool", "other flag"): (False, True),
}
POINTS = [*product(*DOMAINS.values())]


class Formula(NamedTuple):
    term: object
    table: list


def made(make, meaning, *parts):
    columns = [part.table for part in parts]
    return Formula(make(*[part.term for part in parts]), [*map(meaning, *columns)])


def constant(value):
    return Formula(value, [value] * len(POINTS))


def unknown(place):
    (kind, name), values = [*DOMAINS.items()][place]
    limits = () if kind == "bool" else (values[0], values[-1])
    return Formula(terms.unknown(kind, name, *limits), [point[place] for point in POINTS])


UNKNOWNS = [*map(unknown, range(len(DOMAINS)))]
negated = partial(made, terms.negated, operator.not_)
implies = partial(made, terms.implies, operator.le)
all_of = partial(made, lambda *xs: terms.all_of(xs), lambda *xs: all(xs))
any_of = partial(made, lambda *xs: terms.any_of(xs), lambda *xs: any(xs))


def equals(a, b):
    return made(partial(terms.compare, "="), operator.eq, a, b)


def either_one(condition, yes, no):
    return yes if condition else no


def weighted_sum(rng, parts):
    weights = [rng.choice([1, 1, 1, 1, -1, 2]) for _ in parts]
    return made(
        lambda *xs: terms.total(zip(xs, weights, strict=True)),
        lambda *xs: sum(map(operator.mul, xs, weights)),
        *parts,
    )


def new_number(rng, numbers, truths):
    a, b, by = *rng.choices(numbers + truths[-3:], k=2), rng.randint(1, 3)
    return rng.choice(
        [
            lambda: weighted_sum(rng, rng.sample(numbers + truths, rng.randint(2, 6))),
            lambda: weighted_sum(rng, [*UNKNOWNS[:3], a]),
            lambda: weighted_sum(rng, rng.sample(truths, 3)),
            lambda: made(terms.pick, either_one, rng.choice(truths), a, b),
            lambda: made(terms.least, min, a, b),
            lambda: made(terms.greatest, max, a, b),
            lambda: made(terms.product, operator.mul, a, rng.choice([*UNKNOWNS[:4], *truths])),
            lambda: made(lambda x: terms.divided("div", x, by), lambda x: x // by, a),
            lambda: made(lambda x: terms.divided("mod", x, by), lambda x: x % by, a),
        ]
    )()


def new_truth(rng, numbers, truths):
    a, b = rng.choice(numbers), rng.choice([*numbers, *[constant(rng.randint(-1, 3))] * 9])
    p, q, r = rng.choices(truths, k=3)
    options = rng.randrange(16)
    return rng.choice(
        [
            lambda: equals(a, b),
            lambda: equals(numbers[-1], b),
            lambda: made(partial(terms.compare, "<="), operator.le, a, b),
            lambda: made(terms.less, operator.lt, a, b),
            lambda: made(
                lambda x: terms.among(x, options), lambda x: options >> x & 1, UNKNOWNS[4]
            ),
            lambda: made(terms.select, either_one, p, q, r),
            lambda: made(terms.same_truth, operator.eq, p, q),
            lambda: all_of(*rng.sample(truths, rng.randint(2, 3))),
            lambda: any_of(p, q, r),
            lambda: implies(p, all_of(q, r)),
            lambda: negated(p),
        ]
    )()


def some_formulas(rng):
    numbers = UNKNOWNS[:4]
    truths = [*UNKNOWNS[5:], made(lambda x: terms.among(x, 2), lambda x: x == 1, UNKNOWNS[4])]
    for _ in range(12):
        numbers.append(new_number(rng, numbers, truths))
        truths += [new_truth(rng, numbers, truths) for _ in range(2)]
    return numbers, truths


@pytest.fixture(autouse=True)
def definition(monkeypatch):
    """Makes small formulas count as large ones, and names the total of the counts."""
    sizes = [
        (queries, {"_LONG": 3, "_WIDE": 2, "_WIDE_WITH_NUMBERS": 3, "_STRANGERS": (0, 1, 2, 3)}),
        (hypotheses, {"_LARGE": 3}),
        (goals, {"MANY": 2}),
        (terms, {"MANY": 3}),
    ]
    for module, own in sizes:
        for name, size in own.items():
            monkeypatch.setattr(module, name, size)
    return terms.named_total("all counts", tuple(count.term for count in UNKNOWNS[:3]))


def test_a_simplified_formula_keeps_its_values_and_its_limits():
    for seed in range(40):
        rng = Random(seed)
        numbers, truths = some_formulas(rng)
        for place in rng.sample(range(len(POINTS)), 20):
            values = dict(zip(DOMAINS, POINTS[place], strict=True))
            read = reader_of(values | {("int", "all counts"): sum(POINTS[place][:3])})
            assert [read(x.term) for x in numbers + truths] == [
                x.table[place] for x in numbers + truths
            ], seed
        for x in numbers:
            low, high = terms.bounds(x.term)
            assert low <= min(x.table) <= max(x.table) <= high, seed


def points_of(formula):
    return {place for place, holds in enumerate(formula.table) if holds}


def hard_questions(rng, truths, possible):
    """Premises and goals that leave few counterexamples or none, with those counterexamples."""
    points = {id(x): points_of(x) for x in truths}
    for _ in range(6):
        parts = rng.sample(truths, rng.randint(1, 3))
        left = set().union(*[possible - points[id(x)] for x in parts])
        premises, fewest = [], rng.choice([0, 1, 1])
        for x in rng.sample(truths, len(truths)):
            narrower = left & points[id(x)]
            if fewest <= len(narrower) < len(left) and len(premises) < 4:
                premises, left = [*premises, x], narrower
        cut = rng.randint(0, len(premises))
        goal = implies(all_of(constant(True), *premises[cut:]), all_of(*parts))
        yield all_of(constant(True), *premises[:cut]), goal, left


@pytest.mark.parametrize(
    "seeds", [range(40), pytest.param(range(40, 600), marks=pytest.mark.thorough)]
)
def test_a_goal_is_refuted_just_if_it_fails_somewhere(definition, seeds):
    verdicts = Counter()
    for seed in seeds:
        rng = Random(seed)
        _, truths = some_formulas(rng)
        given, possible = Hypotheses() & definition, set(range(len(POINTS)))
        for fact in rng.sample(truths, 2):
            possible &= points_of(fact)
            try:
                given &= fact.term
            except Impossible:
                assert not possible, seed
                break
            for premise, goal, failing in hard_questions(rng, truths, possible):
                model = goals.refutation(given, premise.term, goal.term)
                verdicts[bool(model)] += 1
                assert bool(model) == bool(failing), seed
                if model:
                    assert POINTS.index(tuple(model(x.term) for x in UNKNOWNS)) in failing, seed
    assert min(verdicts[True], verdicts[False]) > 2 * len(seeds)


def is_refuted_rightly(definition, fact, goal):
    model = goals.refutation(Hypotheses() & definition & fact.term, True, goal.term)
    return bool(model) == bool(points_of(fact) - points_of(goal))


def test_a_long_equation_is_not_taken_for_a_given_one_that_is_like_it(definition):
    for seed in range(12):
        rng = Random(seed)
        long_sum = weighted_sum(rng, [UNKNOWNS[n] for n in (0, 3, 5, 6)])
        value = rng.choice(long_sum.table)
        fact = equals(long_sum, constant(value))
        for other in long_sum, weighted_sum(rng, [long_sum, UNKNOWNS[1]]):
            for total in value, -value, value + 1:
                assert is_refuted_rightly(definition, fact, equals(other, constant(total))), seed


def test_wide_conjunctions_of_the_same_unknowns_are_not_taken_for_one(definition):
    one, other, count = UNKNOWNS[5], UNKNOWNS[6], UNKNOWNS[0]
    tests = [equals(count, constant(1)), made(terms.less, operator.lt, constant(0), count)]
    sums = [made(terms.plus, operator.add, all_of(one, other, test), count) for test in tests]
    for fact in constant(True), negated(equals(count, constant(2))):
        assert is_refuted_rightly(definition, fact, equals(*sums))

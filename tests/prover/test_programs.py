"""Generated programs: the evaluation on all inputs at once, against CPython's on each of them."""

import runpy
from collections import Counter
from random import Random

import pytest

from tablelaw._symbolic import allowed
from tablelaw._symbolic.allowed import Unsupported
from tablelaw._symbolic.comparing import equal
from tablelaw._symbolic.queries import LAST_EFFORTS
from tablelaw._symbolic.shapes import Between, PileOf, one_of
from tablelaw._symbolic.solver import model_or_clash
from tablelaw._symbolic.terms import all_of
from tablelaw._symbolic.values import lifted
from tests.prover import programs
from tests.prover.modelled import Modelled, in_cpython, same

pytestmark = [pytest.mark.source_only, pytest.mark.filterwarnings("ignore::SyntaxWarning")]
CASE = (
    *(int, Between(-2, 3), one_of(0, 1, 2), bool),
    *(one_of((), (int,), (int, int)), PileOf(("x", "yy"))),
)


def some_arguments(rng):
    a, b, *few = [rng.randint(-2, 3) for _ in range(2 + rng.randrange(3))]
    pile = ("x",) * rng.randrange(4) + ("yy",) * rng.randrange(3)
    return a, b, rng.randrange(3), rng.random() < 0.5, tuple(few), pile


def as_z3_reads_it(modelled, arguments):
    """The outcome, where Z3 works out the condition of each error."""
    pinned = all_of(map(equal, modelled.arguments, map(lifted, arguments)))
    for one in modelled.raised:
        if one.condition is True or callable(
            model_or_clash([pinned, one.condition], LAST_EFFORTS[0])
        ):
            return one.value.kind
    return modelled.outcome(model_or_clash([pinned], LAST_EFFORTS[0]))


def run_programs(seeds, folder):
    used, seen = set(), Counter()
    for seed in seeds:
        rng, own = Random(seed), set()
        (file := folder / f"program_{seed}.py").write_text(programs.program(rng, own))
        function = runpy.run_path(str(file))["program"]
        modelled = Modelled(function, *CASE)
        for _ in range(12):
            arguments = some_arguments(rng)
            outcome = modelled(*arguments)
            seen["refused" if outcome is Unsupported else "compared"] += 1
            if outcome is not Unsupported:
                assert same(outcome, in_cpython(function, *arguments)), (file, arguments)
                used |= own
        assert same(as_z3_reads_it(modelled, arguments), outcome), (file, arguments)
    return used, seen


@pytest.mark.slow
def test_generated_programs_do_what_cpython_does(tmp_path):
    used, seen = run_programs(range(800), tmp_path)
    assert programs.EVERY_TEMPLATE - used == set()
    assert seen["compared"] > 9 * seen["refused"]


@pytest.mark.thorough
def test_many_more_generated_programs_do(tmp_path):
    assert run_programs(range(800, 6000), tmp_path)[1]["compared"] > 50_000


def test_the_programs_use_every_function_that_is_modelled():
    text = programs.HEADER + " ".join(programs.EVERY_TEMPLATE)
    names = [function.__name__ for function in allowed.FUNCTIONS]
    names += [name for kind in (tuple, set, dict) for name in allowed.METHODS[kind]]
    assert [name for name in (*names, *allowed.LIST_CHANGES) if f"{name}(" not in text] == []

"""Tries for a false proof.

Each public function in `probes/` is a claim that CPython finds false, or that raises an error, for
some input. The names of its parameters say what it is claimed for. Its helpers are private.
"""

from importlib import import_module
from inspect import isfunction, signature
from itertools import product
from pathlib import Path

import pytest

from tablelaw._symbolic.allowed import Unsupported
from tablelaw._symbolic.flow import Raised
from tablelaw._symbolic.prover import Claim, findings
from tablelaw._symbolic.shapes import Between, PileOf, one_of
from tests.prover.modelled import Modelled, agrees_or_refuses, in_cpython

pytestmark = pytest.mark.source_only
SMALL = Between(-3, 3)
PILES = [("a",) * a + ("b",) * b for a in range(4) for b in range(4)]
# For each name of a parameter: its shape, and the values on which CPython is asked.
INPUTS = {
    "n": (SMALL, range(-3, 4)),
    "m": (SMALL, range(-3, 4)),
    "flag": (bool, [False, True]),
    "name": (one_of("a", "b"), "ab"),
    "maybe": (one_of(None, bool, SMALL), [None, False, True, -1, 0, 1, 2]),
    "few": (one_of((), (SMALL,), (SMALL, SMALL)), [(), (0,), (1,), (1, 1), (2, -1), (0, 3)]),
    "pile": (PileOf(("a", "b")), PILES),
    "word": (PileOf(("a", "b"), str), [*map("".join, PILES)]),
}
PROBES = [
    pytest.param(function, id=f"{file.stem}.{name}")
    for file in sorted(Path(__file__).with_name("probes").glob("*.py"))
    for name, function in vars(import_module(f"tests.prover.probes.{file.stem}")).items()
    if isfunction(function) and function.__code__.co_filename == str(file) and name[0] != "_"
]


def inputs_of(probe):
    pairs = [INPUTS[name] for name in signature(probe).parameters]
    return [shape for shape, _ in pairs], [*product(*[values for _, values in pairs])]


def first_finding(probe, case):
    def theorem(claim, arguments):
        yield Claim("the probe", claim(*arguments))

    return next(findings(theorem, probe, [tuple(case)], ()), None)


@pytest.mark.parametrize("probe", PROBES)
def test_a_false_claim_is_refuted_as_in_cpython_or_refused(probe):
    case, inputs = inputs_of(probe)
    results = [in_cpython(probe, *arguments) for arguments in inputs]
    assert any(result is not True for result in results), "the claim is true"
    finding = first_finding(probe, case)
    assert finding, "a false proof"
    if isinstance(finding.what, Raised) and finding.what.kind is Unsupported:
        assert Path(finding.what.file).parent.name == "probes"
        assert finding.what.line > 0
    else:
        assert in_cpython(probe, *finding.arguments[0]) is not True, "a false counterexample"
    modelled = Modelled(probe, *case)
    for arguments, result in zip(inputs, results, strict=True):
        assert agrees_or_refuses(modelled(*arguments), result), "a wrong value"


def _has_a_z_or_as_many_a_as_b(pile):
    return "z" in pile or pile.count("a") == pile.count("b")


def test_the_totals_of_different_piles_do_not_limit_each_other():
    a, b, *others = "abcdefghijklmnopqrst"
    piles = [PileOf((*pair, *others)) for pair in ((a, b), (a, "z"), (b, "z"))]
    finding = first_finding(_has_a_z_or_as_many_a_as_b, [one_of(*piles)])
    assert not _has_a_z_or_as_many_a_as_b(*finding.arguments[0])


def test_a_shape_without_values_is_an_error():
    with pytest.raises(ValueError, match="has no values, since 1 is above 0"):
        first_finding(bool, [one_of(None, Between(1, 0))])

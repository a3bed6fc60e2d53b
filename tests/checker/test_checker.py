"""The checker cannot be fooled."""

import subprocess
import sys

import pytest

from spec.checker.lemma import find_lemmas
from spec.checker.running import check
from spec.checker.terms import opaque, same
from tests.playing import ROOT, failure

pytestmark = pytest.mark.source_only
MODULE = "tests.checker.bad_lemmas"
FAILURES = {
    "false_far_out": "counterexample",
    "false_in_one_case": "counterexample",
    "raises": "counterexample (ZeroDivisionError",
    "truthy": "counterexample",
    "leans_on_a_false_contract": "counterexample",
    "endless": "time-out",
    "unmet": "unmet precondition",
    "without_contract": "no contract",
    "misspelt_contract": "no contract",
    "weak_contract": "no contract",
    "vacuous": "vacuous",
    "vacuous_in_each_case": "vacuous",
    "without_cases": "vacuous",
}


@pytest.fixture(scope="module")
def results():
    found = check(find_lemmas(MODULE).values(), cpu_seconds=2)
    return {result.lemma.removeprefix(f"{MODULE}."): result for result in found}


@pytest.mark.slow
def test_each_bad_lemma_fails_for_its_own_reason(results):
    failures = {name: result.failure for name, result in results.items() if result.failure}
    assert {name: why[: len(FAILURES[name])] for name, why in failures.items()} == FAILURES
    assert (results["true"].level, results["true_in_each_case"].level) == ("proved", "exhaustive")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["false_far_out", "false_in_one_case"])
def test_a_counterexample_can_be_pasted(results, name):
    imports, call = results[name].failure.split("\n")[-1].strip().split("; ")
    names = {}
    exec(imports, names)
    assert eval(call, names) is False
    assert results[name].clauses == ("PP-5.2",)


def test_a_contract_without_the_decorator_is_not_passed_over(tmp_path, monkeypatch):
    (tmp_path / "forgotten.py").write_text('def claim() -> bool:\n    """post: _"""\n')
    monkeypatch.syspath_prepend(tmp_path)
    assert "nothing checks it" in failure(ValueError, find_lemmas, "forgotten")


def test_code_cannot_look_at_an_opaque_value():
    assert same(opaque("a") + 1, opaque("a") + 1)
    assert not same(opaque("a"), opaque("b"))
    assert failure(AssertionError, bool, opaque("a")) == "the code looked at a"
    assert failure(AssertionError, (0,).index, opaque("a")) == "the code looked at a"


@pytest.mark.slow
def test_the_lemmas_of_one_clause_run_alone():
    def checker(clause):
        command = [sys.executable, "-m", "spec.checker", clause]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    run = checker("pp-7.3")
    [line] = run.stdout.splitlines()
    assert (run.returncode, line.split()[0]) == (0, "proved")
    assert line.endswith("the_house_rule_gives_back_the_largest_chip")
    assert checker("PP-7.9").returncode == 2

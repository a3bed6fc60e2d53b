"""A level comes from the laws that were proved, and a gap fails the build."""

import json
from pkgutil import resolve_name

import attrs
import pytest

import tablelaw
from spec.checker.citations import RuleFunction, functions_of
from spec.checker.evidence import SAMPLED, evidence, gaps, name_of, write_evidence
from tablelaw._proving.jobs import Outcome
from tablelaw._proving.loading import own_laws
from tablelaw._proving.session import Result

pytestmark = pytest.mark.source_only
RULE, HELPER = RuleFunction("rule", None, ("PP-3.5",)), RuleFunction("helper", None, ("PP-3.5",))
TESTS = {"test": {"clauses": ["PP-3.5"], "ran": ["rule"]}}
LAW = attrs.evolve(own_laws("penguin-party")[0], clause="PP-3.5")


def drawn_up(rules=(RULE,), tests=TESTS, laws=(LAW,)):
    clauses = evidence([clause.id for clause in tablelaw.clauses()], rules, tests, laws, {"rule"})
    others = tuple(f"{id} has no" for id in clauses if id != "PP-3.5")
    found = [gap for gap in gaps(clauses, rules, tests, laws) if not gap.startswith(others)]
    return clauses["PP-3.5"], found


def test_whole_evidence_has_no_gap():
    found = dict(
        code=["rule"], tests=["test"], lemmas=[name_of(LAW)], level="proved", sampled_code=[]
    )
    assert drawn_up() == (found | {"contracts": [], "assumed": None}, [])


def test_only_a_clause_with_laws_that_say_all_of_it_is_proved():
    assert drawn_up(laws=[])[0]["level"] == "sampled"
    laws = [attrs.evolve(LAW, clause=id) for id in SAMPLED]
    levels = {id: found["level"] for id, found in evidence(SAMPLED, [], {}, laws, set()).items()}
    assert levels == {"PP-2.1": "sampled", "ZJ-2.2": "sampled"}


def test_code_that_no_proof_ran_is_named():
    assert drawn_up(rules=[RULE, HELPER])[0]["sampled_code"] == ["helper"]


@pytest.mark.parametrize(
    ("parts", "gap"),
    [
        (dict(rules=[]), "PP-3.5 has no code"),
        (dict(tests={}), "PP-3.5 has no test that runs its code"),
        (
            dict(tests={"test": {"clauses": ["PP-3.5"], "ran": []}}),
            "PP-3.5 has no test that runs its code",
        ),
        (dict(laws=[]), "PP-3.5 has no law"),
        (dict(rules=[RULE, HELPER._replace(clauses=())]), "helper cites no clause"),
        (
            dict(rules=[RULE, HELPER._replace(clauses=("PP-9.9",))]),
            "helper cites the unknown clause PP-9.9",
        ),
        (
            dict(tests={**TESTS, "typo": {"clauses": ["PP-11"], "ran": []}}),
            "typo cites the unknown clause PP-11",
        ),
    ],
)
def test_each_gap_is_found(parts, gap):
    assert drawn_up(**parts)[1][:1] == [gap]


def test_the_file_names_each_law_and_says_what_was_reused(tmp_path):
    refund = "tablelaw.penguin_party._chips.refund"
    result = Result([LAW], ran=["this"], reused=["that"], outcomes=[Outcome(calls=[("", refund)])])
    assert "PP-1.1 has no law" in write_evidence(result, {}, tmp_path / "evidence.json")
    found = json.loads((tmp_path / "evidence.json").read_text())
    assert found["jobs"] == {"ran": ["this"], "reused": ["that"]}
    assert [resolve_name(name).__doc__ for name in found["lemmas"]] == [LAW.function.__doc__]
    clause = found["clauses"]["PP-5.2"]
    assert (refund in clause["code"], refund in clause["sampled_code"]) == (True, False)


def test_citations_open_the_docstring(tmp_path, monkeypatch):
    source = 'def a():\n """PP-1.1, PP-2.1: a rule."""\ndef b():\n """See PP-1.1: no rule."""\n'
    (tmp_path / "some_rules.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    found = functions_of(__import__("some_rules"))
    assert [rule.clauses for rule in found] == [("PP-1.1", "PP-2.1"), ()]

"""A level comes from what ran and passed, and a gap fails the build."""

import attrs
import pytest

from spec.checker.citations import RuleFunction, functions_of
from spec.checker.evidence import evidence, gaps
from spec.checker.running import Result

RULE, HELPER = RuleFunction("rule", None, ("PP-1.1",)), RuleFunction("helper", None, ("PP-1.1",))
TESTS = {"test": {"clauses": ["PP-1.1"], "ran": ["rule"]}}
PROOF = Result("lemma", ("PP-1.1",), "proved", ran={"rule"})


def drawn_up(rules=(RULE,), tests=TESTS, results=(PROOF,), committed="proved"):
    clauses = evidence(["PP-1.1"], rules, tests, results)
    levels = {"PP-1.1": committed} if committed else {}
    return clauses["PP-1.1"], list(gaps(clauses, rules, tests, results, levels))


def test_whole_evidence_has_no_gap():
    found = dict(code=["rule"], tests=["test"], lemmas=["lemma"], level="proved", sampled_code=[])
    assert drawn_up() == (found, [])


@pytest.mark.parametrize(
    ("parts", "level"),
    [
        (dict(results=[PROOF, attrs.evolve(PROOF, level="exhaustive")]), "exhaustive"),
        (dict(results=[]), "sampled"),
        (dict(results=[PROOF, attrs.evolve(PROOF, failure="time-out")]), "sampled"),
        (dict(results=[attrs.evolve(PROOF, summarised={"unchecked"})]), "sampled"),
        (dict(rules=[RULE, HELPER]), "sampled"),
    ],
)
def test_a_clause_is_as_strong_as_its_weakest_part(parts, level):
    found, [gap] = drawn_up(**parts)
    assert found["level"] == level
    assert gap.startswith(f"PP-1.1 is {level}, but spec/levels.toml says proved")
    assert drawn_up(**parts, committed=level)[1] == []


@pytest.mark.parametrize(
    ("parts", "gap"),
    [
        (dict(rules=[]), "PP-1.1 has no code"),
        (dict(tests={}), "PP-1.1 has no test that runs its code"),
        (
            dict(tests={"test": {"clauses": ["PP-1.1"], "ran": []}}),
            "PP-1.1 has no test that runs its code",
        ),
        (dict(rules=[RULE, HELPER._replace(clauses=())]), "helper cites no clause"),
        (
            dict(rules=[RULE, HELPER._replace(clauses=("PP-9.9",))]),
            "helper cites the unknown clause PP-9.9",
        ),
        (
            dict(tests={**TESTS, "typo": {"clauses": ["PP-11"], "ran": []}}),
            "typo cites the unknown clause PP-11",
        ),
        (dict(committed=None), "PP-1.1 has no level in spec/levels.toml"),
    ],
)
def test_each_gap_is_found(parts, gap):
    assert drawn_up(**parts)[1][-1:] == [gap]


def test_citations_open_the_docstring(tmp_path, monkeypatch):
    source = 'def a():\n """PP-1.1, PP-2.1: a rule."""\ndef b():\n """See PP-1.1: no rule."""\n'
    (tmp_path / "some_rules.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    found = functions_of(__import__("some_rules"))
    assert [rule.clauses for rule in found] == [("PP-1.1", "PP-2.1"), ()]

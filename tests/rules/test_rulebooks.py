"""The rulebooks, and the clauses that the library reads from them."""

import pickle
import re

import pytest

import tablelaw
from tests.playing import ROOT, failure

# The ids are permanent. This is how many clauses each section has had since the first release.
SECTIONS = {"PP": [4, 3, 5, 4, 4, 3, 3], "ZJ": [5, 3, 7, 6, 3, 4, 4, 5, 3]}


def test_no_id_is_lost_or_renumbered():
    assert [clause.id for clause in tablelaw.clauses()] == [
        f"{game}-{section}.{number}"
        for game, sizes in SECTIONS.items()
        for section, size in enumerate(sizes, 1)
        for number in range(1, size + 1)
    ]


def test_a_clause_is_read_whole():
    clause = tablelaw.clause(" pp-3.5")
    assert (clause.id, str(clause), clause.game) == ("PP-3.5", "PP-3.5", "penguin-party")
    assert (clause.basis, clause.basis_label) == ("stated", "stated")
    assert all(part in clause.source for part in ("Wagaya", "Play (遊び方), step 3"))
    assert clause.title == "A higher card matches a colour beneath it"
    assert clause.text.startswith("Above the bottom row")
    assert tablelaw.clause("PP-4.3").text.count("\n\n") == 1
    assert pickle.loads(pickle.dumps(clause)) == clause


def test_only_what_no_text_states_has_another_basis():
    others = {c.id: c.basis for c in tablelaw.clauses() if c.basis != "stated"}
    supplied = ["PP-1.4", "PP-2.3", "PP-4.2", "PP-4.4", "ZJ-3.5", "ZJ-5.2", "ZJ-9.2"]
    assert others == dict.fromkeys(supplied, "supplied") | {
        "PP-6.3": "ruling",
        "ZJ-8.1": "assumed",
        "ZJ-8.5": "ruling",
    }


def test_the_table_from_the_article_reaches_every_stated_clause(game):
    text = (ROOT / "spec" / "rulebooks" / f"{game.NAME}.md").read_text(encoding="utf-8")
    table = text.partition("## From the article to the clauses")[2].partition("\n## ")[0]
    stated = {clause.id for clause in tablelaw.clauses(game.NAME) if clause.basis == "stated"}
    assert stated <= set(re.findall(r"[A-Z]{2}-\d\.\d", table))


@pytest.mark.parametrize(
    ("id", "hint"),
    [("PP-3.9", "section PP-3 runs from PP-3.1 to PP-3.5"), ("XX", "ids look like PP-3.5")],
)
def test_an_unknown_id_gets_a_hint(id, hint):
    assert failure(tablelaw.UnknownClause, tablelaw.clause, id) == f"unknown clause '{id}'; {hint}"


@pytest.mark.parametrize("clause", tablelaw.clauses(), ids=str)
def test_a_basis_names_all_its_parts_and_stands_alone(clause):
    words = {"ruling": "rul"}
    for basis, _ in clause.basis_parts:
        assert words.get(basis, basis) in clause.basis_label
    assert len({basis for basis, _ in clause.basis_parts}) == len(
        re.findall("stated|supplied|rul|assumed", clause.basis_label)
    )
    assert not re.search(r"\btexts? [A-Z]{1,2}\b|spec/|\.\./", clause.text + clause.source)
    if clause.basis == "stated":  # its place, and the article's own term
        assert re.search(r"\([^\x00-\x7f][^()]*\)", clause.source.partition(": ")[2])


def test_the_parts_of_a_mixed_basis_are_data():
    clause = tablelaw.clause("PP-2.2")
    assert (clause.basis, clause.basis_label) == ("stated", "stated, partly supplied")
    assert [basis for basis, _ in clause.basis_parts] == ["stated", "supplied"]

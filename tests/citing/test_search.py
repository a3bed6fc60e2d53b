"""`tablelaw cite`, and its search."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from docutils.core import publish_doctree

from tests.citing.questions import missed

TITLE = "A higher card matches a colour beneath it"
TEXT = "the colour of at least one of the two cards"


def test_a_clause_is_quoted_in_each_format(command):
    assert command("cite", "pp-3.5").out.startswith(f"PP-3.5 {TITLE}\n  Above the bottom row")
    assert command("cite", "PP-3.5", "--format=markdown").out.startswith(f"> **PP-3.5 {TITLE}**")
    rst = command("cite", "PP-3.5", "ZJ-8.1", "--format=rst").out
    assert TEXT in publish_doctree(rst, settings_overrides={"halt_level": 1}).astext()
    lines = command("cite", "PP-3.5", "ZJ-8.1", "--format=json").out.splitlines()
    assert [json.loads(line)["basis"] for line in lines] == ["stated", "assumed"]


def test_a_quotation_goes_to_a_file_as_utf_8():
    call = [sys.executable, "-m", "tablelaw", "cite", "PP-3.5", "--format=markdown"]
    assert "遊び方".encode() in subprocess.check_output(call, env={"PYTHONIOENCODING": "cp1252"})


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("birth", "ZJ-5.1"),
        ("繁殖", "ZJ-5.1"),
        ("脱落", "PP-4.3"),
        ("refund", "PP-5.2"),
        ("Empty truck", "ZJ-3.5"),
        ("babies", "ZJ-1.3"),
        ("same color", "PP-3.5"),
        ("take an empty truck", "ZJ-3.5"),
        ("who wins a tie in zooloretto", "ZJ-8.5"),
        ("企鵝 平手", "PP-6.3"),
        ("ﾊﾟｽ", "PP-4.2"),
        ('"refund* AND (', "PP-5.2"),
    ],
)
def test_search_puts_the_likeliest_clause_first(command, words, first):
    assert command("cite", "--search", *words.split()).out.startswith(first)


def test_a_search_that_finds_nothing_fails(command):
    assert command("cite", "--search", "castling").status == 1


def test_the_questions_that_the_everyday_words_were_written_for_are_answered():
    questions = Path(__file__).with_name("questions.tsv").read_text(encoding="utf-8")
    assert missed(questions.splitlines()) == {}


def test_the_best_match_is_quoted(command):
    out = command("cite", "--search", "空車").out
    assert "\n\nZJ-3.5 No empty trucks\n  You cannot take a truck that has no tile on it." in out


@pytest.mark.parametrize(("name", "clauses"), [("Penguin Party", 26), ("zj-3", 7)])
def test_a_game_or_a_section_gives_all_its_clauses(command, name, clauses):
    assert len(command("cite", "--search", name, "--format=json").out.splitlines()) == clauses

"""A third game is its folder, its rulebook and its name in the registry. No tool is edited."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from tablelaw._core.rulebooks import _entries_in
from tests.playing import ROOT, failure

pytestmark = [pytest.mark.slow, pytest.mark.source_only]
HERE = Path(__file__).parent
RECORD = "game: High Card\nplayers: 2\ndeal queen ace\nP1 stay\n"


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    root = tmp_path_factory.mktemp("third")
    package = shutil.copytree(ROOT / "engine" / "tablelaw", root / "engine" / "tablelaw")
    shutil.copytree(HERE / "high_card", package / "high_card")
    shutil.copytree(ROOT / "spec" / "rulebooks", root / "spec" / "rulebooks")
    shutil.copy(HERE / "high-card.md", root / "spec" / "rulebooks")
    registry = package / "_registry.py"
    registry.write_text(registry.read_text().replace("GAMES: Final = (", 'GAMES = ("high-card", '))
    return root


@pytest.fixture
def run(tree):
    def ran(*words, stdin="", program="tablelaw"):
        paths = dict.fromkeys(["PYTHONPATH", "MYPYPATH"], str(tree / "engine"))
        how = dict(cwd=tree, env=os.environ | paths, input=stdin, text=True, capture_output=True)
        return subprocess.run([sys.executable, *["-m", program] * bool(program), *words], **how)

    return ran


def test_its_records_are_refereed(run):
    report = json.loads(run("check", "--json", "-", stdin=f"{RECORD}P2 fold\nscores: 1 0").stdout)
    assert (report["ok"], report["over"], report["scores"]) == (True, True, [1, 0])
    refused = run("check", "-", stdin=f"{RECORD}P1 stay")
    assert (refused.returncode, "HC-1.2 A turn" in refused.stdout) == (1, True)
    assert "breaks HC-1.2" in run("check", "-", stdin=f"{RECORD}scores: 5 5").stdout


def test_a_seat_is_shown_no_other_card(run, tree):
    assert run("show", "-", "--seat=P1", stdin=RECORD).stdout == "High Card: queen ? stay\n"
    pages = []
    for other in ("ace", "king"):
        run("show", "-", "--seat=P1", "-o", "game.html", stdin=RECORD.replace("ace", other))
        pages.append((tree / "game.html").read_text())
    assert (pages[0], "queen ?" in pages[0]) == (pages[1], True)


def test_people_at_one_terminal_see_only_their_own_cards(tree):
    output = pexpect.run(
        f"'{sys.executable}' -m tablelaw play high-card --humans=2 --save=two.txt",
        events={"press Enter": "\n", "P1> ": "stay\n", "P2> ": "fold\n"},
        cwd=tree,
        env=os.environ | {"PYTHONPATH": str(tree / "engine"), "TERM": "xterm", "NO_COLOR": "1"},
    )
    screens = output.decode().split("Pass the keyboard")[1:]
    [deal] = [line for line in (tree / "two.txt").read_text().split("\n") if line[:4] == "deal"]
    cards = deal.split()[1:]
    assert [[card in screen.split() for card in cards] for screen in screens] == [
        [True, False],
        [False, True],
    ]


def test_it_is_served_and_conforms_to_itself(run):
    requests = [{"new": "high-card", "players": 2}, {"play": "deal ace king"}]
    replies = run("serve", stdin="\n".join(map(json.dumps, requests))).stdout.splitlines()
    assert json.loads(replies[1]) == {"turn": "P1", "legal": ["stay", "fold"], "scores": [0, 0]}
    assert (
        run("conform", "high-card", "--", sys.executable, "-m", "tablelaw", "serve").returncode == 0
    )


def test_a_tool_says_which_part_of_the_kit_it_lacks(run):
    code = """
import tablelaw
from random import Random
from tablelaw import bots, high_card as hc
from tablelaw.adapters.encoding import Encoding
view = hc.view(hc.apply(hc.new_game(2), hc.Deal("deal ace king")), 0)
for tool in ("tablelaw.to_json(view)", "bots.greedy(view, Random(0))", "Encoding(hc, 2)"):
    try:
        eval(tool)
    except ValueError as error:
        print(error)
"""
    assert run("-c", code, program=None).stdout.splitlines() == [
        f"this needs the part '{part}', which high-card's kit lacks"
        for part in ("documents", "style", "numbers")
    ]
    asked = run("ask", "high-card", "stay")
    assert (asked.returncode, "kit lacks the part 'ask'" in asked.stderr) == (2, True)


LAWS = """
from tablelaw.laws import effect, invariant

@invariant("HC-1.2")
def at_most_one_player_scores(state):
    return sum(state.points) <= 1

@effect("HC-1.2")
def the_second_player_never_scores(before, action, after):
    return after.points[1] == 0
"""


def test_its_laws_are_proved_or_refuted(run, tree):
    (tree / "laws.py").write_text(LAWS)
    report = json.loads(run("prove", "laws.py", "--json", "--jobs=1").stdout)
    assert [law["verdict"] for law in report["laws"]] == ["proved", "refuted"]
    replayed = json.loads(run("check", "--json", "-", stdin=report["record"]).stdout)
    assert replayed["scores"] == [0, 1]


@pytest.mark.parametrize(
    ("file", "cut", "cause"),
    [
        ("spec/rulebooks/high-card.md", "source text", "high-card.md lacks a sentence such as"),
        ("spec/rulebooks/high-card.md", "*Basis", "in high-card.md, 'HC-1.1 The deal' needs"),
        ("engine/tablelaw/high_card/_tools/shapes.py", "SMALL_", "a proof needs SMALL_JOBS, which"),
    ],
)
def test_what_a_new_game_lacks_is_named(run, tree, file, cut, cause):
    (tree / "laws.py").write_text(LAWS)
    whole = (tree / file).read_text()
    (tree / file).write_text(whole.replace(cut, "", 1))
    said = run("prove", "laws.py")
    (tree / file).write_text(whole)
    assert said.returncode
    assert cause in said.stderr.splitlines()[-1]


def test_a_rulebook_has_one_source_text(tmp_path):
    (file := tmp_path / "twice.md").write_text("Its source text is **a book**.\n\n" * 2)
    assert failure(ValueError, _entries_in, file) == "twice.md names more than one source text"


def test_leaving_out_its_secrets_is_a_type_error(run, tree):
    folder = tree / "engine" / "tablelaw" / "high_card"
    lines = (folder / "_tools" / "__init__.py").read_text().splitlines(keepends=True)
    (folder / "careless.py").write_text("".join(x for x in lines if "secrets=" not in x))
    [error, _] = run(
        "--strict", "--follow-imports=silent", folder, program="mypy"
    ).stdout.splitlines()
    assert all(part in error for part in ("careless.py", 'Missing named argument "secrets"'))

"""A stored result is reused only if nothing that its proof read has changed."""

import json
import os
import sys
from pathlib import Path

import pytest

import tablelaw
from tablelaw._proving import running, store
from tablelaw._proving.fingerprints import fingerprint
from tablelaw._proving.plans import Plan
from tablelaw._symbolic import solver
from tablelaw.penguin_party import _chips
from tests.prover.small_proofs import HEAD, as_if_in_a_new_process

pytestmark = [pytest.mark.source_only, pytest.mark.slow]

LAWS = """
import helper
from limits import MOST

@set_up("PP-1.3")
def cards(players, rules, state):
    return helper.count(state) <= MOST
"""
TILES = "@set_up('ZJ-1.1')\ndef tiles(players, rules, state):\n    return state.players > 1\n"
PACKAGE = Path(tablelaw.__file__).parent
BOTH, CARDS = {"penguin-party", "zooloretto-junior"}, {"penguin-party"}


@pytest.fixture
def games_run(prove):
    """Proves a law of each game. Gives the games whose proofs were run."""
    Path("helper.py").write_text("EXTRA = 0\ndef count(state):\n    return state.players + EXTRA\n")
    Path("limits.py").write_text("MOST = 6\n")
    Path("tiles.py").write_text(HEAD + TILES)
    Path("laws.py").write_text(HEAD + LAWS)

    def run(*options):
        found = json.loads(prove(None, "tiles.py", "--json", *options).out)
        assert found["proved"], found
        games = [{name.split(":")[0] for name in found[part]} for part in ("ran", "reused")]
        assert games[1] == BOTH - games[0]
        return games[0]

    assert run() == BOTH
    return run


def edit(file, old, new):
    assert old in Path(file).read_text()
    Path(file).write_text(Path(file).read_text().replace(old, new))


def test_each_change_runs_just_the_proofs_that_read_it(games_run, monkeypatch):
    def change_file(name):
        read = Path.read_bytes
        monkeypatch.setattr(Path, "read_bytes", lambda f: read(f) + b"#" * (f == PACKAGE / name))

    more = "@default('PP-5.2')\ndef first(rules):\n    return True\n@set_up"
    changes = {
        "nothing": (set(), lambda: None),
        "a law": (CARDS, lambda: edit("laws.py", "<= MOST", "< MOST + 1")),
        "a new law": (CARDS, lambda: edit("laws.py", "@set_up", more)),
        "a helper": (CARDS, lambda: edit("helper.py", "+ EXTRA", "- EXTRA")),
        "a law's constant": (CARDS, lambda: edit("limits.py", "6", "7")),
        "the code": (CARDS, lambda: change_file("penguin_party/_chips.py")),
        "the other's": (BOTH - CARDS, lambda: change_file("zooloretto_junior/_trucks.py")),
        "a constant": (CARDS, lambda: monkeypatch.setattr(_chips, "REFUND", 3)),
        "a function": (CARDS, lambda: monkeypatch.setattr(_chips.refund, "__defaults__", (None,))),
        "the prover": (BOTH, lambda: change_file("_symbolic/operators.py")),
        "a theorem": (BOTH, lambda: change_file("_proving/theorems.py")),
        "Python": (BOTH, lambda: monkeypatch.setattr(sys, "version", f"{sys.version} ")),
        "Z3": (BOTH, lambda: monkeypatch.setattr(solver, "VERSION", "Z3 1.0")),
    }
    for name, (games, change) in changes.items():
        change()
        assert games_run() == games, name
    assert games_run("--no-cache") == BOTH


def test_a_law_that_has_become_false_is_not_proved_from_the_store(games_run, prove):
    edit("limits.py", "6", "1")
    assert prove(None).status == 1


def test_a_damaged_store_is_ignored(games_run):
    files = sorted(Path(".tablelaw_cache").glob("*.result"))
    damage = [b"", b"\xff\0", files[3].read_bytes(), files[3].read_bytes()[:-1] + b" }"]
    for file, text in zip(files, damage, strict=True):
        file.write_bytes(text)
    assert (games_run(), games_run()) == (BOTH, set())
    assert Path(".tablelaw_cache/.gitignore").read_text() == "*\n"


def test_a_store_that_cannot_be_written_is_passed_over(tmp_path):
    (tmp_path / "file").write_text("mine")
    store.Store(tmp_path / "file").put("key", True)
    assert store.Store(tmp_path / "file").get("key") is None
    assert (tmp_path / "file").read_text() == "mine"


def test_the_store_keeps_only_what_was_used_last(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_MOST_RESULTS", 2)
    kept = store.Store(tmp_path)
    for key in "old", "used":
        kept.put(key, True)
        os.utime(tmp_path / f"{key}.result", (0, key == "old"))
    kept.get("used")
    kept.put("new", True)
    assert [kept.get(key) for key in ("old", "used", "new")] == [None, True, True]


def test_a_key_has_the_whole_plan_and_the_branches_that_games_took(prove):
    Path("laws.py").write_text(HEAD + TILES + TILES)
    as_if_in_a_new_process()
    paths, name = (Path("laws.py").resolve(),), "zooloretto-junior"
    job = running.Job(Plan(paths, name, (0, 1)), "job", len, ("job", {}))
    others = [
        job._replace(plan=Plan(paths, name, (0,))),
        job._replace(plan=Plan(paths, name, (1,))),
        job._replace(plan=Plan(paths, name, (0, 1), by_induction=(0,))),
        job._replace(plan=Plan(paths, name, (0, 1), is_whole=True)),
        job._replace(arguments=("other", {})),
        job._replace(arguments=("job", {"file": [[1], []]})),
        job._replace(work=abs),
    ]
    assert len({one.key for one in (job, *others)}) == 8


@pytest.mark.parametrize(
    "text",
    [
        "N = {}\ndef f(): return N",
        "N = {}\ndef f(n=N): return n",
        "f = (lambda n: lambda: n)({})",
        "import functools\nN = {}\n@functools.wraps(abs)\ndef f(): return N",
        "import functools\nN = {}\n@functools.cache\ndef f(): return N",
        "import contextlib\nN = {}\n@contextlib.contextmanager\ndef f(): yield N",
        "import types\nm = types.ModuleType('m')\nm.N = {}\ndef f(): return m.N",
        "import attrs\nN = {}\n@attrs.frozen\nclass f:\n    n: int = N",
        "N = {}\nclass f:\n    @property\n    def n(self): return N",
        "import enum\nclass f(enum.Enum):\n    A = {}",
        "import fractions\nf = (frozenset([fractions.Fraction({})]),)",
        "f = (1, True)[{} - 1]",
    ],
)
def test_a_value_counts_however_it_is_reached(text):
    def of(n):
        names = {"__name__": "mine"}
        exec(text.format(n), names)
        return fingerprint([names["f"]], [])

    assert of(1) == of(1) != of(2)

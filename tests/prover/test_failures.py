"""Each way in which a proof must fail, shown by planting it."""

import doctest
import subprocess
import sys
from types import ModuleType

import attrs
import pytest
from spec.checker.jobs import Job, Request
from spec.checker.report import described
from spec.prover.proving import Alike, Claim, Lemma, Prover

import tablelaw
from spec.checker import contracts, jobs
from spec.checker.citations import functions_of
from spec.laws import theorems
from spec.laws.penguin_party import cases as cards
from tests.playing import ROOT
from tests.prover.needles import NEEDLES
from tests.test_manual import BLOCK, FLAGS

pytestmark = [pytest.mark.source_only, pytest.mark.slow]


def request(name):
    clause = tablelaw.clause(NEEDLES[name].clause)
    return Request(clause.game, (clause.id,), engine=f"tests.prover.needles:{name}")


@pytest.mark.parametrize("name", NEEDLES)
def test_a_needle_is_refuted_under_its_clause_with_a_program_to_paste(name):
    needle, spec = NEEDLES[name], request(name).spec()
    theorem = theorems.legal_actions_lists_each_lawful_move_once
    shapes = [needle.state, needle.move]
    if needle.part == "moves":
        theorem, shapes = theorems.apply_follows_the_laws, [*shapes, True]
    failure = Prover().failure(theorem, [spec, *shapes])
    text, _, program = described(failure, spec, theorem).partition("To see it again:")
    assert text.startswith("counterexample")
    assert all(part in text for part in (f"  {needle.clause} ", spec.engine.TITLE, "Action: "))
    names = {}
    exec(program.rpartition("\nprint")[0], names)
    assert names["state"] == failure.arguments[1]


@pytest.mark.thorough
@pytest.mark.parametrize("name", NEEDLES)
def test_the_whole_proof_of_its_clause_finds_a_needle(name):
    [*_, last] = jobs.outcomes([request(name)])
    assert last.failure.startswith("counterexample")


def test_a_time_out_is_no_proof():
    def cubes(a, b, c):
        yield Claim("no three cubes", a * a * a + b * b * b + c * c * c != 33)

    assert Prover(effort=20_000).failure(cubes, [int] * 3)[:2] == ("time-out", ("no three cubes",))


@pytest.mark.parametrize("kind", [Claim, Lemma, Alike])
def test_a_false_hint_is_refuted_and_not_assumed(kind):
    def hinted(a):
        yield kind("hint", a > 0, a > 1) if kind is Alike else kind("hint", a != 1)
        yield Claim("goal", a != 1)

    assert Prover().failure(hinted, [int]) == ("counterexample", ("hint", "goal"), (1,))


def with_cases(**changes):
    cases = ModuleType("cases")
    vars(cases).update(vars(cards), **changes)
    return attrs.evolve(Request("penguin-party").spec(), cases=cases)


def test_cases_that_leave_out_a_state_fail():
    spec = with_cases(STATES=cards.states(2, [0, 1]))
    grown = [spec, cards.states(2, [1])[0], cards.MOVES[0], True]
    found = Prover().failure(theorems.apply_follows_the_laws, grown)
    assert found.about == ("the cases cover the state that results",)
    found = Prover().failure(
        theorems.violations_accepts_only_states_with_a_case, [spec, cards.ANY_STATES[2]]
    )
    assert found.about == ("the cases cover what `violations` accepts",)


def test_laws_that_leave_the_next_board_open_fail():
    stages = [
        (names, laws[:-2] if names == ("points",) else laws) for names, laws in cards.SETTLED_BY
    ]
    board, move = cards.BOARDS[2], cards.MOVES[0]._replace(seat=None)
    shapes = [with_cases(SETTLED_BY=stages), board, move, board, board]
    found = Prover().failure(theorems.the_laws_leave_one_next_board, shapes)
    assert found.about == ("the laws determine the next points",)


def test_a_case_without_a_lawful_state_fails(monkeypatch):
    impossible = cards.states(3, [8])[0]
    impossible = attrs.evolve(impossible, shapes=(impossible.shapes[0], 9, *impossible.shapes[2:]))
    monkeypatch.setattr(cards, "STATES", [impossible])
    assert "no state of case 1" in jobs.work(Job(Request("penguin-party"), "examples")).failure


def test_a_law_that_cannot_fail_is_vacuous(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "from spec.laws.kinds import effect\n"
        "@effect('PP-5.2')\n"
        "def in_round_9(before, move, after):\n"
        "    return before.round < 9 or after.points[0] == 1\n"
    )
    found = jobs.work(Job(Request("penguin-party", own_laws=str(file)), "examples")).failure
    assert found.startswith("vacuous")
    assert "in_round_9" in found


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["post: _ > n"], "counterexample"),
        (["pre: n > n", "post: _ > n"], "not confirmed"),
        (["psot: _ > n"], "must have a `post:`"),
        (["post: _ == n", "psot: _ > n"], "must have a `post:`"),
    ],
)
def test_crosshair_must_confirm_each_contract(lines, message, tmp_path, monkeypatch):
    name = f"contract_{abs(hash(str(lines)))}"
    body = "\n    ".join(["PP-5.2: a sample.", "", *lines])
    source = f'def same(n: int) -> int:\n    """{body}\n    """\n    return n\n'
    (tmp_path / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert message in contracts.failure(*functions_of(__import__(name)))


@pytest.mark.thorough
def test_the_manuals_own_laws_fare_as_it_shows(tmp_path):
    ran = 0
    for _, title, text in BLOCK.findall((ROOT / "docs" / "proofs.md").read_text()):
        if title:
            (file := tmp_path / title).write_text(text)
        elif text.startswith("$ make prove LAWS="):
            command = [sys.executable, "-m", "spec.checker", "--laws", file]
            came = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
            assert doctest.OutputChecker().check_output(
                text.partition("\n")[2].strip(), came.strip(), FLAGS
            ), came
            ran += 1
    assert ran == 2

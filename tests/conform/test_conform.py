"""`tablelaw conform`, against right programs and against wrong rules planted in the model."""

import json
import shutil
import sys

import pytest

import tablelaw
from tests.conform.faults import FAULTS, PENGUIN_FAULTS, ZOO_PITFALLS
from tests.playing import EXAMPLES, ROOT, VARIANTS

pytestmark = pytest.mark.slow
MODEL = [sys.executable, "-m", "tests.conform.candidate"]
# These faults are caught, but blamed on a clause whose breach would look much the same.
MISTAKEN_FOR = {
    "claim-never-breeds": ["ZJ-5.1"],
    "landscapes-take-no-space": ["ZJ-6.1"],
    "babies-score-nothing": ["ZJ-5.1"],
    "leftover-always-green": ["PP-3.5"],
}


@pytest.fixture
def conform(command, monkeypatch):
    monkeypatch.chdir(ROOT)

    def report(name, program, *flags):
        run = command("conform", name, "--json", *flags, "--", *program)
        found = json.loads(run.out)
        assert run.status == (0 if found["ok"] else 1)
        return found

    return report


def variant_flags(name):
    return [f"--option={option}={value}" for option, value in VARIANTS[name].items()]


def test_the_second_model_passes_and_exercises_every_visible_clause(conform, game):
    report = conform(game.NAME, MODEL)
    assert (report["ok"], len(report["invisible"])) == (True, 2)
    assert set(report["not_exercised"]) <= {"PP-7.3"}


@pytest.mark.thorough
def test_serve_passes_under_the_other_options(conform, game):
    serve = [sys.executable, "-m", "tablelaw", "serve"]
    assert conform(game.NAME, serve, "--players=5", "--seed=1", *variant_flags(game.NAME))["ok"]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_javascript_port_passes_under_the_other_options(conform):
    flags = ["--players=5", *variant_flags("penguin-party")]  # the manual runs it under the usual
    assert conform("penguin-party", ["node", EXAMPLES / "penguin-party.mjs"], *flags)["ok"]


def blames_rightly(conform, fault):
    name = "penguin-party" if fault in PENGUIN_FAULTS else "zooloretto-junior"
    report = conform(name, [*MODEL, fault])
    # The record is a game that the reference upholds, up to its last action at least.
    record = tablelaw.parse_record(report["record"])
    tablelaw.Record(name, record.players, record.actions[:-1]).replay()
    return report["clause"] in [*FAULTS[fault].clauses, *MISTAKEN_FOR.get(fault, ())]


QUICK = [ZOO_PITFALLS[-1]]


@pytest.mark.parametrize("fault", QUICK)
def test_a_fault_of_a_public_program_is_put_to_its_clause(conform, fault):
    assert blames_rightly(conform, fault)


@pytest.mark.thorough
@pytest.mark.parametrize("fault", [f for f in FAULTS if f not in QUICK])
def test_any_other_fault_is_put_to_its_clause(conform, fault):
    assert blames_rightly(conform, fault)


@pytest.mark.parametrize(
    "seed", [0, *[pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 9)]]
)
def test_a_place_that_is_lost_only_at_one_extreme_is_found_at_any_seed(conform, seed):
    flags = ["--players=2", f"--seed={seed}"]
    assert (
        conform("penguin-party", [*MODEL, "no-last-place-to-the-right"], *flags)["clause"]
        == "PP-3.4"
    )


@pytest.mark.thorough
def test_waiting_for_a_skip_gets_advice_and_a_wrong_winner_is_one_fault(conform):
    report = conform("penguin-party", [*MODEL, "waits-for-a-skip"], "--players=3")
    assert (report["clause"], "must be automatic" in report["advice"]) == ("PP-4.3", True)
    report = conform("penguin-party", [*MODEL, "last-round-decides"], "--players=3")
    assert [fault["clause"] for fault in report["faults"]] == ["PP-6.2"]


@pytest.mark.thorough
def test_a_fault_in_dropping_out_hides_no_fault_in_refunds_or_ties(conform):
    faults = ["stuck-player-returns", "refund-below-zero", "one-winner"]
    report = conform("penguin-party", [*MODEL, *faults])
    assert sorted(fault["clause"] for fault in report["faults"]) == ["PP-4.3", "PP-5.2", "PP-6.3"]


def test_each_distinct_fault_is_reported_with_a_short_record(command, monkeypatch):
    monkeypatch.chdir(ROOT)
    run = command("conform", "penguin-party", "--", *MODEL, "matches-left", "no-refund")
    assert (run.status, run.out.count("Fault ")) == (1, 2)
    [colours] = [part for part in run.out.split("Fault ") if "breaks PP-3.5" in part]
    assert "breaks PP-5.2" in run.out
    assert colours.count("\n    P") <= 3
    assert all(part in colours for part in ("Expected:", "Came:", "Penguin Party: round 1"))

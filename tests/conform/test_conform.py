"""`conform`, against right programs and against wrong rules planted in the model."""

import json
import shutil
import sys

import pytest

import tablelaw
from tests.conform.faults import FAULTS
from tests.conform.ports import blamed, open_port, port, report_of, report_on
from tests.playing import EXAMPLES, ROOT, VARIANTS

pytestmark = pytest.mark.slow
MODEL = [sys.executable, "-m", "tests.conform.candidate"]
# Without a position, these faults are blamed on a clause whose breach would look much the same.
MISTAKEN_FOR = {
    "claim-never-breeds": ["ZJ-5.1"],
    "landscapes-take-no-space": ["ZJ-6.1"],
    "babies-score-nothing": ["ZJ-5.1"],
    "leftover-always-green": ["PP-3.5"],
    "dropped-stay-out": ["PP-4.4"],
}
EVEN_WITH_A_POSITION = {
    "landscapes-take-no-space": ["ZJ-6.1"],
    "parents-fertile-again": ["ZJ-6.4"],  # its new baby is the discarded one, back in the barn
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


def test_the_second_model_passes_and_exercises_every_clause_that_it_can_show(game):
    report = report_on(game, open_port(game.NAME))
    assert (report.ok, report.not_dealt) == (True, [])
    assert {*report.not_exercised, *report.invisible} <= {"PP-1.2", "PP-2.2", "PP-7.3"}


def test_one_that_shows_no_more_passes_but_is_told_what_went_untested(conform):
    report = conform("penguin-party", MODEL, "--players=2")
    assert (report["ok"], report["dealing_not_tested"]) == (True, [2])
    assert not {"PP-2.1", "PP-7.1"} & set(report["exercised"])


@pytest.mark.thorough
def test_serve_passes_under_the_other_options(conform, game):
    serve = [sys.executable, "-m", "tablelaw", "serve"]
    assert conform(game.NAME, serve, "--players=5", "--seed=1", *variant_flags(game.NAME))["ok"]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_javascript_port_passes_under_the_other_options(conform):
    flags = ["--players=5", *variant_flags("penguin-party")]  # the manual runs it under the usual
    report = conform("penguin-party", ["node", EXAMPLES / "penguin-party.mjs"], *flags)
    assert (report["ok"], report["dealing_not_tested"]) == (True, [])


@pytest.mark.thorough
@pytest.mark.parametrize("wrapped", [port, open_port])
@pytest.mark.parametrize("fault", FAULTS)
def test_every_fault_is_put_to_its_clause(fault, wrapped):
    first = report_of(wrapped, fault).faults[0]
    # The record is a game that the reference upholds, up to its last action at least.
    record = tablelaw.parse_record(str(first.record))
    tablelaw.Record(record.game, record.players, record.actions[:-1]).replay()
    mistaken_for = MISTAKEN_FOR if wrapped is port else EVEN_WITH_A_POSITION
    assert first.clause in [*FAULTS[fault].clauses, *mistaken_for.get(fault, ())]


@pytest.mark.parametrize(
    ("fault", "clause"),
    [
        ("takes-empty-truck", "ZJ-3.5"),
        ("one-round", "PP-6.1"),
        pytest.param("enclosures-are-one-list", "ZJ-4.2", marks=pytest.mark.thorough),
    ],
)
def test_without_a_position_the_clause_is_called_a_guess(fault, clause):
    report = report_of(port, fault, players=[2])
    said = " ".join(" ".join(report.details()).split())
    assert blamed(report) == [clause]
    assert "best guess. For an exact one, show `position`" in said
    assert "dealing was not tested with 2 players" in said


def scoring_when_due(name, *faults):
    class Port(port(name, *faults)):
        def __init__(self, players, options):
            super().__init__(players, options)
            self.last, self.scores = [0] * players, self.scores_so_far

        def scores_so_far(self):
            if self.model.turn() == "over" or not getattr(self.model, "dealt", True):
                self.last = self.model.scores()
            return self.last

    return Port


def test_a_score_below_zero_is_put_to_the_refund():
    assert blamed(report_of(scoring_when_due, "refund-below-zero", players=[3])) == ["PP-5.2"]


def test_a_fault_in_scoring_shows_our_sheet_and_not_the_moves():
    report = report_of(scoring_when_due, "landscapes-score-as-animals", players=[2])
    said = "\n".join(report.details())
    assert (blamed(report), "Our score sheet for P" in said) == (["ZJ-8.1"], True)
    assert ("in all" in said, said.count("\n") < 60) == (True, True)


@pytest.mark.parametrize(
    "seed", [0, *[pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 9)]]
)
def test_a_place_that_is_lost_only_at_one_extreme_is_found_at_any_seed(seed):
    report = report_of(port, "no-last-place-to-the-right", players=[2], seed=seed)
    assert blamed(report)[0] == "PP-3.4"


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

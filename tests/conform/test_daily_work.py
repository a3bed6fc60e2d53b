"""One record, known faults, the vectors, and set-ups that a port declines."""

import json
import sys
from itertools import count

import pytest

import tablelaw
from tablelaw import testing
from tests.conform.faults import FAULTS
from tests.conform.ports import blamed, open_port, port, report_of, report_on
from tests.playing import ROOT, failure

pytestmark = pytest.mark.slow
PP = "penguin-party"
MODEL = [sys.executable, "-m", "tests.conform.candidate"]
DEAL = "deal GGGGGGGYYYYYYY RRRRRRRPPPPPPP"
# A port that matches only the left card lacks 'green 2.1' here.
SHORT = tablelaw.Record(PP, 2, [DEAL, "green start", "red left"], notes=["conform blamed PP-3.5"])


@pytest.mark.parametrize(
    ("fault", "clause"), [("refusal-loses-card", "PP-3.5"), ("no-refund", "PP-5.2")]
)
def test_a_saved_record_fails_alike_until_the_fault_is_mended(tmp_path, fault, clause):
    wrong = open_port(PP, FAULTS[fault])
    failure(AssertionError, testing.assert_conforms, PP, wrong, players=2, save=tmp_path / "new")
    [file] = tmp_path.glob(f"new/{clause}-*.txt")
    said = failure(AssertionError, testing.assert_conforms, PP, wrong, record=file)
    assert said.startswith(f"FAILED: 1 fault, against {clause} (1 game")
    testing.assert_conforms(PP, open_port(PP), record=file)


def test_the_command_takes_a_record_and_known_faults(command, monkeypatch):
    monkeypatch.chdir(ROOT)

    def run(*words):
        ran = command("conform", PP, "--record=-", "--json", *words, stdin=str(SHORT))
        return ran.status, json.loads(ran.out)

    status, report = run("--", *MODEL, "matches-left")
    assert (status, report["clause"], report["games"]) == (1, "PP-3.5", 1)
    status, report = run("--expect=pp-3.5", "--", *MODEL, "matches-left")
    assert (status, [fault["known"] for fault in report["faults"]]) == (0, [True])
    status, report = run("--expect=PP-3.5", "--", *MODEL)
    assert (status, report["mended"]) == (1, ["PP-3.5"])


def test_a_known_fault_excuses_no_other():
    wrong = port(PP, FAULTS["matches-left"])
    said = failure(
        AssertionError, testing.assert_conforms, PP, wrong, record=SHORT, expect="PP-5.2"
    )
    assert ("breaks PP-3.5" in said, "PP-5.2 no longer occurs" in said) == (True, True)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"expect": ["ZJ-8.1"]}, "ZJ-8.1 is not a clause of penguin-party"),
        ({"expect": ["PP-9.9"]}, "unknown clause"),
        ({"record": SHORT, "players": 2}, "a record has its own set-up"),
        ({"record": tablelaw.Record("zooloretto-junior", 2)}, "a record of zooloretto-junior"),
        ({"vectors": True, "options": {"refund": "one-chip"}}, "each vector has its own options"),
    ],
)
def test_settings_that_do_not_fit_are_refused(settings, message):
    assert message in failure(ValueError, testing.assert_conforms, PP, port(PP), **settings)


def test_the_vectors_run_with_their_own_options():
    testing.assert_conforms(PP, open_port(PP), vectors=True)
    deaf = report_on(PP, lambda players, _: open_port(PP)(players, {}), vectors=True)
    assert blamed(deaf) == ["PP-7.3"]
    assert blamed(report_of(port, "two-players-on-eight", vectors=True, players=[2])) == ["PP-7.2"]


def declining(is_declined):
    def new_port(players, options):
        if is_declined(players):
            raise NotImplementedError("not yet")
        return port(PP)(players, options)

    return new_port


def test_a_port_that_gives_up_part_way_fails():
    games = count()
    tired = declining(lambda _: next(games) > 0)
    assert "gave up part-way" in failure(AssertionError, testing.assert_conforms, PP, tired)


def test_pytest_shows_a_skipped_count_and_untested_dealing(capsys):
    with pytest.warns(UserWarning, match="Skipped 6 players, as unsupported: not yet"):
        testing.assert_conforms(PP, declining(lambda players: players == 6), players=[2, 6])
    assert "dealing was not tested with 2 players" in capsys.readouterr().out

"""`tablelaw check`, and what all the commands share."""

import json
import subprocess
import sys
import tracemalloc

import pytest

from tests.playing import EXAMPLES

GOOD, BROKEN = EXAMPLES / "penguin-party.txt", EXAMPLES / "disputed.txt"


def test_a_legal_game_is_accepted(command, game):
    run = command("check", "--json", EXAMPLES / f"{game.NAME}.txt")
    report = json.loads(run.out)
    assert (run.status, report["ok"], report["over"]) == (0, True, True)
    assert list(report) == ["file", "ok", "over", "scores"]


def test_a_broken_rule_shows_the_line_the_clause_the_position_and_what_was_legal(command):
    run = command("check", BROKEN)
    assert run.status == 1
    for part in [
        f"{BROKEN}:8: 'P1 blue 2.1' breaks PP-3.5: blue cannot rest on green and red",
        "a card must have the colour of at least one",
        "[green ][ red  ]",
        "Legal instead, for P1:",
        "red 2.1",
    ]:
        assert part in run.out


def test_json_names_the_line_and_the_clause(command):
    assert json.loads(command("check", "-", "--json", stdin=BROKEN.read_bytes()).out) == {
        "file": "-",
        "ok": False,
        "over": False,
        "scores": [0, 0],
        "line": 8,
        "clause": "PP-3.5",
        "message": "blue cannot rest on green and red",
    }


def test_explain_gives_every_event_a_clause(command):
    assert "   7  P2 red right\n        PP-3.3 P2 plays red on the right\n" in (
        command("check", "--explain", BROKEN).out
    )
    assert "in all" in command("check", "--explain", GOOD).out
    events = json.loads(command("check", "--explain", "--json", BROKEN).out)["events"]
    assert events[-1] == {"line": 7, "clause": "PP-4.1", "text": "P1 is to play"}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("players: 9", "-:2: breaks PP-1.3"),
        ("players: 2\nscores: 1 0", "breaks PP-5.1: the scores are 0 and 0, not 1 and 0"),
        ("players: 2\nred start", "Legal instead: a possible deal or reveal"),
    ],
)
def test_other_breaches_exit_with_1(command, text, shown):
    run = command("check", "-", stdin=f"game: penguin-party\n{text}")
    assert (run.status, shown in run.out) == (1, True)
    assert command("show", "-", stdin=f"game: penguin-party\n{text}").status == 1


def test_it_goes_on_past_a_bad_file(command, tmp_path):
    (tmp_path / "noise").write_bytes(bytes(range(256)))
    run = command("check", "--json", "missing", "noise", ".", BROKEN, GOOD)
    assert run.status == 2
    assert [json.loads(line)["ok"] for line in run.out.splitlines()] == [False] * 4 + [True]
    assert command("check", "missing", GOOD).err == "error: missing: No such file or directory\n"


def test_names_cannot_steer_the_terminal(command):
    text = BROKEN.read_text().replace("players: 2", "players: 2\nnames: \x1b[2J[red]A, \u202eB")
    out = command("check", "-", stdin=text).out
    assert "\\x1b[2J[red]A" in out
    assert not {"\x1b", "\u202e"} & set(out)


def test_memory_does_not_grow_with_the_number_of_records(command):
    def peak(count):
        tracemalloc.start()
        assert command("check", "--json", *[GOOD] * count).status == 0
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    # One record that was kept would take some 50 KB.
    assert peak(60) - peak(10) < 50 * 5_000


@pytest.mark.parametrize(
    "arguments",
    [
        "check",
        "frobnicate",
        "arena chess --bots random,random",
        "arena penguin-party --bots random",
        "arena penguin-party --bots random,gredy",
        "arena penguin-party --bots random,random --option refund",
        "conform penguin-party --players 9 -- true",
        "conform penguin-party -- ./no-such-program",
        "play",
        "play penguin-party --option refnud=one-chip",
        "show missing.txt",
        "cite PP-9.9",
        "cite --check . --format rst",
        "cite PP-3.5 --lock x",
        "score penguin-party",
        "ask zooloretto-junior --rows G",
        "arena penguin-party --bots random,search:0",
    ],
)
def test_a_wrong_call_exits_with_2_and_no_traceback(command, arguments):
    run = command(*arguments.split())
    assert (run.status, run.out) == (2, "")
    assert "error: " in run.err.lower()


def test_the_module_is_the_command():
    run = subprocess.run([sys.executable, "-m", "tablelaw", "check", BROKEN], capture_output=True)
    assert (run.returncode, run.stderr) == (1, b"")


def test_closed_input_is_empty_input():
    run = subprocess.run(
        f"'{sys.executable}' -m tablelaw check - <&-", shell=True, capture_output=True
    )
    assert (run.returncode, run.stderr.startswith(b"error: -: no header")) == (2, True)

"""Candidates that do not keep to the protocol."""

import json
import os
import select
import sys

import pytest

from tests.playing import ROOT

pytestmark = pytest.mark.slow


def candidate(code):
    prelude = "import json, os, subprocess, sys, time\nprint('last words', file=sys.stderr)\n"
    return [sys.executable, "-u", "-c", prelude + code]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("sys.exit(3)", "exited with status 3"),
        ("os.kill(os.getpid(), 9)", "died of signal 9"),
        ("while True: sys.stdout.write('x' * 9999)", "floods its output"),
        ("while True: print('{}')", "chance or over; it sent {}"),
        (r"while True: sys.stdout.write('{}\n' * 99)", "chance or over; it sent {}"),
        ("input(); print('hello'); input()", "printed 'hello', not a JSON object"),
        ("""input(); print('{"turn": 1}'); input()""", 'chance or over; it sent {"turn": 1}'),
        ("""input(); print('{"turn": "P1", "legal": 1}')""", "'legal' must be a list"),
        ("subprocess.Popen(['sleep', '600']); sys.exit(3)", "exited with status 3"),
        ("""input(); print('{"turn": "chance", "chance": "pass"}')""", "an outcome such as 'deal"),
    ],
)
def test_it_gets_a_clear_message_with_the_end_of_its_standard_error(command, code, message):
    run = command("conform", "penguin-party", "--", *candidate(code))
    assert run.status == 1
    assert message in " ".join(run.out.split())
    assert "last words" in run.out


# The second model, which prints a spare line after its reply to the `nth` request.
TALKATIVE = """
from tests.conform import candidate
replies = []
def say(reply, flush):
    replies.append(reply)
    spare = ({spare} + '\\n') * (len(replies) == {nth})
    if {late}:  # not before the next request has come
        sys.stdout.write(say.held + reply + '\\n')
        say.held = spare
    else:
        sys.stdout.write(reply + '\\n' + spare)
candidate.print, say.held = say, ''
candidate.main({faults})
"""


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(
    ("spare", "nth", "faults", "message"),
    [
        ("'hello'", 9, [], "printed 'hello', not a JSON object"),
        ("reply", 9, [], "more than one reply"),
        ("reply", 200, ["matches-left"], "more than one reply"),
    ],
)
def test_a_spare_line_is_no_broken_rule_whenever_it_arrives(
    command, monkeypatch, late, spare, nth, faults, message
):
    monkeypatch.chdir(ROOT)
    code = TALKATIVE.format(spare=spare, nth=nth, late=late, faults=faults)
    run = command("conform", "penguin-party", "--players=3", "--json", "--", *candidate(code))
    report = json.loads(run.out)
    assert message in report["error"]
    assert [fault["clause"] for fault in report["faults"]] == [None]


def test_one_that_hangs_is_stopped_with_all_its_children(command, tmp_path):
    os.mkfifo(tmp_path / "alive")
    alive = os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)
    code = """
pipe = open('alive', 'w')
subprocess.Popen(['sleep', '600'], stdout=pipe)
print('both hold it', file=pipe, flush=True)
time.sleep(600)
"""
    run = command("conform", "penguin-party", "--timeout=3", "--json", "--", *candidate(code))
    error = json.loads(run.out)["error"]
    assert ("time limit of 3 s" in error, "slow to start" in error) == (True, True)
    assert os.read(alive, 99) == b"both hold it\n"
    select.select([alive], [], [], 30)
    assert os.read(alive, 99) == b""  # a pipe ends when no process holds it open
    os.close(alive)


def test_skipped_set_ups_are_listed_and_testing_nothing_fails(command):
    code = "for line in sys.stdin: print(json.dumps({'unsupported': 'not yet'}))"
    run = command("conform", "zooloretto-junior", "--", *candidate(code))
    assert (run.status, run.out.count("as unsupported: not yet")) == (1, 4)
    assert "nothing was tested" in run.out

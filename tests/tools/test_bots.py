"""The bots, and `tablelaw arena`."""

import json
import os
import re
import signal
import subprocess
import sys
from random import Random

import pytest

from tablelaw import Table, bots
from tablelaw import penguin_party as pp
from tablelaw._arena.rates import rate
from tests.playing import SET_UPS, VARIANTS, failure


@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_every_bot_plays_legally_and_again_the_same_from_a_seed(name, players):
    rules = Table(name, players).game.Rules.from_options(VARIANTS[name])
    table = Table(name, players, seed=1, rules=rules)
    for number in range(999):
        if table.turn is not None:
            bot = bots.named(["random", "greedy", "search:2"][number % 3])
            action, again = [bot(table.view(table.turn), Random(number)) for _ in range(2)]
            assert action == again
            table.play(action)
    assert table.turn is None


def test_search_shuts_the_opponent_out_when_that_wins():
    # Green at 2.1 closes the only place for P2's reds, and either order plays both of P1's cards.
    state = pp.position(hands=["GY", "RR"], rows=["RGYYBBP", ".G.BBP"], round=2)
    assert str(bots.search(pp.view(state, 0), Random(0), 300)) == "green 2.1"


def test_a_bot_needs_the_movers_view():
    state = pp.position(hands="G R")
    assert "not a state" in failure(TypeError, bots.greedy, state, Random(0))
    assert "not to move" in failure(ValueError, bots.search, pp.view(state, 1), Random(0))


def test_the_interval_is_wilsons_and_widens_when_deals_decide_the_games():
    assert rate([1] * 81 + [0] * 182, 1) == pytest.approx((0.308, 0.2553, 0.3662), abs=3e-4)
    assert rate([1.0] * 10, 2) == pytest.approx((1, 0.8389, 1), abs=1e-4)
    assert rate([1.0] * 9 + [1 - 1e-16], 2) == rate([1.0] * 10, 2)
    assert rate([1, 0] * 50, 4).high > rate([0.5] * 100, 4).high + 0.04


def arena(command, *arguments):
    run = command("arena", *arguments, "--json")
    assert run.status == 0
    return json.loads(run.out)


@pytest.mark.slow
def test_greedy_beats_random(command, game):
    report = arena(command, game.NAME, "--bots=greedy,random", "--games=200")
    assert report["win_rate"]["greedy"] >= 0.6
    assert report["interval"]["greedy"][0] > 0.5


def test_a_users_bot_meets_the_same_deals_in_every_seat_and_ties_are_split(command, tmp_path):
    source = "from tablelaw import penguin_party as pp\n"
    source += "a = b = c = lambda view, rng: pp.legal_actions(view)[0]\n"
    (tmp_path / "same_bots.py").write_text(source)
    call = ["penguin-party", "--bots=same_bots:a,same_bots:b,same_bots:c", "--games=29"]
    report = arena(command, *call)
    assert report["games"] == 30
    assert list(report["win_rate"].values()) == pytest.approx([1 / 3] * 3)
    assert report == arena(command, *call) != arena(command, *call, "--seed=1")
    assert "same_bots:a   33.3%" in command("arena", *call).out


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("cheat", "'red 9.9'", "broke PP-"),
        ("crash", "1 / 0", "raised ZeroDivisionError"),
        ("cancel", "(_ for _ in ()).throw(CancelledError)", "raised CancelledError"),
        ("interrupt", "(_ for _ in ()).throw(KeyboardInterrupt)", "raised KeyboardInterrupt"),
        ("leave", "exit(0)", "raised SystemExit"),
    ],
)
def test_a_failing_bot_is_named(command, tmp_path, name, body, message):
    (tmp_path / f"{name}.py").write_text(
        f"from asyncio import CancelledError; bot = lambda view, rng: {body}"
    )
    run = command("arena", "penguin-party", f"--bots=random,{name}:bot")
    assert (run.status, f"the bot '{name}:bot' {message}" in run.err) == (1, True)
    assert re.search(rf'{name}.py(:|", line )1', run.err)
    assert all(part in run.err for part in ("That was action", "Penguin Party: round 1"))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("bot = lambda *_: __import__('time').sleep(999)", "gave no move in 0.5 seconds"),
        ("bot = lambda *_: sum(range(10**15))", "gave no move in 0.5 seconds"),
        ("while True: pass", "did not load in 0.5 seconds"),
        ("bot = lambda *_: __import__('os')._exit(3)", "ended its process, with the status 3"),
    ],
)
def test_a_bot_that_hangs_or_dies_is_named(command, tmp_path, source, message):
    (tmp_path / "stuck.py").write_text(source)
    timeout = "--timeout=0.5" if "seconds" in message else "--timeout=60"
    run = command("arena", "penguin-party", "--bots=random,stuck:bot", timeout)
    assert (run.status, f"the bot 'stuck:bot' {message}" in run.err) == (1, True)


def test_a_bot_that_cannot_be_loaded_is_a_wrong_call(command):
    run = command("arena", "penguin-party", "--bots=random,absent:bot")
    assert (run.status, "cannot load the bot 'absent:bot'" in run.err) == (2, True)


REMEMBERING_BOT = """
from tablelaw import bots

seats = set()

def bot(view, rng):
    seats.add(view.seat)
    assert len(seats) == 1, "it has sat in another seat, and knows that seat's hand"
    return bots.random(view, rng)
"""


def test_a_bot_keeps_nothing_from_one_rotation_to_the_next(command, tmp_path):
    (tmp_path / "mindful.py").write_text(REMEMBERING_BOT)
    assert arena(command, "penguin-party", "--bots=mindful:bot,random", "--games=8")["games"] == 8


NOISY_BOT = """
import os, subprocess
from tablelaw import bots

os.system("echo loading")
subprocess.Popen(["sleep", "999"])

def bot(view, rng):
    os.write(1, b"thinking")
    return bots.random(view, rng)
"""


@pytest.mark.slow
def test_a_bots_children_neither_print_into_the_result_nor_outlive_the_run(tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY_BOT)
    call = ["-m", "tablelaw", "arena", "penguin-party", "--bots=noisy:bot,random", "--games=2"]
    run = subprocess.run(
        [sys.executable, *call, "--json"], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert json.loads(run.stdout)["games"] == 2
    assert all(word in run.stderr for word in ("loading", "thinking"))


@pytest.mark.slow
def test_what_a_bot_prints_is_no_result_and_a_signal_does_not_wait_for_it(tmp_path):
    source = "import time\nprint('loaded')\n"
    (tmp_path / "slow.py").write_text(f"{source}bot = lambda *_: print('hm') or time.sleep(999)")
    call = [sys.executable, "-m", "tablelaw", "arena", "penguin-party", "--bots=slow:bot,random"]
    pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    with subprocess.Popen(call, cwd=tmp_path, **pipes) as run:
        assert any(line.startswith("hm") for line in run.stderr)
        run.terminate()
        out, err = run.communicate()
    assert (run.returncode, out, "Traceback" in err) == (143, "", False)


@pytest.mark.slow
def test_a_bot_does_not_print_through_the_progress_bar_whose_lock_it_could_never_get(tmp_path):
    (tmp_path / "nosy.py").write_text("import sys\nbot = lambda *_: exit(type(sys.stdout))")
    call = [sys.executable, "-m", "tablelaw", "arena", "penguin-party", "--bots=nosy:bot,random"]
    terminal = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"}
    run = subprocess.run(call, cwd=tmp_path, env=terminal, capture_output=True, text=True)
    assert "Playing" in run.stderr
    assert "TextIOWrapper" in run.stderr


PATIENT_BOT = """
import os, time
from tablelaw import bots

def bot(view, rng):
    while not os.path.exists("go"):
        print("waiting")
        time.sleep(0.05)
    return bots.random(view, rng)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "inherited", "status"),
    [
        (signal.SIGHUP, signal.SIG_DFL, 129),
        (signal.SIGHUP, signal.SIG_IGN, 0),  # under nohup
        (signal.SIGINT, signal.SIG_IGN, 0),  # after a script's `&`
    ],
)
def test_a_signal_ends_a_run_unless_its_caller_ignores_it(tmp_path, number, inherited, status):
    (tmp_path / "patient.py").write_text(PATIENT_BOT)
    call = ["arena", "penguin-party", "--bots=patient:bot,random", "--games=2"]
    with subprocess.Popen(
        [sys.executable, "-m", "tablelaw", *call],
        **dict(cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(number, inherited),
    ) as run:
        assert any("waiting" in line for line in run.stderr)
        os.killpg(run.pid, number)
        (tmp_path / "go").touch()
        out, _ = run.communicate()
    assert (run.returncode, "patient:bot" in out) == (status, status == 0)


@pytest.mark.slow
def test_the_workers_end_when_the_arena_is_killed(tmp_path):
    (tmp_path / "patient.py").write_text(PATIENT_BOT)
    call = ["-m", "tablelaw", "arena", "penguin-party", "--bots=patient:bot,random"]
    with subprocess.Popen([sys.executable, *call], cwd=tmp_path, stderr=subprocess.PIPE) as run:
        assert any(b"waiting" in line for line in run.stderr)
        run.kill()
        run.communicate(timeout=60)  # the pipe ends only when no worker holds it
    assert run.returncode == -signal.SIGKILL


def test_no_bot_adds_floats_with_sum_which_rounds_differently_from_python_3_12(monkeypatch, game):
    def only_integers(items, start=0):
        items = list(items)
        assert not any(isinstance(item, float) for item in items)
        return usual(items, start)

    usual = sum
    monkeypatch.setattr("builtins.sum", only_integers)
    table = Table(game, 3, seed=1)
    for _ in range(12):
        table.play(bots.search(table.view(table.turn), Random(0), 10))

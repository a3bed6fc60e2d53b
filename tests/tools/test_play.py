"""`tablelaw play`, through a real terminal."""

import os
import re
import signal
import sys
import time

import pexpect
import pytest

import tablelaw
from tablelaw._cli.writing import SaveFile
from tests.playing import EXAMPLES

pytestmark = pytest.mark.slow
PROMPT = r"P\d> $"
CLEARED = "\x1b[2J\x1b[3J"


@pytest.fixture
def play(tmp_path):
    started = []

    def start(arguments, **environment):
        terminal = pexpect.spawn(
            *(sys.executable, ["-m", "tablelaw", "play", *arguments.split()]),
            **dict(cwd=tmp_path, encoding="utf-8", timeout=60, dimensions=(24, 80)),
            env=os.environ | {"TERM": "xterm"} | environment,
            # A test run in the background ignores Ctrl-C, and its children would too.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        terminal.delaybeforesend = None
        started.append(terminal)
        return terminal

    yield start
    for terminal in started:
        terminal.close(force=True)


def answer(terminal, line=None, until=PROMPT):
    if line is not None:
        terminal.sendline(line)
    terminal.expect(until)
    return terminal.before


def test_a_whole_game_fits_80_columns_and_is_saved(play, game, tmp_path):
    terminal, screen = play(f"{game.NAME} --seed 1 --save game.txt", NO_COLOR="1"), ""
    while terminal.expect([PROMPT, pexpect.EOF]) == 0:
        screen += terminal.before
        terminal.sendline("1")
    screen += terminal.before
    assert ("\x1b" in screen, "in all" in screen) == (False, True)
    assert max(map(len, screen.splitlines())) <= 80
    assert game.to_move(tablelaw.read_record(tmp_path / "game.txt").replay()) is None


def test_the_commands_work_and_an_illegal_move_is_asked_again(play, tmp_path):
    terminal = play("penguin-party --seed 1 --save game.txt")
    assert "\x1b[" in answer(terminal)
    assert "PP-3.2 The first card" in answer(terminal, "green left")
    assert "did you mean 'green'" in answer(terminal, "gren start")
    assert re.search(r"Hint: \w+ start", answer(terminal, "hint"))
    assert "PP-5.2 The refund" in answer(terminal, "rule pp-5.2")
    assert "no move to take back" in answer(terminal, "undo")
    assert "P1 plays green first" in answer(terminal, "G start")
    assert "PP-3.3 The bottom row" in answer(terminal, "why")
    assert "(start)" in answer(terminal, "undo")
    assert len(tablelaw.read_record(tmp_path / "game.txt").actions) == 1


@pytest.mark.parametrize("leave", ["sendintr", "sendeof", "kill"])
def test_leaving_loses_nothing_and_the_game_goes_on(play, command, tmp_path, leave):
    terminal = play("zooloretto-junior --seed 2 --save game.txt")
    for line in (None, "1", "1"):
        answer(terminal, line)
    time.sleep(0.2)  # Python can miss a signal that comes just before it begins to read
    getattr(terminal, leave)(*[signal.SIGKILL] * (leave == "kill"))
    assert "Traceback" not in answer(terminal, until=pexpect.EOF)
    command("play", "--resume", "game.txt", stdin="1\n1\n")
    command("play", "zooloretto-junior", "--seed=2", "--save=whole.txt", stdin="1\n" * 4)
    assert (tmp_path / "game.txt").read_text() == (tmp_path / "whole.txt").read_text()
    assert sorted(file.name for file in tmp_path.iterdir()) == ["game.txt", "whole.txt"]


def test_people_at_one_terminal_do_not_see_each_others_hands(play, tmp_path):
    terminal = play("penguin-party --humans 2 --seed 1 --save game.txt", NO_COLOR="1")
    answer(terminal, until="Pass the keyboard to P1")
    first = answer(terminal, "")
    between = answer(terminal, "1\n", until="Pass the keyboard to P2")  # Enter, twice
    assert "points" not in answer(terminal, "undo", until="Pass the keyboard to P2")
    second = answer(terminal, "")
    mine, theirs = tablelaw.read_record(tmp_path / "game.txt").actions[0].hands
    assert (mine in first, theirs in first) == (True, False)
    assert between.endswith(CLEARED)
    assert (mine[1:] in second, theirs in second) == (False, True)


def test_another_games_file_is_never_overwritten(command, tmp_path):
    text = (EXAMPLES / "zooloretto-junior.txt").read_text()
    for name in ("game.txt", "penguin-party-1.txt"):
        (tmp_path / name).write_text(text)
    assert command("play", "penguin-party", "--save=game.txt").status == 2
    assert command("play", "penguin-party", "--resume=game.txt").status == 2
    assert "--resume penguin-party-2.txt" in command("play", "penguin-party").out
    assert command("play", "--resume=penguin-party-2.txt", "--save=game.txt").status == 2
    assert {(tmp_path / n).read_text() for n in ("game.txt", "penguin-party-1.txt")} == {text}


def test_a_file_that_another_sitting_has_changed_is_kept(play, command, tmp_path):
    terminal = play("penguin-party --seed 1 --save game.txt")
    answer(terminal)
    command("play", "--resume=game.txt", stdin="1\n1\n")
    theirs = (tmp_path / "game.txt").read_text()
    assert "goes on in game-1.txt" in answer(terminal, "2")
    assert (tmp_path / "game.txt").read_text() == theirs
    assert len(tablelaw.read_record(tmp_path / "game-1.txt").actions) == 4


def test_resuming_keeps_the_opponent_but_runs_no_code_unasked(command, tmp_path):
    command("play", "penguin-party", "--bot=search:5", "--save=a.txt")
    command("play", "--resume=a.txt")
    assert "--bot search:5\n" in (tmp_path / "a.txt").read_text()
    own = "--bot tablelaw.bots:random"
    run = command("play", "--resume=a.txt", *own.split(), stdin="1\n")
    assert f"--resume a.txt {own}" in run.out
    run = command("play", "--resume=a.txt")
    assert (run.status, own in run.err) == (2, True)


def test_undo_carries_no_knowledge_of_the_next_deal_back(command, tmp_path, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    table = tablelaw.Table("penguin-party", 2, seed=1)
    while table.state.round == 1:
        table.play(move := table.legal_actions()[0])
    table.undo()
    deals = []
    for name, typed in ("a.txt", f"\n{move}\n"), ("b.txt", f"\n{move}\n\nundo\n\n{move}\n{move}\n"):
        (tmp_path / name).write_text(str(table.record))
        command("play", "--resume", name, "--humans=2", "--seed=1", stdin=typed)
        deals.append([str(a) for a in tablelaw.read_record(name).actions if "deal" in str(a)])
    assert [one == other for one, other in zip(*deals, strict=True)] == [True, False]


def test_a_save_that_fails_leaves_nothing_behind(command, monkeypatch, tmp_path):
    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", full)
        assert "No space left" in command("play", "penguin-party", "--save=a.txt").err
    assert list(tmp_path.iterdir()) == []
    assert command("play", "penguin-party", "--save=a.txt").status == 0
    assert [file.name for file in tmp_path.iterdir()] == ["a.txt"]


ZOO = "game: zooloretto-junior\nplayers: 2\nP1 draw\nreveal wolf\nP1 load 1\n"


def test_named_people_stay_people(command, tmp_path):
    text = ZOO.replace("P1 draw", "names: Ann, Bob\nP1 draw")
    (file := tmp_path / "a.txt").write_text(text)
    assert "P2 (Bob)> " in command("play", "--resume=a.txt").out
    assert "--humans" in command("play", "--resume=a.txt", "--bot=random").err
    assert "plays for P2 (Bob)" in command("play", "--resume=a.txt", "--humans=1").out
    assert (file.read_text(), len(list(tmp_path.iterdir()))) == (text, 1)
    command("play", "--resume=a.txt", stdin="take 1\n")
    assert file.read_text().endswith("P1 load 1\nP2 take 1\n")


@pytest.mark.parametrize(
    ("data", "mode"),
    [
        (ZOO.encode(), 0o444),
        (ZOO.replace(" ", ",").encode(), 0o644),
        (ZOO.encode("utf-16"), 0o644),
    ],
    ids=["read-only", "CSV", "UTF-16"],
)
def test_a_file_that_saving_would_change_is_left_and_the_game_goes_on(
    command, tmp_path, data, mode
):
    (file := tmp_path / "a.txt").write_bytes(data)
    file.chmod(mode)
    assert command("play", "--resume=a.txt", "--humans=2", stdin="take 1\n").status == 0
    assert file.read_bytes() == data
    assert (tmp_path / "zooloretto-junior-1.txt").read_text().endswith("P2 take 1\n")


def test_a_finished_game_is_only_shown(command, game, tmp_path):
    data = (EXAMPLES / f"{game.NAME}.txt").read_bytes()
    (file := tmp_path / "a.txt").write_bytes(data)
    run = command("play", "--resume=a.txt")
    assert (run.status, "in all" in run.out) == (0, True)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (data, [file])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("penguin-party --humans=2", "hands cannot be hidden"), ("--resume=-", "needs a file")],
)
def test_a_game_that_cannot_be_played_here_is_refused(command, tmp_path, arguments, cause):
    run = command("play", *arguments.split(), stdin=ZOO)
    assert (run.status, run.out, cause in run.err, list(tmp_path.iterdir())) == (2, "", True, [])


def test_a_bot_that_raises_gives_away_neither_its_hand_nor_the_seed(command, tmp_path):
    (tmp_path / "raising.py").write_text("def bot(view, rng):\n    return 1 / 0\n")
    run = command("play", "penguin-party", "--bot=raising:bot", "--seed=987654", stdin="1\n")
    hand = tablelaw.read_record("penguin-party-1.txt").actions[0].hands[1]
    assert (run.status, "ZeroDivisionError" in run.err, "raising.py" in run.err) == (1, True, True)
    assert [secret for secret in (hand, "987654") if secret in run.out + run.err] == []


def test_games_that_are_saved_at_one_moment_keep_their_own_files(command, monkeypatch, tmp_path):
    one, other = [SaveFile(tmp_path / f"{'x' * 60}.txt") for _ in range(2)]

    def meanwhile(_):
        monkeypatch.setattr(os, "fsync", lambda _: None)
        other.write("other")

    monkeypatch.setattr(os, "fsync", meanwhile)
    one.write("one")
    assert (one.path.read_text(), other.path.read_text()) == ("one", "other")

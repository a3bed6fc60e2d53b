"""`tablelaw prove` with real workers: its progress, Ctrl-C, and a worker that goes wrong."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from tests.prover.small_proofs import HEAD

pytestmark = [pytest.mark.source_only, pytest.mark.slow]

COMMAND = [sys.executable, "-m", "tablelaw", "prove", "laws.py", "--jobs=1"]
LAW = "@default('PP-5.2')\ndef usual(rules):\n    return rules.refund == 'two-points'\n"
# In a worker, this puts what the environment says in the place of each proof.
SABOTAGE = """
import multiprocessing, os, signal, time
from tablelaw._proving import jobs
if multiprocessing.parent_process() and "INSTEAD" in os.environ:
    jobs.jobs_of = lambda *_: exec(os.environ["INSTEAD"])
"""


def run(folder, **environment):
    done = subprocess.run(
        [*COMMAND, "--json"], cwd=folder, env=os.environ | environment, capture_output=True
    )
    return done.returncode, json.loads(done.stdout or "null"), done.stderr.decode()


def test_finished_work_outlasts_ctrl_c_a_dead_worker_and_a_move(tmp_path):
    (folder := tmp_path / "project").mkdir()
    (folder / "laws.py").write_text(HEAD + SABOTAGE + LAW)
    wait = "print('worker', os.getpid(), flush=True); time.sleep(60)"
    terminal = pexpect.spawn(
        *(COMMAND[0], COMMAND[1:]),
        **dict(cwd=folder, encoding="utf-8", timeout=120),
        env=os.environ | {"TERM": "xterm", "INSTEAD": wait},
        # A test run in the background ignores Ctrl-C, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        terminal.expect(r"worker (\d+)\s")
        worker = int(terminal.match[1])
        terminal.expect("Proving.*1/6")
        terminal.sendintr()
        assert "Traceback" not in terminal.read()
    finally:
        terminal.close()
    assert terminal.exitstatus == 130
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)

    status, found, log = run(folder, INSTEAD="os.kill(os.getpid(), signal.SIGKILL)")
    assert (status, found["proved"], found["laws"][0]["verdict"]) == (1, False, "unproved")
    assert "A process ended before its work was done" in found["failures"][0]["message"]
    assert (found["reused"], "Traceback" in log) == (["penguin-party: real games"], False)

    status, found, _ = run(folder)
    assert (status, len(found["ran"]), len(found["reused"])) == (0, 5, 1)
    status, found, _ = run(folder.rename(tmp_path / "moved"), PYTHONHASHSEED="7")
    assert (status, len(found["ran"]), len(found["reused"])) == (0, 0, 6)


def test_a_worker_proves_nothing_but_the_laws_that_were_read(tmp_path):
    unsteady = "import multiprocessing\nHOLDS = bool(multiprocessing.parent_process())\n"
    law = "@default('PP-5.2')\ndef law(rules):\n    return HOLDS\n"
    Path(tmp_path, "laws.py").write_text(HEAD + unsteady + law)
    status, _, log = run(tmp_path)
    assert (status, "the laws came out differently" in log) == (2, True)

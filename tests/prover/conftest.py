import gc
import sys
from contextlib import nullcontext
from pathlib import Path
from textwrap import dedent

import pytest

from tablelaw._proving import jobs, real_games, session, workers
from tests.prover.small_proofs import (
    HEAD,
    InProcess,
    as_if_in_a_new_process,
    forget_the_branches,
    small_jobs,
)


@pytest.fixture(autouse=True)
def _seldom_collecting():
    """As in the prover's workers: formulas are kept for good, so a collection only costs time."""
    before = gc.get_threshold()
    gc.set_threshold(200_000, 50, 1000)
    yield
    gc.freeze()
    gc.set_threshold(*before)


@pytest.fixture(scope="module")
def _evaluator():
    yield
    forget_the_branches()


@pytest.fixture
def prove(command, monkeypatch, _evaluator):
    """Saves the text as laws.py, after two lines of imports, and proves it."""
    set_ups = real_games.set_ups
    monkeypatch.setattr(workers, "pool", lambda _: nullcontext(InProcess()))
    monkeypatch.setattr(real_games, "set_ups", lambda spec: set_ups(spec)[:1])
    monkeypatch.setattr(real_games, "directed_games", lambda *_: ())
    monkeypatch.setattr(jobs, "_RIVAL_GAMES", 1)
    monkeypatch.setattr(jobs, "_GUIDED_GAMES", 2)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    for module in jobs, session:
        monkeypatch.setattr(module, "jobs_of", small_jobs)

    def run(text, *options):
        if text is not None:
            Path("laws.py").write_text(HEAD + dedent(text).lstrip("\n"))
        as_if_in_a_new_process()
        return command("prove", "laws.py", *options)

    yield run
    as_if_in_a_new_process()

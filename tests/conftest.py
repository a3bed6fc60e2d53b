import gc
import io
import os
import sys
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import tablelaw
from tests.benchmarks import is_compiled

pytest_plugins = ["tests.evidence"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
# Hypothesis also draws the literals of whatever has been imported so far, and has no setting
# against it. The examples would then depend on which tests a worker happened to run first.
with suppress(ImportError):  # the lowest version that we allow does not do so yet
    from hypothesis.internal.conjecture import providers

    providers._get_local_constants = lambda: providers._local_constants

# Rich and Typer read these, and would colour and wrap what the tests capture.
TERMINAL_SETTINGS = (
    "COLUMNS LINES TERMINAL_WIDTH NO_COLOR FORCE_COLOR PY_COLORS GITHUB_ACTIONS "
    "TTY_COMPATIBLE TTY_INTERACTIVE"
)
for setting in TERMINAL_SETTINGS.split():
    os.environ.pop(setting, None)

gc.set_threshold(50_000)  # the collector would otherwise walk a large heap again and again


def pytest_addoption(parser):
    parser.addoption("--compiled", action="store_true", help="Insist on the compiled build.")


def pytest_configure(config):
    if config.getoption("compiled") and not is_compiled():
        raise pytest.UsageError(f"{tablelaw.__path__[0]} is not the compiled build")


@pytest.fixture(params=tablelaw.GAMES)
def game(request):
    return tablelaw.game(request.param)


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session")
def build_once():
    """Typer builds the whole command line at each call, which takes longer than most commands."""
    from typer.main import get_command

    return cache(get_command)


@pytest.fixture
def command(build_once, capsys, monkeypatch, tmp_path):
    """Runs `tablelaw` in this process, in an empty folder."""
    from tablelaw._cli import main

    monkeypatch.setattr("typer.main.get_command", build_once)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tablelaw._cli.handle", lambda *_: None)  # pytest keeps its own signals
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        monkeypatch.setattr(sys, "argv", ["tablelaw", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code, *capsys.readouterr())

    return run

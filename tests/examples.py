"""Runs the examples on a page of the manual. It needs no pytest, so it can try a bare install.

A block with a title is a file. `console` shows output, which must match, and `sh` shows none.
A `py` block quotes a law.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from unittest import SkipTest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS
# What an example needs that a bare install lacks. `make test-all` has both.
EXTRAS = {"pyspiel": "pyspiel", "tablelaw prove": "z3"}


def shell(line):
    if "node " in line and not shutil.which("node"):
        raise SkipTest("needs Node")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    streams = dict(stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    env = os.environ | {"PATH": path}
    if "--humans" not in line:
        return subprocess.run(line, shell=True, env=env, text=True, **streams)
    screen, terminal = os.openpty()  # people who share a game need a screen that can be cleared
    with os.fdopen(screen), os.fdopen(terminal):
        streams["stdout"] = terminal
        return subprocess.run(line, shell=True, env=env | {"TERM": "xterm"}, **streams)


def run_sh(text, _names):
    for line in text.splitlines():
        if "pip install" in line:  # .ci/run installs the package in each of these ways
            continue
        if line.startswith("make "):
            assert f"\n{line.split()[1]}:" in (ROOT / "Makefile").read_text()
            continue
        run = shell(re.sub(r"--games \d+", "--games 2", line))
        assert run.returncode == 0, run.stdout


def run_console(text, _names):
    for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        line, _, wanted = example.partition("\n")
        came = shell(line).stdout.rstrip()
        assert doctest.OutputChecker().check_output(wanted.rstrip(), came, FLAGS), came


def run_pycon(text, names):
    test = doctest.DocTestParser().get_doctest(text, names, "example", None, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
    names.update(test.globs)


def run_law(text, _names):
    assert any(text in file.read_text() for file in ROOT.glob("spec/laws/*/*.py"))


RUNNERS = {"py": run_law, "sh": run_sh, "console": run_console, "pycon": run_pycon, "python": exec}


def run_page(page):
    """In the current folder, which gets a copy of the docs, as a clone has."""
    shutil.copytree(ROOT / "docs", "docs")
    names = {}
    for language, title, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if any(word in text and not find_spec(module) for word, module in EXTRAS.items()):
            continue
        if title:
            Path(title).parent.mkdir(exist_ok=True)
            Path(title).write_text(text, encoding="utf-8")
        else:
            RUNNERS[language](text, names)

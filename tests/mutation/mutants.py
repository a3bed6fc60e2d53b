"""Makes the mutants in a copy of the project, and runs a suite on each."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.playing import ROOT

GAMES = ["penguin_party", "zooloretto_junior"]
SETTINGS = """
[tool.mutmut]
source_paths = ["src"]
only_mutate = {games}
do_not_mutate = ["*/_tools/*"]
also_copy = ["spec", "tests"]
pytest_add_cli_args_test_selection = {suite}
use_git_change_detection = false
"""
NOT_NOTICED = (0, 5, 33)  # mutmut's codes for "survived" and "no tests"


class Mutant(NamedTuple):
    module: str
    change: str  # the function or constant, and its changed text
    killed: bool
    name: str = ""  # mutmut's

    def __str__(self):
        return f"{self.module}.{self.change}"


def copy_project(folder):
    """mutmut wants the package under `src`."""
    shutil.rmtree(folder, ignore_errors=True)
    for source, target in [("engine", "src"), ("spec", "spec"), ("tests", "tests")]:
        shutil.copytree(ROOT / source, f"{folder}/{target}", ignore=lambda *_: ["__pycache__"])
    shutil.copy(ROOT / "pyproject.toml", folder)
    # mutmut passes over a decorated function, and a remembered result would hide a mutant.
    for file in (f for game in GAMES for f in Path(folder, "src/tablelaw", game).glob("*.py")):
        text = file.read_text(encoding="utf-8")
        file.write_text(
            re.sub(r"(?m)^@(remembered|last_remembered|lru_cache).*\n", "", text), encoding="utf-8"
        )


def fails(suite, folder):
    command = [sys.executable, "-B", "-m", "pytest", "-x", "-p", "no:cacheprovider", *suite]
    environment = os.environ | {"PYTHONPATH": "src"}
    with suppress(subprocess.TimeoutExpired):
        run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=600)
        return run.returncode != 0
    return True


def of_functions(suite, folder, modules=None):
    """mutmut's mutants."""
    from mutmut.configuration import reset_config

    copy_project(folder)
    games = [f"src/{module.replace('.', '/')}.py" for module in modules or ()]
    games = games or [f"src/tablelaw/{game}/*" for game in GAMES]
    with (folder / "pyproject.toml").open("a") as settings:
        settings.write(SETTINGS.format(games=json.dumps(games), suite=json.dumps(suite)))
    with (folder / "log").open("w") as log:
        subprocess.run([sys.executable, "-m", "mutmut", "run"], cwd=folder, stdout=log, check=True)
    codes = {}
    for file in sorted(folder.glob("mutants/src/**/*.meta")):
        codes |= json.loads(file.read_text())["exit_code_by_key"]
    if None in codes.values() or not codes:
        sys.exit(f"mutmut did not finish; see {folder / 'log'}")
    alive = {name for name, code in codes.items() if code in NOT_NOTICED}
    with chdir(folder):
        reset_config()  # or mutmut would keep the settings of the run before
        return [described(name, killed=name not in alive) for name in codes]


def described(name, killed):
    from mutmut.mutation.diff_apply import get_diff_for_mutant
    from mutmut.utils.format_utils import orig_function_and_class_names_from_key

    module, change = name.removeprefix("tablelaw.").rpartition(".")[0], name
    if not killed:
        lines = get_diff_for_mutant(name).splitlines()[2:]
        text = {sign: [line[1:].strip() for line in lines if line[:1] == sign] for sign in "+-"}
        changed = " ".join(text["+"]) or f"without {' '.join(text['-'])}"
        change = f"{orig_function_and_class_names_from_key(name)[0]}: {changed}"
    return Mutant(module, change, killed, name)


def changed_numbers():
    """Each number in each public constant, one more and one less: the file, constant and source."""
    for file in sorted(f for game in GAMES for f in (ROOT / "engine/tablelaw" / game).glob("*.py")):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        for line in tree.body:
            if isinstance(line, ast.AnnAssign) and line.target.id[0].isupper():
                for node in ast.walk(line.value):
                    if isinstance(node, ast.Constant) and type(value := node.value) is int:
                        for node.value in (value + 1, value - 1):
                            change = f"{line.target.id}: {ast.unparse(line.value)}"
                            yield file.relative_to(ROOT / "engine"), change, ast.unparse(tree)
                        node.value = value


def of_constants(suite):
    """The numbers of the rulebooks, which mutmut leaves alone."""

    def fails_with(file, source):
        with TemporaryDirectory() as folder:
            copy_project(folder)
            Path(folder, "src", file).write_text(source, encoding="utf-8")
            return fails(suite, folder)

    def tried(number):
        file, change, source = number
        return Mutant(f"{file.parent.name}.{file.stem}", change, fails_with(file, source))

    if fails_with("unchanged.py", ""):
        sys.exit("the suite fails without any mutant")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(tried, changed_numbers()))

"""The build hook behind `TABLELAW_COMPILE=1 pip install .`: the same source, through mypyc."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The modules that run on every move. Those that define attrs classes stay as they are, so that
# states, errors and pickles are the same in both builds. So does `_views`, because mypyc would
# turn `SPECTATOR` into a plain int.
_IN_BOTH = ["_chance", "_game", "_pieces", "_rounds"]
_COMPILED = {
    "_core": ["piles", "shuffling"],
    "penguin_party": [*_IN_BOTH, "_cards", "_chips", "_pyramid"],
    "zooloretto_junior": [*_IN_BOTH, "_bonus", "_enclosures", "_scoring", "_tiles", "_trucks"],
}
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

flags = ["--follow-imports=silent", "--ignore-missing-imports"]
modules = mypycify([*flags, *sys.argv[1:]], group_name="tablelaw._compiled")
command = ["-q", "build_ext", "--inplace"]
setup(name="tablelaw", packages=[], ext_modules=modules, script_args=command)
"""
_WANTED = os.environ.get("TABLELAW_COMPILE") == "1"


class Compile(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return ["mypy==2.5.0", "setuptools", "attrs"] if _WANTED else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not _WANTED or version == "editable":
            return
        # A copy is compiled, so that no binary is left in the checkout to shadow its source.
        self._folder = tempfile.TemporaryDirectory()
        work = Path(self._folder.name)
        shutil.copytree(Path(self.root, "engine", "tablelaw"), work / "tablelaw")
        files = [
            f"tablelaw/{part}/{name}.py" for part, names in _COMPILED.items() for name in names
        ]
        subprocess.run([sys.executable, "-c", _SETUP, *files], cwd=work, check=True)
        for binary in (work / "tablelaw").rglob("*"):
            if binary.suffix in (".so", ".pyd"):
                build_data["force_include"][str(binary)] = binary.relative_to(work).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

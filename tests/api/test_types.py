"""What mypy and pyright make of a user's program."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.playing import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.source_only]
PROGRAM = Path(__file__).with_name("typed_program.py")
PYRIGHT = ["npx", "--yes", "pyright@1.1.414", "--pythonpath", sys.executable]


@pytest.mark.parametrize(
    "checker",
    [
        pytest.param([sys.executable, "-m", "mypy"], id="mypy"),
        pytest.param(PYRIGHT, id="pyright", marks=pytest.mark.thorough),  # it is downloaded
    ],
)
def test_just_the_mistakes_are_found(checker):
    if not shutil.which(checker[0]):
        pytest.skip("needs Node")
    said = subprocess.run([*checker, PROGRAM], cwd=ROOT, capture_output=True, text=True).stdout
    found = {int(line) for line in re.findall(r"typed_program.py:(\d+)\S* (?:- )?error", said)}
    lines = enumerate(PROGRAM.read_text().splitlines(), 1)
    assert found == {number for number, line in lines if line.endswith("  # wrong")}, said

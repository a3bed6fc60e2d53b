"""Tries an installed tablelaw, in an empty folder outside the checkout.

It must have been installed with no extra. The extra for proofs is added on the way.
"""

import json
import runpy
import subprocess
import sys
from importlib.metadata import requires
from importlib.resources import files
from pathlib import Path

from tablelaw import testing

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "docs" / "examples"
# Games that other programs played, where the checkout has them beside it.
OTHERS = ROOT.parent / "shared" / "records"
LAWS = """
from tablelaw import penguin_party as pp
from tablelaw.laws import invariant, set_up

@invariant("penguin-party")
def nobody_reaches_ten(state):
    return max(pp.scores(state)) < 10

@set_up("PP-2.1")
def nobody_begins_with_points(players, rules, state):
    return not any(pp.scores(state))
"""


def tablelaw(*arguments, status=0):
    command = [Path(sys.executable).with_name("tablelaw"), *arguments]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == status, run
    return run.stderr if status == 2 else run.stdout


assert files("tablelaw").joinpath("py.typed").is_file()
assert ROOT not in files("tablelaw").parents
assert "Above the bottom row" in tablelaw("check", EXAMPLES / "disputed.txt", status=1)

Path("mine.py").write_text(LAWS)
assert "tablelaw[prove]" in tablelaw("prove", "mine.py", status=2)
extra = [line.partition(";")[0] for line in requires("tablelaw") if line.endswith("'prove'")]
subprocess.run([sys.executable, "-m", "pip", "install", "-q", *extra], check=True)
report = json.loads(tablelaw("prove", "--json", "mine.py", status=1))
assert [law["verdict"] for law in report["laws"]] == ["refuted", "proved"], report
Path("refuted.txt").write_text(report["record"])
tablelaw("check", "refuted.txt")

runpy.run_path(ROOT / "tests" / "examples.py")["run_page"](ROOT / "README.md")
assert Path("game.html").is_file(), "the README's commands were not run"

assert len(testing.vectors("zooloretto-junior")) > 100
assert tablelaw("cite", "--search", "birth").startswith("ZJ-5.1")

legal = [EXAMPLES / "penguin-party.txt", *OTHERS.glob("legal/*.txt")]
tablelaw("check", *legal)
for record in (broken := list(OTHERS.glob("broken/*.txt"))):
    report = json.loads(tablelaw("check", "--json", record, status=1))
    assert record.name.startswith(f"{report['clause']}-"), report
    assert report["line"] == len(record.read_text().splitlines()), report
print(f"installed: the README runs, {len(legal)} records accepted, {len(broken) + 1} refused")

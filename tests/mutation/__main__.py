"""`python -m tests.mutation [laws] [tests]`: fails on a mutant that should have been killed."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from spec.checker.citations import rule_functions
from tests.mutation.mutants import of_constants, of_functions
from tests.playing import ROOT

LAWS = ["tests/mutation/results.py"]
TESTS = ["tests/rules", "tests/games/test_interface.py", "tests/games/test_seeds.py"]
TESTS += ["tests/games/test_beyond_the_proofs.py", "tests/games/test_refusals.py"]
TESTS += ["tests/games/test_bad_input.py", *LAWS]
FOLDER = ROOT / "build" / "mutation"
CORPUS = FOLDER / "corpus" / "calls.pickle"


def against_laws():
    """Each mutant of a rule function that changes a result must break a law."""
    modules = sorted({rule.name.rpartition(".")[0] for rule in rule_functions()})
    mutants = of_functions(LAWS, FOLDER / "laws", modules)
    alive = [mutant for mutant in mutants if not mutant.killed]
    missed = [mutant for mutant in alive if CORPUS.with_name(f"changed {mutant.name}").exists()]
    killed = len(mutants) - len(alive)
    print(f"Laws: {killed} of {len(mutants)} killed; {len(missed)} more changed a result")
    (FOLDER / "laws" / "survivors").write_text("".join(f"{mutant}\n" for mutant in alive))
    return [f"BROKE NO LAW {mutant}" for mutant in missed]


def against_tests():
    """Each mutant must fail a test or a law, unless `equivalent.toml` says why it cannot."""
    groups = tomllib.loads(Path(__file__).with_name("equivalent.toml").read_text())["equivalent"]
    listed = {mutant for group in groups for mutant in group["mutants"]}
    mutants = [*of_functions(TESTS, FOLDER / "tests"), *of_constants(TESTS)]
    print(f"Tests and laws: {sum(mutant.killed for mutant in mutants)} of {len(mutants)} killed")
    survivors = {str(mutant) for mutant in mutants if not mutant.killed}
    faults = [f"SURVIVED {mutant}" for mutant in sorted(survivors - listed)]
    return faults + [
        f"LISTED, BUT KILLED OR GONE {mutant}" for mutant in sorted(listed - survivors)
    ]


def main():
    shutil.rmtree(CORPUS.parent, ignore_errors=True)
    CORPUS.parent.mkdir(parents=True)
    os.environ["TABLELAW_CORPUS"] = str(CORPUS)
    subprocess.run([sys.executable, "-m", "tests.mutation.results"], cwd=ROOT, check=True)
    runs = {"laws": against_laws, "tests": against_tests}
    print("Progress is in build/mutation/*/log", flush=True)
    sys.exit("\n".join(fault for name in sys.argv[1:] or runs for fault in runs[name]()) or 0)


if __name__ == "__main__":
    main()

"""Fails on a mutant that survives the tests, unless `equivalent.toml` says why it must."""

import sys
import tomllib
from pathlib import Path

from spec.checker.citations import rule_functions
from tests.mutation.mutants import of_constants, of_functions
from tests.playing import ROOT

LEMMAS = ["tests/checker/test_lemma_samples.py"]
TESTS = ["tests/rules", "tests/games/test_interface.py", "tests/games/test_seeds.py", *LEMMAS]
FOLDER = ROOT / "build" / "mutation"


def run(name, suite):
    print(f"Mutating against the {name}; progress is in build/mutation/{name}/log", flush=True)
    mutants = {"functions": of_functions(suite, FOLDER / name), "numbers": of_constants(suite)}
    rule_modules = {
        rule.name.removeprefix("tablelaw.").rpartition(".")[0] for rule in rule_functions()
    }
    of_rules = [mutant for mutant in mutants["functions"] if mutant.module in rule_modules]
    for kind, found in {**mutants, "rule functions alone": of_rules}.items():
        killed = sum(mutant.killed for mutant in found)
        print(f"  {kind}: {killed} of {len(found)} killed, {killed / len(found):.1%}", flush=True)
    survivors = sorted({str(m) for found in mutants.values() for m in found if not m.killed})
    (FOLDER / name / "survivors").write_text("\n".join([*survivors, ""]))
    return set(survivors)


def main():
    groups = tomllib.loads(Path(__file__).with_name("equivalent.toml").read_text())["equivalent"]
    listed = {mutant for group in groups for mutant in group["mutants"]}
    survivors = run("tests", TESTS)
    faults = [f"SURVIVED {mutant}" for mutant in sorted(survivors - listed)]
    faults += [f"LISTED, BUT KILLED OR GONE {mutant}" for mutant in sorted(listed - survivors)]
    print("\n".join(faults) or "  every survivor is listed as equivalent", flush=True)
    run("lemmas", LEMMAS)
    sys.exit(bool(faults))


main()

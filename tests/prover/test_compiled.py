import pytest

from tests.benchmarks import is_compiled
from tests.prover.small_proofs import HEAD


@pytest.mark.skipif(not is_compiled(), reason="needs the compiled build")
def test_the_compiled_build_says_what_to_install_for_a_proof(command, tmp_path):
    (tmp_path / "laws.py").write_text(f"{HEAD}@default('PP-5.2')\ndef law(rules): return True")
    run = command("prove", "laws.py")
    assert (run.status, "without TABLELAW_COMPILE" in run.err) == (2, True)

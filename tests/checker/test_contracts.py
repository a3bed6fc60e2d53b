"""Only a contract that CrossHair confirms over all paths passes."""

from importlib import import_module

import pytest

from spec.checker import contracts
from spec.checker.citations import contracts_of
from spec.checker.stored import faults_of
from tablelaw._proving.session import Result
from tablelaw._proving.store import Store
from tablelaw.penguin_party import _chips

pytestmark = [pytest.mark.source_only, pytest.mark.slow]


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        (["post: _ > n"], "CrossHair: counterexample"),
        (["pre: n > n", "post: _ > n"], "CrossHair: not confirmed"),
        (["post: _ == m"], "CrossHair: error"),
        (["post: _ =="], "error: in"),
        (["pre: n >", "post: _ == n"], "error: in"),
        (["psot: _ > n"], "error: the docstring"),
        (["post: _ == n", "psot: _ > n"], "error: the docstring"),
        (["post: _ == n", "Post: _ > n"], "error: the docstring"),
        (["post: _ == n", "raises: ValueError"], "error: the docstring"),
        (["post: _ == n", ":raises ValueError:"], "error: the docstring"),
        (["post: _ == n", ":raises ValueError: nearly always"], "error: the docstring"),
        (["post[n]: _ == n"], "error: the docstring"),
    ],
)
def test_a_contract_that_is_false_empty_or_malformed_fails(lines, verdict, tmp_path, monkeypatch):
    body = "\n    ".join(["PP-5.2: a sample.", "", *lines])
    source = f'def same(n: int) -> int:\n    """{body}\n    """\n    return n\n'
    (tmp_path / f"{tmp_path.name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert verdict in contracts.faults(contracts_of(import_module(tmp_path.name)))[0]


def test_only_a_confirmed_contract_on_the_same_code_is_reused(tmp_path, monkeypatch):
    verdicts, tally = [["false"], [], ["false now"]], Result()
    monkeypatch.setattr(contracts, "faults", lambda _: verdicts.pop(0))

    def check():
        return faults_of(contracts.checks(["PP-5.2"]), Store(tmp_path), tally)

    assert [check(), check(), check()] == [["false"], [], []]
    assert tally.reused == ["penguin-party: contracts"]
    monkeypatch.setattr(_chips, "REFUND", 3)
    assert check() == ["false now"]

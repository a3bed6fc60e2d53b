"""Python that is not modelled is refused with its file and line, and with any advice."""

import runpy

import attrs
import pytest

from tablelaw._symbolic.allowed import Unsupported
from tablelaw._symbolic.prover import Claim, findings
from tablelaw._symbolic.shapes import any_value, instance

pytestmark = pytest.mark.source_only


def theorem(function, number):
    yield Claim("it runs", function(number) != "never")


def refusals(text, folder):
    """The line and message of each refusal in a function, whose body starts on line 4."""
    (file := folder / "sample.py").write_text(
        f"import random\nSEEN = []\ndef run(a):\n    {text}\n"
    )
    found = [x.what for x in findings(theorem, runpy.run_path(str(file))["run"], [int], ())]
    assert all((x.kind, x.file) == (Unsupported, str(file)) for x in found)
    return [(x.line, str(x.error)) for x in found]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("return a / 2", "`a / 2`"),
        ("return a << 1", "`a << 1`"),
        ("return a // (a * a + 1)", "unknown numbers"),
        ("return a is (a + 0)", "`is` between"),
        ("return random.random()", "a call of Random.random"),
        ("return hash(a)", "a call of hash"),
        ("return 0.5", "float"),
        ("return len(SEEN)", "SEEN, which is a constant of type list; make it a tuple"),
        ("SEEN.append(a)", "a change in place"),
        ("global SEEN", "`global SEEN`"),
        ("return tuple({a, 8})", "sort it first"),
        ("return f'{a}' == '1'", "text with an unknown part"),
        ("return f'{a:3}'", "{a:3}"),
        ("return list(range(a))", "a range of unknown length"),
        ("xs = [1, 2]; xs.reverse()", "the attribute reverse of list"),
        ("xs = iter((a,)); return next(xs) + next(xs)", "used more than once"),
        ("return any(1 // x for x in (0, 1))", "an iterator that can raise ZeroDivisionError"),
        ("xs = (a for _ in (1,))", "make it a list"),
        ("return (lambda: a)()", "at the top level"),
        ("def inner(): pass", "move it to the top level"),
        ("return (b := a)", "on a line of its own"),
        ("while a > 0: a -= 1", "write a `for` loop"),
    ],
)
def test_a_refusal_names_its_line_and_its_cause(text, words, tmp_path):
    [*_, (line, message)] = refusals(text, tmp_path)
    assert line == 4
    assert words in message


def test_a_step_that_is_worked_out_once_is_refused_at_each_line_that_takes_it(tmp_path):
    text = "if a: return range(2)[None]\n    return range(2)[None]"
    assert [line for line, _ in refusals(text, tmp_path)] == [4, 5]


def test_what_no_input_reaches_is_not_refused(tmp_path):
    assert refusals("return 0.5 if a * 2 == 1 else a", tmp_path) == []


@attrs.frozen(eq=False)
class Token:
    size: int


def test_the_class_of_an_unknown_instance_must_be_plain_too():
    with pytest.raises(Unsupported, match="the class Token"):
        any_value(instance(Token, size=int), "token")

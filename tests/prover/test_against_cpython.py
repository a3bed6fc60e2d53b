"""The prover's evaluation, on all inputs at once, against CPython's on each of them."""

import runpy
from collections import Counter
from itertools import islice
from random import Random

import attrs
import pytest
from spec.checker.jobs import Request
from spec.prover.evaluator import Evaluator
from spec.prover.library import Library
from spec.prover.proving import EFFORT, Claim, Prover
from spec.prover.shapes import Inputs, example, fits, one_of, same
from spec.prover.solver import model_of
from spec.prover.terms import replaced, unknown
from spec.prover.values import Unsupported

import tablelaw
from tests.playing import VARIANTS, random_game
from tests.prover import programs
from tests.prover.moves import move_of

pytestmark = [pytest.mark.source_only, pytest.mark.filterwarnings("ignore::SyntaxWarning")]
SHAPES = (int, range(-2, 4), one_of(0, 1, 2), bool, one_of((), (int,), (int, int)))


def in_cpython(function, arguments):
    try:
        return function(*arguments)
    except Exception as error:  # noqa: BLE001 - the kind of error is what is compared
        return type(error)


def as_modelled(frame, known):
    for where, error in frame.raised:
        if known(where):
            return type(error)
    return example(frame.result, known)


def some_values(rng):
    """Gives each unknown of SHAPES a value, without a solver."""
    values = {unknown("Bool", "3:bool"): rng.random() < 0.5}
    for name in ("0", "1 in range(-2, 4)", "4.0", "4.1"):
        values[unknown("Int", f"{name}:int")] = rng.randint(-2, 3)
    for name in "24":
        chosen = rng.randrange(3)
        values |= {unknown("option", name, n): n == chosen for n in range(2)}
    return lambda x: replaced(x, values, -1)


def differ(a, b):
    return not same(a, b)


def run_programs(count, folder):
    used, seen, evaluator = set(), Counter(), Evaluator()
    for seed in range(count):
        rng, own, inputs = Random(seed), set(), Inputs()
        (file := folder / f"program_{seed}.py").write_text(programs.program(rng, own))
        function = runpy.run_path(str(file))["program"]
        arguments = tuple(inputs.any(shape, str(n)) for n, shape in enumerate(SHAPES))
        frame = evaluator.run(function, list(arguments))
        for attempt in range(12):
            known = some_values(rng)
            given = example(arguments, known)
            if not attempt:  # Z3 must read the formulas as the evaluator means them
                pinned = evaluator.equal(arguments, given, strict=True)
                solved = model_of([*inputs.facts, pinned], EFFORT)
                assert same(as_modelled(frame, solved), as_modelled(frame, known))
                if not isinstance(result := as_modelled(frame, known), type):
                    compared = evaluator.run(differ, [frame.result, result])
                    if not compared.raised:  # the result may be too long to compare
                        assert not model_of([*inputs.facts, pinned, compared.result], EFFORT), file
            modelled = as_modelled(frame, known)
            seen["refused" if modelled is Unsupported else "compared"] += 1
            if modelled is not Unsupported:
                assert same(modelled, in_cpython(function, given)), (file, given, modelled)
                used |= own
    return used, seen


@pytest.mark.slow
def test_generated_programs_do_what_cpython_does(tmp_path):
    used, seen = run_programs(800, tmp_path)
    assert programs.EVERY_TEMPLATE - used == set()
    assert seen["compared"] > 9 * seen["refused"]


@pytest.mark.thorough
def test_many_more_generated_programs_do(tmp_path):
    assert run_programs(5000, tmp_path)[1]["compared"] > 50_000


def test_the_programs_use_every_function_that_is_modelled():
    text = programs.HEADER + " ".join(programs.EVERY_TEMPLATE).lower()
    names = [
        name.partition("_")[2] for name in vars(Library) if name.startswith(("builtin_", "method_"))
    ]
    assert [name for name in names if f"{name}(" not in text and f"{name}__(" not in text] == []


def outcome(game, state, move):
    try:
        return game.engine.apply(attrs.evolve(state), game.packing.action_of(move), move.seat)
    except tablelaw.IllegalAction as error:
        return error.clause.id


@pytest.mark.slow
@pytest.mark.parametrize("stride", [9, pytest.param(3, marks=pytest.mark.thorough)])
def test_the_engine_as_modelled_plays_real_games(game, stride):
    spec, evaluator, cases = Request(game.NAME).spec(), Evaluator(), {}
    steps = list(random_game(game, 3, 1, VARIANTS[game.NAME]))[:-1]
    # Each action, and one from elsewhere in the game, which is mostly refused.
    pairs = [(state, steps[n - back][1]) for n, (state, _) in enumerate(steps) for back in (0, 7)]
    for state, action in islice(pairs, 0, None, stride):
        move = move_of(action)
        shapes = [
            next(shape for shape in among if fits(value, shape))
            for value, among in [(state, spec.cases.states(3)), (move, spec.cases.MOVES)]
            if move.kind != "deal"
        ]
        if not shapes:
            continue
        if (key := repr(shapes)) not in cases:
            inputs = Inputs()
            arguments = [inputs.any(shape, f"x{n}") for n, shape in enumerate(shapes)]
            cases[key] = inputs, arguments, evaluator.run(outcome, [spec, *arguments])
        inputs, (any_state, any_move), frame = cases[key]
        pinned = [evaluator.equal(any_state, state), evaluator.equal(any_move, move)]
        known = model_of([*inputs.facts, *pinned], EFFORT)
        assert same(as_modelled(frame, known), outcome(spec, state, move))
    assert len(cases) > 5


def theorem_of(source, folder):
    file = folder / "sample.py"
    file.write_text(f"import random\nSEEN = []\ndef run(a):\n    {source}\n")
    run = runpy.run_path(str(file))["run"]

    def theorem(a):
        yield Claim("it runs", run(a) != "never")

    return theorem, file


@pytest.mark.parametrize(
    "source",
    [
        "return a / 2",
        "return a << 1",
        "return a // (a * a + 1)",
        "return a is (a + 0)",
        "return (a,) is (a,)",
        "return random.random()",
        "SEEN.append(a)",
        "global SEEN",
        "return tuple({a, 8})",
        "return {a} == {1}",
        "return 0.5",
        "return (lambda: a)()",
        "return str(a)",
        "return f'{a}' == '1'",
        "return f'{a:3}'",
        "return hash(a)",
        "return list(range(a))",
        "xs = [1, 2]; xs.reverse()",
        "xs = (a for _ in (1,)); a = 2; return list(xs)",
        "return sum((a for _ in (1,)), (a := 2))",
        "return [list(xs) for xs in [(x for _ in (1,)) for x in (1, 2)]]",
        "for x in (a for _ in (1, 2)): a += 1",
        "for x in map(lambda _: a, (1, 2)): a += 1",
        "xs = [1]; return [xs.append(a) for _ in (1,)]",
        "return any(1 // x for x in (1, 0))",
        "return sorted([a], reverse=True)",
        "for x in (xs := [0]): xs.append(x) if len(xs) < 3 else None",
        "while a > 0: a -= 1",
    ],
)
def test_python_that_is_not_modelled_exactly_is_refused_with_its_line(source, tmp_path):
    theorem, file = theorem_of(source, tmp_path)
    failure = Prover().failure(theorem, [int])
    assert (failure.kind, failure.about[0].__notes__) == ("refusal", [f"{file}:4"])

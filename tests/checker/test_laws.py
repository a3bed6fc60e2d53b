"""Our laws must share no code with the engine, and each must be able to fail."""

import attrs
import pytest
import typer

from spec.checker import __main__ as checker
from spec.checker import independence, vacuity
from tablelaw._proving import jobs
from tablelaw._proving.loading import own_folder, own_laws
from tablelaw._proving.plans import Plan, laws_in, spec_of
from tablelaw._proving.session import Result
from tablelaw._symbolic.shapes import one_of
from tests.prover.small_proofs import HEAD, forget_the_branches, small_jobs

pytestmark = [pytest.mark.source_only, pytest.mark.slow]
GAME = "penguin-party"


@pytest.fixture
def planned(tmp_path):
    def plan(text):
        (file := tmp_path / "laws.py").write_text(HEAD + text)
        return Plan((file,), GAME, tuple(range(len(laws_in((file,))))))

    yield plan
    forget_the_branches()


def test_a_law_that_calls_the_engine_is_found_on_any_path(planned, monkeypatch):
    plan = planned("""
def helper(state):
    return pp.scores(state) if state.points[0] == 9 else state.points

@invariant("PP-5.2")
def through_a_helper(state):
    return min(helper(state)) >= 0

@invariant("PP-1.3")
def through_an_accessor(state):
    return state.players > 1

@answer("PP-6.1")
def with_the_answer_that_it_specifies(state, winners):
    return len(winners) <= len(state.points)
""")
    monkeypatch.setattr(jobs, "jobs_of", small_jobs)
    outcome = jobs.prove(plan, "positions of 2 players", {})
    found = independence.engine_calls({*outcome.calls}, [*plan.paths])
    assert [fault.rpartition(".")[2] for fault in found] == ["scores", "players"]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("from tablelaw.penguin_party import COLOURS", "takes COLOURS from the engine"),
        ("from tablelaw.penguin_party._chips import REFUND as TWO", "takes REFUND from the engine"),
        ("from tablelaw import penguin_party", "takes penguin_party from the engine"),
        ("import tablelaw.penguin_party as pp", "imports a whole module of the engine"),
    ],
)
def test_a_law_may_take_only_classes_from_the_engine(line, fault, tmp_path):
    (file := tmp_path / "laws.py").write_text(f"from tablelaw.penguin_party import State\n{line}")
    assert [found.endswith(fault) for found in independence.borrowed_names(file)] == [True]


def test_each_accessor_needs_a_law():
    laws = [law for law in own_laws(GAME) if law.parameters[-1] != "hand_sizes"]
    assert [*independence.accessors_without_a_law(GAME, laws)] == [
        "no law ties State.hand_sizes of penguin-party to the stored fields"
    ]


def test_a_field_that_could_hide_a_fault_from_the_laws_is_found():
    @attrs.frozen
    class Penalised:
        seat: int
        points: int = attrs.field(converter=abs)
        cards: str = attrs.field(eq=False)

    [uncompared] = independence.uncompared_fields([Penalised])
    [converted] = independence.converted_fields([Penalised])
    assert ("Penalised.cards" in uncompared, "Penalised.points" in converted) == (True, True)


def only_passes_it_on(view, rng):
    return max(view, rng)


def also_looks_at_it(view, rng):
    return max(view, rng) if rng else view


@pytest.mark.parametrize(
    ("resample", "drawn_by", "faults"),
    [(only_passes_it_on, max, 0), (only_passes_it_on, None, 1), (also_looks_at_it, max, 1)],
)
def test_resample_may_only_pass_its_generator_on(resample, drawn_by, faults):
    assert len([*independence.stray_luck(resample, drawn_by)]) == faults


def test_a_law_that_cannot_fail_or_never_applies_is_vacuous(planned):
    plan = planned("""
@effect("PP-5.2")
def in_round_9(before, action, after):
    return before.round < 9 or after.points[0] == 1

@effect("PP-5.2")
def fine_effect(before, action, after):
    return after.round >= before.round

@invariant("PP-5.2")
def a_tautology(state):
    return len(state.points) >= 0

@answer("PP-6.1")
def ignores_the_answer(state, winners):
    return state.round >= 0

@announces("PP-4.3")
def silent(before, action, after):
    return ()

@forbids("PP-3.2")
def fine_refusal(state, action: pp.Play):
    return action.place == "start" and len(state.rows) > 0

@forbids("PP-3.2")
def hidden_by_the_one_before(state, action: pp.Play):
    return action.place == "start" and len(state.rows) > 1

@forbids_set_up("PP-1.3")
def impossible(players, rules):
    return players < 2 and players > 6

complete("penguin-party", [])
""")
    laws = laws_in(plan.paths)
    found = vacuity.vacuous(spec_of(plan), laws, most_moves=200)
    assert found == [law for law in laws if not law.name.startswith("fine")]


def test_a_case_without_a_valid_state_is_empty(monkeypatch):
    spec = spec_of(Plan((own_folder(GAME),), GAME, ()))
    possible = spec.shapes.states_to_move(2)[0]
    fields = [
        one_of(9) if name == "round" else getattr(possible, name) for name in spec.shapes.FIELDS
    ]
    impossible = attrs.evolve(possible, shapes=tuple(fields))
    monkeypatch.setattr(spec.shapes, "states_to_move", lambda n: [possible, impossible] * (n == 2))
    monkeypatch.setattr(vacuity, "_moves", lambda *_: ())
    assert vacuity.empty_cases(spec) == [impossible]


CHECKS = ["contracts.faults", "independence.faults", "vacuity._faults"]


@pytest.mark.parametrize("check", CHECKS)
def test_each_check_can_fail_the_build(check, monkeypatch, capsys):
    monkeypatch.setattr(checker.prove, "proved", lambda *_, **__: Result())
    monkeypatch.setattr(checker.prove, "STORE", None)
    for name in CHECKS:
        monkeypatch.setattr(f"spec.checker.{name}", lambda *_, n=name: [n] * (n == check))
    with pytest.raises(typer.Exit) as stop:
        checker.main()
    assert (stop.value.exit_code, capsys.readouterr().out.split()[0]) == (1, check)

"""Which laws are to be proved, and the jobs into which that work falls."""

from collections.abc import Iterator
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any, Final, NamedTuple

import attrs

from tablelaw._core.clauses import Clause, clauses
from tablelaw._core.names import listed
from tablelaw._core.seats import CHANCE, REFEREE, SPECTATOR
from tablelaw._core.speed import PLAIN
from tablelaw._proving import theorems
from tablelaw._proving.declaring import Completeness, Law, LawError
from tablelaw._proving.loading import declared_in
from tablelaw._proving.theorems import Spec, Theorem
from tablelaw._registry import game
from tablelaw._symbolic import allowed, calls
from tablelaw._symbolic.shapes import Focus, cases, each_of, one_of, outside

# This and the quick functions of `PLAIN` are what is trusted of the engine, and tested instead.
allowed.EQUAL_TO_FIELD[Clause] = "id"
# The hypothesis is no part of a move, so its branches need no inputs of their own.
calls.UNWATCHED.update([theorems.is_valid, theorems.is_accepted])

_SEAT: Final = one_of(None, CHANCE, SPECTATOR, int)
# What a game's shapes must have for any proof. Complete laws need a few more.
_SHAPES: Final = (
    *("RULES", "ACTIONS", "MISTAKES", "valid_states", "states_to_move", "concealed"),
    *("SMALL_JOBS", "job_of", "is_worth_splitting", "focus", "DRAWN_BY"),
)


@attrs.frozen
class Plan:
    """All that a worker needs to find the laws again. They are numbered as they were declared."""

    paths: tuple[Path, ...]
    game: str
    wanted: tuple[int, ...]
    is_whole: bool = False
    by_induction: tuple[int, ...] = ()  # the invariants that `violations` does not imply

    def without(self, numbers: set[int]) -> "Plan":
        return attrs.evolve(self, wanted=tuple(n for n in self.wanted if n not in numbers))


class Task(NamedTuple):
    theorem: Theorem
    case: tuple[Any, ...]
    focus: Focus = ()


@cache
def laws_in(paths: tuple[Path, ...]) -> tuple[Law, ...]:
    return tuple(law for path in paths for law in declared_in(path) if isinstance(law, Law))


def completeness(paths: tuple[Path, ...], name: str) -> Completeness | None:
    declared = [found for path in paths for found in declared_in(path)]
    return next((x for x in declared if isinstance(x, Completeness) and x.game == name), None)


def shapes_of(name: str) -> Any:
    module = f"{game(name).__name__}._tools.shapes"  # type: ignore[attr-defined]
    try:
        shapes = import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        raise LawError(f"a proof needs the module {module}, which {name} lacks") from None
    if missing := [part for part in _SHAPES if not hasattr(shapes, part)]:
        raise LawError(f"a proof needs {listed(missing)}, which {module} lacks")
    calls.STAND_INS |= {quick: partial(calls.call, plain) for quick, plain in PLAIN.items()}
    if shapes.DRAWN_BY:
        calls.STAND_INS[shapes.DRAWN_BY] = lambda _view, luck: luck
    return shapes


@cache
def spec_of(plan: Plan) -> Spec:
    laws, complete = laws_in(plan.paths), completeness(plan.paths, plan.game)
    wanted = tuple(laws[n] for n in plan.wanted)
    inductive = tuple(laws[n] for n in plan.by_induction)
    # A whole proof shows that every move keeps all of `violations`, and with it these.
    kept = theorems.of_kind(wanted, "invariant") if complete and not plan.is_whole else ()
    return Spec(
        game=game(plan.game),
        shapes=shapes_of(plan.game),
        laws=tuple(law for law in wanted if law not in inductive),
        assumed=inductive,
        kept=kept or tuple(law for law in inductive if law in wanted),
        all_laws=tuple(law for law in laws if law.game == plan.game) if complete else (),
        settling=complete.settling if complete else (),
        clauses=tuple(clause.id for clause in clauses(plan.game)),
        is_whole=plan.is_whole,
    )


def needed(spec: Spec) -> list[Theorem]:
    """The theorems that say something about the laws to be proved."""
    kinds = {law.kind for law in spec.laws}
    about: dict[Theorem, Any] = {
        theorems.a_new_game_is_lawful: spec.kept or kinds & {"set_up", "forbids_set_up", "default"},
        theorems.the_proofs_cover_every_valid_state: False,
        theorems.a_valid_state_keeps_the_invariants: "invariant" in kinds,
        theorems.a_violation_names_a_broken_clause: False,
        theorems.the_answers_follow_the_laws: "answer" in kinds,
        theorems.legal_actions_is_a_sound_list: False,
        theorems.resample_gives_a_valid_state: False,
        theorems.a_move_follows_the_laws: spec.kept or "effect" in kinds,
        theorems.apply_refuses_what_is_forbidden: "forbids" in kinds,
        theorems.legal_actions_lists_what_is_accepted: "forbids" in kinds and spec.all_laws,
        theorems.explain_gives_the_events: "announces" in kinds,
        theorems.the_laws_allow_one_next_state: False,
    }
    return [theorem for theorem, is_needed in about.items() if is_needed or spec.is_whole]


@cache
def jobs_of(plan: Plan) -> dict[str, list[Task]]:
    """Tasks that have much in common share a job, and so a process. The largest come first."""
    spec, jobs = spec_of(plan), dict[str, list[Task]]()
    wanted = needed(spec)
    for players in reversed(spec.game.PLAYERS):
        for name, task in (*_about_moves(spec, players), *_about_positions(spec, players)):
            if task.theorem in wanted:
                jobs.setdefault(name, []).append(task)
    return jobs


def is_small(plan: Plan, job: str) -> bool:
    return job.endswith(spec_of(plan).shapes.SMALL_JOBS)


def _about_positions(spec: Spec, players: int) -> Iterator[tuple[str, Task]]:
    shapes, name = spec.shapes, f"positions of {players} players"
    viewer = one_of(*range(players), SPECTATOR)
    for case in cases((each_of(players, outside(spec.game.PLAYERS)), shapes.RULES)):
        yield name, Task(theorems.a_new_game_is_lawful, case)
    if spec.is_whole:
        for state in shapes.any_states(players):
            yield name, Task(theorems.the_proofs_cover_every_valid_state, (state,))
        for state in shapes.odd_states(players):
            yield name, Task(theorems.a_violation_names_a_broken_clause, (state,))
    for state in shapes.valid_states(players):
        yield name, Task(theorems.a_valid_state_keeps_the_invariants, (state,))
        yield name, Task(theorems.a_violation_names_a_broken_clause, (state,))
        yield name, Task(theorems.the_answers_follow_the_laws, (state, viewer))
        if spec.is_whole:
            luck = shapes.luck(players)
            yield name, Task(theorems.resample_gives_a_valid_state, (state, viewer, luck))
            for case in cases((state,)):
                yield name, Task(theorems.legal_actions_is_a_sound_list, case)


def _about_moves(spec: Spec, players: int) -> Iterator[tuple[str, Task]]:
    shapes, viewer = spec.shapes, one_of(None, *range(players), SPECTATOR, REFEREE)
    for state in reversed(shapes.states_to_move(players)):
        name = f"moves {shapes.job_of(state)}"
        for action in (*shapes.ACTIONS, *shapes.MISTAKES):
            pair = state, action
            for case in cases(pair) if shapes.is_worth_splitting(*pair) else [pair]:
                focus = shapes.focus(*case)
                # Where the laws are complete, the theorem on refusals shows that no mistake passes.
                if action in shapes.ACTIONS or not spec.all_laws:
                    yield name, Task(theorems.a_move_follows_the_laws, case, focus)
                    yield name, Task(theorems.explain_gives_the_events, (*case, viewer), focus)
                if action in shapes.ACTIONS:
                    yield name, Task(theorems.legal_actions_lists_what_is_accepted, case, focus)
                if action in shapes.ACTIONS and spec.is_whole:
                    rivals = *case, shapes.rivals(players), shapes.rivals(players)
                    yield name, Task(theorems.the_laws_allow_one_next_state, rivals, focus)
                yield name, Task(theorems.apply_refuses_what_is_forbidden, (*case, _SEAT), focus)

"""Rare bugs, and gaps in the proofs' own cases and laws, which the rulebooks' laws must expose.

Each bug wraps a public function, so that a change to the engine leaves it as it is. Only the case
in which it shows is proved.
"""

from types import ModuleType

import attrs
import pytest

from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._proving import jobs, theorems
from tablelaw._proving.loading import own_folder
from tablelaw._proving.plans import Task, spec_of
from tablelaw._proving.session import plans_for
from tablelaw._symbolic.shapes import cases, fits, one_of
from tablelaw.penguin_party._tools import shapes as cards

pytestmark = [pytest.mark.source_only, pytest.mark.slow]


def spec_for(game, *clauses):
    return spec_of(*plans_for([own_folder(game.NAME)], clauses))


def copy_of(module, **changes):
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module), **changes)
    return copy


def case_of(spec, state, action):
    """The case of the proofs that has this move in it."""
    shapes = spec.shapes
    pairs = [
        (one, other) for one in shapes.states_to_move(state.players) for other in shapes.ACTIONS
    ]
    return next(
        c
        for pair in pairs
        if fits((state, action), pair)
        for c in cases(pair)
        if fits((state, action), c)
    )


def failures(spec, theorem, *case):
    found = [*jobs._failures(spec, Task(theorem, case))]
    assert {failure.kind for failure in found} == {"counterexample"}
    return "\n".join(failure.subject for failure in found)


START = pp.position(hands=["G", "Y"]), pp.Play("green", "start")


def refund_of_3(state, action, *seat):
    """From 7 points, and under an option that has nothing to do with it."""
    after = pp.apply(state, action, *seat)
    if state.rules.leftover == "set-aside" and state.points[0] == 7 and after.points[0] == 5:
        return attrs.evolve(after, points=(4, *after.points[1:]))
    return after


def test_a_rare_wrong_refund_is_refuted_under_its_clause():
    spec = attrs.evolve(spec_for(pp, "PP-5.2"), game=copy_of(pp, apply=refund_of_3))
    assert "PP-5.2" in failures(spec, theorems.a_move_follows_the_laws, *case_of(spec, *START))


def late_move(state, action, *seat):
    """In the second round, a player who has dropped out with 11 points may move for the other."""
    is_let_in = seat == (1,) and state.is_out[1] and state.round == 2 and state.points[1] == 11
    return pp.apply(state, action) if is_let_in else pp.apply(state, action, *seat)


def test_a_rare_move_out_of_turn_is_refuted_under_its_clause():
    spec = attrs.evolve(spec_for(pp, "PP-4.3"), game=copy_of(pp, apply=late_move))
    case = *case_of(spec, *START), int
    assert "PP-4.3" in failures(spec, theorems.apply_refuses_what_is_forbidden, *case)


def without_a_discard(position):
    """A wolf that is held three times is not offered for discarding."""
    is_thrice = position.barns[position.active_seat].count("wolf") == 3
    return tuple(
        [x for x in zj.legal_actions(position) if not (is_thrice and x == zj.Discard("wolf"))]
    )


def test_a_rare_action_that_is_not_listed_is_refuted():
    spec = attrs.evolve(spec_for(zj), game=copy_of(zj, legal_actions=without_a_discard))
    bonus = next(state for state in spec.shapes.states_to_move(2) if state.phase == "bonus")
    discard = next(action for action in spec.shapes.ACTIONS if action.kind is zj.Discard)
    case = next(cases((bonus, discard)))
    found = failures(spec, theorems.legal_actions_lists_what_is_accepted, *case)
    assert found == "legal_actions lists just what apply accepts"


def only_the_empty_table():
    return FIRST_CASE


FIRST_CASE = one_of(cards.valid_states(2)[0])


def test_cases_that_leave_out_a_state_fail():
    spec = attrs.evolve(spec_for(pp), shapes=copy_of(cards, states=only_the_empty_table), laws=())
    found = failures(spec, theorems.a_move_follows_the_laws, *case_of(spec, *START))
    assert found == "the proofs cover the state that results"
    found = failures(spec, theorems.the_proofs_cover_every_valid_state, cards.valid_states(2)[1])
    assert found == "the proofs cover what `violations` accepts"


def test_laws_that_leave_the_next_state_open_fail():
    whole = spec_for(pp)
    spec = attrs.evolve(whole, laws=tuple(law for law in whole.laws if law.clause != "PP-5.2"))
    case = *case_of(spec, *START), *[cards.rivals(2)] * 2
    found = failures(spec, theorems.the_laws_allow_one_next_state, *case)
    assert found == "the laws allow only one next points"

"""The engine as modelled on an unknown state, against CPython on the states of real games."""

from functools import cache
from random import Random

import attrs
import pytest

import tablelaw
from tablelaw._proving.plans import shapes_of
from tablelaw._symbolic.shapes import fits
from tests.playing import SET_UPS, VARIANTS, random_game
from tests.prover.modelled import Modelled, reader, same

pytestmark = [pytest.mark.source_only, pytest.mark.slow]


def answers(game, state):
    return game.legal_actions(state), game.scores(state), game.winners(state), faults(game, state)


def faults(game, state):
    return [violation.clause for violation in game.violations(state)]


def move(game, state, action):
    try:
        return game.apply(state, action), game.explain(state, action, tablelaw.REFEREE)
    except tablelaw.IllegalAction as error:
        return error.clause, error.reason


modelled = cache(Modelled)


def compare_a_game(name, players, seed, options):
    """At each step: the answers, the move, and a move and a field from elsewhere in the game."""
    game, shapes, rng = tablelaw.game(name), shapes_of(name), Random(seed)
    steps = list(random_game(game, players, seed, options))
    states, refused, broken = shapes.valid_states(players), set(), set()

    def case_of(state, *action):
        own = next(shape for shape in states if not states[1:] or fits(state, shape))
        return game, own, *[next(s for s in shapes.ACTIONS if fits(x, s)) for x in action]

    def compared(function, read, case, *values):
        expected = function(game, *values)
        assert same(modelled(function, *case).outcome(read), expected), values
        return expected

    for state, action in steps:
        other, stray = rng.choice(steps[:-1])
        for one in action or stray, stray:
            read = reader(case := case_of(state, one), (game, state, one))
            result, _ = compared(move, read, case, state, one)
        refused.add(result)
        compared(answers, read, case[:2], state)
        field = rng.choice(shapes.FIELDS)
        spliced = attrs.evolve(state, **{field: getattr(other, field)})
        if spliced != state:
            read = reader(case := case_of(spliced), (game, spliced))
            broken.update(compared(faults, read, case, spliced))
    assert len(refused & {*tablelaw.clauses(name)}) > 1
    assert len(broken) > 1


def some_options(name, number):
    """Each set of the options that are not the default, in turn."""
    return {key: x for n, (key, x) in enumerate(VARIANTS[name].items()) if number >> n & 1}


@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_the_engine_as_modelled_plays_a_real_game(name, players):
    compare_a_game(name, players, players, some_options(name, players))


@pytest.mark.thorough
@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_it_does_so_under_every_set_of_options(name, players):
    for number in range(2 ** len(VARIANTS[name])):
        compare_a_game(name, players, 100 + number, some_options(name, number))

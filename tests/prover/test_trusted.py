"""What the prover takes on trust, since it does not read the code."""

from itertools import product

import attrs

import tablelaw
from tablelaw._core.speed import changed
from tests.playing import random_game
from tests.prover.modelled import same


def test_changed_does_what_evolve_does(game):
    states = [state for state, _ in random_game(game, 3, seed=1)][::10]
    names = [*attrs.fields_dict(game.State)]
    for state, other in zip(states, reversed(states), strict=True):
        before = attrs.evolve(state)
        for chosen in [], names, *[[name] for name in names]:
            fields = {name: getattr(other, name) for name in chosen}
            ours, theirs = changed(state, **fields), attrs.evolve(state, **fields)
            assert same(ours, theirs)
            assert (vars(ours), hash(ours)) == (vars(theirs), hash(theirs))
        assert same(state, before)


def test_a_clause_is_equal_and_hashed_as_its_id_is():
    clauses = tablelaw.clauses()
    for one, other in product(clauses, repeat=2):
        is_same = one.id == other.id
        assert (one == other, one == other.id, one.id == other) == (is_same,) * 3
        assert (one != other, one != other.id, one.id != other) == (not is_same,) * 3
    for one in clauses:
        assert hash(one) == hash(one.id)
        assert all(one != stranger for stranger in (None, 0, (one.id,), one.id.lower()))

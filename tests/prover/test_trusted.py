"""What the prover takes on trust, since it does not read the code."""

from importlib import import_module
from itertools import product

import attrs

import tablelaw
from tablelaw._core.speed import last_remembered
from tests.playing import random_game
from tests.prover.modelled import same


def test_changed_does_what_evolve_does(game):
    states = [state for state, _ in random_game(game, 3, seed=1)][::10]
    changed = import_module(game.State.__module__).changed
    names = [*attrs.fields_dict(game.State)]
    for state, other in zip(states, reversed(states), strict=True):
        before = attrs.evolve(state)
        for chosen in [], names, *[[name] for name in names]:
            fields = {name: getattr(other, name) for name in chosen}
            ours, theirs = changed(state, **fields), attrs.evolve(state, **fields)
            assert same(ours, theirs)
            assert (type(ours), hash(ours)) == (game.State, hash(theirs))
        assert same(state, before)


def test_the_last_result_serves_only_for_the_same_argument(monkeypatch):
    monkeypatch.setattr("tablelaw._core.speed.PLAIN", {})
    asked = []
    shown = last_remembered(lambda x: asked.append(x) or repr(x))
    one, true = (1,), (True,)
    assert [*map(shown, [one, one, true, one, None])] == ["(1,)", "(1,)", "(True,)", "(1,)", "None"]
    assert len(asked) == 4


def test_a_clause_is_equal_and_hashed_as_its_id_is():
    clauses = tablelaw.clauses()
    for one, other in product(clauses, repeat=2):
        is_same = one.id == other.id
        assert (one == other, one == other.id, one.id == other) == (is_same,) * 3
        assert (one != other, one != other.id, one.id != other) == (not is_same,) * 3
    for one in clauses:
        assert hash(one) == hash(one.id)
        assert all(one != stranger for stranger in (None, 0, (one.id,), one.id.lower()))

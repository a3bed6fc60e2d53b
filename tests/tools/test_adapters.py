"""The encoding and the adapter, against the real PettingZoo."""

import subprocess
import sys
import warnings

import numpy as np
import pettingzoo
import pytest

import tablelaw
from tablelaw.adapters.encoding import Encoding
from tablelaw.adapters.pettingzoo import env
from tests.playing import SET_UPS, failure, random_game


def test_an_observation_tells_every_view_from_every_other(game):
    encoding = Encoding(game, 3)
    views = {game.view(state, seat) for state, _ in random_game(game, 3, 0) for seat in (0, 2)}
    observations = {tuple(encoding.observation(view)) for view in views}
    assert len(observations) == len(views)
    assert {len(each) for each in observations} == {encoding.size}
    assert "not -1" in failure(ValueError, encoding.action, -1)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_pettingzoos_own_tests_pass(name, players):
    with warnings.catch_warnings():
        # It warns on import, and of every environment with a mask that is not one of its own.
        warnings.simplefilter("ignore")
        from pettingzoo.test import api_test, render_test, seed_test

        api_test(env(name, players=players), num_cycles=300)
        seed_test(lambda: env(name, players=players), num_cycles=100)
        render_test(lambda render_mode: env(name, players=players, render_mode=render_mode))


def test_a_pettingzoo_game_masks_all_but_the_mover_and_pays_at_the_end(game):
    table = pettingzoo.make("aec", f"tablelaw/{game.NAME.replace('-', '_')}-v0", players=3)
    table.reset(seed=1, options={"unknown": 1})
    paid = {}
    for agent in table.agent_iter():
        observation, paid[agent], over, _, _ = table.last()
        assert set(table.terminations.values()) == {over}
        assert not any(table.observe(a)["action_mask"].any() for a in table.agents if a != agent)
        table.step(None if over else np.int32(observation["action_mask"].argmax()))
    winners = game.winners(table.record.replay())
    assert [paid[f"player_{s}"] for s in range(3)] == [
        (s in winners) / len(winners) for s in range(3)
    ]


def test_an_illegal_step_is_refused_by_clause(game):
    table = env(game.NAME, players=2)
    table.reset(seed=1)
    last = len(game.all_actions(2)) - 1
    failure(tablelaw.IllegalAction, table.step, last)


@pytest.mark.parametrize(
    ("module", "package"),
    [
        ("adapters.pettingzoo", "pettingzoo"),
        ("adapters.openspiel", "pyspiel"),
        ("ext.markdown", "markdown"),
        ("ext.sphinx", "docutils"),
    ],
)
def test_without_the_extra_the_error_says_what_to_install(module, package):
    code = f"import sys; sys.modules['{package}'] = None; import tablelaw.{module}"
    errors = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert f"needs the extra tablelaw[{module.split('.')[1]}]: pip install" in errors

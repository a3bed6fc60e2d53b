"""The adapters, against the real PettingZoo and OpenSpiel."""

import pickle
import subprocess
import sys
import warnings

import numpy as np
import pettingzoo
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import tablelaw
import tablelaw.adapters.openspiel
from tablelaw.adapters.encoding import Encoding
from tablelaw.adapters.pettingzoo import env
from tests.playing import SET_UPS, VARIANTS, failure, random_game


def load(name, players, **options):
    return pyspiel.load_game(f"tablelaw_{name.replace('-', '_')}", {"players": players, **options})


def step_at_random(state, rng):
    if state.is_chance_node():
        outcomes, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(int(rng.choice(outcomes, p=odds)))
    else:
        state.apply_action(int(rng.choice(state.legal_actions())))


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
    table, state = env(game.NAME, players=2), load(game.NAME, 2).new_initial_state()
    table.reset(seed=1)
    last = len(game.all_actions(2)) - 1
    failure(tablelaw.IllegalAction, table.step, last)
    while state.is_chance_node():
        state.apply_action(state.chance_outcomes()[0][0])
    failure(tablelaw.IllegalAction, state.apply_action, last)
    assert "players" in failure(tablelaw.RuleError, load, game.NAME, 9)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_openspiels_own_test_passes(name, players):
    game = load(name, players, **VARIANTS[name] if players % 2 else {})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_openspiel_takes_the_options_and_pickles(game):
    options = {name: value.replace(" ", ",") for name, value in VARIANTS[game.NAME].items()}
    spiel, rng = load(game.NAME, 5, **options), np.random.RandomState(0)
    state = pickle.loads(pickle.dumps(spiel)).new_initial_state()
    assert VARIANTS[game.NAME].items() <= state.position.rules.to_options().items()
    for _ in range(60):
        step_at_random(state, rng)
    assert pickle.loads(pickle.dumps(state)).position == state.position


@pytest.mark.parametrize("players", [2, 5])
def test_resampling_keeps_the_information_state_and_not_the_hidden_cards(players):
    state, rng = load("penguin-party", players).new_initial_state(), np.random.RandomState(0)
    recalled, differed = set(), 0
    for step in range(110):
        step_at_random(state, rng)
        if not state.is_terminal():
            known = state.information_state_string(0)
            assert known not in recalled
            recalled.add(known)
            other = state.resample_from_infostate(0, rng.uniform) if step % 4 == 0 else state
            assert other.information_state_string(0) == known
            differed += other.history() != state.history()
        else:
            break
    assert differed > 15


@pytest.mark.slow
def test_openspiels_search_plays_a_whole_game(game):
    spiel, rng = load(game.NAME, 2), np.random.RandomState(0)
    kind = ismcts.ISMCTSBot if game.NAME == "penguin-party" else mcts.MCTSBot
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = kind(game=spiel, evaluator=evaluator, uct_c=1, max_simulations=4, random_state=rng)
    state = spiel.new_initial_state()
    while not state.is_terminal():
        if state.current_player() == 0:
            state.apply_action(bot.step(state))
        else:
            step_at_random(state, rng)
    assert sum(state.returns()) == 1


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

"""The adapter, against the real OpenSpiel. `make test-all` installs that."""

import pickle
from importlib import import_module

import numpy as np
import pytest

import tablelaw
from tests.playing import SET_UPS, VARIANTS, failure, random_game

pyspiel = pytest.importorskip("pyspiel")
ismcts, mcts = [
    import_module(f"open_spiel.python.algorithms.{name}") for name in ("ismcts", "mcts")
]
import_module("tablelaw.adapters.openspiel")


def load(name, players, **options):
    return pyspiel.load_game(f"tablelaw_{name.replace('-', '_')}", {"players": players, **options})


def step_at_random(state, rng):
    if state.is_chance_node():
        outcomes, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(int(rng.choice(outcomes, p=odds)))
    else:
        state.apply_action(int(rng.choice(state.legal_actions())))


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


def test_an_illegal_action_is_refused_by_clause(game):
    state, last = load(game.NAME, 2).new_initial_state(), len(game.all_actions(2)) - 1
    while state.is_chance_node():
        state.apply_action(state.chance_outcomes()[0][0])
    failure(tablelaw.IllegalAction, state.apply_action, last)
    assert "players" in failure(tablelaw.RuleError, load, game.NAME, 9)


@pytest.mark.slow
def test_openspiel_writes_a_playthrough(game):
    playthroughs = import_module("open_spiel.python.algorithms.generate_playthrough")
    text = playthroughs.playthrough(str(load(game.NAME, 2)), None, seed=1)
    assert "IsTerminal() = True" in text


def test_there_is_no_information_state_tensor_and_the_fast_tensor_is_openspiels(game):
    state, rng = load(game.NAME, 3).new_initial_state(), np.random.RandomState(0)
    failure(NotImplementedError, state.information_state_tensor, 0)
    for _ in range(60):
        assert state.observation_tensor(1) == pyspiel.State.observation_tensor(state, 1)
        assert state.legal_actions() == pyspiel.State.legal_actions(state)
        step_at_random(state, rng)


def test_openspiel_starts_from_a_given_state_and_may_pay_the_score(game):
    given, rng = list(random_game(game, 3, 1))[20][0], np.random.RandomState(0)
    spiel = load(game.NAME, 3, reward="score")
    state = spiel.new_initial_state(given)
    assert state.position == given
    while not state.is_terminal():
        other = state.resample_from_infostate(0, rng.uniform) if rng.rand() < 0.1 else state.clone()
        assert other.information_state_string(0) == state.information_state_string(0)
        step_at_random(state, rng)
    sign = -1 if game.NAME == "penguin-party" else 1
    assert state.returns() == [sign * score for score in game.scores(state.position)]
    assert (
        spiel.min_utility() <= min(state.returns()) <= max(state.returns()) <= spiel.max_utility()
    )

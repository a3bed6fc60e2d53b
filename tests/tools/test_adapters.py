"""The encoding and the adapter, against the real PettingZoo."""

import copy
import hashlib
import json
import pickle
import subprocess
import sys
import warnings

import numpy as np
import pettingzoo
import pytest

import tablelaw
from tablelaw.adapters.encoding import Encoding
from tablelaw.adapters.pettingzoo import env
from tests.playing import ROOT, SET_UPS, VARIANTS, failure, random_game


def digest(name, players):
    """Of all that the encoding gives in two games. The sample holds those of the first release."""
    game, numbers = tablelaw.game(name), []
    for options in ({}, VARIANTS[name]):
        encoding = Encoding(game, players, game.Rules.from_options(options))
        numbers += [list(map(str, encoding.actions)), str(encoding.layout)]
        for state, _ in random_game(game, players, 0, options):
            for view in [game.view(state, seat) for seat in range(players)]:
                numbers += [encoding.legal(view), encoding.rewards(view)]
                numbers.append(list(map(int, encoding.observation(view))))
    return hashlib.sha256(json.dumps(numbers).encode()).hexdigest()[:16]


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


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_copies_of_an_environment_deal_alike_only_after_a_seed(clone):
    def deals(table):
        copies = [clone(table) for _ in range(8)]
        for each in copies:
            each.reset()
        return len({each.state().tobytes() for each in copies})

    table = env("penguin-party")
    assert deals(table) == 8
    table.reset()
    assert deals(table) == 8
    table.reset(seed=1)
    assert deals(table) == 1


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


def test_the_encoding_is_the_released_one_number_for_number():
    released = json.loads((ROOT / "tests/samples/format-1/encoding.json").read_text())
    assert {f"{name} {players}": digest(name, players) for name, players in SET_UPS} == released[
        "digests"
    ]


def test_pettingzoo_starts_from_a_given_state_and_may_pay_the_score(game):
    *_, (state, last), (end, _) = random_game(game, 3, 1)
    table = env(game, players=3, reward="score")
    for given in (tablelaw.to_json(state), state):
        table.reset(options={"state": given})
    assert table.agent_selection == f"player_{game.to_move(state)}"
    assert table.state_space.contains(table.state())
    assert list(table.state()[: table.encoding.size]) == table.encoding.observation(
        game.view(state, 0)
    )
    table.step(table.encoding.actions.index(last))
    sign = -1 if game.NAME == "penguin-party" else 1
    assert list(table.rewards.values()) == [sign * score for score in game.scores(end)]
    for wrong in (end, game.new_game(2)):
        failure(ValueError, table.reset, options={"state": wrong})


@pytest.mark.parametrize("cut", [["player_0"], ["player_0", "player_1", "player_2"]])
def test_an_agent_that_a_wrapper_truncates_leaves(game, cut):
    table = env(game, players=3)
    table.reset(seed=1)
    table.truncations.update(dict.fromkeys(cut, True))
    for _ in table.agent_iter(3):
        assert table.last()[3]
        table.step(None)
    assert table.agents == []

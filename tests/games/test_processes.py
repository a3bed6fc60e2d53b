"""What must hold in a fresh process."""

import os
import pickle
import subprocess
import sys

import tablelaw
from tests.playing import ROOT, random_game

PLAY = """
import random, sys, tablelaw
table, rng = tablelaw.Table(sys.argv[1], 3, seed=7), random.Random(7)
while table.turn is not None:
    bot = ["greedy", "random", "search:3"][table.turn]
    table.play(tablelaw.bots.named(bot)(table.view(table.turn), rng))
print(table.record, end="")
"""


def python(code, *arguments, stdin=None, **environment):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.check_output(command, input=stdin, env=os.environ | environment, cwd=ROOT)


def test_a_seed_gives_one_game_under_any_hash_seed(game):
    assert len({python(PLAY, game.NAME, PYTHONHASHSEED=seed) for seed in "12"}) == 1


def test_a_pickle_goes_on_in_a_fresh_process(game):
    steps = list(random_game(game, 3, 4))
    code = """
import functools, pickle, sys, tablelaw
name, state, actions = pickle.load(sys.stdin.buffer)
pickle.dump(functools.reduce(tablelaw.game(name).apply, actions, state), sys.stdout.buffer)
"""
    job = (game.NAME, steps[30][0], [action for _, action in steps[30:-1]])
    assert pickle.loads(python(code, stdin=pickle.dumps(job))) == steps[-1][0]


def test_importing_a_game_loads_no_third_party_package_but_attrs(game):
    code = f"""
import sys
before = set(sys.modules)
import {game.__name__}
print(*{{name.split(".")[0] for name in set(sys.modules) - before}} - sys.stdlib_module_names)
"""
    assert set(python(code).decode().split()) == {"attr", "attrs", "tablelaw"}


def test_every_public_name_is_there(game):
    for module in (tablelaw, game, game.events, tablelaw.bots):
        assert [name for name in module.__all__ if not hasattr(module, name)] == []
    assert not hasattr(tablelaw, "apply")

"""Players' decisions per CPU second in random games, interleaved with a peer's."""

import random
import sys
from functools import partial
from statistics import quantiles
from time import process_time

import numpy as np
import open_spiel.python.games  # noqa: F401 - registers python_block_dominoes
import pettingzoo
import pyspiel

import tablelaw
import tablelaw.adapters.openspiel
from tablelaw.adapters.pettingzoo import env
from tests.benchmarks import is_compiled

ROUNDS, SECONDS = 21, 0.25
DOMINOES = "python_block_dominoes"


def play_ours(game, rng):
    decisions, state = 0, game.new_game(players=4)
    while (turn := game.to_move(state)) is not None:
        if turn is tablelaw.CHANCE:
            action = game.sample_chance(state, rng)
        else:
            action = rng.choice(game.legal_actions(state))
            decisions += 1
        state = game.apply(state, action)
    game.scores(state), game.winners(state)
    return decisions


def play_spiel(game, rng, observe=False):
    decisions, state = 0, game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            action, _ = rng.choice(state.chance_outcomes())  # the odds do not change the work
        else:
            if observe:
                state.observation_tensor()
            action = rng.choice(state.legal_actions())
            decisions += 1
        state.apply_action(action)
    state.returns()
    return decisions


def play_zoo(table, rng):
    decisions = 0
    table.reset(seed=rng.getrandbits(31))
    for _ in table.agent_iter():
        observation, _, over, _, _ = table.last()
        table.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
        decisions += not over
    return decisions


def engine():
    peer, target = ("oh_hell(players=4)", 1.5) if is_compiled() else (DOMINOES, 6.5)
    ours = {name: partial(play_ours, tablelaw.game(name)) for name in tablelaw.GAMES}
    return ours | {peer: partial(play_spiel, pyspiel.load_game(peer))}, target


def openspiel():
    names = [*[f"tablelaw_{name.replace('-', '_')}" for name in tablelaw.GAMES], DOMINOES]
    return {name: partial(play_spiel, pyspiel.load_game(name), observe=True) for name in names}, 2


def zoo():
    tables = {name: env(name) for name in tablelaw.GAMES}
    tables["connect_four_v3"] = pettingzoo.make("aec", "classic/connect_four-v3")
    return {name: partial(play_zoo, table) for name, table in tables.items()}, 2


def speed(play, rng):
    decisions, began = 0, process_time()
    while (spent := process_time() - began) < SECONDS:
        decisions += play(rng)
    return decisions / spent


def spread(values, form):
    low, middle, high = quantiles(values)
    return f"{middle:{form}} ({low:{form}} to {high:{form}})"


def compare(plays, target):
    rng, peer = random.Random(7), list(plays)[-1]
    rounds = [{name: speed(play, rng) for name, play in plays.items()} for _ in range(ROUNDS)]
    for name in plays:
        line = f"{name:<27}{spread([each[name] for each in rounds], ',.0f'):>32} decisions/s"
        if name != peer:
            ratios = [each[name] / each[peer] for each in rounds]
            verdict = "met" if quantiles(ratios)[1] >= target else "MISSED"
            line += f"  {spread(ratios, '.2f')} x the peer; target {target}, {verdict}"
        print(line, flush=True)


def main(chosen):
    build = "compiled" if is_compiled() else "plain Python"
    for title, contest in {"engine": engine, "openspiel": openspiel, "pettingzoo": zoo}.items():
        if title in chosen or not chosen:
            print(f"\n{title}, {build}: median (quartiles) of {ROUNDS} rounds")
            compare(*contest())


if __name__ == "__main__":
    main(sys.argv[1:])

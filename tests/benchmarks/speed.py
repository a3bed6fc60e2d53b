"""Players' decisions per CPU second in random games, interleaved with OpenSpiel's."""

import random
from functools import partial
from statistics import median, quantiles
from time import process_time

import open_spiel.python.games  # noqa: F401 - registers python_block_dominoes
import pyspiel

import tablelaw
from tests.benchmarks import is_compiled

ROUNDS, SECONDS = 21, 0.25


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


def play_theirs(game, rng):
    decisions, state = 0, game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            action, _ = rng.choice(state.chance_outcomes())  # both peers deal uniformly
        else:
            action = rng.choice(state.legal_actions())
            decisions += 1
        state.apply_action(action)
    state.returns()
    return decisions


def speed(play, rng):
    decisions, began = 0, process_time()
    while (spent := process_time() - began) < SECONDS:
        decisions += play(rng)
    return decisions / spent


def spread(values, form):
    low, middle, high = quantiles(values)
    return f"{middle:{form}} ({low:{form}} to {high:{form}})"


def main():
    peer, target = ("oh_hell(players=4)", 1) if is_compiled() else ("python_block_dominoes", 4)
    plays = {name: partial(play_ours, tablelaw.game(name)) for name in tablelaw.GAMES}
    plays[peer] = partial(play_theirs, pyspiel.load_game(peer))
    rng = random.Random(7)
    rounds = [{name: speed(play, rng) for name, play in plays.items()} for _ in range(ROUNDS)]
    print(f"\n{'Compiled' if is_compiled() else 'Plain Python'}: median (quartiles) of {ROUNDS}")
    for name in plays:
        line = f"{name:<23}{spread([each[name] for each in rounds], ',.0f'):>32} decisions/s"
        if name != peer:
            ratios = [each[name] / each[peer] for each in rounds]
            verdict = "met" if median(ratios) >= target else "MISSED"
            line += f"  {spread(ratios, '.2f')} x the peer; target {target}, {verdict}"
        print(line)


if __name__ == "__main__":
    main()

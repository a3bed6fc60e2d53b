"""`search` against OpenSpiel's Python bots at equal CPU time, head to head through the adapter.

`python -m tests.benchmarks.rivals [GAMES]`
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import tablelaw
import tablelaw.adapters.openspiel
from tablelaw._arena.rates import rate


def play(name, number):
    """The share of the win that `search` takes, and the CPU seconds that each side used."""
    game = tablelaw.game(name)
    spiel = pyspiel.load_game(f"tablelaw_{name.replace('-', '_')}(players=2)")
    deals, luck, numbers = Random(number // 2), Random(number), np.random.RandomState(number)
    kind = ismcts.ISMCTSBot if name == "penguin-party" else mcts.MCTSBot
    evaluator = mcts.RandomRolloutEvaluator(1, numbers)
    state, ours, simulations = spiel.new_initial_state(), number % 2, 20.0
    seconds, choices = [0.0, 0.0], [0, 0]
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(deals.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            continue
        legal = state.legal_actions()
        is_theirs = state.current_player() != ours
        began = process_time()
        if len(legal) == 1:
            state.apply_action(legal[0])
            continue
        if is_theirs:
            budget = dict(max_simulations=max(round(simulations), 2), random_state=numbers)
            action = kind(game=spiel, evaluator=evaluator, uct_c=0.7, **budget).step(state)
        else:
            chosen = tablelaw.bots.search(game.view(state.position, ours), luck)
            action = spiel.encoding.actions.index(chosen)
        seconds[is_theirs] += (spent := process_time() - began)
        choices[is_theirs] += 1
        if is_theirs and choices[0]:  # their budget follows what a choice of ours has cost
            simulations *= min(seconds[0] / choices[0] / spent, 2)
        state.apply_action(int(action))
    return state.returns()[ours], *[
        time / count for time, count in zip(seconds, choices, strict=True)
    ]


def main(games=60):
    for name in tablelaw.GAMES:
        with ProcessPoolExecutor() as pool:
            results = np.array(list(pool.map(partial(play, name), range(games // 2 * 2))))
        share, low, high = rate(results[:, 0].reshape(-1, 2).mean(axis=1).tolist(), 2)
        _, ours, theirs = results.mean(axis=0)
        print(f"{name}: search wins {share:.1%} ({low:.1%} to {high:.1%}) of {len(results)} games,")
        print(f"  at {ours:.3f} s a choice against {theirs:.3f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

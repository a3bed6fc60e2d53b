"""Bytes for each state in a search tree, the time to import a game, and memory over many games."""

import compileall
import gc
import random
import subprocess
import sys
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import tablelaw
from tests.benchmarks.speed import play_ours
from tests.playing import random_game

GAMES = 100_000


def bytes_for_a_child(game):
    parents = [state for seed in range(20) for state, _ in random_game(game, 4, seed)]
    tracemalloc.start()
    children = [game.apply(s, action) for s in parents for action in game.legal_actions(s)]
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / len(children)


def import_seconds(module):
    code = f"import time; t = time.process_time(); import {module}; print(time.process_time() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def blocks_held(name):
    """Python's allocated blocks after a tenth of the games, and after all of them."""
    game, rng, held = tablelaw.game(name), random.Random(0), []
    for count in (GAMES // 10, GAMES - GAMES // 10):
        for _ in range(count):
            play_ours(game, rng)
        gc.collect()
        held.append(sys.getallocatedblocks())
    return held


def main():
    print()
    compileall.compile_dir(tablelaw.__path__[0], quiet=1)  # as pip does, and did for attrs
    for game in map(tablelaw.game, tablelaw.GAMES):
        ratio = median(import_seconds(game.__name__) / import_seconds("attrs") for _ in range(21))
        print(f"{game.NAME}: {bytes_for_a_child(game):.0f} bytes for each child; aim under 1,000")
        print(f"{game.NAME}: imports in {ratio:.2f} x the time of attrs; aim under 2", flush=True)
    with ProcessPoolExecutor() as pool:
        held = dict(zip(tablelaw.GAMES, pool.map(blocks_held, tablelaw.GAMES), strict=True))
    for name, (early, late) in held.items():
        print(f"{name}: {early:,} blocks after {GAMES // 10:,} games, {late:,} after {GAMES:,}")


if __name__ == "__main__":
    main()

"""A seed means one game."""

import hashlib

from tests.playing import random_game

# Generated: digests of the games that the first release played. A seed must go on meaning them.
DIGESTS = {"penguin-party": "6c1f00ddcbc17bae", "zooloretto-junior": "beb12aac1b6eab79"}


def test_a_seed_gives_one_game_on_any_python_and_either_build(game):
    actions = " ".join(str(action) for _, action in random_game(game, 4, 7))
    assert hashlib.sha256(actions.encode()).hexdigest()[:16] == DIGESTS[game.NAME]

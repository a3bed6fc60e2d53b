"""Perft: how many sequences of players' actions there are from a position, with chance fixed."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import tablelaw
from tablelaw._core.protocol import AnyGame

# The moves that are played first, and then the depth.
_STARTS = {"penguin-party": [(0, 4), (12, 5)], "zooloretto-junior": [(0, 7), (70, 6)]}


def perft(game: AnyGame, state: Any, depth: int, chance: Sequence[str]) -> int:
    """Chance plays the listed outcomes in order. A line ends where there is none left."""
    if game.to_move(state) is tablelaw.CHANCE and chance:
        return perft(game, game.apply(state, game.parse_action(chance[0])), depth, chance[1:])
    legal = game.legal_actions(state)
    if depth == 1:
        return len(legal)
    return sum(perft(game, game.apply(state, action), depth - 1, chance) for action in legal)


def perft_cases(game: AnyGame) -> Iterator[dict[str, Any]]:
    for players in game.PLAYERS:
        for moves, depth in _STARTS[game.NAME]:
            table, rng = tablelaw.Table(game, players, seed=players), Random(moves)
            for _ in range(moves):
                table.play(rng.choice(table.legal_actions()))
            tiles = (
                rng.sample(unseen, depth) if (unseen := getattr(table.state, "unseen", ())) else []
            )
            chance = [f"reveal {tile}" for tile in tiles]
            yield {
                "players": players,
                "options": {},
                "actions": list(map(str, table.record.actions)),
                "chance": chance,
                "counts": [perft(game, table.state, n, chance) for n in range(1, depth + 1)],
            }

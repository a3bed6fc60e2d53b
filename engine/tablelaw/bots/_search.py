"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

Each iteration draws a state that fits the view, walks one shared tree by the actions that are legal
in that state, and plays on to the end of the round.
"""

from math import exp, fsum, log, sqrt
from random import Random
from typing import Any, Final

from tablelaw._core.kit import Style
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import CHANCE

_EXPLORATION: Final = 0.35
_CLEAR_LEAD: Final = 3.0  # in points


class _Node:
    __slots__ = ("children", "offered", "reward", "visits")

    def __init__(self) -> None:
        self.children: dict[Any, _Node] = {}
        self.visits, self.offered, self.reward = 0, 1, 0.0

    def promise(self) -> float:
        return self.reward / self.visits + _EXPLORATION * sqrt(log(self.offered) / self.visits)


def best_action(game: AnyGame, style: Style, view: Any, rng: Random, iterations: int) -> Any:
    root = _Node()
    for _ in range(iterations):
        state, node, path = game.resample(view, rng), root, list[tuple[int, _Node]]()
        in_tree = True
        while (turn := game.to_move(state)) is not None:
            if path and style.is_between_rounds(state):
                break
            if turn is CHANCE:
                action = game.sample_chance(state, rng)
                node = node.children.setdefault(action, _Node()) if in_tree else node
            elif in_tree:
                action, node = _step(node, style, state, game.legal_actions(state), rng)
                path.append((turn, node))
                in_tree = node.visits > 0
            else:
                action = style.quick(state, game.legal_actions(state), rng)
            state = game.apply(state, action)
        rewards = _rewards(style, state)
        for seat, node in path:
            node.visits += 1
            node.reward += rewards[seat]
    return max(root.children, key=lambda a: (root.children[a].visits, root.children[a].reward))


def _step(node: _Node, style: Style, state: Any, legal: Any, rng: Random) -> tuple[Any, _Node]:
    """An action not yet tried here, the playouts' choice first; or else the most promising."""
    children = [node.children.get(action) for action in legal]
    tried = [(action, child) for action, child in zip(legal, children, strict=True) if child]
    for _, child in tried:
        child.offered += 1
    if len(tried) == len(legal):
        return max(tried, key=lambda pair: pair[1].promise())
    untried = [action for action, child in zip(legal, children, strict=True) if not child]
    action = style.quick(state, untried, rng)
    return action, node.children.setdefault(action, _Node())


def _rewards(style: Style, state: Any) -> list[float]:
    """Each seat's share of the win, guessed from the points."""
    standing = style.standing(state)
    weights = [exp((points - max(standing)) / _CLEAR_LEAD) for points in standing]
    total = fsum(weights)  # `sum` rounds differently from Python 3.12 on
    return [weight / total for weight in weights]

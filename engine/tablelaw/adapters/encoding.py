"""Actions as numbers, and views as vectors of small counts. It reads nothing but a view."""

from itertools import accumulate
from typing import Any, Final, Literal, Self, SupportsIndex

from tablelaw._core.names import unknown
from tablelaw._core.positions import Position
from tablelaw._core.protocol import AnyGame
from tablelaw._core.reports import refuse_any
from tablelaw._core.seats import integer
from tablelaw._registry import kit

__all__ = ["Encoding"]

Reward = Literal["win", "score"]


class Encoding:
    """`actions[n]` is action number n. `layout` gives the slice of each part of an observation."""

    HIGHEST: Final = 36  # no entry of an observation is larger
    game: AnyGame

    def __init__(
        self, game: AnyGame | str, players: SupportsIndex, rules: Any = None, reward: Reward = "win"
    ) -> None:
        if reward not in ("win", "score"):
            raise ValueError(unknown("reward", reward, ["win", "score"]))
        self._kit, self.game, self.reward = kit(game), kit(game).game, reward
        self.start = self.game.new_game(players, self.game.Rules() if rules is None else rules)
        self.actions = self.game.all_actions(players, self.start.rules)
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        # Most legal actions are these very objects, and an id is quicker to look up than a value.
        self._by_id = {id(action): number for number, action in enumerate(self.actions)}
        self._view, self._observed = type(self.game.view(self.start, 0)), self._kit.numbers.observed
        ends = list(accumulate(map(len, self._observed(self.game.view(self.start, 0)))))
        self.layout = dict(zip(self._kit.numbers.parts, map(slice, [0, *ends], ends), strict=True))
        self.size = ends[-1]

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        return type(self), (self.game.NAME, self.start.players, self.start.rules, self.reward)

    def action(self, number: SupportsIndex) -> Any:
        if not 0 <= (index := integer(number, "an action")) < len(self.actions):
            raise ValueError(f"actions are numbered from 0 to {len(self.actions) - 1}, not {index}")
        return self.actions[index]

    def legal(self, view: Any) -> list[int]:
        """The numbers of the legal actions, in ascending order."""
        by_id, actions = self._by_id.get, self.game.legal_actions(view)
        return [by_id(id(action)) or self._numbers[action] for action in actions]

    def observation(self, view: Any) -> list[int]:
        return list(self.packed(view))

    def packed(self, view: Any) -> bytearray:
        """The observation with a byte for each number, for `numpy.frombuffer`."""
        if type(view) is not self._view:
            raise TypeError(f"an observation is made from a view, not this {type(view).__name__}")
        return bytearray().join(self._observed(view))

    def rewards(self, view: Any) -> list[float]:
        """All 0 until the end. Then the winners share 1, or each seat has its score."""
        if not (winners := self.game.winners(view)):
            return [0.0] * int(view.players)
        if self.reward == "score":
            return [float(self._kit.score_sign * score) for score in self.game.scores(view)]
        return [(seat in winners) / len(winners) for seat in range(view.players)]


def starting_state(encoding: Encoding, given: Any) -> Any:
    """A state to play from, given as one or as its JSON."""
    if not isinstance(state := given, Position):
        from tablelaw._json import from_json

        state = from_json(given)
    refuse_any(encoding.game.violations(state))
    if (state.players, state.rules) != (encoding.start.players, encoding.start.rules):
        raise ValueError("the state must have the players and the options that this game has")
    return state

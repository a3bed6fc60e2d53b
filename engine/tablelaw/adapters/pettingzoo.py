"""The games as PettingZoo AEC environments."""

from collections.abc import Mapping
from operator import attrgetter
from random import Random
from typing import Any, SupportsIndex

try:
    import numpy as np
    import pettingzoo
    from gymnasium import spaces
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    message = "this adapter needs the extra tablelaw[pettingzoo]: pip install pettingzoo"
    raise ImportError(message) from error

from tablelaw._core.names import unknown
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import integer
from tablelaw._records.record import Record
from tablelaw._registry import GAMES
from tablelaw._tables.table import Table
from tablelaw.adapters.encoding import Encoding, Reward, starting_state

__all__ = ["env"]

_RENDER_MODES = ["human", "ansi"]


def env(
    game: AnyGame | str,
    players: SupportsIndex = 4,
    render_mode: str | None = None,
    rules: Any = None,
    reward: Reward = "win",
) -> Any:
    """An environment whose agents are `player_0` and on. An illegal step raises `IllegalAction`."""
    return _InOrder(_Environment(Encoding(game, players, rules, reward), render_mode))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper, less its slow way of handing on the attributes that each turn reads."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe)


class _Environment(pettingzoo.AECEnv):  # type: ignore[misc]
    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(unknown("render mode", render_mode, _RENDER_MODES))
        name = f"{encoding.game.NAME.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.encoding, self.render_mode = encoding, render_mode
        # None until a seed is given, since copies of a generator would all deal alike.
        self._seeds: Random | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.start.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {
            agent: spaces.Discrete(len(encoding.actions)) for agent in self._seats
        }
        self.observation_spaces = {agent: self._new_space() for agent in self._seats}
        self.state_space = spaces.Box(
            0, Encoding.HIGHEST, (len(self._seats) * encoding.size,), np.int8
        )

    def _new_space(self) -> spaces.Dict:
        observation = spaces.Box(0, Encoding.HIGHEST, (self.encoding.size,), np.int8)
        mask = spaces.Box(0, 1, (len(self.encoding.actions),), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    @property
    def record(self) -> Record:
        """The game so far, hidden cards included."""
        return self._table.record

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(integer(seed, "a seed"))
        given = (options or {}).get("state")
        start = self.encoding.start if given is None else starting_state(self.encoding, given)
        if self.encoding.game.to_move(start) is None:
            raise ValueError("the game is over in this state")
        luck = None if self._seeds is None else self._seeds.getrandbits(48)
        if given is None:
            self._table = Table(self.encoding.game, start.players, seed=luck, rules=start.rules)
        else:
            self._table = Table.from_state(start, seed=luck)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._table.turn or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        encoding = self.encoding
        view = encoding.game.view(self._table.state, self._seats[agent])
        mask = bytearray(len(encoding.actions))
        for number in encoding.legal(view):
            mask[number] = 1
        observation = np.frombuffer(encoding.packed(view), np.int8)
        return {"observation": observation, "action_mask": np.frombuffer(mask, np.int8)}

    def state(self) -> Any:
        """Every seat's observation, one after another, so every hand too."""
        return np.concatenate([self.observe(agent)["observation"] for agent in self._seats])

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            self._end_without_mover()
            return
        self._table.advance(self.encoding.action(action))
        self.agent_selection = self.possible_agents[self._table.turn or 0]
        if self._table.turn is None:
            rewards = self.encoding.rewards(self._table.state)
            self.rewards = {agent: rewards[self._seats[agent]] for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._end_without_mover()
        if self.render_mode == "human":
            self.render()

    def _end_without_mover(self) -> None:
        """Play cannot go on once the agent to move has left."""
        if self.agent_selection not in self.truncations and self.agents:
            self.truncations = dict.fromkeys(self.agents, True)
            self.agent_selection = self.agents[0]

    def render(self) -> str | None:
        """The board as the selected agent may see it."""
        board = str(self._table.view(self._seats[self.agent_selection]))
        if self.render_mode == "human":
            print(board)
        return board if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


for _name in GAMES:
    pettingzoo.register(
        "aec", f"tablelaw/{_name.replace('-', '_')}-v0", env, kwargs={"game": _name}
    )

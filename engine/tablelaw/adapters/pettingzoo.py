"""Both games as PettingZoo AEC environments."""

from collections.abc import Mapping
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

from tablelaw._core.names import GAMES, unknown
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import integer
from tablelaw._records.record import Record
from tablelaw._table import Table
from tablelaw.adapters.encoding import Encoding

__all__ = ["env"]

_RENDER_MODES = ["human", "ansi"]


def env(
    game: AnyGame | str,
    players: SupportsIndex = 4,
    render_mode: str | None = None,
    rules: Any = None,
) -> Any:
    """An environment whose agents are `player_0` and on. An illegal step raises `IllegalAction`."""
    return OrderEnforcingWrapper(_Environment(Encoding(game, players, rules), render_mode))


class _Environment(pettingzoo.AECEnv):  # type: ignore[misc]
    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(unknown("render mode", render_mode, _RENDER_MODES))
        name = f"{encoding.game.NAME.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.encoding, self.render_mode, self._seeds = encoding, render_mode, Random()
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.start.players)]
        self.action_spaces = {
            a: spaces.Discrete(len(encoding.actions)) for a in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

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
            self._seeds.seed(integer(seed, "a seed"))
        game, start = self.encoding.game.NAME, self.encoding.start
        self._table = Table(
            game, start.players, seed=self._seeds.getrandbits(48), rules=start.rules
        )
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._table.turn or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        view = self._table.view(self.possible_agents.index(agent))
        mask = np.zeros(len(self.encoding.actions), np.int8)
        mask[self.encoding.legal(view)] = 1
        return {
            "observation": np.array(self.encoding.observation(view), np.int8),
            "action_mask": mask,
        }

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._table._move(self.encoding.action(action))
        self.agent_selection = self.agents[self._table.turn or 0]
        if self._table.turn is None:
            rewards = self.encoding.rewards(self._table.state)
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board as the selected agent may see it."""
        board = str(self._table.view(self.possible_agents.index(self.agent_selection)))
        if self.render_mode == "human":
            print(board)
        return board if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


for _name in GAMES:
    pettingzoo.register(
        "aec", f"tablelaw/{_name.replace('-', '_')}-v0", env, kwargs={"game": _name}
    )

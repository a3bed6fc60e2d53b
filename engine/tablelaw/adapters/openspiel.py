"""Importing this registers `tablelaw_penguin_party` and `tablelaw_zooloretto_junior`."""

from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import Any, ClassVar, Final

try:
    import numpy as np
    import pyspiel
except ImportError as error:
    message = "this adapter needs the extra tablelaw[openspiel]: pip install open-spiel"
    raise ImportError(message) from error

from tablelaw._core.seats import CHANCE
from tablelaw._games import WITH_SECRETS, game
from tablelaw.adapters._history import OUTCOMES, History, Round
from tablelaw.adapters.encoding import Encoding

__all__: list[str] = []

# Bounds on a game: the decisions, and the chance nodes.
_LONGEST: Final = {"penguin-party": (6 * 36, 6 * 36), "zooloretto-junior": (4 * 86 + 14 + 15, 86)}
_USUAL: Final = "default"


@cache
def _encoding(name: str, players: int, rules: Any) -> Encoding:
    return Encoding(name, players, rules)


def _options(name: str) -> dict[str, str]:
    """Each option with its default, under our spelling and under OpenSpiel's."""
    rules = game(name).Rules()
    return {
        spelling: rules.to_options().get(option, _USUAL)
        for option in rules.option_names()
        for spelling in (option, option.replace("-", "_"))
    }


def _game_type(name: str) -> Any:
    kinds, module = pyspiel.GameType, game(name)
    perfect = "IMPERFECT" if name in WITH_SECRETS else "PERFECT"
    return kinds(
        short_name=f"tablelaw_{name.replace('-', '_')}",
        long_name=f"{module.TITLE} (tablelaw)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=getattr(kinds.Information, f"{perfect}_INFORMATION"),
        utility=kinds.Utility.CONSTANT_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(module.PLAYERS),
        min_num_players=min(module.PLAYERS),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 4, **_options(name)},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    NAME: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        # OpenSpiel writes a game's parameters with commas between them, and reads that back.
        params = {
            name: value.replace(",", " ") if isinstance(value, str) else value
            for name, value in (params or {}).items()
        }
        encoding = self._encoding(params)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=len(OUTCOMES[self.NAME]),
            num_players=encoding.start.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=_LONGEST[self.NAME][0],
        )
        super().__init__(_game_type(self.NAME), info, params)

    @classmethod
    def _encoding(cls, params: Mapping[str, Any]) -> Encoding:
        chosen = {
            k: params[k] for k, usual in _options(cls.NAME).items() if params.get(k, usual) != usual
        }
        return _encoding(
            cls.NAME, params.get("players", 4), game(cls.NAME).Rules.from_options(chosen)
        )

    @property
    def encoding(self) -> Encoding:
        if "_cached" not in vars(self):  # a game that was unpickled has not run __init__
            self._cached = self._encoding(self.get_parameters())
        return self._cached

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return _LONGEST[self.NAME][1]

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves the type out for the default observer
            iig_obs_type, params = None, iig_obs_type
        one_seat = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (
            iig_obs_type
            and not (iig_obs_type.public_info and iig_obs_type.private_info == one_seat)
        ):
            raise ValueError(
                "the only observers are those of one seat, and they take no parameters"
            )
        return _Observer(self.encoding, bool(iig_obs_type and iig_obs_type.perfect_recall))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, spiel_game: _Game) -> None:
        super().__init__(spiel_game)
        self._past = History((), Round(spiel_game.encoding.start))

    @property
    def position(self) -> Any:
        """The tablelaw state."""
        return self._past.now.state

    @property
    def _encoding(self) -> Encoding:
        position = self.position
        return _encoding(_NAMES[type(position)], position.players, position.rules)

    def current_player(self) -> int:
        turn = self._encoding.game.to_move(self.position)
        if turn is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if turn is CHANCE else turn

    def is_terminal(self) -> bool:
        return self._encoding.game.to_move(self.position) is None

    def _legal_actions(self, player: int) -> list[int]:
        return self._encoding.legal(self.position) if player == self.current_player() else []

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = OUTCOMES[self._encoding.game.NAME]
        return [(outcomes.index(name), float(odds)) for name, odds in self._past.odds().items()]

    def _apply_action(self, action: int) -> None:
        if self.current_player() == pyspiel.PlayerId.CHANCE:
            self._past = self._past.after_chance(self._outcome(action))
        else:
            self._past = self._past.after_move(self._encoding.action(action))

    def _outcome(self, action: int) -> str:
        if not 0 <= action < len(outcomes := OUTCOMES[self._encoding.game.NAME]):
            raise ValueError(f"there is no chance outcome {action}")
        return outcomes[action]

    def _action_to_string(self, player: int, action: int) -> str:
        by_chance = player == pyspiel.PlayerId.CHANCE
        return self._outcome(action) if by_chance else str(self._encoding.action(action))

    def returns(self) -> list[float]:
        return self._encoding.rewards(self.position)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        if (name := self._encoding.game.NAME) not in WITH_SECRETS:
            return self.clone()
        # It is played again from the start, so that not even `history()` holds the true hands.
        other, numbers = self.get_game().new_initial_state(), self._encoding._numbers
        for step in self._past.redealt(player, Random(sampler())):
            other.apply_action(
                OUTCOMES[name].index(step) if isinstance(step, str) else numbers[step]
            )
        return other

    def __str__(self) -> str:
        return f"{self.position}\n{' '.join(self._past._dealing())}".rstrip()


class _Observer:
    def __init__(self, encoding: Encoding, perfect_recall: bool) -> None:
        self._encoding, self._perfect_recall = encoding, perfect_recall
        self.tensor = np.zeros(0 if perfect_recall else encoding.size, np.float32)
        parts = {} if perfect_recall else encoding.layout
        self.dict = {name: self.tensor[part] for name, part in parts.items()}

    def set_from(self, state: _State, player: int) -> None:
        if not self._perfect_recall:
            view = self._encoding.game.view(state.position, player)
            self.tensor[:] = self._encoding.observation(view)

    def string_from(self, state: _State, player: int) -> str:
        if self._perfect_recall:
            return state._past.recall(player)
        return str(self._encoding.game.view(state.position, player))


class _PenguinParty(_Game):
    NAME = "penguin-party"


class _ZoolorettoJunior(_Game):
    NAME = "zooloretto-junior"


_NAMES: Final = {type(game(name).new_game(2)): name for name in OUTCOMES}
for _kind in (_PenguinParty, _ZoolorettoJunior):
    pyspiel.register_game(_game_type(_kind.NAME), _kind)

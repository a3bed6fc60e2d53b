"""Importing this registers each game with OpenSpiel, as in `tablelaw_penguin_party`."""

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
from tablelaw._registry import GAMES, game, kit
from tablelaw.adapters._history import History
from tablelaw.adapters.encoding import Encoding, starting_state

__all__: list[str] = []

_NO_SEAT: Final = {CHANCE: int(pyspiel.PlayerId.CHANCE), None: int(pyspiel.PlayerId.TERMINAL)}
_shared_encoding: Final = cache(Encoding)


def _options(name: str) -> dict[str, str]:
    """Each option with its default, under our spelling and under OpenSpiel's."""
    rules = game(name).Rules()
    return {
        spelling: rules.to_options().get(option, "default")
        for option in rules.option_names()
        for spelling in (option, option.replace("-", "_"))
    }


def _game_type(name: str, reward: str = "win") -> Any:
    kinds, module = pyspiel.GameType, game(name)
    perfect = "IMPERFECT" if kit(name).secrets else "PERFECT"
    return kinds(
        short_name=f"tablelaw_{name.replace('-', '_')}",
        long_name=f"{module.TITLE} (tablelaw)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=getattr(kinds.Information, f"{perfect}_INFORMATION"),
        utility=kinds.Utility.CONSTANT_SUM if reward == "win" else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(module.PLAYERS),
        min_num_players=min(module.PLAYERS),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 4, "reward": "win", **_options(name)},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    NAME: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        # OpenSpiel writes a game's parameters with commas between them, and reads that back.
        params = {
            name: value.replace(",", " ") if isinstance(value, str) else value
            for name, value in (params or {}).items()
        }
        encoding, own = self._encoding(params), kit(self.NAME)
        scores = [own.score_sign * n for n in own.numbers.score_bounds(encoding.start.rules)]
        rewards = [0, 1] if encoding.reward == "win" else scores
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=len(own.numbers.outcomes),
            num_players=encoding.start.players,
            min_utility=float(min(rewards)),
            max_utility=float(max(rewards)),
            utility_sum=1.0 if encoding.reward == "win" else None,
            max_game_length=own.numbers.most_decisions,
        )
        super().__init__(_game_type(self.NAME, encoding.reward), info, params)

    @classmethod
    def _encoding(cls, params: Mapping[str, Any]) -> Encoding:
        usual = _options(cls.NAME)
        chosen = {
            name: params[name] for name in usual if params.get(name, usual[name]) != usual[name]
        }
        rules = game(cls.NAME).Rules.from_options(chosen)
        return _shared_encoding(
            cls.NAME, params.get("players", 4), rules, params.get("reward", "win")
        )

    @property
    def encoding(self) -> Encoding:
        if "_cached" not in vars(self):  # a game that was unpickled has not run __init__
            self._cached = self._encoding(self.get_parameters())
        return self._cached

    def new_initial_state(self, state: Any = None) -> "_State":
        """The set-up; or a given tablelaw state, which may be in JSON."""
        own = self.encoding
        return _State(self, own.start if state is None else starting_state(own, state))

    def max_chance_nodes_in_history(self) -> int:
        return kit(self.NAME).numbers.most_outcomes

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer | None":
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves the type out for the default observer
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError("an observer takes no parameters")
        one_seat = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if iig_obs_type and not (
            iig_obs_type.public_info and iig_obs_type.private_info == one_seat
        ):
            return None  # which is how OpenSpiel says that there is no such observer
        return _Observer(self.encoding, bool(iig_obs_type and iig_obs_type.perfect_recall))


class _State(pyspiel.State):  # type: ignore[misc]
    """The methods without an underscore spare Python callers a trip through C++ and back."""

    def __init__(self, spiel_game: _Game, start: Any) -> None:
        super().__init__(spiel_game)
        self._past = History(spiel_game.encoding, start)

    @property
    def position(self) -> Any:
        """The tablelaw state."""
        return self._past.state

    def current_player(self) -> int:
        turn = self._past.turn
        return turn if type(turn) is int else _NO_SEAT[turn]

    def is_terminal(self) -> bool:
        return self._past.turn is None

    def is_chance_node(self) -> bool:
        return self._past.turn is CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        past = self._past
        if past.turn is CHANCE:
            return [outcome for outcome, _ in past.odds()]
        return past.encoding.legal(past.state) if player in (None, past.turn) else []

    _legal_actions = legal_actions

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._past.odds()

    def _apply_action(self, action: int) -> None:
        past = self._past
        if past.turn is CHANCE:
            past.draw(action)
        else:
            past.play(past.encoding.action(action))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return kit(self._past.encoding.game).numbers.outcomes[action]
        return str(self._past.encoding.action(action))

    def returns(self) -> list[float]:
        return self._past.encoding.rewards(self.position)

    def observation_tensor(self, player: int | None = None) -> list[float]:
        encoding, seat = self._past.encoding, self.current_player() if player is None else player
        packed = encoding.packed(encoding.game.view(self._past.state, seat))
        tensor: list[float] = np.frombuffer(packed, np.uint8).astype(float).tolist()
        return tensor

    def information_state_tensor(self, player: int | None = None) -> list[float]:
        raise NotImplementedError("use information_state_string or observation_tensor")

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        if not kit(self._past.encoding.game).secrets:
            return self.clone()
        # It is played again from the start, so that not even `history()` holds the true hands.
        start, actions = self._past.redrawn(player, Random(sampler()))
        other = _State(self.get_game(), start)
        for action in actions:
            other.apply_action(action)
        return other

    def __str__(self) -> str:
        past, names = self._past, kit(self._past.encoding.game).numbers.outcomes
        drawn = [names[outcome] for outcome in past.outcomes if not past.moves]
        return f"{past.state}\n{' '.join(drawn)}".rstrip()


class _Observer:
    def __init__(self, encoding: Encoding, perfect_recall: bool) -> None:
        self._encoding, self._perfect_recall = encoding, perfect_recall
        self.tensor = np.zeros(0 if perfect_recall else encoding.size, np.float32)
        parts = {} if perfect_recall else encoding.layout
        self.dict = {name: self.tensor[part] for name, part in parts.items()}

    def set_from(self, state: _State, player: int) -> None:
        if not self._perfect_recall:
            view = self._encoding.game.view(state.position, player)
            self.tensor[:] = np.frombuffer(self._encoding.packed(view), np.uint8)

    def string_from(self, state: _State, player: int) -> str:
        if self._perfect_recall:
            return state._past.recall(player)
        return str(self._encoding.game.view(state.position, player))


for _name in GAMES:
    # pickle finds a class by its name in the module.
    _class = f"_{_name.title().replace('-', '')}"
    globals()[_class] = type(_class, (_Game,), {"NAME": _name, "__module__": __name__})
    pyspiel.register_game(_game_type(_name), globals()[_class])

"""The only module that names the games."""

from __future__ import annotations

from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Final, Literal, cast, overload

from tablelaw._core.names import one_named
from tablelaw._core.positions import kit_beside

if TYPE_CHECKING:
    from tablelaw import penguin_party as pp
    from tablelaw import zooloretto_junior as zj
    from tablelaw._core.kit import Kit
    from tablelaw._core.protocol import A, AnyGame, Game, R, S, V

# Each is a folder of this package, with an underscore for the hyphen.
GAMES: Final = ("penguin-party", "zooloretto-junior")


@overload
def game(name: Literal["penguin-party"]) -> Game[pp.State, pp.View, pp.Action, pp.Rules]: ...
@overload
def game(name: Literal["zooloretto-junior"]) -> Game[zj.State, zj.View, zj.Action, zj.Rules]: ...
@overload
def game(name: str) -> AnyGame: ...
def game(name: str) -> AnyGame:
    """The module of the game with this name."""
    return _module(name if isinstance(name, str) else game_name(name))


@lru_cache(maxsize=16)
def _module(name: str) -> AnyGame:
    return cast("AnyGame", import_module(f"tablelaw.{game_name(name).replace('-', '_')}"))


def game_name(text: str) -> str:
    return one_named("game", text, GAMES)


def as_game(given: Game[S, V, A, R] | str) -> Game[S, V, A, R]:
    return game(given) if isinstance(given, str) else given


def kit(given: Game[S, V, A, R] | str) -> Kit[S, V, A, R]:
    return kit_beside(as_game(given).Rules.__module__)

"""Finds a game by its name, or by one of its states or views."""

from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

from tablelaw._core.names import game_name
from tablelaw._core.protocol import AnyGame, Game, Position

if TYPE_CHECKING:
    from tablelaw import penguin_party as pp
    from tablelaw import zooloretto_junior as zj

    # mypy holds both modules to the protocol here.
    _penguin_party: Game[pp.State, pp.View, pp.Action, pp.Rules] = pp
    _zooloretto_junior: Game[zj.State, zj.View, zj.Action, zj.Rules] = zj


# The games in which a view is less than the state.
WITH_SECRETS = ("penguin-party",)


@lru_cache(maxsize=16)
def _module(name: str) -> AnyGame:
    return cast("AnyGame", import_module(f"tablelaw.{game_name(name).replace('-', '_')}"))


def game(name: str) -> AnyGame:
    """The module of `penguin-party` or `zooloretto-junior`."""
    return _module(name if isinstance(name, str) else game_name(name))


def as_game(given: AnyGame | str) -> AnyGame:
    return game(given) if isinstance(given, str) else given


def game_of(position: object) -> AnyGame:
    if not isinstance(position, Position):
        raise TypeError(f"expected a state or a view, not this {type(position).__name__}")
    return game(type(position).__module__.split(".")[1])

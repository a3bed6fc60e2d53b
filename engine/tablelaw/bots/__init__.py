"""Bots: functions from a view and a `random.Random` to an action."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from typing import Any, Final, TypeAlias

from tablelaw._core.names import quoted, unknown, whole_number
from tablelaw._core.positions import kit_of
from tablelaw.bots._search import best_action

__all__ = ["Bot", "greedy", "named", "random", "search"]

Bot: TypeAlias = Callable[[Any, Random], Any]
_NO_ITERATIONS: Final = "a search needs at least one iteration"


def _choices(view: Any) -> tuple[Any, ...]:
    game = kit_of(view).game
    if not hasattr(view, "seat"):
        raise TypeError("a bot is given a view, not a state: pass view(state, seat)")
    if not (legal := game.legal_actions(view)):
        raise ValueError("this view's seat is not to move")
    return legal


def random(view: Any, rng: Random) -> Any:
    """Any legal action, each as likely as another."""
    return rng.choice(_choices(view))


def greedy(view: Any, rng: Random) -> Any:
    """The action that looks best by a short rule of thumb."""
    return kit_of(view).style.greedy(view, _choices(view), rng)


def search(view: Any, rng: Random, iterations: int | None = None) -> Any:
    """Information-set Monte Carlo tree search. By default, about a tenth of a second of it."""
    legal, style = _choices(view), kit_of(view).style
    if iterations is not None and iterations < 1:
        raise ValueError(_NO_ITERATIONS)
    if len(legal) == 1:
        return legal[0]
    return best_action(kit_of(view).game, style, view, rng, iterations or style.iterations)


def named(name: str) -> Bot:
    """`random`, `greedy`, `search`, `search:ITERATIONS`, or your own as `module:function`."""
    built_in: dict[str, Bot] = {"random": random, "greedy": greedy, "search": search}
    module, colon, function = name.partition(":")
    if not colon:
        if name not in built_in:
            raise ValueError(unknown("bot", name, [*built_in, "module:function"]))
        return built_in[name]
    if module == "search" and not function.isidentifier():
        if (iterations := whole_number(function, "the number of iterations")) < 1:
            raise ValueError(_NO_ITERATIONS)
        return partial(search, iterations=iterations)
    try:
        bot: Bot = getattr(import_module(module), function)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot load the bot {quoted(name)}: {error!r}") from error
    if not callable(bot):
        raise ValueError(f"the bot {quoted(name)} is not a function")
    return bot

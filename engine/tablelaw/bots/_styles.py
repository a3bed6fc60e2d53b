"""What the bots need to know about each game, beyond its rules."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final, Protocol

from tablelaw.bots import _penguin_party, _zooloretto_junior


class Style(Protocol):
    @property
    def ITERATIONS(self) -> int: ...
    @property
    def BEST(self) -> Callable[[Sequence[int]], int]:
        """Picks the best of some scores."""

    def greedy(self, position: Any, legal: Sequence[Any], rng: Random) -> Any: ...
    def quick(self, position: Any, legal: Sequence[Any], rng: Random) -> Any:
        """The policy of the search's playouts."""

    def is_between_rounds(self, position: Any) -> bool:
        """Where a playout stops."""

    def standing(self, position: Any) -> Sequence[float]:
        """How well each seat is doing, in points, with more being better."""


STYLES: Final[dict[str, Style]] = {
    "penguin-party": _penguin_party,
    "zooloretto-junior": _zooloretto_junior,
}

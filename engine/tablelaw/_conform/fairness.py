"""Tests a candidate's own shuffle, by exact binomial tests with Bonferroni's correction."""

from collections import Counter
from collections.abc import Sequence
from math import exp, lgamma, log
from typing import Any, Final

from tablelaw._core.kit import Luck

SAMPLES: Final = 500  # at each player count
FALSE_ALARMS: Final = 1e-6  # the most that a fair candidate risks in a run


def unfairness(luck: Luck, state: Any, samples: Sequence[Any], runs: int) -> tuple[str, str] | None:
    """What was expected and what came, if a trait is far too rare or too common.

    The samples must be independent. `runs` is how many such tests share the false alarms.
    """
    odds, total = luck.odds(state), len(samples)
    seen = Counter(trait for action in samples for trait in luck.traits(action))
    worst = min(odds, key=lambda trait: _tail(seen[trait], total, odds[trait]))
    if _tail(seen[worst], total, odds[worst]) > FALSE_ALARMS / (2 * len(odds) * runs):
        return None
    expected = f"{worst} in about {odds[worst] * total:.3g} of {total} new games"
    if len(set(samples)) == 1:
        return expected, f"'{samples[0]}' in all of them; does each game begin from the same seed?"
    return expected, f"{worst} in {seen[worst]} of them"


def _tail(hits: int, tries: int, chance: float) -> float:
    """The chance of so many hits or more, or of so few or fewer, whichever side they lie on."""
    if hits < tries * chance:
        hits, chance = tries - hits, 1 - chance
    ways = lgamma(tries + 1) - lgamma(hits + 1) - lgamma(tries - hits + 1)
    total = term = exp(ways + hits * log(chance) + (tries - hits) * log(1 - chance))
    for count in range(hits, tries):
        term *= (tries - count) / (count + 1) * chance / (1 - chance)
        total += term
    return total

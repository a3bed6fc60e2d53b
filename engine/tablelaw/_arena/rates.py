"""How often something happened, and how sure that figure is."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, variance
from typing import Final, NamedTuple

_Z: Final = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    share: float
    low: float
    high: float


def rate(shares: Sequence[float], games_to_a_deal: int) -> Rate:
    """The mean, with a 95% Wilson interval.

    Games on one deal are not independent, so they count for less when the deals differ widely.
    """
    shares = [round(share, 12) for share in shares]  # or thirds that add up to 1 would vary
    share, games = fmean(shares), float(len(shares) * games_to_a_deal)
    if len(shares) > 1 and (spread := variance(shares)):
        games = min(games, share * (1 - share) / spread * len(shares))
    centre = share + _Z**2 / (2 * games)
    margin = _Z * sqrt(max(share * (1 - share), 0) / games + (_Z / (2 * games)) ** 2)
    low, high = [(centre + sign * margin) / (1 + _Z**2 / games) for sign in (-1, 1)]
    return Rate(share, max(min(low, share), 0.0), min(max(high, share), 1.0))

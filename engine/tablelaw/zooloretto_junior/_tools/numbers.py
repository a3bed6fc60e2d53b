"""Views as vectors, and the odds of a draw."""

from functools import lru_cache
from typing import Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Numbers
from tablelaw._core.piles import Pile, tally
from tablelaw._core.vectors import counts, one_hot

from .._enclosures import species_in
from .._pieces import LANDSCAPES, SPECIES, SUFFIXES, TILES, Enclosures
from .._state import PHASES

_REVEALS: Final = [zj.Reveal(tile) for tile in TILES]
_MOST_TILES: Final = len(zj.new_game(max(zj.PLAYERS)).unseen)


@lru_cache(maxsize=1024)  # a move changes little, so most piles were seen just before
def _tiles(pile: Pile | None) -> bytes:
    return counts(pile or (), TILES)


def _enclosure(tiles: Pile) -> bytes:
    species = species_in(tiles)
    kinds = (*[f"{species}{suffix}" for suffix in SUFFIXES], *LANDSCAPES)
    return one_hot(species, SPECIES) + bytes(tally(tiles, kinds))


@lru_cache(maxsize=256)
def _zoo(enclosures: Enclosures) -> bytes:
    return b"".join(map(_enclosure, enclosures))


def observed(view: zj.View) -> list[bytes]:
    seats = range(view.players)
    return [
        one_hot(view.seat, seats),
        one_hot(None if view.phase == "over" else view.active_seat, seats),
        one_hot(view.phase, PHASES),
        _tiles(view.waiting),
        b"".join(map(_tiles, view.trucks)),
        bytes([truck is None for truck in view.trucks]),
        bytes(view.has_truck),
        b"".join(map(_zoo, view.enclosures)),
        b"".join(map(_tiles, view.barns)),
        _tiles(view.unseen),
        _tiles(view.removed),
    ]


def score_bounds(rules: zj.Rules) -> tuple[int, int]:
    sorts, points = len(zj.SPECIES + zj.LANDSCAPES), (0, *rules.enclosure_points)
    return 3 * min(points) - 2 * sorts, 3 * max(points) + 2 * len(zj.LANDSCAPES)


NUMBERS: Final = Numbers[zj.State, zj.View, zj.Action, zj.Rules](
    parts=(
        *("seat", "turn", "phase", "waiting", "trucks", "trucks_taken", "took_truck"),
        *("enclosures", "barns", "unseen", "removed"),
    ),
    observed=observed,
    score_bounds=score_bounds,
    most_decisions=4 * _MOST_TILES + 14 + 15,  # four for a tile, then the babies and the bonuses
    most_outcomes=_MOST_TILES,
    outcomes=zj.TILES,
    weights=lambda state, _: _tiles(state.unseen),
    completed=lambda _, tiles: _REVEALS[tiles[0]],
    seen_by=lambda _, tiles, _seat: tiles,
    redrawn=lambda state, tiles, *_: (state, tiles),
)

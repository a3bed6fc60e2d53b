"""Views as vectors, and the odds of a draw."""

from functools import lru_cache
from typing import Final, get_args

from tablelaw import zooloretto_junior as zj
from tablelaw._core.counts import one_hot
from tablelaw._core.kit import Numbers

from .._pieces import Enclosures, Tiles
from .._state import Phase

_PHASES: Final = {name: one_hot(n, len(get_args(Phase))) for n, name in enumerate(get_args(Phase))}
_REVEALS: Final = [zj.Reveal(tile) for tile in zj.TILES]
_MOST_TILES: Final = len(zj.new_game(max(zj.PLAYERS)).unseen)
# A move changes little, so each heap, truck and zoo is mostly one that was seen just before.
_heap: Final = lru_cache(maxsize=256)(bytes)


@lru_cache(maxsize=256)
def _load(tiles: Tiles | None) -> bytes:
    counts = bytearray(len(zj.TILES))
    for tile in tiles or ():
        counts[tile] += 1
    return bytes(counts)


@lru_cache(maxsize=256)
def _zoo(enclosures: Enclosures) -> bytes:
    return b"".join([one_hot(species, len(zj.SPECIES)) + bytes(n) for species, n in enclosures])


def observed(view: zj.View) -> list[bytes]:
    players = len(view._out)
    return [
        one_hot(view.seat, players),
        one_hot(None if view.phase == "over" else view.active_seat, players),
        _PHASES[view.phase],
        _load(view._waiting),
        b"".join(map(_load, view._trucks)),
        bytes([truck is None for truck in view._trucks]),
        bytes(view._out),
        b"".join(map(_zoo, view._enclosures)),
        b"".join(map(_heap, view._barns)),
        _heap(view._unseen),
        _heap(view._removed),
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
    weights=lambda state, _: state._unseen,
    completed=lambda _, tiles: _REVEALS[tiles[0]],
    seen_by=lambda _, tiles, _seat: tiles,
    redrawn=lambda state, tiles, *_: (state, tiles),
)

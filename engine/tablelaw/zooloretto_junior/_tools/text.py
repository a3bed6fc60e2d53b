"""Actions as people type them, and positions as plain text at most 80 columns wide."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from textwrap import wrap
from typing import Final

from tablelaw._core.names import NotationError, counted
from tablelaw._core.seats import turn_name

from .._actions import Action, Claim, Load, Place, Take, parse_action
from .._enclosures import ENCLOSURE_SIZE
from .._game import legal_actions
from .._scoring import scores
from .._state import State, View, Zoo
from .._trucks import truck_size
from .words import in_english

_WIDTH: Final = 78
_DUE: Final = {
    "choose": "to draw or take",
    "reveal": "has drawn a tile",
    "load": "to load",
    "place": "to place",
    "bonus": "has a bonus",
}
_COLOURS: Final = {
    **{"alpaca": "yellow", "wolf": "cyan", "meerkat": "bright_yellow", "ostrich": "magenta"},
    **{"rhino": "bright_blue", "giraffe": "red", "rabbit": "bright_magenta"},
    "pond|bush|rock": "green",
}
STYLES: Final = {rf"\b({name})[a-z*\d-]*": colour for name, colour in _COLOURS.items()}


def read_action(text: str, players: int) -> Action:
    words = in_english(re.sub("[:,;]", " ", text))
    if words in ("pass", "passes", "skip"):
        raise NotationError(
            f"'{words}' is never written: a player with a truck is skipped automatically (ZJ-3.7),"
            " and a bonus is turned down with 'decline'"
        )
    return parse_action(words)


def board(position: State | View) -> str:
    legal = legal_places(position)
    lines = [heading(position), pile(position), ""]
    for number, truck in enumerate(position.trucks):
        if truck is None:
            lines += _line(f"truck {number + 1}", legal, "", "taken")
        else:
            fill = f"{len(truck)}/{truck_size(position.players, number)}"
            lines += _line(f"truck {number + 1}", legal, fill, _tiles(truck))
    if position.waiting:
        lines += _line("waiting", legal, "", _tiles(position.waiting))
    if position.removed:
        lines += _line("removed", legal, "", _tiles(position.removed))
    lines.append("")
    for seat in range(position.players):
        lines += _zoo(position, seat, legal if seat == position.active_seat else set())
    return "\n".join(lines)


def heading(position: State | View) -> str:
    if position.phase == "over":
        return "Zooloretto Junior: the game is over"
    return f"Zooloretto Junior: {turn_name(position.active_seat)} {_DUE[position.phase]}"


def pile(position: State | View) -> str:
    last = ", last round" if position.last_round and position.phase != "over" else ""
    return f"{counted(len(position.unseen), 'tile')} face down{last}"


def place_of(action: object) -> str | None:
    if isinstance(action, Place | Claim):
        return "barn" if action.enclosure is None else f"enclosure {action.enclosure + 1}"
    return f"truck {action.truck + 1}" if isinstance(action, Load | Take) else None


def legal_places(position: State | View) -> set[str]:
    return set(filter(None, map(place_of, legal_actions(position))))


def _zoo(position: State | View, seat: int, legal: set[str]) -> Iterator[str]:
    moving = seat == position.active_seat and position.phase != "over"
    out = ", has taken a truck" if position.took_truck(seat) else ""
    points = counted(scores(position)[seat], "point")
    yield f"{'>' if moving else ' '} {turn_name(seat)}  {points}{out}"
    yield from zoo_lines(position.zoo(seat), legal, in_full=moving)


def zoo_lines(zoo: Zoo, legal: Collection[str], in_full: bool) -> Iterator[str]:
    for number, tiles in enumerate(zoo.enclosures, 1):
        if tiles or in_full:
            fill = f"{len(tiles)}/{ENCLOSURE_SIZE}"
            yield from _line(f"enclosure {number}", legal, fill, _tiles(tiles))
    if zoo.barn or in_full:
        yield from _line("barn", legal, "", _tiles(zoo.barn))


def tiles_line(place: str, tiles: Iterable[str]) -> list[str]:
    return _line(place, (), "", _tiles(tuple(tiles)) or "empty")


def _line(place: str, legal: Collection[str], fill: str, tiles: str) -> list[str]:
    """A place and its tiles. Round brackets mark a place that the mover may use."""
    label = f"   {f'({place})' if place in legal else f' {place}':<14}{fill:<5}"
    rows = wrap(tiles, _WIDTH - len(label), break_on_hyphens=False) or [""]
    return [(label + rows[0]).rstrip(), *[" " * len(label) + row for row in rows[1:]]]


def _tiles(tiles: tuple[str, ...]) -> str:
    return ", ".join(f"{tile}*{n}" if n > 1 else tile for tile, n in Counter(tiles).items())

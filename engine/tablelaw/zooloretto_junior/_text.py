"""A position as plain text, at most 80 columns wide."""

from collections import Counter
from collections.abc import Iterator
from textwrap import wrap

from tablelaw._core.names import counted
from tablelaw._core.seats import turn_name
from tablelaw.zooloretto_junior._actions import Claim, Load, Place, Take
from tablelaw.zooloretto_junior._enclosures import ENCLOSURE_SIZE
from tablelaw.zooloretto_junior._game import legal_actions
from tablelaw.zooloretto_junior._scoring import scores
from tablelaw.zooloretto_junior._state import State, View
from tablelaw.zooloretto_junior._trucks import truck_size

_WIDTH = 78
_DUE = {
    "choose": "to draw or take",
    "reveal": "has drawn a tile",
    "load": "to load",
    "place": "to place",
    "bonus": "has a bonus",
}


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


def legal_places(position: State | View) -> set[str]:
    places = set()
    for action in legal_actions(position):
        if isinstance(action, Load | Take):
            places.add(f"truck {action.truck + 1}")
        elif isinstance(action, Place | Claim):
            places.add("barn" if action.enclosure is None else f"enclosure {action.enclosure + 1}")
    return places


def _zoo(position: State | View, seat: int, legal: set[str]) -> Iterator[str]:
    moving = seat == position.active_seat and position.phase != "over"
    out = ", has taken a truck" if position.took_truck(seat) else ""
    points = counted(scores(position)[seat], "point")
    yield f"{'>' if moving else ' '} {turn_name(seat)}  {points}{out}"
    zoo = position.zoo(seat)
    for number, tiles in enumerate(zoo.enclosures, 1):
        if tiles or moving:
            fill = f"{len(tiles)}/{ENCLOSURE_SIZE}"
            yield from _line(f"enclosure {number}", legal, fill, _tiles(tiles))
    if zoo.barn or moving:
        yield from _line("barn", legal, "", _tiles(zoo.barn))


def _line(place: str, legal: set[str], fill: str, tiles: str) -> list[str]:
    """A place and its tiles. Round brackets mark a place that the mover may use."""
    label = f"   {f'({place})' if place in legal else f' {place}':<14}{fill:<5}"
    rows = wrap(tiles, _WIDTH - len(label), break_on_hyphens=False) or [""]
    return [(label + rows[0]).rstrip(), *[" " * len(label) + row for row in rows[1:]]]


def _tiles(tiles: tuple[str, ...]) -> str:
    return ", ".join(f"{tile}*{n}" if n > 1 else tile for tile, n in Counter(tiles).items())

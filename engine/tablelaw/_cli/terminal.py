"""What the commands print. All text goes through here, so none of it can steer the terminal."""

import os
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Final, TypeVar

from rich.console import Console
from rich.progress import track
from rich.text import Text

from tablelaw._core.display import printable, shortened
from tablelaw._core.kit import Kit
from tablelaw._core.positions import kit_of
from tablelaw._core.reports import Event
from tablelaw._core.seats import turn_name

T = TypeVar("T")

BROKEN: Final = 1
UNREADABLE: Final = 2
WIDTH: Final = 80


@cache
def console(stderr: bool = False) -> Console:
    plain = bool(os.environ.get("NO_COLOR"))
    return Console(
        stderr=stderr, soft_wrap=True, highlight=False, color_system=None if plain else "auto"
    )


def say(text: str = "", style: str = "") -> None:
    console().print(Text(printable(text), style))


def say_in_columns(items: Sequence[str]) -> None:
    width = max(map(len, items)) + 1
    across = (WIDTH - 1) // width
    for first in range(0, len(items), across):
        say("".join(item.ljust(width) for item in items[first : first + across]).rstrip())


def complain(text: str) -> None:
    console(stderr=True).print(Text(printable(f"error: {text}"), "red"))


def why(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


def say_events(events: Iterable[Event], indent: str = "  ") -> None:
    for event in events:
        console().print(Text.assemble(indent, (f"{event.clause.id:<6} ", "cyan"), str(event)))


def say_styled(text: str, kit: Kit) -> None:
    board = Text(printable(text))
    marks = {r"\([a-z\d. ]+\)": "bold underline", r"\A\S.*|\n> P\d": "bold"}
    for pattern, style in {**kit.text.styles, **marks}.items():
        board.highlight_regex(pattern, style)
    console().print(board)


def say_board(position: Any, names: Sequence[str] = ()) -> None:
    say_styled(str(position), kit_of(position))
    for seat, name in enumerate(names):
        say(f"  {turn_name(seat)} is {shortened(name, WIDTH - 10)}")


def with_progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    errors = console(stderr=True)
    return (
        track(items, label, total, console=errors, transient=True) if errors.is_terminal else items
    )

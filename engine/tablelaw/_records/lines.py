"""Takes one line of a record apart: its comment, its header, its names, its seat and action."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

from tablelaw._core.names import NotationError, dashed, plain, quoted, unknown
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import parse_seat

# \uff03, \uff1a, \uff0c and \uff02 are the full-width #, colon, comma and quote.
_CURLY: Final = r"[\u201c\uff02]([^\u201d\uff02]*+)[\u201d\uff02]"
_BEFORE_COMMENT: Final = re.compile(rf'(?:(?<!\w)"[^"]*+"|{_CURLY}|[^#\uff03])*+')
_HEADER: Final = re.compile(r"([^:\uff1a]*)[:\uff1a](.*)", re.DOTALL)
_NAME: Final = re.compile(
    rf'\s*+(?:"((?:[^"]|"")*+)"|"((?:[^"\\]|\\.)*+)"|{_CURLY}|([^",\uff0c\u3001][^,\uff0c\u3001]*+))'
    r"\s*+(?:[,\uff0c\u3001]|\Z)"
)
_MOVE_NUMBER: Final = re.compile(r"\(?\d+(?:\s?[.,):]+\s?|\s)")
_SEAT: Final = re.compile(r"(p\d+)(?:\s?:\s?|\s)")


def split_comment(line: str) -> tuple[str, str]:
    before = _BEFORE_COMMENT.match(line)
    assert before is not None
    return before[0].strip(), line[before.end() + 1 :].strip()


def split_header(text: str) -> tuple[str, str]:
    """`Homeless baby: Barn` as `homeless-baby` and `Barn`. The name is empty without a colon."""
    header = _HEADER.match(text)
    return (dashed(header[1]), header[2].strip()) if header else ("", text)


def parse_names(text: str) -> list[str]:
    names, at = [], 0
    while at < len(text):
        if not (name := _NAME.match(text, at)):
            raise NotationError(f"cannot read a name in {quoted(text[at:])}")
        doubled, escaped, curly, bare = name.groups()
        if doubled is not None:
            names.append(doubled.replace('""', '"'))
        elif escaped is not None:
            names.append(re.sub(r"\\(.)", r"\1", escaped))
        else:
            names.append(bare.strip() if curly is None else curly)
        at = name.end()
    return names


def parse_move(game: AnyGame, text: str, names: Sequence[str]) -> tuple[int | None, Any]:
    """The seat, if one is given, and the action."""
    words = plain(text)
    if number := _MOVE_NUMBER.match(words):
        with suppress(NotationError):  # a name may begin with a number too
            if _named_seats(words, names):
                return _seat_and_action(game, words, names)
        words = words[number.end() :]
    return _seat_and_action(game, words, names)


def _seat_and_action(game: AnyGame, words: str, names: Sequence[str]) -> tuple[int | None, Any]:
    if seat := _SEAT.match(words):
        return parse_seat(seat[1]), game.parse_action(words[seat.end() :])
    try:
        # This comes before the names, so that `red left` is a move even if a player is called Red.
        return None, game.parse_action(re.sub(r"^chance(\s?:|\s)(?=\s?(deal|reveal))", "", words))
    except NotationError as error:
        fault = _misspelt_seat(game, words, names) or error
    readings = []
    for seat_number, rest in _named_seats(words, names):
        try:
            readings.append((seat_number, game.parse_action(rest)))
        except NotationError as error:
            fault = error
    if len(readings) > 1:
        raise NotationError("two players answer to this name, so write the seat as P1, P2, ...")
    if not readings:
        raise fault
    return readings[0]


def _named_seats(words: str, names: Sequence[str]) -> list[tuple[int, str]]:
    """Each seat whose name begins the line, with the rest of the line."""
    found = []
    for seat, name in enumerate(map(plain, names)):
        for form in (name, '"{}"'.format(name.replace('"', '""'))):
            rest = words.removeprefix(form)
            if name and rest != words and rest.startswith((" ", ":")):
                found.append((seat, rest.lstrip(" :")))
    return found


def _misspelt_seat(game: AnyGame, words: str, names: Sequence[str]) -> NotationError | None:
    first, _, rest = words.partition(":" if ":" in words else " ")
    try:
        game.parse_action(rest)
    except NotationError:
        return None
    return NotationError(unknown("player", first, [*map(plain, names)] or ["P1", "P2, ..."]))

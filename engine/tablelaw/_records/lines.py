"""Takes one line of a record apart.

A line is read as it is written. If that fails, it is read again without its decoration.
"""

import csv
import re
from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Any, Final

from tablelaw._core.kit import Kit
from tablelaw._core.names import NotationError, dashed, plain, quoted, unknown, whole_number

# \uff03, \uff1a, \uff0c and \uff02 are the full-width #, colon, comma and quote.
_CURLY: Final = r"[\u201c\uff02]([^\u201d\uff02]*+)[\u201d\uff02]"
_BEFORE_COMMENT: Final = re.compile(rf'(?:(?<!\w)"[^"]*+"|{_CURLY}|[^#\uff03])*+')
_HEADER: Final = re.compile(r"([^:\uff1a]*)[:\uff1a](.*)", re.DOTALL)
_NAME: Final = re.compile(
    rf'\s*+(?:"((?:[^"]|"")*+)"|"((?:[^"\\]|\\.)*+)"|{_CURLY}|([^",\uff0c\u3001][^,\uff0c\u3001]*+))'
    r"\s*+(?:[,\uff0c\u3001]|\Z)"
)
# Bullets and rules, then the heading of a round.
_LEAD: Final = re.compile(r"[-\s*+>=_\u2022\u30fb\u00b7\u2013\u2014]*+(round\s*\d+\W*)?", re.I)
_MOVE_NUMBER: Final = re.compile(r"\(?\d+(?:\s?[.,):]+\s?|\s)")
_GAP: Final = r"[-\s:,;.>\u2192]+"  # between a seat and its action
SEAT: Final = re.compile(rf"p(\d+){_GAP}")


def split_comment(line: str) -> tuple[str, str]:
    before = _BEFORE_COMMENT.match(line)
    assert before is not None
    return before[0].strip(), line[before.end() + 1 :].strip()


def split_header(text: str) -> tuple[str, str]:
    """`Homeless baby: Barn` as `homeless-baby` and `Barn`. The name is empty without a colon."""
    header = _HEADER.match(text)
    return (dashed(header[1]), header[2].strip()) if header else ("", text)


def undecorated(text: str, labels: Container[str]) -> str:
    """Without a bullet, a round's heading, a spreadsheet's cells or a final full stop."""
    text = _LEAD.sub("", text.replace("**", ""), count=1)
    separator = re.search(r"[,;\t|]", re.sub(r'"[^"]*"', "", text))
    row = next(csv.reader([text], delimiter=separator[0] if separator else ","), [])
    first, *others = [cell.strip() for cell in row if cell.strip()] or [""]
    if others and (label := dashed(first).rstrip(":")) in labels:
        first = f"{label}: {others.pop(0)}"
    return ", ".join([first, *others]).rstrip(".\u3002")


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


class Moves:
    """Reads the lines below the headers of one record."""

    def __init__(self, kit: Kit, players: int, names: Sequence[str]) -> None:
        self._kit, self._players, self._names = kit, players, list(map(plain, names))

    def move(self, text: str) -> tuple[int | None, Any]:
        """The seat, if one is given, and the action. Chance has none, whoever turned the tile."""
        words = plain(text)
        if number := _MOVE_NUMBER.match(words):
            with suppress(NotationError):  # a name may begin with a number too
                if self._seats(words, _GAP):
                    return self._seat_and_action(words)
            words = words[number.end() :]
        seat, action = self._seat_and_action(words)
        return None if isinstance(action, self._kit.chance_action) else seat, action

    def scores(self, text: str) -> tuple[int, ...]:
        """`0 3`, or `P2 3, P1 0`."""
        words, by_seat = plain(text).strip(" ,;."), dict[int, str]()
        if named := re.findall(
            r"(.*?[^-+\d\s,;].*?[\s:=]+)([-+]?\d+)(?:[,;]\s?|\s(?=\D)|$)", words
        ):
            for label, score in named:
                seats = [seat for seat, rest in self._seats(label, r"[\s:=]+") if not rest]
                by_seat |= dict.fromkeys(seats[:1], score)
            if "".join(map("".join, named)).replace(" ", "") == re.sub("[ ,;]", "", words):
                if sorted(by_seat) != list(range(self._players)) or len(named) > len(by_seat):
                    raise NotationError("give each player one score, as in 'scores: P1 0, P2 3'")
                words = " ".join(score for _, score in sorted(by_seat.items()))
        if len(numbers := re.findall(r"[^\s,;]+", words)) != self._players:
            players = self._players
            raise NotationError(f"{players} players need {players} scores, not {len(numbers)}")
        return tuple(whole_number(number, "a score") for number in numbers)

    def names_a_seat(self, text: str) -> bool:
        """Whether a line like `word: ...` is a move, as far as its form shows."""
        words = _MOVE_NUMBER.sub("", plain(text), count=1)
        with suppress(NotationError):
            return bool(self._seats(words, _GAP) or self._action(words.partition(":")[2]))
        return False

    def _action(self, words: str) -> Any:
        return self._kit.text.read_action(words, self._players)

    def _seat_and_action(self, words: str) -> tuple[int | None, Any]:
        if seat := SEAT.match(words):
            return whole_number(seat[1], "a seat") - 1, self._action(words[seat.end() :])
        try:
            # This comes before the names, so that `red left` is a move even if a player is Red.
            return None, self._action(words)
        except NotationError as error:
            fault = str(error)
        first, _, rest = words.partition(":" if ":" in words else " ")
        with suppress(NotationError):
            action = self._action(rest)
            if first.strip() == "chance" and isinstance(action, self._kit.chance_action):
                return None, action
            fault = unknown("player", first, self._names or ["P1", "P2, ..."])
        readings = []
        for number, rest in self._seats(words, _GAP):
            try:
                readings.append((number, self._action(rest)))
            except NotationError as error:
                fault = str(error)
        if len(readings) > 1:
            raise NotationError("two players answer to this name, so write the seat as P1, P2, ...")
        if not readings:
            raise NotationError(fault)
        return readings[0]

    def _seats(self, words: str, gap: str) -> list[tuple[int, str]]:
        """Each seat that begins the words, and the rest. A name yields only to `P2`."""
        named = [
            (seat, words[found.end() :])
            for seat, name in enumerate(self._names)
            for form in (name, '"{}"'.format(name.replace('"', '""')))
            if name and (found := re.match(re.escape(form) + gap, words))
        ]
        numbered = re.match(rf"(p|player ?|seat ?)(\d{{1,9}}){gap}", words)
        if numbered and (numbered[1] == "p" or not named):
            named = [(int(numbered[2]) - 1, words[numbered.end() :])]
        return named

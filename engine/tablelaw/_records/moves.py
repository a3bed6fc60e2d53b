"""Reads a move or a line of scores, with the seat in any of its spellings."""

import re
from contextlib import suppress
from typing import Any, Final

from tablelaw._core.names import NotationError, plain, unknown, whole_number
from tablelaw._records.lines import Line
from tablelaw._records.record import Record
from tablelaw._registry import kit

_MOVE_NUMBER: Final = re.compile(r"\(?#?\d++(?:\s?[.,):]+\s?|\s)")
# Japanese and Chinese put no space between a seat and its action.
_GAP: Final = re.compile(r"[-\s:,;.>\u2192]+|(?=[\u2e80-\U0003ffff])")
_SCORE: Final = re.compile(r"[\s:=]+([-+]?\d++)(?:[\s,;]+|$)")
_NUMBERED_SEAT: Final = re.compile(r"(p|player ?|seat ?)(\d{1,9})")


def unnumbered(words: str) -> str:
    return words[number.end() :] if (number := _MOVE_NUMBER.match(words)) else words


class Moves:
    """The moves of one record, whose game, players and names are known."""

    def __init__(self, record: Record) -> None:
        self._kit, self._players = kit(record.game), record.players
        self.names = list(map(plain, record.names))
        self._spellings = [
            (seat, spelling)
            for seat, name in enumerate(self.names)
            for spelling in (name, '"{}"'.format(name.replace('"', '""')))
            if spelling
        ]

    def move(self, line: Line) -> tuple[int | None, Any]:
        """The seat, if one is given, and the action. Chance has none, whoever turned the tile."""
        try:  # first as it is written, since a name may look like decoration
            seat, action = self._seat_and_action(plain(line.text))
        except NotationError:
            if line.bare == line.text:
                raise
            seat, action = self._seat_and_action(plain(line.bare))
        return None if isinstance(action, self._kit.chance_action) else seat, action

    def scores(self, text: str) -> tuple[int, ...]:
        """`0 3`, or `P2 3, P1 0`."""
        words, players = plain(text).strip(" ,;."), self._players
        if re.fullmatch(r"[-+\d\s,;]*", words):
            if len(numbers := re.findall(r"[^\s,;]+", words)) != players:
                raise NotationError(f"{players} players need {players} scores, not {len(numbers)}")
            return tuple(whole_number(number, "a score") for number in numbers)
        scores = dict[int, int]()
        while len(found := self.seats(words, _SCORE)) == 1 and found[0][0] not in scores:
            [(seat, score)] = found
            scores[seat], words = whole_number(score[1], "a score"), words[score.end() :]
        if words or sorted(scores) != list(range(players)):
            raise NotationError("give each player one score, as in 'scores: P1 0, P2 3'")
        return tuple(scores[seat] for seat in range(players))

    def seats(self, words: str, then: re.Pattern[str] = _GAP) -> list[tuple[int, re.Match[str]]]:
        """Each seat that begins the words, and what follows it. A name yields only to `P2`."""
        named = [
            (seat, after)
            for seat, spelling in self._spellings
            if words.startswith(spelling) and (after := then.match(words, len(spelling)))
        ]
        numbered = _NUMBERED_SEAT.match(words)
        if numbered and (numbered[1] == "p" or not named):
            after = then.match(words, numbered.end())
            return [(int(numbered[2]) - 1, after)] if after else named
        return named

    def is_action(self, words: str) -> bool:
        with suppress(NotationError):
            return self._action(words) is not None
        return False

    def _action(self, words: str) -> Any:
        return self._kit.text.read_action(words, self._players)

    def _seat_and_action(self, words: str) -> tuple[int | None, Any]:
        if not (seats := self.seats(words)):  # a name may begin with a number too
            seats = self.seats(words := unnumbered(words))
        # `red left` is a move even if a player is called Red.
        if seats and (re.match(r"p\d", words) or not self.is_action(words)):
            if len(seats) > 1:
                fitting = [each for each in seats if self.is_action(words[each[1].end() :])]
                seats = fitting or seats[:1]
            if len(seats) > 1:
                raise NotationError("two players answer to this name, so write P1, P2 and so on")
            return seats[0][0], self._action(words[seats[0][1].end() :])
        try:
            return None, self._action(words)
        except NotationError:
            first, _, rest = words.partition(":" if ":" in words else " ")
            if not self.is_action(rest):
                raise
        if first.strip() == "chance" and isinstance(self._action(rest), self._kit.chance_action):
            return None, self._action(rest)
        raise NotationError(unknown("player", first, self.names or ["P1", "a name from 'names:'"]))

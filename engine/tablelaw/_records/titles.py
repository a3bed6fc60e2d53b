"""Refuses a title or a remark that could have been meant as a move, a header or an option.

Near spellings count here, since a match only ever refuses a line, and never gives it a meaning.
"""

import re
from collections.abc import Collection
from difflib import get_close_matches
from itertools import pairwise
from typing import Final, get_args

import attrs

from tablelaw._core.names import NotationError, dashed, plain, unknown
from tablelaw._records.lines import Line
from tablelaw._records.moves import Moves, unnumbered
from tablelaw._records.record import Record
from tablelaw._registry import GAMES, game, kit

COMMON: Final = ("format", "game", "players", "names")
HEADERS: Final = (*COMMON, *[name for each in GAMES for name in game(each).Rules.option_names()])
# These say nothing about the rules, and are kept as comments.
REMARKS: Final = ("date", "time", "location", "venue", "event", "title", "note", "notes", "place")
_OR_A_TITLE: Final = "(or put # before a title)"
_NEAR: Final = 0.75
_WORDS_IN_A_MOVE: Final = 8  # at most, with its seat
_WORD: Final = re.compile(r"\d+(?:\.\d+)*|[^\W\d_]+")


class Titles:
    """The free text of one record, whose options in `headers` were set by a header."""

    def __init__(self, record: Record, headers: Collection[str]) -> None:
        own, self._moves, self._headers = kit(record.game), Moves(record), headers
        self._verbs = {action.__name__.lower() for action in own.actions}
        actions = " ".join(map(str, own.game.all_actions(record.players, record.rules)))
        self._vocabulary = {own.chance_action.__name__.lower(), *re.findall("[a-z]{2,}", actions)}
        self._operands = {field.name for action in own.actions for field in attrs.fields(action)}
        self._chosen = record.rules.to_options()
        self._values = {
            dashed(field.name): [value for value in get_args(field.type) if isinstance(value, str)]
            for field in attrs.fields(type(record.rules))
        }

    def is_remark(self, line: Line, in_play: bool = False) -> bool:
        """Whether it is a comment, a heading or like `Date: ...`. `Place:` is also a verb."""
        if line.label in self._moves.names or (in_play and line.label in self._verbs):
            return not line.bare
        if line.label in REMARKS:
            self._check_sets_no_option(line.value)
        return line.label in REMARKS or not line.bare

    def check_title(self, line: Line) -> None:
        if self.could_be_move(line.bare):
            raise NotationError(
                f"this could be a move, so write it below the headers {_OR_A_TITLE}"
            )
        self.check_not_a_header(line, is_title=True)

    def check_not_a_header(self, line: Line, is_title: bool = False) -> None:
        if line.label in HEADERS and ":" in plain(line.text):
            raise NotationError(f"the header '{line.label}' belongs above the first action")
        words, known = plain(line.bare), (*HEADERS, "scores")
        label = dashed(re.split(r"=|(?<=^names) (?=.*,)|(?<=[a-z])\W+\d+(?:\W+\d+)*$", words)[0])
        if label in known and label != "game" and not line.label:
            raise NotationError(f"this is written with a colon, as '{label}: ...' {_OR_A_TITLE}")
        is_labelled = is_title and re.match(r"[^\W\d][^\s:]*+\s?:", words)
        if line.label not in known and (is_labelled or _nearest(line.label, known, 0.82)):
            raise NotationError(f"{unknown('header', line.label, known)} {_OR_A_TITLE}")
        self._check_sets_no_option(words)

    def _check_sets_no_option(self, text: str) -> None:
        words = [{"1": "one", "2": "two"}.get(word, word) for word in _WORD.findall(plain(text))]
        phrases = {*words, *map("-".join, pairwise(words))}
        for option, values in self._values.items():
            named, is_unset = _nearest(option, phrases), option not in self._headers
            meant = [value for value in values if _nearest(value, phrases, 0.9)]
            if named and is_unset:
                meant += [value for value in values if not phrases.isdisjoint(value.split("-"))]
                meant += ["..."] if "-" in option else []  # no title has both words by chance
            if is_unset and not values and self._lists(option, named, plain(text)):
                meant = ["..."]
            if not (named and "-".join(words).startswith(named)):  # or it has a header's form
                meant = [v for v in meant if v != self._chosen.get(option) and (named or is_unset)]
            if meant:
                header = f"{option}: {meant[0]}"
                raise NotationError(f"only a header sets an option: write '{header}' {_OR_A_TITLE}")

    def _lists(self, option: str, named: str, text: str) -> bool:
        """Whether the text gives the list of numbers or pieces that this option takes."""
        usual, words = self._chosen[option].split(), re.findall(r"[^\s,;]+", text)
        if usual[0].isdigit():
            return bool(named) or sum(map(str.isdigit, words)) >= len(usual)
        return len(self._known(words)) >= (1 if named else len(usual))

    def could_be_move(self, text: str) -> bool:
        """Such as `Ann loads 9`, `P1 gren start` or `Stranger green start`."""
        line = unnumbered(plain(text))
        words = [w for w in _WORD.findall(line)[:_WORDS_IN_A_MOVE] if w not in self._moves.names]
        known = self._known(words)
        numbered = self._operands.intersection(re.findall(r"\b(\w++) \d", line))  # as in `truck 1`
        if self._moves.seats(line) and (known or numbered or re.match(r"p\d(?!.*\bp\d)", line)):
            return True
        has_operand = known[1:] or re.search(r"\d|[A-Z]{5}", text)  # a tile, a number or a hand
        if (has_operand or not words[1:]) and self._verbs.intersection(self._known(words[:1])):
            return True
        if not known and line.isascii() and "." not in line:  # nor is it like `G 2.1`
            return False
        # The action alone, after a stranger's name of up to two words, or in a short sentence.
        readings = {line.split(" ", skipped)[-1] for skipped in range(3)}
        if known and 3 * len(kept := self._known(words, numbers=True)) >= len(words):
            readings.add(" ".join(kept))
        return any(map(self._moves.is_action, readings))

    def _known(self, words: list[str], numbers: bool = False) -> list[str]:
        """The words of the notation that these are, or could be slips for."""
        found = [w if numbers and w[0].isdigit() else _nearest(w, self._vocabulary) for w in words]
        return list(filter(None, found))


def _nearest(word: str, known: Collection[str], cutoff: float = _NEAR) -> str:
    """The known word that this could be a slip for, or nothing."""
    alike = [each for each in known if each[:1] == word[:1] and abs(len(each) - len(word)) <= 3]
    return "".join(get_close_matches(word, alike, 1, cutoff)) if alike else ""

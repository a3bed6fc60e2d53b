"""`tablelaw score`: the score of one zoo, from its tiles as people type them."""

import re
from collections.abc import Sequence
from typing import Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.errors import RuleError
from tablelaw._core.names import NotationError, plain, quoted
from tablelaw._core.questions import Answer

from .._pieces import tile_name
from .text import in_english, zoo_lines

# A number, a sign of multiplication, a tile, and anything else. Each is known by its letter.
_WORD: Final = re.compile(
    r"(?P<N>[0-9]+)"
    r"|(?P<x>[*\u00d7]|(?<=\d)x|(?<=\d )x|x(?= ?\d))"
    r"|(?P<T>(?:(?!x ?\d)[a-z-])+)"
    r"|\S"
)
# People put a bare count before its tile or after it. One with a sign, as in `wolf*4`, is clear.
_HABITS: Final = (re.compile("Nx?T|TxN|T"), re.compile("Tx?N(?!x)|NxT|T"))
_MOST_DIGITS: Final = 2


def score(enclosures: Sequence[str], barn: str, rules: zj.Rules) -> Answer:
    zoo = zj.Zoo(list(map(_tiles, enclosures)), _tiles(barn))
    try:
        sheet = zj.score_zoo(zoo, rules)
    except RuleError as error:
        hint = "; males, females and babies are other tiles, written like wolf-male"
        raise RuleError(
            error.clause, error.message + hint * (str(error.clause) == "ZJ-1.2")
        ) from None
    text = "\n".join([*zoo_lines(zoo, (), in_full=True), "", str(sheet)])
    return Answer(text, {"enclosures": zoo.enclosures, "barn": zoo.barn}, sheet)


def _tiles(text: str) -> list[str]:
    parts = re.split("[,;+]", plain(",".join(text.splitlines())))
    return [tile for part in parts for tile in _counted_tiles(part.strip())]


def _counted_tiles(text: str) -> list[str]:
    words = list(_WORD.finditer(in_english(text)))
    readings = [tiles for habit in _HABITS if (tiles := _reading(habit, words)) is not None]
    if not readings:
        raise NotationError(f"cannot read {quoted(text)}; write it like '4 wolf, rock'")
    if readings[0] != readings[-1]:
        raise NotationError(
            f"{quoted(text)} is ambiguous: a number could count the tile before it or after it;"
            " set the tiles apart with commas, like '4 wolf, rock'"
        )
    return readings[0]


def _reading(habit: re.Pattern[str], words: Sequence[re.Match[str]]) -> list[str] | None:
    """The tiles that a writer with this habit means, or `None` if the words do not fit it."""
    shape = "".join(word.lastgroup or "?" for word in words)
    if habit.sub("", shape):
        return None
    tiles = []
    for item in habit.finditer(shape):
        parts = {word.lastgroup: word[0] for word in words[item.start() : item.end()]}
        if len(count := parts.get("N", "1")) > _MOST_DIGITS:
            return None
        singular = re.sub(r"(?<=[hc])es\b|s\b", "", parts["T"])
        tiles += [tile_name(singular)] * int(count)
    return tiles

"""`tablelaw score`: the score of one zoo, from its tiles as people type them."""

import re
from collections.abc import Sequence
from typing import Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.errors import RuleError
from tablelaw._core.kit import Answer
from tablelaw._core.names import NotationError, quoted

from .._pieces import tile_name
from .text import in_english, zoo_lines

# `wolf`, `4 wolves`, `4x wolf`, or `wolf*4` as a board shows it.
_TILES: Final = re.compile(r"(?:(\d\d?) ?[x*\u00d7]? ?)?([a-z-]+)(?: ?[x*\u00d7] ?(\d\d?))?(?: |$)")


def score(enclosures: Sequence[str], barn: str, rules: zj.Rules) -> Answer:
    zoo = zj.Zoo(list(map(_tiles, enclosures)), _tiles(barn))
    try:
        sheet = zj.score_zoo(zoo, rules)
    except RuleError as error:
        hint = "; males, females and babies are other tiles, written like wolf-male"
        raise RuleError(
            error.clause, error.message + hint * (str(error.clause) == "ZJ-1.2")
        ) from None
    items = [
        {"clause": i.clause.id, "label": i.label, "points": i.points, "assumed": i.assumed}
        for i in sheet.items
    ]
    data = {"enclosures": zoo.enclosures, "barn": zoo.barn, "items": items, "total": sheet.total}
    return Answer("\n".join([*zoo_lines(zoo, (), in_full=True), "", str(sheet)]), data)


def _tiles(text: str) -> list[str]:
    tiles = []
    for part in map(in_english, re.split("[,;+\u3001\uff0c]", text)):
        if _TILES.sub("", part):
            raise NotationError(f"cannot read {quoted(part)}; write it like '4 wolf, rock'")
        for before, word, after in _TILES.findall(part):
            name = tile_name(re.sub(r"(?<=[hc])es\b|s\b", "", word))
            tiles += [name] * int(before or 1) * int(after or 1)
    return tiles

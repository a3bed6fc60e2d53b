"""Directed scenarios: what one seat does with its tiles, while the others fill their barns.

`wolf*3 1` puts three wolves in enclosure 1. After a `|` come the tiles that the next seat's barn
needs, and before a `>` what that seat does first. Each scenario has little in it, so that a wrong
answer has few possible causes.
"""

from typing import Final

_FULL: Final = "wolf*6 1"
_NO_BONUS: Final = "meerkat 2, meerkat 3"  # leaves no room for what the other barns hold
_HOMELESS: Final = "wolf*4 1, wolf-male 1, wolf-female 1"

SCENARIOS: Final = (
    # Scoring.
    "wolf 1",
    "wolf*2 2",
    "wolf*3 3",
    "wolf*4 1",
    "wolf*5 1",
    "wolf*3 1, wolf*3 2",
    "pond 1",
    "bush 1, bush 1, wolf*2 1",
    "rock 1, rock 2, pond 3, bush 3",
    "pond 1, wolf*5 1, wolf barn",
    "wolf 1, wolf barn, pond 2, pond barn",
    "wolf*2 barn, rock*2 barn, bush barn",
    "wolf-male barn, wolf-female barn, wolf barn",
    # Filling an enclosure.
    f"meerkat barn, {_FULL}, wolf barn",
    "meerkat barn, wolf*5 1, rock 1, discard meerkat, wolf barn",
    "meerkat barn, pond*3 1, rock*3 1, wolf barn",
    # Breeding.
    "wolf-male 1, wolf-female 1",
    "wolf-female 1, wolf-male 1",
    "meerkat barn, wolf-female 2, wolf 2, wolf-male 2, wolf*2 2, wolf barn",
    "meerkat barn, wolf*3 1, wolf-male 1, wolf-female 1, wolf barn",
    "wolf-male 1, wolf-female 1, wolf-male 1",
    "wolf-male 1, wolf-female 1, wolf 1",
    "wolf-female*2 1, wolf-male 1, wolf 1",
    "wolf-male 1, wolf-female 1, wolf-female 1, wolf-male 1, wolf barn",
    "wolf-male*2 1, wolf 1",
    "wolf-male 1, wolf-female 2",
    "wolf-female barn, wolf-male 1, meerkat-male 2, meerkat-female barn",
    "wolf-male 1, wolf-female 1, wolf-male 2, wolf-female 2",
    "wolf-male barn, wolf-female barn, meerkat*6 1",
    # A baby with no room.
    _HOMELESS,
    f"{_HOMELESS}, discard wolf-baby",
    f"{_HOMELESS}, discard wolf-baby, meerkat*6 2",
    f"{_HOMELESS}, meerkat*6 2, discard wolf-baby, wolf 3",
    f"wolf-male 2, wolf-female 2, {_HOMELESS}, discard wolf-baby, wolf 2",
    f"wolf-male barn, wolf barn, {_HOMELESS}",
    "wolf-male 1, wolf-female 1, wolf 1, wolf-male 1, wolf-female 1",
    # The bonus.
    f"rock barn, {_FULL}, discard rock",
    f"meerkat*2 barn, meerkat-male barn, {_FULL}, discard meerkat",
    f"{_FULL}, claim P2 meerkat 2 | meerkat meerkat wolf",
    f"meerkat*5 2, {_FULL}, claim P2 rock 2, meerkat barn | rock",
    "rock*2 barn, wolf*5 1, meerkat*5 2, wolf 1, discard rock, meerkat 2, discard rock",
    f"meerkat*2 barn, {_FULL}, discard meerkat, pond*3 2, bush*3 2",
    f"{_FULL}, claim P2 meerkat 2, pond*3 3, bush*3 3 | meerkat rock",
    f"meerkat-male 2, {_FULL}, claim P2 meerkat-female 2 | meerkat-female",
    f"meerkat*5 2, rock barn, {_FULL}, claim P2 meerkat 2, meerkat barn | meerkat",
    f"meerkat*3 2, meerkat-male 2, {_FULL}, claim P2 meerkat-female 2 | meerkat-female",
    f"meerkat*4 2, meerkat-male 2, {_FULL}, claim P2 meerkat-female 2 | meerkat-female",
    f"{_NO_BONUS}, {_FULL}, meerkat 2, wolf barn",
    # With no bonus in the way, the next tile shows whether the enclosure counts as full.
    f"{_NO_BONUS}, wolf*3 1, wolf-male 1, wolf-female 1, wolf barn",
    f"{_NO_BONUS}, wolf*5 1, rock 1, wolf barn",
    # A baby away from its parents, and a second pair that was there before the first baby.
    f"{_HOMELESS} > pond*3 1, rock*3 1, claim P2 wolf-baby 2, wolf-male 2",
    f"{_HOMELESS} > pond*3 1, rock*3 1, claim P2 wolf-baby 2, wolf-female 2",
    "wolf-male*2 1, wolf-female*2 1",
)
# Between them, these reach each size of each enclosure, a birth and both kinds of bonus.
AT_EVERY_SEAT: Final = (
    "wolf*6 1, claim P2 meerkat 2, meerkat*4 2, alpaca*4 3 | meerkat",
    "rock barn, pond*3 3, wolf-male 3, wolf-female 3, discard rock, meerkat*2 1, alpaca 2",
)

"""Works back from the differences to the clauses that explain them best."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from tablelaw._conform.clues import Clue
from tablelaw._conform.trial import Difference

# One fault is likelier than two, so a clause that is already blamed gets the benefit of a doubt.
_ALREADY_BLAMED: Final = 1.6
_SUSPICIOUS: Final = 0.7
# Agreements that each clue is credited with, so that one seen often outweighs one seen seldom.
_GOOD_FAITH: Final = 2


class Charge(NamedTuple):
    clue: Clue
    suspects: list[str]
    example: Difference


def blame(differences: Sequence[Difference], agreed: Mapping[Clue, int]) -> list[Charge]:
    """Takes the clue that is most surely wrong, sets aside all it may explain, and repeats."""
    charges: dict[str, Charge] = {}
    while differences:
        wrong = Counter(clue for found in differences for clue in dict.fromkeys(found.clues))
        guilt = {
            clue: count
            / (count + agreed.get(clue, 0) + _GOOD_FAITH)
            * _ALREADY_BLAMED ** (clue[0] in charges)
            for clue, count in wrong.items()
        }
        worst = max(guilt, key=guilt.__getitem__)
        explained = [found for found in differences if worst in found.clues]
        differences = [
            found
            for found in differences
            if worst not in found.clues and worst[0] not in found.history
        ]
        beside = Counter(clue for found in explained for clue in set(found.clues))
        suspects = {
            clue[0]
            for clue, count in beside.items()
            if min(count / len(explained), guilt[clue] / guilt[worst]) >= _SUSPICIOUS
        }
        example = min(explained, key=lambda found: len(found.script.actions))
        charges.setdefault(worst[0], Charge(worst, sorted(suspects - {worst[0]}), example))
    return list(charges.values())

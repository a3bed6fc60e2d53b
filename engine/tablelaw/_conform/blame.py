"""Works back from the differences to the clauses that explain them best."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from math import inf
from typing import Final, NamedTuple

from tablelaw._conform.trial import Difference
from tablelaw._core.kit import Clue

# One fault is likelier than two, so a clause that is already blamed gets the benefit of a doubt.
_ALREADY_BLAMED: Final = 1.6
# For the same reason, of two clues that are about as often wrong, the one that explains more wins.
_REACH: Final = 0.4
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
    results = [found for found in differences if found.subject == "winners"]
    differences = [found for found in differences if found.subject != "winners"]
    while differences:
        charge = _charge(_earliest(differences), agreed, charges.keys())
        charges.setdefault(charge.clue[0], charge)
        # A wrong effect parts the two positions, so it may lie behind all that follows.
        effect = charge.clue[0], charge.clue[1].partition(": ")[2]
        differences = [
            found
            for found in differences
            if charge.clue not in found.clues and found.history.get(effect, inf) > found.step
        ]
    if results:  # wrong winners are one fault, and a fault in ties only if no other game shows it
        example = min(results, key=lambda found: (found.clues, found.step))
        charges.setdefault(example.clues[0][0], Charge(example.clues[0], [], example))
    return list(charges.values())


def _earliest(differences: Sequence[Difference]) -> list[Difference]:
    """Those at the first step of each game that has any. The cause is nearest to them."""
    first: dict[int, int] = {}
    return [d for d in differences if first.setdefault(id(d.history), d.step) == d.step]


def _charge(
    differences: Sequence[Difference], agreed: Mapping[Clue, int], blamed: Container[str]
) -> Charge:
    # A clue counts once in a game, however many actions it bears on.
    seen = [(id(found.history), clue) for found in differences for clue in found.clues]
    wrong = Counter(clue for _, clue in dict.fromkeys(seen))
    guilt = {
        clue: n ** (1 + _REACH) / (n + agreed.get(clue, 0) + _GOOD_FAITH)
        for clue, n in wrong.items()
    }
    worst = max(guilt, key=lambda clue: guilt[clue] * _ALREADY_BLAMED ** (clue[0] in blamed))
    suspects = {clue[0] for clue in guilt if guilt[clue] >= _SUSPICIOUS * guilt[worst]}
    example = min([d for d in differences if worst in d.clues], key=lambda found: found.step)
    beside = {clause for clause, _ in example.clues} - {worst[0]}
    return Charge(worst, sorted(suspects & beside), example)

"""Works back from the differences to the clauses that explain them best."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from tablelaw._conform.trial import Difference
from tablelaw._core.kit import Clue

# One fault is likelier than two, so a clause that is already blamed gets the benefit of a doubt.
_ALREADY_BLAMED: Final = 1.6
# For the same reason, of two clues that are about as often wrong, the one that explains more wins.
_REACH: Final = 0.15
_SUSPICIOUS: Final = 0.7
_RIVAL: Final = 0.5
# Agreements that each clue is credited with, so that one seen often outweighs one seen seldom.
_GOOD_FAITH: Final = 2


class Charge(NamedTuple):
    clue: Clue
    suspects: list[str]
    example: Difference
    rivals: set[Clue]  # likely enough, and present in every difference that this explains


def blame(differences: Sequence[Difference], agreed: Mapping[Clue, int]) -> list[Charge]:
    """Takes the clue that is most surely wrong, sets aside all it may explain, and repeats."""
    charges: list[Charge] = []
    results = [found for found in differences if found.subject == "winners"]
    differences = [found for found in differences if found.subject != "winners"]
    while differences:
        charge = _charge(differences, agreed, {charge.clue[0] for charge in charges})
        # An earlier charge is needless if this one explains all of it too.
        charges = [*[other for other in charges if charge.clue not in other.rivals], charge]
        # A wrong list of actions changes nothing. Any other fault may lie behind later differences.
        spreads = charge.example.subject != "actions"
        differences = [
            found
            for found in differences
            if charge.clue not in found.clues and not (spreads and charge.clue[0] in found.history)
        ]
    if results:  # wrong winners are one fault, and a fault in ties only if no other game shows it
        example = min(results, key=lambda found: (found.clues, len(found.script.actions)))
        charges.append(Charge(example.clues[0], [], example, set()))
    first: dict[str, Charge] = {}
    for charge in charges:
        first.setdefault(charge.clue[0], charge)
    return list(first.values())


def _charge(
    differences: Sequence[Difference], agreed: Mapping[Clue, int], blamed: set[str]
) -> Charge:
    wrong = Counter(clue for found in differences for clue in dict.fromkeys(found.clues))
    guilt = {clue: n / (n + agreed.get(clue, 0) + _GOOD_FAITH) for clue, n in wrong.items()}
    worst = max(
        guilt, key=lambda c: guilt[c] * wrong[c] ** _REACH * _ALREADY_BLAMED ** (c[0] in blamed)
    )
    explained = [found for found in differences if worst in found.clues]
    beside = Counter(clue for found in explained for clue in set(found.clues))
    others = {
        clue: (count / len(explained), guilt[clue] / guilt[worst])
        for clue, count in beside.items()
        if clue[0] != worst[0]
    }
    suspects = {clue[0] for clue, shares in others.items() if min(shares) >= _SUSPICIOUS}
    rivals = {clue for clue, (share, weight) in others.items() if share == 1 and weight >= _RIVAL}
    example = min(explained, key=lambda found: len(found.script.actions))
    return Charge(worst, sorted(suspects), example, rivals)

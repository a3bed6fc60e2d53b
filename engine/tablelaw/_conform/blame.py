"""Works back from the differences to the clauses that explain them best."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from math import inf
from typing import Final, NamedTuple

from tablelaw._conform.differences import Difference
from tablelaw._core.kit import Clue, Sheet

# One fault is likelier than two, so a clause that is already blamed gets the benefit of a doubt.
_ALREADY_BLAMED: Final = 1.6
# How telling each kind of clue is. A score strays at once, and a seat that is out has no excuse.
# The actions may go wrong for many reasons other than the step before.
_WEIGHTS: Final = {"score": 1.3, "out": 1.5, "next": 0.6}
_SUSPICIOUS: Final = 0.7
# Agreements that each clue is credited with, so that one seen often outweighs one seen seldom.
_GOOD_FAITH: Final = 1
_SURE: Final = 0.5  # how often a clue must be wrong, to be a further fault and no mere consequence


class Charge(NamedTuple):
    clause: str
    clue: Clue
    suspects: list[str]
    example: Difference
    certainty: float = 1


def blame(
    differences: Sequence[Difference], agreements: Mapping[int, Counter[Clue]], sheet: Sheet
) -> list[Charge]:
    """Takes the clue that is most surely wrong, sets aside all it may explain, and repeats."""
    charges: dict[str, Charge] = {}
    results = [found for found in differences if found.subject == "winners"]
    # Points that come late are a fault of their own only if no drop-out was missed.
    pressing = [found for found in differences if found.subject not in ("winners", "late")]
    differences = pressing or [found for found in differences if found.subject == "late"]
    while differences:
        # Wrong actions in a position that agrees follow from nothing, and can cause the rest.
        roots = [d for d in differences if d.subject == "actions" and d.basis != "guess"]
        charge = _charge(roots or differences, agreements, charges.keys())
        misses = [found.miss for found in differences if found.miss and charge.clue in found.clues]
        differences = _unexplained(differences, charge.clue)
        if not charges or charge.certainty >= _SURE:
            clause = sheet.culprit(charge.clause, misses)
            charges.setdefault(clause, charge._replace(clause=clause))
    if results:  # wrong winners are one fault, and a fault in ties only if no other game shows it
        example = min(results, key=lambda found: (found.clues, found.step))
        [clue] = example.clues
        charges.setdefault(clue[0], Charge(clue[0], clue, [], example))
    brought = list(charges.values())
    if any(c.clause in sheet.upset_by and c.example.basis == "guess" for c in brought[:1]):
        # With pieces astray where we cannot see them, wrong scores and turns are no further fault.
        brought[1:] = [charge for charge in brought[1:] if charge.example.subject == "actions"]
    return brought


def _unexplained(differences: Sequence[Difference], clue: Clue) -> list[Difference]:
    """A missing action parts no positions. Any other fault may lie behind all that follows."""
    moments = {_moment(found) for found in differences if clue in found.clues}
    is_missing, first = clue[1].startswith("legal"), dict(sorted(moments, reverse=True))

    def follows(found: Difference) -> bool:
        if is_missing:  # unless an earlier event under that clause has caused it
            return any(c[0] == clue[0] and at <= found.step for c, at in found.history.items())
        since = inf if found.subject == "scores" else first.get(id(found.history), inf)
        return min(since, found.history.get(_plain(clue), inf)) <= found.step

    return [found for found in differences if _moment(found) not in moments and not follows(found)]


def _plain(clue: Clue) -> Clue:
    """The circumstance, whichever answer it bears on."""
    return clue[0], clue[1].split(": ", 1)[-1]


def _moment(found: Difference) -> tuple[int, int]:
    return id(found.history), found.step


def _charge(
    differences: Sequence[Difference],
    agreements: Mapping[int, Counter[Clue]],
    blamed: Container[str],
) -> Charge:
    """The clue that is often wrong, and that is there when many of the games first go wrong."""
    first = dict(map(_moment, reversed(differences)))
    earliest = [found for found in differences if first[id(found.history)] == found.step]
    games = Counter(c for _, c in {(id(d.history), _plain(c)) for d in earliest for c in d.clues})
    wrong = Counter(clue for found in earliest for clue in set(found.clues))
    # Every listed action counts as an agreement, so every missing one counts against.
    later = [found for found in differences if first[id(found.history)] < found.step]
    wrong.update(clue for found in later for clue in found.clues if clue[1].startswith("legal"))
    agreed = [agreements[players] for players in {found.script.start.players for found in earliest}]
    certainty = {
        clue: wrong[clue] / (wrong[clue] + sum(each[clue] for each in agreed) + _GOOD_FAITH)
        for found in earliest
        for clue in found.clues
    }
    guilt = {
        clue: share * games[_plain(clue)] * _WEIGHTS.get(clue[1].partition(":")[0], 1)
        for clue, share in certainty.items()
    }
    worst = max(guilt, key=lambda clue: guilt[clue] * _ALREADY_BLAMED ** (clue[0] in blamed))
    example = min([d for d in earliest if worst in d.clues], key=lambda found: found.step)
    suspects = {clue[0] for clue in example.clues if guilt[clue] >= _SUSPICIOUS * guilt[worst]}
    return Charge(worst[0], worst, sorted(suspects - {worst[0]}), example, certainty[worst])

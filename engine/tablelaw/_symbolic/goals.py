"""Takes a goal apart. No step can hide a failure; each only saves time."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from .hypotheses import Hypotheses, Impossible, conjuncts
from .queries import example, is_a_long_equation, is_plainly_impossible
from .solver import Model
from .terms import MANY, Term, Truth, all_of, negated


def refutation(given: Hypotheses, premise: Truth, goal: Truth) -> Model | None:
    """Values that meet the hypotheses and the premise, and break the goal. None if it is proved."""
    if goal is True or goal in given.true or all_of(conjuncts(negated(goal))) is False:
        return None
    try:
        narrower = given & premise
    except Impossible:
        return None
    if (
        premise is not True
        and _has_a_long_equation(goal)
        and is_plainly_impossible(narrower, given)
    ):
        return None
    for part in _parts([x for x in _subgoals(goal) if x not in narrower.true]):
        if found := _of_part(narrower, all_of(part)):
            return found
        narrower.true.update(part)
    narrower.true.update([goal] if isinstance(goal, Term) else [])
    return None


def _subgoals(goal: Truth) -> Iterator[Any]:
    """The conjuncts. The equations that say two piles are the same stay together."""
    if isinstance(goal, Term) and goal.op == "and" and not _compares_piles(goal):
        for part in goal.args:
            yield from _subgoals(part)
    else:
        yield goal


def _compares_piles(goal: Term) -> bool:
    are_short_equations = [x.op == "=" and not is_a_long_equation(x) for x in goal.args]
    return len(goal.args) >= MANY and all(are_short_equations)


def _parts(goals: list[Any]) -> list[list[Any]]:
    """Each conjunct by itself, but those without numbers together, since they share their work.

    Older ones come first, since newer ones are built from them.
    """
    groups: dict[Any, list[Truth]] = {}
    for part in sorted(goals, key=lambda x: getattr(x, "number", 0)):
        key = None if isinstance(part, Term) and not part.has_numbers else part
        groups[key] = [*groups.pop(key, []), part]
    return [*groups.values()]


def _of_part(given: Hypotheses, part: Truth) -> Model | None:
    goal = given.reduced(part)
    if goal is True:
        return None
    if goal is not part:
        return refutation(given, True, goal)
    if isinstance(goal, Term) and (cases := _implications(goal)):
        return next(filter(None, (refutation(given, *case) for case in cases)), None)
    return example(given, frozenset(conjuncts(negated(goal))))


def _implications(goal: Term) -> list[tuple[Truth, Truth]]:
    """The goal as premises with their conclusions, if that sets a long equation apart."""
    if goal.op == "not" and goal.args[0].op == "and":
        failing = goal.args[0].args
        for last in reversed(failing):
            if _has_a_long_equation(negated(last)):
                return [(all_of([x for x in failing if x is not last]), negated(last))]
    return []


@cache
def _has_a_long_equation(x: Truth) -> bool:
    if not isinstance(x, Term):
        return False
    if x.op == "and":
        return any(map(_has_a_long_equation, x.args))
    return is_a_long_equation(x) or bool(_implications(x))

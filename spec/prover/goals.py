"""Makes a goal small before Z3 sees it. Each step is sound, so none can hide a failure."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from spec.prover import terms
from spec.prover.solver import Model, TimedOut, model_of, subterms
from spec.prover.terms import Term, Truth, conjuncts, replaced, total

Given: TypeAlias = frozenset[Term]
Replacements: TypeAlias = tuple[tuple[Term, Truth], ...]
# What is quick to solve, in unknowns and in operators. These change only the time of a proof.
_FEW, _WIDE, _TINY, _SMALL = 20, 30, 60, 400
_SHARE, _DEEPEST = 12, 3  # a goal is split once it has used this share of the effort, so many times


class Plan(NamedTuple):
    splits: list[tuple[Term, ...]]  # the options of each choice that may be taken in turn
    is_last: bool  # if not, a failure means nothing, so no long search is made
    depth: int = 0  # the splits made because a goal proved hard


def hypotheses(formulas: Iterable[Truth]) -> Given | None:
    """The formulas in small parts. None if one is plainly false."""
    found = {part for x in formulas for part in conjuncts(x)}
    return None if False in found else frozenset(x for x in found if isinstance(x, Term))


class Goals:
    def __init__(self, effort: int) -> None:
        self.effort, self.queries = effort, 0
        self.proved_from: dict[Term, list[Given]] = {}
        self.replaced: dict[Replacements, dict[Any, Any]] = {}

    def refutation(
        self, given: Given, claim: Truth, splits: Any, forget: Replacements
    ) -> Model | None:
        """Values that meet the hypotheses and break the claim. None if the claim is proved.

        What holds with a free unknown in place of a term holds with the term, so that comes first.
        """
        claim = terms.both(*[goal for goal in conjuncts(claim) if goal not in given])
        wide = [x for x in subterms([claim] * bool(splits)) if x.op == "or" and len(x.args) > _WIDE]
        wide = [x for x in wide if x.unknowns.bit_count() > _WIDE]
        forget = forget or tuple(
            (x, terms.unknown("Bool", f"wide {n}")) for n, x in enumerate(wide)
        )
        if forget and not self._of_claim(*self._with(forget, given, claim), Plan(splits, False)):
            return None
        return self._of_claim(given, claim, Plan(splits, True))

    def _with(self, these: Replacements, given: Given, goal: Truth) -> tuple[Given | None, Truth]:
        done, unknowns = self.replaced.setdefault(these, dict[Any, Any](these)), 0
        for x, _ in these:
            unknowns |= x.unknowns
        if given not in done:
            done[given] = hypotheses([replaced(x, done, unknowns) for x in given])
        return done[given], replaced(goal, done, unknowns)

    def _of_claim(self, given: Given | None, claim: Truth, plan: Plan) -> Model | None:
        if given is None:
            return None
        goals, batches = [goal for goal in conjuncts(claim) if goal not in given], dict[Any, Any]()
        for goal in goals:
            # Goals about the same unknowns share work, as do many slight ones. Long sums do not.
            x: Any = terms.negated(goal) if getattr(goal, "op", "") == "not" else goal
            if not isinstance(x, Term) or (_is_slight(x) and len(goals) > _WIDE):
                key: Any = None
            else:
                key = x if x.op == "=" and x.size > _TINY else x.unknowns
            batches.setdefault(key, []).append(_shortened(goal, given))
        found = (self._of_goal(given, terms.both(*batch), plan) for batch in batches.values())
        return next(filter(None, found), None)

    def _of_goal(self, given: Given, goal: Truth, plan: Plan) -> Model | None:
        if isinstance(goal, bool):
            return None if goal else model_of(given, self.effort)
        enough, own = self.proved_from.setdefault(goal, []), goal.unknowns
        if any(used <= given for used in enough):
            return None
        for options in plan.splits if own.bit_count() > _FEW else ():
            if options[0].unknowns & own:
                return self._in_turn(options, given, goal, plan)
        # Most goals need few hypotheses, and what is proved from few serves in other cases too.
        within = {x for x in given if not x.unknowns & ~own and x.size <= _SMALL}
        near = within | _connected(given, own)
        touching = {x for x in given if x.unknowns & own}
        tiers = [within, near, near | {x for x in touching if not _summands(x)}, near | touching]
        can_split = plan.depth < _DEEPEST and any(own & bit for bit in terms.OPTIONS)
        for used in dict.fromkeys(map(frozenset, [*tiers, given] if plan.is_last else tiers[:3])):
            self.queries += 1
            try:
                model = model_of(
                    [*used, terms.negated(goal)], self.effort // (_SHARE if can_split else 1)
                )
            except TimedOut:
                if not can_split:
                    raise
                return self._in_turn(
                    _busiest_choice(goal), given, goal, plan._replace(depth=plan.depth + 1)
                )
            if model is None:
                enough.append(used)
                break
        return model

    def _in_turn(
        self, options: tuple[Term, ...], given: Given, goal: Term, plan: Plan
    ) -> Model | None:
        """No two options hold at once, so there is a case for each, and one for none of them."""
        for chosen in (*options, None):
            case = tuple((x, x is chosen) for x in options)
            if model := self._of_claim(*self._with(case, given, goal), plan):
                return _knowing(model, case)
        return None


def _busiest_choice(goal: Term) -> tuple[Term, ...]:
    """The options of the choice that the most of this goal depends on."""
    parts = subterms([goal])
    choices = {x.unknowns for x in parts if x.op == "option"}
    best = max(choices, key=lambda bit: sum([bit & x.unknowns > 0 for x in parts]), default=0)
    return terms.OPTIONS.get(best, ())


def _knowing(model: Model, case: Replacements) -> Model:
    return lambda x: model(replaced(x, dict[Term, Any](case), case[0][0].unknowns))


def _connected(given: Given, unknowns: int) -> set[Term]:
    """The hypotheses on few unknowns that speak of these, or of what those speak of."""
    light = [x for x in given if x.unknowns.bit_count() <= _FEW]
    for x in [x for x in light if x.unknowns & unknowns]:
        unknowns |= x.unknowns
    return {x for x in light if x.unknowns & unknowns}


def _is_slight(x: Term) -> bool:
    """Whether this is a small bound, or says that two unknowns are equal."""
    return x.size <= {"<=": _TINY, "=": 4}.get(x.op, 0)


def _summands(x: Any) -> tuple[Term, ...]:
    """The terms of a long equation."""
    found = x.args[0].args if isinstance(x, Term) and x.op == "=" else ()
    return found if len(found) > 3 else ()


def _shortened(goal: Any, given: Given) -> Any:
    """A long equation, less the given ones that have many of its terms, if that is shorter."""
    if not _summands(goal):
        return goal
    left = total([(goal.args[0], 1), (goal.data, -1)])
    for other in sorted([x for x in given if x.op == "="], key=lambda x: x.number):
        theirs = other.args[0].args
        if len(set(getattr(left, "args", ())).intersection(theirs)) * 4 > len(theirs) > 1:
            ways = [total([(left, 1), (other.args[0], n), (other.data, -n)]) for n in (-1, 1)]
            left = min(ways, key=lambda x: len(getattr(x, "args", ())))
    return min(goal, terms.compare("=", left, 0), key=lambda x: getattr(x, "size", 0))

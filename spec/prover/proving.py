"""Proves a theorem: a generator of claims, whose arguments may be anything of given shapes."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from spec.prover.evaluator import Evaluator
from spec.prover.goals import Given, Goals, hypotheses
from spec.prover.shapes import Inputs, example
from spec.prover.solver import Model, TimedOut, model_of
from spec.prover.terms import Term, Truth, both, either, negated, unknown
from spec.prover.values import Unsupported

# For one query, in Z3's own units of work, so that a busy machine changes no verdict.
EFFORT = 50_000_000


class Claim(NamedTuple):
    """This is true wherever the theorem gets to it."""

    about: Any
    holds: bool
    in_one_piece: bool = False  # a hint: splitting would only repeat the work


class Alike(NamedTuple):
    """These are equal, so later claims are first tried with one free unknown in place of both."""

    about: Any
    ours: bool
    theirs: bool


class Lemma(NamedTuple):
    """This is true too, and once proved it is a hypothesis of the later claims."""

    about: Any
    holds: bool


class Example(NamedTuple):
    """This is true for some input, or else what it is about is vacuous."""

    about: Any
    holds: bool


Claims: TypeAlias = Iterator[Claim | Alike | Lemma | Example]
Theorem: TypeAlias = Callable[..., Claims]


class Failure(NamedTuple):
    kind: str  # counterexample, refusal, time-out or disagreement
    about: tuple[Any, ...]
    arguments: tuple[Any, ...] = ()


def broken_claims(theorem: Theorem, arguments: Iterable[Any]) -> tuple[Any, ...]:
    """Runs the theorem in CPython. Gives what its false claims are about, and any error."""
    broken = []
    try:
        for claim in theorem(*arguments):
            holds = claim.ours == claim.theirs if isinstance(claim, Alike) else claim.holds
            if not holds and not isinstance(claim, Example):
                broken.append(claim.about)
    except Exception as error:  # noqa: BLE001 - whatever the code under proof raises is the finding
        broken.append(error)
    return tuple(broken)


class Prover:
    """Remembers calls and goals, so cases that have much in common belong with one prover."""

    def __init__(self, effort: int = EFFORT) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 20_000))
        self.evaluator, self.goals = Evaluator(), Goals(effort)

    def _run(self, theorem: Theorem, shapes: Sequence[Any]) -> tuple[Any, Inputs, tuple[Any, ...]]:
        inputs = Inputs()  # the last argument is made first, so that it is split first
        arguments = [inputs.any(shapes[n], f"x{n}") for n in reversed(range(len(shapes)))][::-1]
        return self.evaluator.run(theorem, arguments), inputs, tuple(arguments)

    def without_example(
        self, theorem: Theorem, shapes: Sequence[Any], things: set[Any]
    ) -> set[Any]:
        """The things that have no example in this case. CPython confirms those that are found."""
        frame, inputs, arguments = self._run(theorem, shapes)
        facts = [*inputs.facts, *[negated(where) for where, _ in frame.raised]]
        found = [(where, claim) for where, claim in frame.yielded if isinstance(claim, Example)]
        while True:
            wanted = [
                both(where, self.evaluator.truth(c.holds))
                for where, c in found
                if c.about in things
            ]
            if not (model := model_of([*facts, either(*wanted)], self.goals.effort)):
                return things
            claims = theorem(*example(arguments, model))
            if not (
                shown := things & {c.about for c in claims if isinstance(c, Example) and c.holds}
            ):
                return things
            things = things - shown

    def failure(self, theorem: Theorem, shapes: Sequence[Any]) -> Failure | None:
        """What stands in the way of a proof of this case. None if it is proved."""
        frame, inputs, arguments = self._run(theorem, shapes)
        about: Any = "nothing is raised"
        try:
            raises = either(*[where for where, _ in frame.raised])
            if model := model_of([*inputs.facts, raises], self.goals.effort):
                about = next(error for where, error in frame.raised if model(where))
            else:
                for about, model in self._refutations(frame.yielded, inputs):  # noqa: B007
                    if model:
                        break
        except TimedOut:
            return Failure("time-out", (about,))
        if model is None:
            return None
        known = example(arguments, model)
        if broken := broken_claims(theorem, known):
            return Failure("counterexample", broken, known)
        kind = "refusal" if isinstance(about, Unsupported) else "disagreement"
        return Failure(
            kind, (about if isinstance(about, Exception) else example(about, model),), known
        )

    def _refutations(self, claims: Any, inputs: Inputs) -> Iterator[tuple[Any, Model | None]]:
        alike: list[tuple[Given, list[Truth]]] = []
        lemmas: list[tuple[Given, Given]] = []
        for where, claim in claims:
            if isinstance(claim, Example) or (given := hypotheses([*inputs.facts, where])) is None:
                continue
            yield claim.about, None  # says what a time-out would be about
            known = given.union(*[known for then, known in lemmas if then <= given])
            if isinstance(claim, Alike):
                pair = [self.evaluator.truth(x) for x in (claim.ours, claim.theirs)]
                yield claim.about, self.goals.refutation(known, self.evaluator.equal(*pair), [], ())
                alike.append((given, pair))
                continue
            holds, forget = self.evaluator.truth(claim.holds), tuple(_forgotten(alike, given))
            splits = [] if isinstance(claim, Claim) and claim.in_one_piece else inputs.splits
            yield claim.about, self.goals.refutation(known, holds, splits, forget)
            if isinstance(claim, Lemma):
                lemmas.append((given, hypotheses([holds]) or frozenset()))


def _forgotten(
    alike: list[tuple[Given, list[Truth]]], given: Given
) -> Iterator[tuple[Term, Truth]]:
    for number, (then, pair) in enumerate(alike):
        free = unknown("Bool", f"alike {number}")
        for x in pair:
            if then <= given and isinstance(x, Term):
                yield (x.args[0], negated(free)) if x.op == "not" else (x, free)

"""Checks that no law is true whatever happens, and that no case of the proofs is empty.

One example settles each, so they are looked for in CPython, by spoiling parts of real games.
"""

import copy
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from random import Random
from typing import Any

import attrs

import tablelaw
from spec.checker.stored import Check
from tablelaw._proving import real_games, theorems
from tablelaw._proving.declaring import Law
from tablelaw._proving.fingerprints import digest, fingerprints
from tablelaw._proving.loading import own_folder
from tablelaw._proving.plans import Plan, spec_of
from tablelaw._proving.theorems import Spec
from tablelaw._registry import kit
from tablelaw._symbolic.prover import Claim, findings
from tablelaw._symbolic.shapes import Instance, OneOf, PileOf, fits

_MOST_MOVES = 50_000


def checks() -> Iterator[Check]:
    for game in tablelaw.GAMES:
        key = digest([fingerprints((own_folder(game),))[game], Path(__file__).read_bytes()])
        yield Check(f"{game}: vacuity", key, partial(_faults, game))


def _faults(game: str) -> list[str]:
    spec = spec_of(Plan((own_folder(game),), game, ()))
    found = [f"{law} can never fail, or never applies" for law in vacuous(spec, spec.all_laws)]
    return found + [f"no valid state of {game} is in the case {x}" for x in empty_cases(spec)]


def _moves(spec: Spec, rng: Random) -> Iterator[tuple[Any, Any, Any]]:
    starts = real_games.set_ups(spec)
    for before, actions in real_games.steered_games(spec, rng.sample(starts, len(starts)), rng):
        for action in actions:
            yield before, action, (before := spec.game.apply(before, action))


def empty_cases(spec: Spec) -> list[Any]:
    """The solver is asked only about those that no game has come to."""
    left = {n: spec.shapes.states_to_move(n) for n in spec.game.PLAYERS}
    for before, _, after in _moves(spec, Random(0)):
        for state in before, after:
            left[state.players] = [case for case in left[state.players] if not fits(state, case)]
    return [case for cases in left.values() for case in cases if not _can_be_valid(spec, case)]


def _can_be_valid(spec: Spec, case: Any) -> bool:
    found = findings(_no_state_is_valid, spec, (case,), ())
    return any(x.arguments and not spec.game.violations(*x.arguments) for x in found)


def _no_state_is_valid(spec: Spec, state: Any) -> Iterator[Any]:
    yield Claim("the case is empty", spec.game.violations(state))


def vacuous(spec: Spec, laws: Sequence[Law], most_moves: int = _MOST_MOVES) -> list[Law]:
    left, rng = list(laws), Random(0)
    spoiler = _Spoiler(rng, sorted({*_words_in((spec.shapes.states(), spec.shapes.ACTIONS))}))
    for move in islice(chain.from_iterable(_moves(spec, rng) for _ in count()), most_moves):
        if any(law.kind == "forbids" for law in left):
            refusing = _first_to_forbid(spec, *move, spoiler)
            left = [law for law in left if not any(law is other for other in refusing)]
        for law in [law for law in left if law.kind != "forbids"]:
            with suppress(Exception):  # a spoilt value may be no position at all
                if _has_a_say(spec, law, *move, spoiler):
                    left.remove(law)
        if not left:
            break
    return left


def _first_to_forbid(spec: Spec, before: Any, action: Any, after: Any, spoil: "_Spoiler") -> Any:
    """The laws that name the clause for some actions near this move. One can hide another."""
    rng, laws = spoil.rng, theorems.of_kind(spec.all_laws, "forbids")
    misses = [*kit(spec.game).trials.near_misses(after, rng)]
    tries = [(after, other) for other in (action, "nonsense", *rng.sample(misses, bool(misses)))]
    with suppress(TypeError, ValueError):  # only an action that can be made counts
        tries.append((before, attrs.evolve(spoil(action))))
    seat = rng.choice([None, None, None, rng.randrange(before.players)])
    return [next((x for x in laws if theorems.forbids(x, *one, seat)), None) for one in tries]


def _has_a_say(
    spec: Spec, law: Law, before: Any, action: Any, after: Any, spoil: "_Spoiler"
) -> bool:
    """Whether the law is false of, forbids or announces something that is near this move."""
    holds, players, rules, rng = law.function, before.players, before.rules, spoil.rng
    match law.kind:
        case "invariant":
            return not holds(spoil(rng.choice([before, after])))
        case "effect" if isinstance(action, law.concerns):
            return not holds(before, action, rng.choice([before, spoil(after)]))
        case "announces" if isinstance(action, law.concerns):
            return bool([*holds(before, action, after)])
        case "answer":
            seat = rng.randrange(players)
            position = after if isinstance(after, law.concerns) else spec.game.view(after, seat)
            asked = (position, seat)[: len(law.parameters) - 1]
            return not holds(*asked, spoil(theorems.answer_to(spec.game, law, *asked)))
        case "set_up":
            return not holds(players, rules, spoil(rng.choice([before, after])))
        case "default":
            return not holds(spoil(rules))
        case "forbids_set_up":
            return bool(holds(rng.randrange(9), rules))
    return False


def _words_in(shape: Any) -> Iterator[str]:
    if isinstance(shape, str):
        yield shape
    elif isinstance(shape, tuple):
        yield from (word for part in shape for word in _words_in(part))
    elif isinstance(shape, Instance | OneOf | PileOf):
        yield from _words_in(shape.names if isinstance(shape, PileOf) else shape.shapes)


@attrs.frozen
class _Spoiler:
    rng: Random
    words: list[str]  # of the game

    def __call__(self, x: Any) -> Any:
        """The value with one part changed, added or left out."""
        rng = self.rng
        if attrs.has(type(x)) and attrs.fields(type(x)):
            new, name = copy.copy(x), rng.choice(attrs.fields(type(x))).name
            object.__setattr__(new, name, self(getattr(x, name)))
            return new
        if isinstance(x, tuple) and x:
            at = rng.randrange(len(x))
            parts = rng.choices([(self(x[at]),), (), (x[at],) * 2, (x[at],) * 9], [5, 1, 1, 1])
            return (*x[:at], *parts[0], *x[at + 1 :])
        if isinstance(x, bool):
            return not x
        if type(x) is int:
            return x + rng.choice([-20, -1, 1, 20])
        word = rng.choice(self.words)
        if isinstance(x, str):
            return rng.choice([word, x[:1] + x[:-1]])
        return rng.choice([None, (0,), {}, tablelaw.CHANCE, word, (word,)])

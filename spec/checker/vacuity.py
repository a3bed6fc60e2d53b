"""Checks that no law is true whatever happens, and that no case of the proofs is empty.

One example settles each, so they are looked for in CPython, by spoiling parts of real games.
"""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import attrs

import tablelaw
from tablelaw._proving import real_games, theorems
from tablelaw._proving.declaring import Law
from tablelaw._proving.fingerprints import fingerprint
from tablelaw._proving.loading import own_folder
from tablelaw._proving.plans import Plan, spec_of
from tablelaw._proving.store import Store
from tablelaw._proving.theorems import Spec
from tablelaw._registry import kit
from tablelaw._symbolic.prover import Claim, findings
from tablelaw._symbolic.shapes import fits

_ROUNDS = 12


def faults(laws: Sequence[Law], store: Store) -> Iterator[str]:
    for game in dict.fromkeys(law.game for law in laws):
        own = [law for law in laws if law.game == game]
        spec = spec_of(Plan((own_folder(game).resolve(),), game, ()))
        key = fingerprint([spec, own], [Path(__file__).parent, Path(spec.game.__file__).parent])
        if not store.get(key):
            found = [f"{law} can never fail, or never applies" for law in vacuous(spec, own)]
            found += [f"no real game reaches a case of {game}: {x}" for x in empty_cases(spec)]
            store.put(key, not found)
            yield from found


def _moves(spec: Spec, rng: Random) -> Iterator[tuple[Any, Any, Any]]:
    starts = real_games.set_ups(spec)
    for before, actions in real_games.steered_games(spec, rng.sample(starts, len(starts)), rng):
        for action in actions:
            yield before, action, (before := spec.game.apply(before, action))


def empty_cases(spec: Spec) -> list[Any]:
    left = {n: spec.shapes.states_to_move(n) for n in spec.game.PLAYERS}
    for before, _, after in _moves(spec, Random(0)):
        for state in before, after:
            left[state.players] = [case for case in left[state.players] if not fits(state, case)]
    return [case for cases in left.values() for case in cases if not _can_be_valid(spec, case)]


def _can_be_valid(spec: Spec, case: Any) -> bool:
    found = findings(_no_state_is_valid, spec, (case,), (), set())
    return any(x.arguments and not spec.game.violations(*x.arguments) for x in found)


def _no_state_is_valid(spec: Spec, state: Any) -> Iterator[Any]:
    yield Claim("the case is empty", spec.game.violations(state))


def vacuous(spec: Spec, laws: Sequence[Law]) -> list[Law]:
    left, rng = list(laws), Random(0)
    for _ in range(_ROUNDS):
        for move in _moves(spec, rng):
            for law in list(left):
                with suppress(Exception):  # a spoilt value may be no position at all
                    if _has_a_say(spec, law, *move, rng):
                        left.remove(law)
            if not left:
                return []
    return left


def _has_a_say(spec: Spec, law: Law, before: Any, action: Any, after: Any, rng: Random) -> bool:
    """Whether the law is false of, forbids or announces something that is near this move."""
    holds, players, rules = law.function, before.players, before.rules
    if law.kind == "forbids":
        others = [action, "nonsense", *kit(spec.game).trials.near_misses(after, rng)]
        tried = rng.choice([before, after]), rng.choice([*others, _spoilt(action, rng)])
        seat = rng.choice([None, None, rng.randrange(players)])
        forbidding = theorems.of_kind(spec.all_laws, "forbids")
        return law == next((x for x in forbidding if theorems.forbids(x, *tried, seat)), None)
    if law.kind == "answer":
        view = spec.game.view(after, seat := rng.randrange(players))
        asked = (
            after if isinstance(after, law.concerns) else view,
            *[seat][: len(law.parameters) - 2],
        )
        return not holds(*asked, _spoilt(theorems.answer_to(spec.game, law, *asked), rng))
    if law.kind in ("effect", "announces") and not isinstance(action, law.concerns):
        return False
    start = spec.game.new_game(players, rules)
    tests: dict[str, Callable[[], Any]] = {
        "announces": lambda: any(holds(before, action, after)),
        "effect": lambda: not holds(before, action, rng.choice([before, _spoilt(after, rng)])),
        "invariant": lambda: not holds(_spoilt(rng.choice([before, after]), rng)),
        "set_up": lambda: not holds(players, rules, _spoilt(rng.choice([start, after]), rng)),
        "default": lambda: not holds(_spoilt(rules, rng)),
        "forbids_set_up": lambda: holds(rng.randrange(9), rules),
    }
    return bool(tests[law.kind]())


def _spoilt(x: Any, rng: Random) -> Any:
    """The value with one part changed, added or left out."""
    if attrs.has(type(x)) and attrs.fields(type(x)):
        new, name = copy.copy(x), rng.choice(attrs.fields(type(x))).name
        object.__setattr__(new, name, _spoilt(getattr(x, name), rng))
        return new
    if isinstance(x, tuple | str) and x:
        at = rng.randrange(len(x))
        one = x[at : at + 1]
        inner = (_spoilt(one[0], rng),) if isinstance(x, tuple) else x[:1]
        new_parts = [inner, inner, inner, one * 2, one * 9, one[:0], x[:1]]
        return x[:at] + rng.choice(new_parts) + x[at + 1 :]  # type: ignore[operator]
    if type(x) is int:
        return x + rng.choice([-20, -1, 1, 20])
    return not x if isinstance(x, bool) else rng.choice([None, (0,), {}, tablelaw.CHANCE, "red"])

"""Looks for a real game that shows a law to be false, and makes it short."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any, Final, NamedTuple

import attrs

from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.playouts import played_out
from tablelaw._core.seats import CHANCE, REFEREE, SPECTATOR
from tablelaw._proving import theorems
from tablelaw._proving.checking import Trial
from tablelaw._proving.plans import needed
from tablelaw._proving.theorems import Spec
from tablelaw._registry import kit

_CUTS_TO_TRY: Final = 400
_CHANGES_FOR_AN_OUTCOME: Final = 12


class Game(NamedTuple):
    start: Any
    actions: list[Any]


class Moment(NamedTuple):
    """A trial, and the game so far, which leads to the trial's state."""

    game: Game
    trial: Trial


def set_ups(spec: Spec) -> list[Any]:
    """Every number of players under every choice of the options that are words, defaults first."""
    shapes = {name: getattr(spec.shapes.RULES, name) for name in attrs.fields_dict(spec.game.Rules)}
    words = {
        name: shape.shapes
        for name, shape in shapes.items()
        if all(isinstance(word, str) for word in getattr(shape, "shapes", [None]))
    }
    chosen = [dict(zip(words, values, strict=True)) for values in product(*words.values())]
    return [
        spec.game.new_game(n, spec.game.Rules(**one)) for one in chosen for n in spec.game.PLAYERS
    ]


def steered_games(spec: Spec, starts: Iterable[Any], rng: Random) -> Iterator[Game]:
    for start in starts:
        yield Game(start, kit(spec.game).trials.steered_game(start, rng))


def directed_games(spec: Spec, starts: Iterable[Any], rng: Random) -> Iterator[Game]:
    for start in starts:
        for actions in kit(spec.game).trials.directed_games(start, rng, True):
            yield Game(start, actions)


def games_towards(spec: Spec, target: Any, hint: Any, count: int, rng: Random) -> Iterator[Game]:
    """Games with the target's players and options, whose moves mostly bring it nearer.

    The hint may be a chance action that leads there.
    """
    game = spec.game

    def choose(state: Any) -> Any:
        def distance(action: Any) -> int:
            return _distance(game.apply(state, action), target)

        if game.to_move(state) is not CHANCE:
            return min(game.legal_actions(state), key=lambda x: distance(x) + rng.random() * 2)
        hints = [hint] if theorems.is_accepted(game, state, hint) else []
        if hasattr(kit(game), "numbers"):
            luck = _best_luck(kit(game).numbers, state, distance, rng)
        else:
            luck = game.sample_chance(state, rng)
        return min([*hints, luck], key=distance)

    start = game.new_game(target.players, target.rules)
    for _ in range(count):
        yield Game(start, played_out(game, start, rng, choose)[0])


def _best_luck(numbers: Any, state: Any, cost: Callable[[Any], int], rng: Random) -> Any:
    """A chance action is a run of outcomes, such as a deal's cards. Small changes improve it."""

    def drawn(so_far: bytes) -> int:
        weights = numbers.weights(state, so_far)
        return rng.choices(range(len(weights)), weights)[0]

    run = bytes([drawn(b"")])
    while numbers.completed(state, run) is None:
        run += bytes([drawn(run)])
    least = cost(numbers.completed(state, run))
    for _ in range(_CHANGES_FOR_AN_OUTCOME * len(run)):
        other, a, b = bytearray(run), rng.randrange(len(run)), rng.randrange(len(run))
        other[a], other[b] = run[b], rng.choice([run[a], drawn(run[:a] + run[a + 1 :])])
        with suppress(IllegalAction):
            if (found := cost(numbers.completed(state, bytes(other)))) <= least:
                run, least = bytes(other), found
    return numbers.completed(state, run)


def _distance(one: Any, other: Any) -> int:
    if one == other:
        return 0
    if attrs.has(type(one)) and type(one) is type(other):
        return _distance(attrs.astuple(one, recurse=False), attrs.astuple(other, recurse=False))
    if not (isinstance(one, tuple) and isinstance(other, tuple)):
        return abs(one - other) if type(one) is type(other) is int else 1
    if all(isinstance(item, str) for item in one + other):
        return (Counter(one) - Counter(other) + (Counter(other) - Counter(one))).total()
    return sum(map(_distance, one, other)) + abs(len(one) - len(other))


def moments(spec: Spec, games: Iterable[Game], rng: Random) -> Iterator[Moment]:
    wanted = needed(spec)
    for start, actions in games:
        state = start
        for done in range(len(actions) + 1):
            for trial in _trials(spec, state, actions[done : done + 1], done == 0, rng):
                if trial.theorem in wanted:
                    yield Moment(Game(start, actions[:done]), trial)
            state = spec.game.apply(state, actions[done]) if actions[done:] else state


def _trials(spec: Spec, state: Any, next_ones: list[Any], is_new: bool, rng: Random) -> Any:
    viewer = rng.choice([*range(state.players), SPECTATOR])
    if is_new:
        yield Trial(theorems.a_new_game_is_lawful, (state.players, state.rules))
    yield Trial(theorems.a_valid_state_keeps_the_invariants, (state,))
    yield Trial(theorems.the_answers_follow_the_laws, (state, viewer))
    if spec.is_whole:
        yield Trial(theorems.legal_actions_is_a_sound_list, (state,))
        hidden = spec.shapes.hidden_part(state)
        yield Trial(theorems.resample_gives_a_valid_state, (state, viewer, hidden))
    for action in next_ones:
        watcher = rng.choice([viewer, viewer, None, REFEREE])
        yield Trial(theorems.a_move_follows_the_laws, (state, action))
        yield Trial(theorems.explain_gives_the_events, (state, action, watcher))
        yield Trial(theorems.legal_actions_lists_what_is_accepted, (state, action))
    if any(law.kind == "forbids" for law in spec.laws):
        for action in (*next_ones, *kit(spec.game).trials.near_misses(state, rng)):
            seat = rng.choice([None, None, None, viewer, CHANCE])
            yield Trial(theorems.apply_refuses_what_is_forbidden, (state, action, seat))


def shrunk(spec: Spec, moment: Moment, shows_it: Callable[[Trial], bool]) -> Moment:
    """Leaves out stretches of the game, for as long as what is left still shows the fault."""
    theorem, (_, *others) = moment.trial
    start, tries = moment.game.start, 0
    size = len(moment.game.actions) // 2
    while size and tries < _CUTS_TO_TRY:
        actions = moment.game.actions
        for begin in range(len(actions) - size, -1, -size):
            tries += 1
            game, state = _legal_part(spec, start, actions[:begin] + actions[begin + size :])
            if shows_it(trial := Trial(theorem, (state, *others))):
                moment = Moment(game, trial)
                break
        else:
            size //= 2
        size = min(size, len(moment.game.actions))
    return moment


def _legal_part(spec: Spec, start: Any, actions: list[Any]) -> tuple[Game, Any]:
    kept, state = [], start
    for action in actions:
        try:
            state = spec.game.apply(state, action)
        except IllegalAction:
            continue
        kept.append(action)
    return Game(start, kept), state


def outline(spec: Spec, moment: Moment) -> Any:
    """What sort of trial this is. Those of one sort take much the same branches."""
    theorem, (state, *others) = moment.trial
    if not isinstance(state, spec.game.State):
        return theorem, state
    is_few = state.players == min(spec.game.PLAYERS)
    if not others or isinstance(others[0], int):
        turn, viewer = spec.game.to_move(state), others[0] if others else None
        return theorem, is_few, type(turn), len(spec.game.winners(state)), viewer == turn
    try:
        told = [(type(event), event.clause) for event in spec.game.explain(state, others[0])]
    except RuleError as error:
        return theorem, error.clause, error.reason, *[type(other) for other in others[1:]]
    if theorem is theorems.apply_refuses_what_is_forbidden:
        return theorem, type(others[0]), type(others[1])
    return theorem, frozenset(told)

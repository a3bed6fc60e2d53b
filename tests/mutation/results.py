"""The laws alone, as a suite for mutants: a proof for each mutant would take days.

The unchanged engine first plays a corpus of calls. Where a mutant gives another result, the
theorems are run on that one call. That they fail there means that their proof would fail.
"""

import os
import pickle
import re
from itertools import accumulate, product
from pathlib import Path
from random import Random

import pytest
from spec.checker.jobs import Request
from spec.laws.theorems import a_new_game_is_lawful
from spec.prover.proving import broken_claims
from spec.prover.shapes import same

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._core.seats import TO_MOVE
from tablelaw._registry import kit
from tests.playing import VARIANTS
from tests.prover.moves import broken_by_move, broken_in_state

CORPUS = Path(os.environ["TABLELAW_CORPUS"])
SPECS = {name: Request(name).spec() for name in tablelaw.GAMES}
PIECES = [*sorted(zj.TILES, key=len, reverse=True), *pp.COLOURS]
SET_UPS = {pp.NAME: [], zj.NAME: [{"species": " ".join(zj.SPECIES[n:])} for n in range(5)]}
STRAY = {
    "penguin-party": ["red 0.1", "red 1.1", "red 2.0", "red 2.8", "red 9.1", "red 8.1", "deal G Y"],
    "zooloretto-junior": [
        *[f"claim P{seat} wolf 1" for seat in range(3, 7)],
        "take 0",
        "take 6",
        "load 0",
        "load 4",
        "reveal wolf-baby",
        "reveal rabbit",
    ],
}


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except tablelaw.RuleError as error:
        return error.clause.id
    except Exception as error:  # noqa: BLE001 - a crash is a result like any other
        return type(error)


def answers(game, state):
    views = [game.view(state, seat) for seat in (0, state.players - 1, tablelaw.SPECTATOR)]
    asks = (game.to_move, game.legal_actions, game.scores, game.winners)
    return views, game.odds(state), [ask(seen) for ask in asks for seen in (state, *views)]


def result(game, kind, *arguments):
    if kind == "answers":
        return attempt(answers, game, *arguments)
    return attempt(game.apply if kind == "move" else game.new_game, *arguments)


def games(game, start):
    """Each state of the games of `conform`, which reach the rules' corners, with its action."""
    trials, rng = kit(game).trials, Random(0)
    for actions in [*trials.directed_games(start, rng, True), trials.steered_game(start, rng)]:
        states = accumulate(actions, game.apply, initial=start)
        yield list(zip(states, [*actions, actions[-1]], strict=True))


def calls(game):
    rng, stray = Random(0), list(map(game.parse_action, STRAY[game.NAME]))
    for players, options in product(range(8), [{}, VARIANTS[game.NAME], *SET_UPS[game.NAME]]):
        yield "set-up", players, game.Rules.from_options(options)
    for players, options in product(game.PLAYERS, [{}, VARIANTS[game.NAME]]):
        seen, start = set(), game.new_game(players, game.Rules.from_options(options))
        every = game.all_actions(players, start.rules)
        for steps in games(game, start):
            for state, action in steps:
                near = kit(game).trials.near_misses(state, rng)
                others = [*rng.sample(every, 3), *rng.sample(stray, 3), rng.choice(steps)[1], *near]
                seat = rng.choice([*[TO_MOVE] * 6, tablelaw.CHANCE, *range(-1, players + 1)])
                for each, mover in [
                    (action, TO_MOVE),
                    *[(other, seat) for other in (action, *others)],
                ]:
                    if (kind := kind_of_call(game, state, each, mover)) not in seen:
                        seen.add(kind)
                        yield "move", state, each, mover
                        if kind[0]:
                            yield "answers", game.apply(state, each, mover)


def kind_of_call(game, state, action, seat):
    """Calls of one kind differ little, so the corpus keeps one of each."""
    try:
        after = game.apply(state, action, seat)
    except tablelaw.IllegalAction as error:
        reason = re.sub("|".join([*PIECES, r"P?\d+"]), "", str(error))
        numbers = [getattr(action, name, None) for name in ("truck", "enclosure", "opponent")]
        place = sum(getattr(action, "_spot", None) or ()) == len(getattr(state, "rows", "?"))
        details = [*numbers, place] if seat is TO_MOVE else [type(seat), type(game.to_move(state))]
        return False, error.clause, reason, type(action), *details
    events = [
        (type(e), e.clause, getattr(e, "points", 0) // 2) for e in game.explain(state, action)
    ]
    left, can_draw = len(getattr(after, "unseen", ())), zj.Draw() in game.legal_actions(after)
    return True, left in (14, 15) and left, can_draw, *events


def write_corpus():
    corpus = {game.NAME: [(c, result(game, *c)) for c in calls(game)] for game in (pp, zj)}
    CORPUS.write_bytes(pickle.dumps(corpus))


def is_refuted(spec, call, expected):
    kind, *arguments = call
    if kind == "set-up":
        return broken_claims(a_new_game_is_lawful, [spec, *arguments])
    if kind == "move":
        return broken_by_move(spec, *arguments)
    [state], (_, _, answered) = arguments, expected
    listed = attempt(spec.engine.legal_actions, state)
    actions = [*answered[4], *(listed if isinstance(listed, tuple) else ())]
    return broken_in_state(spec, state) or any(broken_by_move(spec, state, one) for one in actions)


if __name__ == "__main__":
    write_corpus()
CALLS = pickle.loads(CORPUS.read_bytes())


@pytest.mark.parametrize("name", tablelaw.GAMES)
def test_no_law_fails_where_the_result_differs(name):
    for call, expected in CALLS[name]:
        found = result(SPECS[name].engine, *call)
        if found != expected or (call[0] == "move" and not same(found, expected)):
            CORPUS.with_name(f"changed {os.environ.get('MUTANT_UNDER_TEST')}").touch()
            assert not is_refuted(SPECS[name], call, expected)

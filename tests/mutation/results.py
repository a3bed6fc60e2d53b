"""The laws alone, as a suite for mutants: a proof for each mutant would take days.

The unchanged engine first plays a corpus of calls. Where a mutant gives another result, the
theorems are run on that one call. That they fail there means that their proof would fail.
"""

import os
import pickle
from itertools import product
from pathlib import Path
from random import Random

import pytest

import tablelaw
from spec.checker.jobs import Request
from spec.laws.theorems import a_new_game_is_lawful
from spec.prover.proving import broken_claims
from tests.playing import VARIANTS, random_game
from tests.prover.moves import broken_by_move, broken_in_state

CORPUS = Path(os.environ["TABLELAW_CORPUS"])
SPECS = {name: Request(name).spec() for name in tablelaw.GAMES}
STRAY = {
    "penguin-party": ["red 0.1", "red 1.1", "red 2.0", "red 2.8", "red 9.1", "red 8.1", "deal G Y"],
    "zooloretto-junior": [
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


def calls(game):
    rng, stray = Random(0), list(map(game.parse_action, STRAY[game.NAME]))
    for players, options in product(range(8), [{}, VARIANTS[game.NAME]]):
        yield "set-up", players, game.Rules.from_options(options)
        if players not in game.PLAYERS:
            continue
        seen, every = set(), game.all_actions(players, game.Rules.from_options(options))
        for seed in range(12):
            steps = list(random_game(game, players, seed, options))
            for state, action in steps:
                others = [*rng.sample(every, 12), *stray, rng.choice(steps[:-1])[1]]
                tried = [*game.legal_actions(state), *[action] * bool(action), *others]
                seat = rng.choice([None, None, tablelaw.CHANCE, *range(-1, players + 1)])
                for each in tried:
                    if (
                        kind := kind_of_call(game, state, each, seat)
                    ) not in seen or rng.random() < 0.001:
                        seen.add(kind)
                        yield "move", state, each, seat
                        if kind[0]:
                            yield "answers", game.apply(state, each, seat)


def kind_of_call(game, state, action, seat):
    """Calls of one kind differ little, so the corpus keeps few of each."""
    if isinstance(refusal := attempt(game.apply, state, action, seat), str):
        return False, refusal, type(action), type(game.to_move(state)), type(seat)
    events = game.explain(state, action)
    return True, *[
        (type(event), event.clause, getattr(event, "points", 0) // 2) for event in events
    ]


def write_corpus():
    games = map(tablelaw.game, tablelaw.GAMES)
    corpus = {game.NAME: [(call, result(game, *call)) for call in calls(game)] for game in games}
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
        if result(SPECS[name].engine, *call) != expected:
            CORPUS.with_name(f"changed {os.environ.get('MUTANT_UNDER_TEST')}").touch()
            assert not is_refuted(SPECS[name], call, expected)

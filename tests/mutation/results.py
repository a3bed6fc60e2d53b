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

import attrs
import pytest

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._proving import theorems
from tablelaw._proving.checking import Trial, faults
from tablelaw._proving.loading import own_folder
from tablelaw._proving.plans import spec_of
from tablelaw._proving.session import plans_for
from tablelaw._registry import kit
from tests.playing import VARIANTS

CORPUS = Path(os.environ["TABLELAW_CORPUS"])
SPECS = {
    plan.game: attrs.evolve(spec_of(plan), is_real=True)
    for plan in plans_for([*map(own_folder, tablelaw.GAMES)], ())
}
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


def viewers(state):
    return 0, state.players - 1, tablelaw.SPECTATOR


def answers(game, state):
    views = [game.view(state, seat) for seat in viewers(state)]
    asks = (game.to_move, game.scores, game.winners, game.odds, game.legal_actions)
    items = [game.score_sheet(state, seat).items for seat in range(state.players)]
    sheets = [[(x.clause, x.reason, x.facts, x.points, x.assumed) for x in own] for own in items]
    return views, sheets, [ask(seen) for ask in asks for seen in (state, *views)]


def moved(game, state, action, seat):
    after = theorems.applied(game, state, action, seat)
    return after, [game.explain(state, action, viewer) for viewer in viewers(state)]


def result(game, kind, *arguments):
    if kind == "set-up":
        return attempt(game.new_game, *arguments)
    return attempt(moved if kind == "move" else answers, game, *arguments)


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
                seat = rng.choice([*[None] * 6, tablelaw.CHANCE, *range(-1, players + 1)])
                for each, mover in [
                    (action, None),
                    *[(other, seat) for other in (action, *others)],
                ]:
                    if (kind := kind_of_call(game, state, each, mover)) not in seen:
                        seen.add(kind)
                        yield "move", state, each, mover
                        if kind[0]:
                            yield "answers", game.apply(state, each)


def kind_of_call(game, state, action, seat):
    """Calls of one kind differ little, so the corpus keeps one of each."""
    try:
        after = theorems.applied(game, state, action, seat)
    except tablelaw.IllegalAction as error:
        reason = re.sub("|".join([*PIECES, r"P?\d+"]), "", str(error))
        numbers = [getattr(action, name, None) for name in ("truck", "enclosure", "opponent")]
        place = sum(getattr(action, "spot", None) or ()) == len(getattr(state, "rows", "?"))
        details = [*numbers, place] if seat is None else [type(seat), type(game.to_move(state))]
        return False, error.clause, reason, type(action), *details
    events = [
        (type(e), e.clause, getattr(e, "points", 0) // 2) for e in game.explain(state, action)
    ]
    left, can_draw = len(getattr(after, "unseen", ())), zj.Draw() in game.legal_actions(after)
    return True, left in (14, 15) and left, can_draw, *events


def write_corpus():
    corpus = {game.NAME: [(c, result(game, *c)) for c in calls(game)] for game in (pp, zj)}
    for name, spec in SPECS.items():  # or a mutant could be blamed for what it did not cause
        assert not any(is_refuted(spec, call) for call, _ in corpus[name][::20])
    CORPUS.write_bytes(pickle.dumps(corpus))


def trials(spec, kind, *arguments):
    """The theorems that speak of this call."""
    if kind == "set-up":
        yield Trial(theorems.a_new_game_is_lawful, arguments)
        if isinstance(start := attempt(spec.game.new_game, *arguments), spec.game.State):
            yield Trial(theorems.a_valid_state_keeps_the_invariants, (start,))
        return
    state = arguments[0]
    if kind == "move":
        yield Trial(theorems.apply_refuses_what_is_forbidden, arguments)
        yield Trial(theorems.a_move_follows_the_laws, arguments[:2])
        for viewer in viewers(state):
            yield Trial(theorems.explain_gives_the_events, (*arguments[:2], viewer))
        return
    yield Trial(theorems.legal_actions_is_a_sound_list, arguments)
    for viewer in viewers(state):
        yield Trial(theorems.the_answers_follow_the_laws, (state, viewer))
    for action in spec.shapes.all_actions(state.players):
        yield Trial(theorems.legal_actions_lists_what_is_accepted, (state, action))


def is_refuted(spec, call):
    return any(faults(spec, trial) for trial in trials(spec, *call))


if __name__ == "__main__":
    write_corpus()
CALLS = pickle.loads(CORPUS.read_bytes())


@pytest.mark.parametrize("name", tablelaw.GAMES)
def test_no_law_fails_where_the_result_differs(name):
    spec = SPECS[name]
    for call, expected in CALLS[name]:
        if result(spec.game, *call) != expected:
            CORPUS.with_name(f"changed {os.environ.get('MUTANT_UNDER_TEST')}").touch()
            assert not is_refuted(spec, call)

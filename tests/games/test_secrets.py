"""Two states that differ only in what a seat cannot know look the same to it, in every form."""

import pickle
from random import Random

import pytest

import tablelaw
from tablelaw import bots
from tablelaw import penguin_party as pp
from tablelaw.adapters.encoding import Encoding
from tests.playing import random_game


def refusals(state, *seat):
    for action in pp.all_actions(state.players)[::4]:
        try:
            pp.apply(state, action, *seat)
        except tablelaw.IllegalAction as error:
            yield str(error), vars(error), error.__context__, pickle.dumps(error)


def all_that_shows(state, seat):
    view, encoding = pp.view(state, seat), Encoding(pp, state.players)
    shown = [view, hash(view), str(view), repr(view), tablelaw.to_json(view), view._repr_svg_()]
    shown += [encoding.observation(view), encoding.legal(view), pp.resample(view, Random(1))]
    shown += refusals(state, seat)
    if pp.to_move(state) == seat:
        shown += [*refusals(state), bots.random(view, Random(1)), bots.greedy(view, Random(1))]
        shown.append(bots.search(view, Random(1), 12))
    return shown


@pytest.mark.no_cover
@pytest.mark.parametrize("players", pp.PLAYERS)
def test_hidden_cards_change_nothing_that_a_seat_gets(players):
    rng, differed = Random(0), 0
    for state, _ in list(random_game(pp, players, 3))[1:60:7]:
        mover = pp.to_move(state)
        for seat in {rng.randrange(players), mover if isinstance(mover, int) else 0}:
            twin = pp.resample(pp.view(state, seat), rng)
            differed += twin != state
            assert all_that_shows(twin, seat) == all_that_shows(state, seat)
    assert differed >= 5

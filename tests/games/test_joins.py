"""The arguments that join the lemmas, sampled on whole games with no function summarised."""

from hypothesis import given, settings
from hypothesis import strategies as st

from spec.lemmas.penguin_party import terms as cards
from spec.lemmas.zooloretto_junior import terms as tiles
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tests.playing import VARIANTS, random_game


def games(game):
    options = st.sampled_from([{}, VARIANTS[game.NAME]])
    set_up = st.tuples(st.sampled_from(game.PLAYERS), st.integers(0), options)
    return set_up.map(lambda chosen: [state for state, _ in random_game(game, *chosen)])


def falls_and_stays_natural(measures):
    return measures == sorted(set(measures), reverse=True) and measures[-1] >= 0


@settings(max_examples=30)
@given(games(pp))
def test_penguin_party_keeps_its_invariants_and_its_measure_falls(states):
    assert [pp.violations(state) for state in states] == [()] * len(states)
    assert all(cards.is_lawful(state._pyramid) for state in states)
    assert falls_and_stays_natural([cards.measure(s.players, s.round, s._hands) for s in states])
    # The openings that a state carries are those of its pyramid, however it was reached.
    for state in states:
        assert pp.view(state, 0)._openings == state._openings


@settings(max_examples=20)
@given(games(zj))
def test_zooloretto_junior_keeps_its_tiles_and_its_measure_falls(states):
    assert [zj.violations(state) for state in states] == [()] * len(states)
    assert all(tiles.census(state) == tiles.census(states[0]) for state in states)
    assert falls_and_stays_natural([tiles.measure(state) for state in states])
    assert all(state.unseen for state in states if state.phase == "reveal")

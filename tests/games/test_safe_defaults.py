"""A call that names nobody shows no secret, and a lookup that failed makes no move."""

import pickle

import pytest

import tablelaw
from tablelaw import REFEREE, SPECTATOR
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tests.playing import failure, random_game

HANDS = ["GGGGYYYRRRPPBB", "GGGYYYRRRPPPBB"]


@pytest.mark.parametrize(
    ("viewer", "seen"),
    [
        ([], [None, None]),
        ([None], [None, None]),
        ([SPECTATOR], [None, None]),
        ([1], [None, HANDS[1]]),
        ([REFEREE], HANDS),
    ],
)
def test_a_deal_shows_only_the_hands_of_a_named_viewer(viewer, seen):
    events = pp.explain(pp.new_game(2), pp.Deal(HANDS), *viewer)
    assert [event.cards for event in events[:2]] == seen


def test_the_referees_view_is_the_state(game):
    assert game.view(game.new_game(2), REFEREE) == game.new_game(2)


def test_only_the_movers_view_has_legal_actions():
    state = zj.new_game(3)
    seen = [zj.legal_actions(zj.view(state, seat)) for seat in (0, 1, SPECTATOR)]
    assert seen == [(zj.Draw(),), (), ()]


@pytest.mark.parametrize("seat", [None, False, True, REFEREE])
def test_what_is_no_seat_cannot_move_even_at_the_end(game, seat):
    _, (state, action), *_, (end, _) = random_game(game, 2, 0)
    for position in (state, end):
        assert failure(TypeError, game.apply, position, action, seat) == (
            f"a seat must be an integer, not {seat!r}"
        )


def test_a_truth_value_is_no_viewer(game):
    state, action = next(random_game(game, 2, 0))
    assert "not False" in failure(TypeError, game.view, state, False)
    assert "not True" in failure(TypeError, game.explain, state, action, True)


def test_a_clause_equals_its_id():
    clause = zj.explain(zj.new_game(2), zj.Draw())[0].clause
    assert (clause == "ZJ-3.2", clause != "ZJ-3.2", clause == "ZJ-3.1") == (True, False, False)
    assert {clause, "ZJ-3.2", tablelaw.clause("zj-3.2")} == {"ZJ-3.2"}


def test_a_refusal_has_its_facts_as_attributes_even_when_pickled():
    state = pp.position(hands=["B", "G"], rows=["GR"])
    with pytest.raises(tablelaw.IllegalAction) as caught:
        pp.apply(state, pp.Play("blue", "2.1"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.reason == "colour-mismatch"
    assert error.facts == {"colour": "blue", "place": "2.1", "beneath": ("green", "red")}
    assert (error.colour, hasattr(error, "truck")) == ("blue", False)


def test_a_score_item_has_its_facts_as_attributes():
    sheet = zj.score_zoo(zj.Zoo(["pond", "wolf wolf wolf"], barn="alpaca-male"))
    assert [(item.reason, item.facts) for item in pickle.loads(pickle.dumps(sheet)).items] == [
        ("animals", {"enclosure": 1, "species": "wolf", "count": 3}),
        ("landscape", {"tile": "pond"}),
        ("barn", {"tile": "alpaca"}),
    ]
    assert (sheet.items[0].species, len({sheet, sheet})) == ("wolf", 1)

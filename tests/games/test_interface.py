"""One battery for both games: what the protocol promises, and the faults that engines have had."""

import copy
import pickle
from random import Random

import attrs
import numpy as np
import pytest

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tests.playing import SET_UPS, VARIANTS, after, failure, random_game


def accepts(game, state, action):
    try:
        game.apply(state, action)
    except tablelaw.IllegalAction:
        return False
    return True


def midgame(game):
    states = [state for state, _ in random_game(game, 3, 1) if game.legal_actions(state)]
    return states[20]


@pytest.mark.no_cover
@pytest.mark.parametrize("varied", [False, True])
@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_over_every_action_it_is_listed_exactly_when_accepted(name, players, varied):
    game, options = tablelaw.game(name), VARIANTS[name] if varied else {}
    every = game.all_actions(players, game.Rules.from_options(options))
    assert len(set(every)) == len(every)
    assert [game.parse_action(str(action)) for action in every] == list(every)
    for number, (state, _) in enumerate(random_game(game, players, players, options)):
        legal = game.legal_actions(state)
        assert bool(legal) == isinstance(game.to_move(state), int)
        if number % 9 == 0 or getattr(state, "phase", "") == "bonus":
            assert legal == tuple(action for action in every if accepts(game, state, action))


@pytest.mark.parametrize(
    ("players", "options", "count"),
    [
        # Draw, decline, and a take and a load for each truck; then places, claims and discards.
        (2, {}, 8 + 15 * 4 + 2 * 16 * 3 + 19),
        (5, VARIANTS["zooloretto-junior"], 12 + 31 * 4 + 5 * 31 * 3 + 31),
    ],
)
def test_the_zoo_has_no_action_that_could_never_be_taken(players, options, count):
    assert len(zj.all_actions(players, zj.Rules.from_options(options))) == count


@pytest.mark.no_cover
@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_views_agree_with_their_states_and_resample_to_themselves(name, players):
    game, rng = tablelaw.game(name), Random(0)
    for state, _ in random_game(game, players, 5, VARIANTS[name]):
        view = game.view(state, seat := rng.randrange(players))
        assert (game.to_move(view), game.scores(view)) == (game.to_move(state), game.scores(state))
        mine = game.legal_actions(state) if game.to_move(state) == seat else ()
        assert game.legal_actions(view) == mine
        guess = game.resample(view, rng)
        assert (game.view(guess, seat), game.violations(guess)) == (view, ())
        assert game.violations(game.resample(game.view(state, tablelaw.SPECTATOR), rng)) == ()


def immutable(value):
    if attrs.has(type(value)):
        fields = attrs.fields(type(value))
        for field in fields:
            with pytest.raises(attrs.exceptions.FrozenInstanceError):
                setattr(value, field.name, None)
        return all(immutable(getattr(value, field.name)) for field in fields)
    if isinstance(value, tuple):
        return all(map(immutable, value))
    return value is None or isinstance(value, int | str | tablelaw.Chance)


def test_everything_is_a_frozen_value_that_pickles(game):
    for state, action in list(random_game(game, 3, 2))[:-1:17]:
        for value in (state, game.view(state, 1), action, *game.explain(state, action)):
            assert immutable(value)
            for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
                assert (twin, hash(twin)) == (value, hash(value))
        assert game.apply(pickle.loads(pickle.dumps(state)), action) == game.apply(state, action)


def test_errors_pickle(game):
    with pytest.raises(tablelaw.IllegalAction) as caught:
        game.apply(game.new_game(2), game.all_actions(2)[-1])
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (type(twin), str(twin)) == (tablelaw.IllegalAction, str(caught.value))
    assert twin.clause == tablelaw.clause(caught.value.clause.id)
    assert isinstance(twin, ValueError)


def test_two_ways_to_one_position_are_equal():
    cards = pp.position(hands=["GRB", "GRB"], rows=["Y"])
    zoo = zj.new_game(3)
    wolf, pond = ["draw", "reveal wolf", "load 1"], ["draw", "reveal pond", "load 1"]
    for one, other in [
        (
            after(cards, "green left", "red left", "red right", "green right"),
            after(cards, "red right", "green right", "green left", "red left"),
        ),
        (after(zoo, *wolf, *pond), after(zoo, *pond, *wolf)),
    ]:
        assert (one, hash(one)) == (other, hash(other))


def test_what_a_drop_out_showed_is_part_of_the_position():
    one, other = [pp.position(hands="G R", lacks={1: lacks}) for lacks in ("G", "GY")]
    assert one != other


def test_ties_survive_any_order_of_seats():
    for seat in range(3):
        points = [5 if other == seat else 3 for other in range(3)]
        zoos = [zj.Zoo(barn=["rock"] * (other == seat)) for other in range(3)]
        assert (
            pp.winners(pp.position(hands=[""] * 3, points=points, round=3, turn=None))
            == zj.winners(zj.position(zoos=zoos, phase="over", unseen=""))
            == tuple(other for other in range(3) if other != seat)
        )


def test_numpy_integers_are_integers(game):
    assert game.new_game(np.int64(3)) == game.new_game(3)
    state = midgame(game)
    seat, action = np.int8(game.to_move(state)), game.legal_actions(state)[0]
    assert game.apply(state, action, seat) == game.apply(state, action)
    assert tablelaw.from_json(tablelaw.to_json(game.view(state, seat))).seat == seat
    assert type(zj.Take(np.int32(1)).truck) is int


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_seat_never_wraps_round(game, seat):
    state, message = midgame(game), f"there is no seat {seat}: seats run from 0 to 2"
    action = game.legal_actions(state)[0]
    assert failure(ValueError, game.view, state, seat) == message
    assert failure(ValueError, game.score_sheet, state, seat) == message
    assert failure(ValueError, game.explain, state, action, seat) == message


def test_the_seat_may_be_whatever_to_move_gives(game):
    for state, action in list(random_game(game, 2, 0))[:-1]:
        assert game.apply(state, action, game.to_move(state)) == game.apply(state, action)
    state = midgame(game)
    action, name = game.legal_actions(state)[0], f"P{game.to_move(state) + 1}"
    assert failure(tablelaw.IllegalAction, game.apply, state, action, tablelaw.CHANCE).endswith(
        f"it is {name}'s turn, not chance's"
    )


def test_a_seat_past_either_end_is_not_one_that_is_out():
    cards = pp.position(hands="G R R", lacks={1: "G", 2: "G"})
    zoo = zj.position(zoos=[zj.Zoo()] * 3, trucks=[None, None, ""], took_truck=[1, 2])
    for game, state, clause in [(pp, cards, "PP-4.1"), (zj, zoo, "ZJ-3.1")]:
        action = game.legal_actions(state)[0]
        assert failure(tablelaw.IllegalAction, game.apply, state, action, -1).startswith(clause)


def test_a_wrong_kind_of_value_is_named(game):
    state, other = midgame(game), zj if game is pp else pp
    action, view = game.legal_actions(state)[0], game.view(state, 0)
    no_state = f"this View is not a state of {game.TITLE}; draw one from a view with resample"
    assert failure(TypeError, game.apply, view, action) == no_state
    assert failure(TypeError, game.view, view, 0) == no_state
    assert failure(TypeError, game.violations, view) == no_state
    assert failure(TypeError, game.resample, state, Random(0)) == (
        f"resample needs a view of {game.TITLE}, not this State"
    )
    assert failure(TypeError, game.apply, state, action, "P1") == (
        "a seat must be an integer, not 'P1'"
    )
    assert failure(TypeError, game.new_game, 2.0) == (
        "the number of players must be an integer, not 2.0"
    )
    assert failure(TypeError, game.new_game, 2, {}) == (
        "the rules must be this game's Rules, not {}; read text options with Rules.from_options"
    )
    assert "must be this game's Rules" in failure(TypeError, game.all_actions, 2, other.Rules())
    stranger = other.all_actions(2)[0]
    assert failure(tablelaw.IllegalAction, game.apply, state, stranger).endswith(
        f"is not an action of {game.TITLE}"
    )
    assert failure(tablelaw.IllegalAction, game.apply, state, str(action)).endswith(
        f"this str is not an action of {game.TITLE}; read text with parse_action first"
    )


@pytest.mark.parametrize(
    "name",
    ["to_move", "legal_actions", "scores", "winners", "score_sheet", "odds", "sample_chance"],
)
def test_a_question_about_no_position_of_this_game_is_refused(game, name):
    more = {"score_sheet": [0], "sample_chance": [Random(0)]}.get(name, [])
    strangers = {"State": midgame(zj if game is pp else pp), "Table": tablelaw.Table(game, 2)}
    for kind, stranger in strangers.items():
        assert failure(TypeError, getattr(game, name), stranger, *more) == (
            f"this {kind} is neither a state nor a view of {game.TITLE}"
        )


def test_options_go_to_text_and_back(game):
    rules = game.Rules.from_options(VARIANTS[game.NAME])
    assert rules.to_options() == VARIANTS[game.NAME]
    assert game.new_game(2).rules != game.new_game(2, rules).rules


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"refnd": "one-chip"}, "unknown option 'refnd'; did you mean 'refund'?"),
        ({"refund": "one-ship"}, "unknown refund value 'one-ship'; did you mean 'one-chip'?"),
        ({"refund": 1}, "the option 'refund' needs text, not 1"),
    ],
)
def test_a_wrong_option_is_never_ignored(options, message):
    assert failure(ValueError, pp.Rules.from_options, options) == message


def test_a_game_is_found_by_name():
    assert (tablelaw.game("Penguin Party"), tablelaw.game("zooloretto_junior")) == (pp, zj)
    assert failure(ValueError, tablelaw.game, "penguin") == (
        "unknown game 'penguin'; did you mean 'penguin-party'?"
    )

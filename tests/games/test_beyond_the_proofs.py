"""What the theorems leave out, tried on every input or at every boundary where that is possible."""

from fractions import Fraction
from itertools import combinations, product
from random import Random
from types import SimpleNamespace

import pytest

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tests.playing import failure, refusal

DECK = {"G": 8, "Y": 7, "R": 7, "P": 7, "B": 7}
WOLVES = ["wolf"] * 4


def letters(counts):
    return "".join(map(str.__mul__, DECK, counts))


@pytest.mark.parametrize(("players", "size"), [(2, 14), (3, 12), (4, 9), (5, 7), (6, 6)])
def test_every_possible_hand_is_dealt_as_it_is_written(players, size):
    start = pp.new_game(players)
    for counts in product(*[range(most + 1) for most in DECK.values()]):
        if sum(counts) == size:
            rest = letters([most - n for most, n in zip(DECK.values(), counts, strict=True)])
            others = [rest[size * seat : size * seat + size] for seat in range(players - 1)]
            hand = pp.apply(start, pp.Deal([letters(counts)[::-1], *others])).hand(0)
            assert tuple(map(hand.count, pp.COLOURS)) == counts


def test_no_far_place_is_taken_for_a_near_one():
    state = pp.position(hands=["R", "G", "G"], rows=["RR"])
    for row, column in product([*range(1, 30), 102, 201], repeat=2):
        if row + column > 9:
            assert refusal(state, f"red {row}.{column}").startswith("PP-3.1")


def test_the_odds_in_a_deal_at_each_colours_boundaries():
    start = pp.new_game(3)
    for left in product([0, 1, 7], repeat=5):
        dealt = letters([most - n for most, n in zip(DECK.values(), left, strict=True)])
        odds = {c: Fraction(n, sum(left)) for c, n in zip(pp.COLOURS, left, strict=True) if n}
        assert pp.odds(start, dealt) == odds


def test_a_spectator_has_no_turn(game):
    state = game.new_game(2)
    action = game.all_actions(2)[0] if game is zj else tablelaw.Table(pp, 2).steps[0].action
    said = failure(tablelaw.IllegalAction, game.apply, state, action, tablelaw.SPECTATOR)
    assert "not spectator's" in said


def test_a_hand_like_the_viewers_is_hidden_too():
    events = pp.explain(pp.new_game(2), pp.Deal(["GGGYYYRRRPPPBB"] * 2), viewer=0)
    assert [event.cards for event in events[:2]] == ["GGGYYYRRRPPPBB", None]


@pytest.mark.parametrize("tied", range(1, 6))
def test_the_win_cites_the_tie_however_many_share_it(tied):
    points = [0] * tied + [1] * (5 - tied)
    cards = pp.position(hands=["G", *[""] * 4], points=points, round=5)
    zoos = [zj.Zoo(barn=["wolf"] * n) for n in points]
    trucks = dict(trucks=[None] * 5, took_truck=range(5), unseen="")
    zoos[0] = zj.Zoo(["pond"], "rock")
    tiles = zj.position(zoos=zoos, phase="place", waiting="rock", **trucks)
    won = (
        pp.explain(cards, pp.Play("G", "start"))[-1],
        zj.explain(tiles, zj.Place("rock", None))[-1],
    )
    clauses = ["PP-6.2", "ZJ-8.4"] if tied == 1 else ["PP-6.3", "ZJ-8.5"]
    assert [(event.clause.id, len(event.seats)) for event in won] == [(id, tied) for id in clauses]


@pytest.mark.parametrize("option", ["barn", "any-enclosure"])
@pytest.mark.parametrize("move", ["place wolf-female 1", "claim P2 wolf-female 1"])
def test_a_birth_says_where_a_homeless_baby_is(option, move):
    is_claim, own = "claim" in move, zj.Zoo([[*WOLVES, "wolf-male"], ["alpaca"] * 6])
    state = zj.position(
        zoos=[own, zj.Zoo(barn="wolf-female")],
        **dict(trucks=["", "", None], took_truck=[0], rules=zj.Rules(homeless_baby=option)),
        **dict(phase="bonus") if is_claim else dict(phase="place", waiting="wolf-female"),
    )
    born = zj.explain(state, zj.parse_action(move))[1]
    assert (born.tile, born.enclosure, born.waiting) == ("wolf-baby", None, option != "barn")


def test_even_luck_draws_each_face_down_tile_once_however_few_are_left():
    tiles = Random(0).sample(zj.new_game(5).unseen[:66], 66)
    for count in range(1, 67):
        full = ["pond pond pond", "bush bush bush", "rock rock rock", "rabbit rabbit rabbit"]
        left = tuple(sorted(tiles[:count], key=zj.TILES.index))
        state = zj.position(
            zoos=[zj.Zoo()] * 5, phase="reveal", trucks=[*full, "rabbit rabbit"], unseen=left
        )
        luck = SimpleNamespace(
            random=iter([(n + 0.5) / len(left) for n in range(len(left))]).__next__
        )
        assert tuple(zj.sample_chance(state, luck).tile for _ in left) == left


def test_all_actions_has_the_tiles_of_any_choice_of_species():
    for species in combinations(zj.SPECIES, 4):
        every = zj.all_actions(2, zj.Rules(species=species))
        kinds = [name + sex for name in species for sex in ("", "-male", "-female", "-baby")]
        discards = [action.tile for action in every if isinstance(action, zj.Discard)]
        assert discards == [*kinds, "pond", "bush", "rock"]


@pytest.mark.parametrize("form", [tuple, list, " ".join])
def test_species_in_any_form_are_sorted_and_never_doubled(form):
    assert zj.Rules(species=form(["wolf", "alpaca"])).species == ("alpaca", "wolf")
    assert "twice" in failure(tablelaw.RuleError, zj.Rules, species=form(["wolf", "wolf"]))


def test_an_enclosure_that_scores_nothing_keeps_its_line():
    [item] = zj.score_zoo(zj.Zoo(["wolf"]), zj.Rules(enclosure_points="0 1 2 3 4 5")).items
    assert (item.points, item.assumed) == (0, False)


def test_the_points_for_one_two_and_five_animals_say_that_they_are_assumed():
    sheets = {count: zj.score_zoo(zj.Zoo([["wolf"] * count])) for count in range(1, 7)}
    assert [count for count, sheet in sheets.items() if sheet.items[0].assumed] == [1, 2, 5]


@pytest.mark.parametrize("points", [[1, 2, 3, 4, 5, 6], tuple("123456"), "1 2 3 4 5 6"])
def test_enclosure_points_in_any_form_become_a_tuple_of_numbers(points):
    assert zj.Rules(enclosure_points=points).enclosure_points == (1, 2, 3, 4, 5, 6)


def test_the_odds_take_their_state_by_name():
    state = zj.new_game(3)
    assert zj.odds(state=state)["pond"] == Fraction(3, 64)


def test_a_caller_cannot_change_later_odds(game):
    odds = dict(game.odds(state := game.new_game(3)))
    game.odds(state).clear()
    assert game.odds(state) == odds != {}

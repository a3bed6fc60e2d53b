"""What the theorems leave out, tried on every input or at every boundary where that is possible."""

from fractions import Fraction
from functools import partial
from itertools import combinations, permutations, product
from random import Random
from types import SimpleNamespace
from typing import get_args

import attrs
import numpy as np
import pytest

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._core.shuffling import shuffled
from tests.playing import SET_UPS, failure, refusal, steered_states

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


def test_the_odds_in_a_deal_at_the_boundaries_and_for_any_counts_of_two_colours():
    start, cases = pp.new_game(3), [*product([0, 1, 7], repeat=5)]
    for two, counts in product(combinations(DECK, 2), product(range(8), repeat=2)):
        cases.append((DECK | dict(zip(two, counts, strict=True))).values())
    for left in cases:
        dealt = letters([most - n for most, n in zip(DECK.values(), left, strict=True)])
        odds = {c: Fraction(n, sum(left)) for c, n in zip(pp.COLOURS, left, strict=True) if n}
        assert pp.odds(start, dealt) == odds


def test_the_shuffle_has_one_way_to_each_order():
    orders = []
    for draws in product(range(5), range(4), range(3), range(2)):
        luck = [(draw + 0.5) / ways for draw, ways in zip(draws, (5, 4, 3, 2), strict=True)]
        orders.append(tuple(shuffled(range(5), SimpleNamespace(random=iter(luck).__next__))))
    assert sorted(orders) == list(permutations(range(5)))


@pytest.mark.parametrize("players", pp.PLAYERS)
def test_a_deal_depends_on_neither_the_round_nor_the_points(players):
    first = pp.sample_chance(pp.new_game(players), Random(0))
    for round in range(1, players):
        for points in product([0, round], repeat=players):
            state = attrs.evolve(pp.new_game(players), round=round, points=points)
            assert pp.sample_chance(state, Random(0)) == first


def test_the_classes_that_the_laws_build_and_compare_only_hold_their_fields(game):
    """One that changed or ignored a field would do so for a law too, and so hide the fault."""
    reports = tablelaw.ScoreSheet, tablelaw.Violation
    for kind in (game.State, game.View, *get_args(game.events.AnyEvent), *reports):
        values = {name: object() for name in attrs.fields_dict(kind)}
        assert {name: getattr(kind(**values), name) for name in values} == values
        assert kind(**values) == kind(**values)
        assert all(kind(**values) != kind(**values | {name: object()}) for name in values)
        assert not any(field.converter or field.validator for field in attrs.fields(kind))
        assert not hasattr(kind, "__attrs_post_init__")


def one_state_for_each_kind_of_move(game):
    states = [state for players in game.PLAYERS for state in steered_states(game, players)]
    return {type(move): (state, move) for state in states for move in game.legal_actions(state)}


@pytest.mark.no_cover
def test_no_move_is_taken_from_its_text_or_from_another_seat_of_any_type(game):
    moves = one_state_for_each_kind_of_move(game)
    assert len(moves) == (1 if game is pp else 7)
    for state, move in moves.values():
        mover = game.to_move(state)
        assert game.apply(state, move, np.int64(mover)) == game.apply(state, move)
        failure(tablelaw.IllegalAction, game.apply, state, move, np.int64(1 if mover == 0 else 0))
        assert "parse_action" in failure(tablelaw.IllegalAction, game.apply, state, str(move))


def test_any_row_of_the_wrong_length_breaks_the_shape():
    for width, change in product(range(1, 9), [-1, 1]):
        for wrong in range(width):
            rows = [(None,) * (width - row + change * (row == wrong)) for row in range(width)]
            [violation] = pp.violations(attrs.evolve(pp.new_game(3), rows=tuple(rows)))
            assert violation.clause.id == "PP-3.1"


def test_each_fact_of_a_score_line_is_an_attribute_too():
    for species, count in product(zj.SPECIES, range(1, 7)):
        [item] = zj.score_zoo(zj.Zoo([[], [species] * count])).items
        assert (item.enclosure, item.species, item.count) == (1, species, count)


def test_an_action_keeps_the_numbers_that_it_is_given():
    for n in range(-10, 11):
        assert zj.Load(n).truck == zj.Take(n).truck == zj.Place("wolf", n).enclosure == n
        assert attrs.astuple(zj.Claim("wolf", n, -n)) == ("wolf", n, -n)
    for row, column in product(range(12), repeat=2):
        assert pp.Play("red", f"{row}.{column}").spot == (row - 1, column - 1)


@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_every_question_refuses_a_seat_that_does_not_exist(name, players):
    game = tablelaw.game(name)
    state, methods = steered_states(game, players)[1], ["zoo", "took_truck"]
    methods = ["hand", "lacks", "dropped_out"] if game is pp else methods
    action = game.legal_actions(state)[0] if game is pp else zj.Reveal("wolf")
    questions = [partial(game.view, state), partial(game.explain, state, action)]
    for position in (state, game.view(state, 0)):
        questions += [partial(game.score_sheet, position), *[getattr(position, x) for x in methods]]
    for ask, seat in product(questions, [*range(-7, 0), *range(players, 13), 99]):
        assert failure(ValueError, ask, seat).startswith(f"there is no seat {seat}:")


@pytest.mark.no_cover
@pytest.mark.parametrize("players", pp.PLAYERS)
def test_a_view_gives_its_own_hand_by_seat_and_refuses_any_other(players):
    for state, seat in product(steered_states(pp, players), range(players)):
        assert pp.view(state, seat).hand(seat) == state.hands[seat]
    for viewer, seat in permutations([*range(players), tablelaw.SPECTATOR], 2):
        failure(ValueError, pp.view(state, viewer).hand, seat)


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


@pytest.mark.parametrize(("players", "places"), [(2, 21), (3, 28), (4, 28), (5, 28), (6, 28)])
def test_all_actions_has_the_same_cards_and_places_under_every_option(players, places):
    assert len(usual := pp.all_actions(players)) == 5 * (3 + places)
    for refund, leftover in product(["two-points", "one-chip"], ["starts-row", "set-aside"]):
        assert pp.all_actions(players, pp.Rules(refund=refund, leftover=leftover)) == usual


def could_be_taken(action, players, rules):
    tile, trucks = getattr(action, "tile", "pond"), 3 if players == 2 else players
    if isinstance(action, zj.Claim) and tile in zj.LANDSCAPES and rules.claim == "animals":
        return False
    if isinstance(action, zj.Place) and "baby" in tile and rules.homeless_baby == "barn":
        return False
    return (
        tile.split("-")[0] in rules.species + zj.LANDSCAPES
        and getattr(action, "truck", 0) < trucks
        and getattr(action, "opponent", 0) < players
    )


@pytest.mark.no_cover
@pytest.mark.parametrize("players", zj.PLAYERS)
def test_all_actions_is_the_part_of_the_longest_list_that_could_be_taken(players):
    longest = zj.all_actions(5, zj.Rules(claim="any-tile", homeless_baby="any-enclosure"))
    choices = combinations(zj.SPECIES, players + 2)
    for species, claim, home in product(
        choices, ["animals", "any-tile"], ["barn", "any-enclosure"]
    ):
        rules = zj.Rules(species=species, claim=claim, homeless_baby=home)
        due = tuple(action for action in longest if could_be_taken(action, players, rules))
        assert zj.all_actions(players, rules) == due


@pytest.mark.parametrize("form", [tuple, list, " ".join])
def test_species_in_any_form_are_sorted_and_never_doubled(form):
    assert zj.Rules(species=form(["wolf", "alpaca"])).species == ("alpaca", "wolf")
    assert "twice" in failure(tablelaw.RuleError, zj.Rules, species=form(["wolf", "wolf"]))


def test_a_label_counts_the_animals_beside_any_landscapes():
    for count in range(1, 7):
        for ponds, bushes, rocks in product(range(4), repeat=3):
            tiles = ["wolf"] * count + ["pond"] * ponds + ["bush"] * bushes + ["rock"] * rocks
            if len(tiles) <= 6:
                label = zj.score_zoo(zj.Zoo(["", tiles])).items[0].label
                assert label == f"enclosure 2: wolf, {count} animal{'s' * (count > 1)}"


@pytest.mark.parametrize("players", zj.PLAYERS)
def test_a_zoo_by_itself_scores_as_it_does_in_a_position(players):
    start = zj.new_game(players, zj.Rules(enclosure_points="-1 0 5 5 9 30"))
    hoard = attrs.evolve(start, barns=(start.unseen, *start.barns[1:]))
    for state in (hoard, *steered_states(zj, players)[::-20]):
        state = attrs.evolve(state, rules=start.rules)
        for seat in range(players):
            assert zj.score_zoo(state.zoo(seat), state.rules) == zj.score_sheet(state, seat)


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

"""Ports that show their position, or their own chance."""

import json
from itertools import count
from random import Random

import pytest

import tablelaw
from tablelaw import testing
from tablelaw._conform.fairness import _tail
from tests.conform.faults import FAULTS
from tests.conform.ports import blamed, open_port, report_of, report_on
from tests.playing import EXAMPLES, failure

pytestmark = pytest.mark.slow
PP, ZJ = tablelaw.GAMES
DEAL = "deal GGGGGGGYYYYYYY RRRRRRRPPPPPPP"


@pytest.mark.parametrize(
    ("fault", "players", "clause", "field"),
    [
        ("leftover-always-green", 5, "PP-2.3", "rows[0]"),
        ("stuck-player-returns", 2, "PP-4.3", "turn"),
        ("enclosures-are-one-list", 2, "ZJ-4.4", "zoos["),
    ],
)
def test_the_first_field_that_differs_gives_the_one_clause(fault, players, clause, field):
    report = report_of(open_port, fault, players=[players])
    said = "\n".join(report.details())
    assert (blamed(report), report.as_json()["basis"]) == ([clause], "law")
    assert (f"Field:    {field}" in said, "Law: " in said, "guess" in said) == (True, True, False)


def showing(name, change):
    class Port(open_port(name)):
        def position(self):
            return change(super().position())

    return Port


def test_both_values_of_the_field_are_shown():
    port = showing(PP, lambda position: {"hands": [hand[:13] for hand in position["hands"]]})
    found = report_on(PP, port, record=tablelaw.Record(PP, 2, [DEAL])).as_json()
    assert (found["clause"], found["field"]) == ("PP-7.1", "hands[0]")
    assert json.loads(found["expected"]) == ["green"] * 7 + ["yellow"] * 7
    assert json.loads(found["came"]) == ["green"] * 7 + ["yellow"] * 6


def test_our_own_json_state_passes_in_any_order_and_with_gaps(game):
    calls = count()

    def backwards(data):
        if isinstance(data, dict):
            return {key: data[key] if key == "rows" else backwards(data[key]) for key in data}
        if isinstance(data, list):
            return data[::-1] if data and isinstance(data[0], str) else list(map(backwards, data))
        return data

    class Port(open_port(game.NAME)):
        def __init__(self, players, options):
            super().__init__(players, options)
            self.state = game.new_game(players)

        def play(self, action):
            super().play(action)
            self.state = game.apply(self.state, game.parse_action(action))

        def position(self):
            return backwards(json.loads(tablelaw.to_json(self.state))) if next(calls) % 3 else {}

    testing.assert_conforms(game, Port, record=EXAMPLES / f"{game.NAME}.txt")


def test_a_field_that_was_out_of_sight_makes_the_clause_a_guess():
    class Port(open_port(PP)):
        def position(self):
            hands = super().position()["hands"]
            return {"hands": [hands[0][1:], hands[1]]} if len(self.model.table) == 2 else {}

    record = tablelaw.Record(PP, 2, [DEAL, "green start", "red left"])
    assert report_on(PP, Port, record=record).as_json()["basis"] == "guess"


@pytest.mark.parametrize(
    ("name", "position", "message"),
    [
        (PP, {"hand": []}, "unknown key 'hand'; did you mean 'hands'?"),
        (PP, {"hands": ["GG", "R"]}, "'hands' in its position is not written as in our JSON"),
        (PP, {"rows": [[1]]}, "it sent [[1]], where we have []"),
        (PP, {"points": "00"}, "'points' in its position"),
        (PP, [1], "'position' must be an object"),
        (ZJ, {"zoos": [{"barns": []}, {}]}, "'zoos' in its position"),
        (ZJ, {"trucks": 3}, "where we have [[], [], []]"),
    ],
)
def test_a_malformed_position_is_named_and_blamed_on_no_clause(name, position, message):
    report = report_on(name, showing(name, lambda _: position), players=[2])
    assert (blamed(report), message in report.error) == ([None], True)


def test_a_wrong_set_up_is_put_to_its_clause():
    port = open_port(ZJ, FAULTS["spare-truck-for-three"])
    assert blamed(report_on(ZJ, port, record=tablelaw.Record(ZJ, 3))) == ["ZJ-2.3"]


def dealt(deck, size):
    return "deal " + " ".join("".join(deck[n * size : (n + 1) * size]) for n in range(2))


CARDS = "G" * 8 + "YRPB" * 7


def top_of_the_stack(model, rng):
    return f"reveal {rng.sample(model.face_down, len(model.face_down))[0]}"


@pytest.mark.parametrize(
    ("name", "choose", "clauses"),
    [
        (PP, lambda _, rng: dealt(rng.sample(CARDS, 36), 14), []),
        (PP, lambda _, rng: dealt(rng.sample(CARDS, 36), 18), ["PP-7.1"]),
        (PP, lambda _, rng: dealt(rng.sample("GYRPB" * 8, 40), 14), ["PP-1.1"]),
        (PP, lambda _, rng: dealt(rng.sample(CARDS[:30], 30), 14), ["PP-2.1"]),
        (PP, lambda *_: dealt(Random(1).sample(CARDS, 36), 14), ["PP-2.1"]),
        (ZJ, top_of_the_stack, []),
        (ZJ, lambda model, rng: f"reveal {rng.choice(sorted({*model.face_down}))}", ["ZJ-2.2"]),
        (ZJ, lambda model, rng: f"reveal {rng.choice(model.face_down[9:])}", ["ZJ-2.2"]),
        (ZJ, lambda *_: "reveal wolf-baby", ["ZJ-1.3"]),
    ],
)
def test_an_impossible_or_unfair_chance_is_a_fault(name, choose, clauses):
    rng = Random(0)

    class Port(open_port(name)):
        def chance(self):
            return choose(self.model, rng)

    opening = tablelaw.Record(name, 2, ["draw"] if name == ZJ else [])
    assert blamed(report_on(name, Port, record=opening)) == clauses


def test_the_binomial_tails_are_those_of_ten_tosses_and_three_dice():
    tails = [_tail(9, 10, 1 / 2), _tail(1, 10, 1 / 2), _tail(2, 3, 1 / 6), _tail(0, 3, 1 / 6)]
    assert tails == pytest.approx([11 / 1024, 11 / 1024, 16 / 216, 125 / 216])


def test_a_wrong_deal_fails_the_whole_check():
    said = failure(
        AssertionError,
        testing.assert_conforms,
        PP,
        open_port(PP, FAULTS["eighteen-cards"]),
        players=2,
    )
    assert said.startswith("FAILED: 1 fault, against PP-7.1")

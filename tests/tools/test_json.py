"""The library's values as JSON."""

import json
import re
import sys
from random import Random
from typing import get_args

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablelaw
from tablelaw import NotationError, RuleError, from_json, testing, to_json
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._core.rulebooks import SPEC
from tablelaw._registry import kit
from tests.playing import ROOT, SET_UPS, VARIANTS, failure

CARDS = pp.position(hands=["GG", "RB", "Y"], rows=["GYGYGYGY"], lacks={1: "GY"})
ZOO = zj.position(zoos=[zj.Zoo(["wolf pond"], "rock"), zj.Zoo()], trucks=["wolf", "", ""])
POSITIONS = [CARDS, pp.view(CARDS, 0), ZOO, zj.view(ZOO, 1)]
# Five drop-outs who each lack one colour: of all views, about the most deals fit this one.
SLOW_VIEW = json.dumps(
    json.loads(to_json(tablelaw.Table(pp, 6).view(tablelaw.SPECTATOR)))
    | {"lacks": [[], *[[colour] for colour in pp.COLOURS]]}
)


def changed(position, **changes):
    return json.dumps(json.loads(to_json(position)) | changes)


@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_states_and_views_round_trip(name, players):
    game = tablelaw.game(name)

    @settings(max_examples=25)
    @given(
        testing.states(
            game, players, game.Rules.from_options(VARIANTS[name] if players % 2 else {})
        )
    )
    def round_trip(state):
        for position in (state, game.view(state, players - 1)):
            assert from_json(to_json(position)) == position

    round_trip()


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        (changed(CARDS, hands=[["green"] * 3, ["red", "blue"], ["yellow"]]), "PP-1.1"),
        (changed(CARDS, points=[-1, 2, 0]), "PP-5.2"),
        (changed(CARDS, turn="P2"), "PP-4.3"),
        (changed(pp.view(CARDS, 0), hand_sizes=[2, 2, 30]), "PP-1.1"),
        (changed(pp.view(CARDS, 0), hand_sizes=[3, 2, 1]), "PP-2.2"),
        (changed(pp.view(CARDS, 0), turn="P9"), "PP-4.1"),
        (changed(pp.view(CARDS, 0), hand_sizes=[2, 10**9, -(10**9)]), "PP-1.1"),
        (SLOW_VIEW, "PP-5.1"),
        (changed(zj.view(ZOO, 0), last_round=True), "ZJ-7.3"),
        (changed(zj.view(ZOO, 0), truck_sizes=[3, 3, 3]), "ZJ-9.2"),
        (changed(ZOO, trucks=[[], [], []]), "ZJ-1.2"),
        (changed(ZOO, phase="over"), "ZJ-7.4"),
    ],
    ids=lambda value: value[:6],
)
def test_an_impossible_position_is_refused_by_clause(text, clause):
    assert failure(RuleError, from_json, text).startswith(clause)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed(CARDS, format=2), "this tablelaw reads format 1, not format 2"),
        (changed(CARDS, round="1"), "expected int, not '1'"),
        (changed(CARDS, aside="GG"), "expected list, not 'GG'"),
        (changed(CARDS, extra=1), "unknown key 'extra'"),
        (changed(CARDS, options={"refnud": "one-chip"}), "unknown option 'refnud'"),
        ('{"format": 1, "format": 1}', "the key 'format' is given twice"),
        ("[]", "expected a JSON object"),
        ("{", "this is not valid JSON"),
        ("[" * 100_000, "JSON"),
        (" " * 200_001, "larger than the limit of 200,000 bytes"),
    ],
    ids=lambda value: value[:12],
)
def test_other_faults_are_named(text, message):
    assert message in failure(NotationError, from_json, text)


@pytest.mark.parametrize("fields", [{"hands": "@"}, {"options": {"refund": "@"}}, {"game": "@"}])
def test_nesting_on_either_side_of_pythons_limit_is_a_notation_error(fields):
    for depth in range(sys.getrecursionlimit() - 150, sys.getrecursionlimit()):
        text = changed(CARDS, **fields).replace('"@"', "[" * depth + "]" * depth)
        assert failure(NotationError, from_json, text)


WORDS = st.sampled_from(["", "P1", "P7", "over", "chance", "bonus", "green", "wolf", "wolf-baby"])
VALUES = st.recursive(st.none() | st.integers(-2, 40) | WORDS, st.lists, max_leaves=6)


def damage(value, data):
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 5)):
        key = data.draw(st.sampled_from(list(value) if type(value) is dict else range(len(value))))
        value[key] = damage(value[key], data)
        return value
    return data.draw(VALUES)


@settings(max_examples=500)
@given(st.sampled_from(POSITIONS), st.data())
def test_a_damaged_document_is_refused_or_else_is_a_sound_position(position, data):
    try:
        loaded = from_json(json.dumps(damage(json.loads(to_json(position)), data)))
    except (NotationError, RuleError):
        return
    assert from_json(to_json(loaded)) == loaded
    assert str(loaded)


SCHEMA = jsonschema.Draft202012Validator(json.loads((SPEC / "json.schema.json").read_text()))


def test_everything_that_a_server_sends_fits_the_schema(game):
    values = {}
    for start in [
        game.new_game(n, game.Rules.from_options(o)) for n, o in [(2, {}), (5, VARIANTS[game.NAME])]
    ]:
        for actions in kit(game).trials.directed_games(start, Random(0), start.players == 2):
            state = start
            for action in actions:
                events, state = game.explain(state, action, 1), game.apply(state, action)
                values |= {(type(x), getattr(x, "clause", None)): x for x in (action, *events)}
    assert {kind for kind, _ in values} == {*get_args(game.Action), *get_args(game.events.AnyEvent)}
    with pytest.raises(RuleError) as refusal:
        game.apply(state, action)
    views = [game.view(state, seat) for seat in (0, tablelaw.SPECTATOR)]
    for value in (*values.values(), state, *views, game.score_sheet(state, 0), refusal.value):
        SCHEMA.validate(document := json.loads(to_json(value)))
        assert not SCHEMA.is_valid(document | {"extra": 1})
        if isinstance(value, game.Action | game.View):
            assert from_json(to_json(value)) == value


def test_seats_are_named_and_numbers_count_from_1():
    claim = json.loads(to_json(zj.Claim("wolf", 2, 0)))
    assert (claim["kind"], claim["opponent"], claim["enclosure"]) == ("claim", "P3", 1)
    took = json.loads(to_json(zj.explain(ZOO, zj.Take(0))[0]))
    assert (
        took.items()
        >= dict(kind="took", clause="ZJ-3.4", seat="P1", truck=1, tiles=["wolf"]).items()
    )
    assert "the text says" in failure(NotationError, from_json, changed(zj.Take(0), truck=2))
    assert "not this int" in failure(TypeError, to_json, 7)


@pytest.mark.parametrize(
    ("action", "changes", "is_valid"),
    [
        (zj.Take(0), dict(truck=1.0, format=1.0), True),
        (zj.Take(0), dict(at="0f"), True),
        (zj.Take(0), dict(truck=1.5), False),
        (zj.Take(0), dict(truck=True), False),
        (zj.Take(0), dict(text=None), False),
        (zj.Take(0), dict(game="Zooloretto Junior"), False),
        (zj.Claim("wolf", 0, 0), dict(opponent="p1"), False),
        (zj.Claim("wolf", 0, 0), dict(opponent="P01"), False),
        (pp.Play("red", "2.1"), dict(colour="R"), False),
        (pp.Play("red", "2.1"), dict(place="02.1"), False),
        (pp.Play("red", "2.1"), dict(place="9999999999.1"), False),
        (pp.Deal(["GB", "Y"]), dict(hands=["BG", "Y"]), True),
        (pp.Deal(["GB", "Y"]), dict(hands=["green blue", "Y"]), False),
    ],
    ids=str,
)
def test_the_schema_and_the_reader_agree(action, changes, is_valid):
    text = changed(action, **changes)
    assert SCHEMA.is_valid(json.loads(text)) == is_valid
    if is_valid:
        assert from_json(text) == action
    else:
        assert failure(NotationError, from_json, text)


def test_a_zoos_view_has_the_last_round_and_the_sizes_of_the_trucks():
    two, three = [json.loads(to_json(zj.view(state, 0))) for state in (ZOO, zj.new_game(3))]
    assert (two["truck_sizes"], three["truck_sizes"]) == ([1, 2, 3], [3, 3, 3])
    end = zj.position(zoos=[zj.Zoo()] * 2, phase="over", unseen="")
    assert (two["last_round"], json.loads(to_json(zj.view(end, 0)))["last_round"]) == (False, True)


def refused(state, action, *seat):
    try:
        (pp if isinstance(state, pp.State) else zj).apply(state, action, *seat)
    except RuleError as error:
        return json.loads(to_json(error))
    return None


def test_the_facts_of_a_refusal_and_a_score_item_name_seats_and_count_from_1():
    assert refused(ZOO, zj.Take(1)).items() >= dict(reason="truck-empty", truck=2).items()
    out_of_turn = dict(reason="out-of-turn", seat="P2", turn="P1")
    assert refused(ZOO, zj.Draw(), 1).items() >= out_of_turn.items()
    item = json.loads(to_json(zj.score_sheet(ZOO, 0)))["items"][0]
    assert item.items() >= dict(reason="animals", enclosure=1, species="wolf", count=1).items()


def test_the_refusals_of_moves_fit_the_schema_and_each_has_a_reason_of_its_own(game):
    rng, found, trials = Random(0), {}, kit(game).trials
    state = game.new_game(3)
    for action in trials.steered_game(state, rng):
        for wrong in [*trials.near_misses(state, rng), *rng.sample(game.all_actions(3), 3)]:
            if refusal := refused(state, wrong, *rng.choice([[], [], [0], [tablelaw.CHANCE]])):
                found[refusal["reason"]] = refusal
        state = game.apply(state, action)
    assert (len(found) >= 10, "impossible" in found) == (True, False)
    for refusal in found.values():
        SCHEMA.validate(refusal)
        assert not SCHEMA.is_valid(refusal | {"reason": "unheard-of"})


def test_the_manual_lists_the_schemas_reasons_with_their_facts():
    page = (ROOT / "docs" / "servers.md").read_text(encoding="utf-8").partition("## Reasons")[2]
    rows = re.findall(r"^\| (`[a-z`, -]+`) \|(.*?)\|", page, re.MULTILINE)
    listed = [(reason, facts) for some, facts in rows for reason in re.findall("[a-z-]+", some)]
    assert {reason: re.findall(r"\w+", facts) for reason, facts in listed} == {
        reason: case.get("required", [])
        for kind in ("refusal", "score-item")
        for case in SCHEMA.schema["$defs"][kind]["anyOf"]
        for reason in case["properties"]["reason"]["enum"]
    }

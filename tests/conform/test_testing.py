"""`tablelaw.testing`, and what the games of `conform` cover."""

import json
from collections import Counter
from functools import partial
from random import Random

import pytest
from hypothesis import Phase, find, given, settings

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import testing
from tablelaw import zooloretto_junior as zj
from tablelaw._conform.scripts import own_scripts
from tablelaw._registry import kit
from tests.conform.faults import FAULTS
from tests.conform.ports import port
from tests.playing import ROOT, SET_UPS, failure

pytestmark = pytest.mark.slow


def test_a_failure_has_the_clause_its_text_a_short_record_and_the_board():
    wrong = port("penguin-party", FAULTS["matches-left"])
    said = failure(AssertionError, testing.assert_conforms, pp, wrong, players=3)
    assert said.startswith("FAILED: 1 fault, against PP-3.5")
    parts = ("must have the colour of", "    deal ", "Penguin Party: round 1", "Expected:", "Came:")
    assert (all(part in said for part in parts), said.count("\n    P") <= 3) == (True, True)


def test_an_exception_in_the_port_keeps_its_traceback_and_gains_the_game():
    class Crashing(port("zooloretto-junior")):
        def winners(self):
            return [1 // 0]

    with pytest.raises(ZeroDivisionError) as caught:
        testing.assert_conforms("zooloretto-junior", Crashing, players=2)
    assert caught.traceback[-1].name == "winners"
    assert "players: 2\n    draw\n" in caught.value.__notes__[0]


def test_options_reach_the_port():
    options = {"refund": "one-chip"}
    testing.assert_conforms(pp, port(pp.NAME), players=2, options=options, seed=1)

    def deaf(players, _options):
        return port(pp.NAME)(players, {})

    said = failure(AssertionError, testing.assert_conforms, pp, deaf, players=2, options=options)
    assert "against PP-7.3" in said


def played(name, players, seed):
    """Each state of the games of `conform`, with the action played there."""
    game = tablelaw.game(name)
    for script in own_scripts(kit(game), [game.new_game(players)], Random(seed)):
        state = game.new_game(players)
        for action in script.actions:
            yield state, action
            state = game.apply(state, action)
        yield state, None


def missing_in_cards(steps, players):
    seen, width, ends = set(), 7 if players == 2 else 8, ""
    for state, action in steps:
        if isinstance(action, pp.Play):
            ends = (ends if len(state.rows) > 1 else "") + action.place[0] * (
                "." not in action.place
            )
            seen |= {action.place, pp.to_move(state), ends.lstrip("s")}
            if state.hand_sizes[seat := pp.to_move(state)] == 1:
                seen.add(("refund", pp.scores(state)[seat]))
    places = {f"{row}.{n}" for row in range(2, width + 1) for n in range(1, width - row + 2)}
    sides = {"l" * (width - 1), "r" * (width - 1)}
    return {*places, *range(players), *sides, *[("refund", n) for n in range(4)]} - seen


def missing_in_tiles(steps, players):
    seen, trucks = set(), range(max(players, 3))
    for state, action in steps:
        seat, kind = state.active_seat, type(action)
        seen |= {(kind, seat), (kind, "at", getattr(action, "truck", None))}
        if kind is zj.Place and action.enclosure is not None:
            size = len(state.enclosures[seat][action.enclosure])
            seen |= {("into", seat, action.enclosure), ("size", size)}
        if state.phase in ("choose", "over") and state.trucks == ((),) * len(trucks):
            seen.add(("left", len(state.unseen)))
    wanted = {(kind, "at", truck) for kind in (zj.Load, zj.Take) for truck in trucks}
    wanted |= {(kind, s) for kind in (zj.Draw, zj.Load, zj.Take, zj.Place) for s in range(players)}
    wanted |= {("into", seat, n) for seat in range(players) for n in range(3)}
    return {*wanted, *[("size", n) for n in range(6)], ("left", 15), ("left", 14)} - seen


@pytest.mark.parametrize(
    "seed", [0, *[pytest.param(seed, marks=pytest.mark.thorough) for seed in range(1, 20)]]
)
@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_every_place_seat_and_boundary_is_played_at_any_seed(name, players, seed):
    missing = missing_in_cards if name == pp.NAME else missing_in_tiles
    assert missing(played(name, players, seed), players) == set()


def test_the_strategies_reach_what_is_rare_and_shrink_to_what_is_short(game):
    seen = Counter()

    @settings(max_examples=60)
    @given(testing.records(game))
    def look(record):
        steps = tablelaw.Table.resume(record, seed=0).steps
        seen.update({type(event).__name__ for step in steps for event in step.events()})

    look()
    rare = ["Refunded", "DroppedOut"] if game is pp else ["Born", "BonusEarned", "Claimed"]
    assert [name for name in (*rare, "GameEnded") if seen[name] < 3] == []
    least = partial(find, settings=settings(phases=[Phase.generate, Phase.shrink]))
    assert len(least(testing.records(game), lambda record: len(record.actions) > 4).actions) == 5
    assert least(testing.states(game, players=3), lambda _: True) == game.new_game(3)


def test_the_vectors_are_those_of_the_files(game):
    document = json.loads((ROOT / "spec" / "vectors" / f"{game.NAME}.json").read_bytes())
    assert testing.vectors(game.NAME) == document["vectors"]

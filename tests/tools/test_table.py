"""The table: its luck, its secrets, its copies and its saved form."""

import copy
import json
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest

import tablelaw
from tablelaw import Table
from tests.playing import failure


def play_on(table, moves):
    for _ in range(moves):
        if table.turn is not None:
            table.play(table.legal_actions()[-1])
    return table


def test_a_table_rolls_chance_and_keeps_the_record(game):
    table = play_on(Table(game, np.int64(3), seed=np.int64(7), names=["A", "B", "C"]), 999)
    assert (table.turn, str(table)) == (None, str(table.view(tablelaw.SPECTATOR)))
    assert tablelaw.parse_record(str(table.record)).replay() == table.state
    assert table.state == play_on(Table(game.NAME, 3, seed=7), 999).state
    assert table.state != play_on(Table(game.NAME, 3, seed=8), 999).state


def test_a_move_may_be_text_and_gives_the_events_of_chance_too():
    events = Table("zooloretto-junior", 2, seed=1).play("draw")
    assert [type(event).__name__ for event in events] == ["Drew", "Revealed"]


def test_a_refused_move_changes_nothing(game):
    table = Table(game, 2, seed=1)
    before = table.record
    failure(tablelaw.IllegalAction, table.play, game.all_actions(2)[-1])
    failure(ValueError, table.play, table.legal_actions()[0], viewer=2)
    assert table.record == before


def test_undoing_resuming_and_pickling_change_no_luck(game):
    whole, table = play_on(Table(game, 2, seed=3), 999), play_on(Table(game, 2, seed=3), 30)
    assert play_on(Table.resume(table.record, seed=3), 999).record == whole.record
    assert play_on(pickle.loads(pickle.dumps(table)), 999).record == whole.record
    for _ in range(30):
        table.undo()
    assert failure(ValueError, table.undo) == "there is no move to take back"
    assert play_on(table, 999).record == whole.record


def test_a_move_out_of_turn_is_refused(game):
    table = Table(game, 3, seed=1)
    move = table.legal_actions()[0]
    assert "P1's turn" in failure(tablelaw.IllegalAction, table.play, move, seat=1)
    assert table.play(move, seat=0)


def test_the_end_of_a_round_can_be_shown_before_the_next_deal():
    table = Table("penguin-party", 3, seed=1)
    while len(steps := table.advance(table.legal_actions()[0])) == 1:
        pass
    last, deal = steps
    assert (len(last.view(0).rows), deal.view(0).rows) == (8, ())
    seen = [[e.cards is not None for e in deal.events(v)[:3]] for v in (1, tablelaw.SPECTATOR)]
    assert seen == [[False, True, False], [False] * 3]
    assert deal.view(tablelaw.SPECTATOR).hand() == ()


def test_only_a_record_can_be_resumed():
    assert "needs a Record, not this str" in failure(TypeError, Table.resume, "game.txt")


def test_a_table_may_begin_from_a_state_and_then_has_no_record(game):
    state = play_on(Table(game, 2, seed=1), 5).state
    table = Table.from_state(state, seed=2)
    assert (table.state, play_on(table, 999).turn) == (state, None)
    assert "no record" in failure(ValueError, lambda: table.record)


def test_a_table_opened_from_each_state_plays_the_unbroken_game(game):
    whole = Table(game, 3, seed=5)
    state = Table.from_state(game.new_game(3), seed=5).state
    while whole.turn is not None:
        state = play_on(Table.from_state(state, seed=5), 1).state
        assert state == play_on(whole, 1).state


def test_a_seed_that_nobody_gave_has_63_bits():
    assert max(Table("zooloretto-junior", 2).seed for _ in range(64)).bit_length() == 63


def test_a_seed_that_cannot_work_is_refused_at_once():
    assert "digits" in failure(ValueError, Table, "zooloretto-junior", 2, seed=10**5000)
    assert "not True" in failure(TypeError, Table, "zooloretto-junior", 2, seed=True)


@pytest.mark.parametrize(("seed", "varies"), [(None, True), (7, False)])
def test_undo_shuffles_back_what_chance_showed_unless_a_seed_was_given(seed, varies):
    table, drawn = Table.load(Table("zooloretto-junior", 5, seed=seed).save()), set()
    for _ in range(30):
        drawn.add(table.play("draw")[1].tile)
        table.undo()
    assert (len(drawn) > 1) == varies


def test_a_table_shows_no_hand_unless_a_viewer_is_named():
    table = Table("penguin-party", 2, seed=1)
    hands = table.steps[0].action.hands
    assert [hand in str(table.view(tablelaw.REFEREE)) for hand in hands] == [True, True]
    assert [hand in str(table) for hand in hands] == [False, False]
    while len(events := table.play(table.legal_actions()[0])) < 3 or table.state.round == 1:
        pass
    for told in (events, table.steps[-1].events(), table.steps[-1].events(None)):
        assert [event.cards for event in told if hasattr(event, "cards")] == [None, None]


def test_a_failed_lookup_of_a_seat_plays_and_shows_nothing(game):
    table = Table(game, 2, seed=1)
    before, move = table.save(), table.legal_actions()[0]
    for seat in (None, False):
        for method in (table.play, table.advance):
            assert "a seat must be an integer" in failure(TypeError, method, move, seat=seat)
        assert "a seat must be an integer" in failure(TypeError, table.view, seat)
    assert table.save() == before


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_is_independent(game, copied):
    table = play_on(Table(game, 2), 3)
    before, twin = table.save(), play_on(copied(table), 999)
    assert table.save() == before
    assert play_on(table, 999).record == twin.record


def test_threads_cannot_tear_a_move(game):
    def hammer(table):
        played = 0
        while legal := table.legal_actions():
            with suppress(tablelaw.IllegalAction):
                played += bool(table.advance(legal[0]))
        return played

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        for seed in range(5):
            table = Table(game, 4, seed=seed)
            with ThreadPoolExecutor(4) as pool:
                played = sum(pool.map(hammer, [table] * 4))
            assert table.record.replay() == table.state
            assert played == sum(step.seat is not tablelaw.CHANCE for step in table.steps)
    finally:
        sys.setswitchinterval(interval)


def test_a_saved_table_goes_on_with_its_names_comments_and_luck(game):
    names = ["Aiko", 'Chloé "C", #2']
    record = tablelaw.Record(game, 2, names=names, notes=["The final"])
    table = play_on(Table.resume(record), 9)
    twin = Table.load(table.save().encode())
    assert (twin.names, twin.record.notes) == (tuple(names), ("The final",))
    assert play_on(twin, 999).record == play_on(table, 999).record


def test_a_table_that_began_from_a_state_is_saved_too(game):
    table = play_on(Table.from_state(play_on(Table(game, 2), 5).state), 30)
    twin = Table.load(table.save())
    assert twin.steps == table.steps
    assert play_on(twin, 999).state == play_on(table, 999).state


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (dict(format=2), "reads tables of format 1, not 2"),
        (dict(kind="state"), "not a saved table"),
        (dict(seed=7), "expected str, not 7"),
        (dict(seed="seven"), "the seed must be a whole number"),
        (dict(extra=1), "unknown key 'extra'"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(changes, words):
    text = json.dumps(json.loads(Table("penguin-party", 2).save()) | changes)
    assert words in failure(tablelaw.NotationError, Table.load, text)

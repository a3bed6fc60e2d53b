"""The seeded table."""

import pickle

import numpy as np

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
    assert (table.turn, str(table)) == (None, str(table.state))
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

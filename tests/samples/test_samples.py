"""What a release has written, every later release reads. The samples never change."""

from pathlib import Path

import pytest

import tablelaw

FORMAT_1 = Path(__file__).parent / "format-1"
# Generated: how the saved games ended for the first release, when it took each first legal move.
FINAL_SCORES = {"penguin-party": (26, 24, 23), "zooloretto-junior": (17, 22, 8)}


def test_the_record_the_state_and_the_view_of_format_1_are_one_position(game):
    record = tablelaw.read_record(FORMAT_1 / f"{game.NAME}.txt")
    state, view = [
        tablelaw.from_json((FORMAT_1 / f"{game.NAME}.{kind}.json").read_bytes())
        for kind in ("state", "view")
    ]
    assert record.names[:2] == ("Aiko", 'Chloé "C", #2')
    assert record.replay() == state
    assert game.view(state, 1) == view


@pytest.mark.parametrize("kind", ["table", "table-from-state"])
def test_a_saved_table_of_format_1_goes_on_with_the_same_luck(game, kind):
    table = tablelaw.Table.load((FORMAT_1 / f"{game.NAME}.{kind}.json").read_bytes())
    while table.turn is not None:
        table.play(table.legal_actions()[0])
    assert game.scores(table.state) == FINAL_SCORES[game.NAME]
    assert table.names == (("Aiko", "Chloé", "Bo") if kind == "table" else ())

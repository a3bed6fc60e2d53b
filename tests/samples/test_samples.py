"""What a release has written, every later release reads. The samples never change."""

from pathlib import Path

import tablelaw

FORMAT_1 = Path(__file__).parent / "format-1"


def test_the_record_the_state_and_the_view_of_format_1_are_one_position(game):
    record = tablelaw.read_record(FORMAT_1 / f"{game.NAME}.txt")
    state, view = [
        tablelaw.from_json((FORMAT_1 / f"{game.NAME}.{kind}.json").read_bytes())
        for kind in ("state", "view")
    ]
    assert record.names[:2] == ("Aiko", 'Chloé "C", #2')
    assert record.replay() == state
    assert game.view(state, 1) == view

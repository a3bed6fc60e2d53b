"""What a release has written, every later release reads. The samples never change."""

import hashlib
import json
from pathlib import Path

import pytest

import tablelaw
from tests.playing import ROOT

FORMAT_1 = Path(__file__).parent / "format-1"
# Generated: how the saved games ended for the first release, when it took each first legal move.
FINAL_SCORES = {"penguin-party": (26, 24, 23), "zooloretto-junior": (17, 22, 8)}
# Generated: the number of entries in the released files of vectors, and their digest.
VECTORS = {
    "penguin-party": {"vectors": (86, "ee06aee7c3606a2c"), "perft": (10, "2a1a0d1b7edad6db")},
    "zooloretto-junior": {"vectors": (154, "94a15b59ef53d1e5"), "perft": (8, "d0fe58c06034a84d")},
}


def test_the_record_the_state_and_the_view_of_format_1_are_one_position(game):
    record = tablelaw.read_record(FORMAT_1 / f"{game.NAME}.txt")
    state, view = [
        tablelaw.from_json((FORMAT_1 / f"{game.NAME}.{kind}.json").read_bytes())
        for kind in ("state", "view")
    ]
    assert record.names[:2] == ("Aiko", 'Chloé "C", #2')
    assert record.replay() == state
    assert game.view(state, 1) == view


@pytest.mark.parametrize("kind", ["state", "view"])
def test_a_position_of_format_1_is_written_with_every_key_and_value_that_it_had(game, kind):
    text = (FORMAT_1 / f"{game.NAME}.{kind}.json").read_bytes()
    written = json.loads(tablelaw.to_json(tablelaw.from_json(text)))
    assert written.items() >= json.loads(text).items()


@pytest.mark.parametrize("part", ["vectors", "perft"])
def test_the_released_vectors_are_unchanged_though_more_may_follow(game, part):
    count, digest = VECTORS[game.NAME][part]
    entries = json.loads((ROOT / "spec" / "vectors" / f"{game.NAME}.json").read_bytes())[part]
    text = json.dumps(entries[:count], sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("kind", ["table", "table-from-state"])
def test_a_saved_table_of_format_1_goes_on_with_the_same_luck(game, kind):
    table = tablelaw.Table.load((FORMAT_1 / f"{game.NAME}.{kind}.json").read_bytes())
    while table.turn is not None:
        table.play(table.legal_actions()[0])
    assert game.scores(table.state) == FINAL_SCORES[game.NAME]
    assert table.names == (("Aiko", "Chloé", "Bo") if kind == "table" else ())

"""Each option's record, under its own reading and under the default."""

import attrs
import pytest

import tablelaw
from tests.playing import ROOT

RULINGS = ROOT / "spec" / "rulings"
# The option's clause; then the scores, or the clause broken, under each reading.
OUTCOMES = {
    "leftover": ("PP-2.3", (0, 0, 0, 0, 0), "PP-3.3"),
    "refund": ("PP-7.3", (2, 11), (5, 11)),
    "species": ("ZJ-2.1", (0, 0, 0), "ZJ-2.1"),
    "enclosure-points": ("ZJ-8.1", (0, 0), (0, 1)),
    "claim": ("ZJ-6.2", (12 + 2, -2), "ZJ-3.1"),
    "homeless-baby": ("ZJ-5.3", (12 + 1, -2), "ZJ-6.1"),
}


def outcome(record, rules):
    try:
        state = tablelaw.Record(record.game, record.players, record.actions, rules=rules).replay()
    except tablelaw.IllegalAction as error:
        return error.clause.id
    return tablelaw.game(record.game).scores(state)


def test_every_option_has_a_record():
    options = [o for name in tablelaw.GAMES for o in tablelaw.game(name).Rules.option_names()]
    assert sorted(options) == sorted(OUTCOMES) == sorted(f.stem for f in RULINGS.iterdir())


@pytest.mark.parametrize("option", OUTCOMES)
def test_the_readings_part_ways(option):
    clause, own, usual = OUTCOMES[option]
    record = tablelaw.read_record(RULINGS / f"{option}.txt")
    rulebook = (ROOT / "spec" / "rulebooks" / f"{record.game}.md").read_text(encoding="utf-8")
    [row] = [line for line in rulebook.splitlines() if f"(../rulings/{option}.txt)" in line]
    assert clause in row
    record.replay()
    assert outcome(record, record.rules) == own
    field = option.replace("-", "_")
    default = getattr(type(record.rules)(), field)
    assert outcome(record, attrs.evolve(record.rules, **{field: default})) == usual

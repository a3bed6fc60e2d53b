"""SVG, and the board in a terminal."""

import re
from xml.etree import ElementTree

import pytest

import tablelaw
from docs.diagrams import DIAGRAMS, pictures
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Mark
from tablelaw._core.positions import kit_of
from tests.playing import EXAMPLES, ROOT, SET_UPS, VARIANTS, random_game

NAMES = ["<script>&\"'", "企鵝 مرحبا", "\x00\x1b", "x" * 500, "", "Chloé"]


def words_in(picture):
    return list(ElementTree.fromstring(picture).itertext())


@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_every_position_is_well_formed_svg_and_fits_80_columns(name, players):
    game = tablelaw.game(name)
    steps = list(random_game(game, players, 1, VARIANTS[name]))
    for state, _ in [*steps[::7], steps[-1]]:
        for position in (state, game.view(state, 0)):
            assert set(NAMES[:2]) <= set(words_in(tablelaw.svg(position, NAMES[:players])))
            assert max(map(len, str(position).split("\n"))) <= 80
    assert state._repr_svg_() == tablelaw.svg(state)


def test_a_card_shows_a_letter_and_a_view_shows_no_other_hand():
    state = pp.position(hands=["G", "PB"], rows=["R"])
    assert {"G", "P", "B", "R"} <= set(words_in(tablelaw.svg(state)))
    picture = tablelaw.svg(pp.view(state, 0))
    assert ("green" in picture, "purple" in picture, "blue" in picture) == (True, False, False)


@pytest.mark.parametrize(
    ("place", "crosses"),
    [("1.1", 1), ("4.1", 1), ("right", 1), ("2.9", 0), ("0.1", 0), ("99.1", 0)],
)
def test_a_refused_card_is_crossed_at_its_own_place_or_not_at_all(place, crosses):
    state = pp.position(hands=["GR", "P", "B"], rows=["RRRRYYYY"])
    mark = Mark(state, pp.Play("green", place), 0, refused=True)
    assert kit_of(state).text.picture(state, [""] * 3, mark).svg().count("cross") == crosses


def test_show_draws_the_position_that_is_asked_for(command, tmp_path):
    file = EXAMPLES / "penguin-party.txt"
    record = tablelaw.read_record(file)
    state = tablelaw.Record(record.game, 3, record.actions[:5]).replay()
    assert command("show", file, "--at=5").out.startswith(str(state))
    assert command("show", file, "--at=5", "--seat=p2", "-o", "out.svg").status == 0
    assert (tmp_path / "out.svg").read_text() == tablelaw.svg(pp.view(state, 1), record.names)
    assert "the game is over" in command("show", file).out
    for wrong in ("--at=999", "--seat=P4", "-oout.png", "-omissing/out.svg"):
        assert command("show", file, wrong).status == 2


def test_show_draws_a_position_saved_as_json(command, game):
    state = tablelaw.Table(game, 3, seed=1).state
    text, view = tablelaw.to_json(state), game.view(state, 1)
    assert command("show", "-", stdin=text.encode("utf-16")).out == f"{state}\n"
    assert command("show", "-", "--seat=P2", stdin=text).out == f"{view}\n"
    assert command("show", "-", "--seat=P1", stdin=tablelaw.to_json(view)).status == 2


def test_zoos_that_differ_only_in_the_tiles_removed_read_differently():
    one, other = [zj.position(zoos=[zj.Zoo()] * 2, removed=tile) for tile in ("wolf", "pond")]
    assert str(one) != str(other)


@pytest.mark.parametrize("clause", DIAGRAMS)
def test_a_diagram_is_of_the_usual_game_and_is_labelled_legibly(clause):
    for diagram in DIAGRAMS[clause]:
        assert diagram.position.players == (2 if clause == "ZJ-9.2" else 3)
        drawn = pictures(diagram)
        assert list(drawn) in (
            ["Before", f"After: {diagram.move}"],
            [f"Refused: {diagram.move}"],
            ["The two-player variant" if clause == "ZJ-9.2" else "An example"],
        )
        assert ("refused" in diagram.caption) == (f"Refused: {diagram.move}" in drawn)
        for heading, picture in drawn.items():
            assert f">{heading}</text>" in picture
            assert "<use " in picture
            assert min(map(int, re.findall(r'font-size="(\d+)"', picture))) >= 11


def test_the_table_of_points_agrees_with_its_clause():
    rulebook = (ROOT / "spec/rulebooks/zooloretto-junior.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d) \| (\d+)( \(assumed\))? \|$", rulebook, re.MULTILINE)
    animals, points, _ = zip(*rows, strict=True)
    assumed = [count for count, _, note in rows if note]
    numbers = re.findall(r"\d+", tablelaw.clause("ZJ-8.1").text)
    assert numbers == [*animals, *points, *assumed]

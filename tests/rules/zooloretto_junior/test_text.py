"""The notation, and positions as text."""

import pytest

from tablelaw import NotationError
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior import Zoo
from tests.playing import after, failure


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("draw", zj.Draw()),
        ("reveal wolf-male", zj.Reveal("wolf-male")),
        ("load 2", zj.Load(1)),
        ("take 1", zj.Take(0)),
        ("place wolf-male 3", zj.Place("wolf-male", 2)),
        ("place pond barn", zj.Place("pond", None)),
        ("claim P3 wolf-baby 2", zj.Claim("wolf-baby", 2, 1)),
        ("discard rhino-female", zj.Discard("rhino-female")),
        ("decline", zj.Decline()),
    ],
)
def test_actions_are_written_in_one_way_and_read_as_people_type_them(text, action):
    assert str(action) == text
    assert zj.parse_action(text) == zj.parse_action(text.upper().replace("-", "\t")) == action


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("drw", "unknown action 'drw'; did you mean 'draw'?"),
        (
            "",
            "unknown action ''; "
            "expected draw, reveal, load, take, place, claim, discard or decline",
        ),
        (
            "draw 2",
            "cannot read 'draw 2'; write it like 'draw', and then a line like 'reveal wolf'",
        ),
        ("reveal", "cannot read 'reveal'; write it like 'reveal wolf-male'"),
        ("place 1", "cannot read 'place 1'; write it like 'place wolf 1'"),
        ("claim P2 1", "cannot read 'claim P2 1'; write it like 'claim P3 wolf 2'"),
        ("claim 2 wolf 1", "a seat is written P1, P2 and so on, not '2'"),
        ("take two", "a truck must be a whole number of up to 9 digits, not 'two'"),
        ("place wolf bran", "unknown place 'bran'; did you mean 'barn'?"),
        ("place wolf x", "unknown place 'x'; expected 1, 2, 3 or barn"),
        ("place wolf 1.5", "an enclosure must be a whole number of up to 9 digits, not '1.5'"),
        ("reveal male wolf", "unknown tile 'male-wolf'; did you mean 'wolf-male'?"),
        ("reveal wolf-mael", "unknown tile 'wolf-mael'; did you mean 'wolf-male'?"),
    ],
)
def test_unreadable_text_says_why(text, message):
    assert failure(NotationError, zj.parse_action, text) == message


def test_a_number_in_an_action_is_an_integer():
    assert failure(TypeError, zj.Take, 1.0) == (
        "a seat, truck or enclosure must be an integer, not 1.0"
    )


def test_a_state_prints_its_zoos_with_the_legal_places():
    barn = "alpaca alpaca-male alpaca-female meerkat meerkat-female ostrich-male rock"
    state = zj.position(
        zoos=[Zoo(["", "alpaca"], barn), Zoo(["wolf wolf pond", "ostrich"])],
        trucks=["bush", None, ""],
        took_truck=[1],
        turn=1,
        phase="place",
        waiting="wolf",
    )
    assert str(state) == (
        """\
Zooloretto Junior: P2 to place
39 tiles face down

    truck 1      1/1  bush
    truck 2           taken
    truck 3      0/3
    waiting           wolf

  P1  -7 points
    enclosure 2  1/6  alpaca
    barn              alpaca, alpaca-male, alpaca-female, meerkat,
                      meerkat-female, ostrich-male, rock
> P2  5 points, has taken a truck
   (enclosure 1) 3/6  wolf*2, pond
    enclosure 2  1/6  ostrich
   (enclosure 3) 0/6
   (barn)"""
    )


def test_the_heading_says_what_is_due():
    state = zj.position(zoos=[Zoo([["wolf"] * 5], "rock"), Zoo()], trucks=["wolf", "", ""])
    assert "   (truck 1)     1/1  wolf\n    truck 2      0/2\n" in str(state)
    moments = [[], ["draw"], ["draw", "reveal pond"], ["take 1", "place wolf 1"]]
    assert [str(after(state, *moves)).split("\n")[0] for moves in moments] == [
        "Zooloretto Junior: P1 to draw or take",
        "Zooloretto Junior: P1 has drawn a tile",
        "Zooloretto Junior: P1 to load",
        "Zooloretto Junior: P1 has a bonus",
    ]


def test_the_last_round_and_the_end_print_as_such():
    late = dict(zoos=[Zoo()] * 2, unseen=["alpaca"] * 7 + ["wolf"] * 7)
    assert "14 tiles face down, last round\n" in str(zj.position(**late, trucks=["pond", "", ""]))
    lines = str(zj.position(**late, phase="over")).split("\n")
    assert lines[:2] == ["Zooloretto Junior: the game is over", "14 tiles face down"]
    assert lines[-2:] == ["  P1  0 points", "  P2  0 points"]

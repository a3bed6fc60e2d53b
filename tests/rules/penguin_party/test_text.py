"""The notation, and positions as text."""

import pytest

from tablelaw import CHANCE, NotationError
from tablelaw import penguin_party as pp
from tests.playing import after, failure


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("green start", pp.Play("green", "start")),
        ("  RED\tLeft", pp.Play("red", "left")),
        ("b 03.2", pp.Play("blue", "3.2")),
        ("ｐ　２．１", pp.Play("purple", "2.1")),
        ("deal bgg, yr", pp.Deal(["GGB", "YR"])),
        ("deal G Y", pp.Deal("G Y")),
    ],
)
def test_actions_are_read_as_people_type_them(text, action):
    assert pp.parse_action(text) == action


def test_actions_are_written_in_one_way():
    assert str(pp.Play("B", "03.2")) == "blue 3.2"
    assert str(pp.Deal([["blue", "green"], "RY"])) == str(pp.Deal("BG RY")) == "deal GB YR"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gren left", "unknown colour or action 'gren'; did you mean 'green'?"),
        ("dael GG", "unknown colour or action 'dael'; did you mean 'deal'?"),
        ("", "unknown colour or action ''; expected green, yellow, red, purple, blue or deal"),
        ("red rihgt", "unknown place 'rihgt'; did you mean 'right'?"),
        (
            "red 21",
            "unknown place '21'; expected start, left, right or a row and place such as 2.1",
        ),
        ("red", "a card is a colour and a place, as in 'red 2.1', not 'red'"),
        ("red 2,1", "a card is a colour and a place, as in 'red 2.1', not 'red 2,1'"),
        ("red 1234567890.1", "a row must be a whole number of up to 9 digits, not '1234567890'"),
        ("red 2.٣", "a place must be a whole number of up to 9 digits, not '٣'"),
        ("deal", "a deal needs a word of letters for each hand"),
        ("deal GG green", "the hands of a deal are written with the letters GYRPB"),
        (7, "expected text, not int"),
    ],
)
def test_unreadable_text_says_why(text, message):
    assert failure(NotationError, pp.parse_action, text) == message


@pytest.mark.parametrize("place", ["2.", ".1", "x.1", "2.x", "-2.1", "2.1.1"])
def test_half_a_place_is_no_place(place):
    assert failure(NotationError, pp.Play, "red", place).startswith(f"unknown place '{place}'")


def test_a_state_prints_its_pyramid_with_the_legal_places():
    state = pp.position(
        hands=["RB", "GGP", ""], rows=["GRB", "G."], turn=1, lacks={0: "GY"}, round=2
    )
    assert str(state) == (
        """\
Penguin Party: round 2 of 3, P2 to play

            [green ]
 (left) [green ][ red  ][ blue ](right)

  P1   2 points  RB  dropped out: no green or yellow
> P2   0 points  GGP
  P3   0 points  0 cards"""
    )


def test_a_view_prints_one_hand():
    state = pp.position(hands=["R", "GB"], rows=["GRGRGRG", "GRG"], points=[1, 12])
    assert str(pp.view(state, 0)) == (
        """\
Penguin Party: round 2 of 2, P1 to play

                 (3.1)   (3.2)
            [green ][ red  ][green ] (2.4)   (2.5)   (2.6)
        [green ][ red  ][green ][ red  ][green ][ red  ][green ]

> P1    1 point  R
  P2  12 points  2 cards"""
    )


def test_an_empty_table_prints_what_is_due():
    start = pp.new_game(5, pp.Rules(leftover="set-aside"))
    assert str(start).split("\n")[:3] == [
        "Penguin Party: round 1 of 5 is to be dealt",
        "",
        "        no cards on the table",
    ]
    lines = str(after(start, "deal GGGGGGG GYYYYYY YRRRRRR RPPPPPP PBBBBBB")).split("\n")
    assert (lines[2], lines[-1]) == ("        (start)", "Set aside, face up: blue")


def test_the_end_of_a_round_and_of_the_game_print_as_such():
    ended = [pp.position(hands=["", ""], turn=t, round=r) for t, r in ((CHANCE, 1), (None, 2))]
    assert [str(state).split("\n")[0] for state in ended] == [
        "Penguin Party: round 2 of 2 is to be dealt",
        "Penguin Party: the game is over",
    ]

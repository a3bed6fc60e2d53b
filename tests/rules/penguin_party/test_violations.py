"""A bad state for each check in `violations`, with the clause that it must name."""

import attrs
import pytest

from tablelaw import CHANCE, RuleError
from tablelaw import penguin_party as pp
from tests.playing import failure

HAND_SIZES = {2: 14, 3: 12, 4: 9, 5: 7, 6: 6}
COMPLETE = ["GGYYRRP", "GGYYRP", "GYYRP", "GYRP", "GRP", "GP", "P"]


def impossible(players):
    """Descriptions of the first two seats, and what is wrong. Any other seat has gone out."""
    size, deal = HAND_SIZES[players], "PP-7.1" if players == 2 else "PP-2.1"
    too_many = "RRRRRRRPPPPPPPB"[: size + 1]
    closed = "GYGYGYG" if players == 2 else "GYGYGYGY"
    not_stuck = "PP-4.3: P2 has dropped out with a hand that was not stuck"
    too_early = "PP-2.1: play has begun before the first deal"
    wrong_end = f"PP-6.1: the game ends after round {players}, no sooner and no later"
    too_high = "PP-5.1: P2 has more points than can be taken by round"
    return [
        (dict(hands=["RRRR", "RRR"], rows=["RR"]), "PP-1.1: there are 9 red cards, not 7"),
        (dict(aside="GG"), "PP-1.1: there are 3 green cards, not 8"),
        (dict(hands=["GGGG", "GGGGG"]), "PP-1.1: there are 9 green cards, not 8"),
        (dict(hands=["G", too_many]), f"{deal}: P2 holds more than {size} cards"),
        (dict(rows=["G.Y"]), "PP-3.3: the bottom row has a gap"),
        (dict(rows=["GYG", ".G", "G"]), "PP-3.4: the card at 3.1 lacks a card beneath it"),
        (dict(rows=["GYG", "G.", "G"]), "PP-3.4: the card at 3.1 lacks a card beneath it"),
        (dict(rows=["GYGB", "..Y"]), "PP-3.5: the yellow card at 2.3 matches neither beneath it"),
        (dict(rows=["GYB", "B"]), "PP-3.5: the blue card at 2.1 matches neither beneath it"),
        (dict(points=[0, -1]), "PP-5.2: P2 has fewer than 0 points"),
        (dict(lacks={1: "R"}), not_stuck),
        (dict(hands=["G", ""], lacks={1: "R"}), not_stuck),
        (dict(round=-1), f"PP-6.1: a game of {players} players has no round -1"),
        (
            dict(round=players + 1),
            f"PP-6.1: a game of {players} players has no round {players + 1}",
        ),
        (dict(round=0, turn=CHANCE), too_early),
        (dict(hands=["", ""], round=0), too_early),
        (dict(hands=["", ""], rows=["G"], round=0, turn=CHANCE), too_early),
        (dict(turn=CHANCE), "PP-5.3: the round has ended while P1 is still in it"),
        (
            dict(hands=["", "R"], round=players, turn=None),
            "PP-5.3: the round has ended while P2 is still in it",
        ),
        (dict(hands=["", ""], round=players - 1, turn=None), wrong_end),
        (dict(hands=["", ""], round=players, turn=CHANCE), wrong_end),
        (dict(turn=players), f"PP-4.1: there is no seat P{players + 1} to move"),
        (dict(turn=-1), "PP-4.1: there is no seat P0 to move"),
        (dict(lacks={0: "B"}), "PP-4.3: P1 is to move but is out of the round"),
        (dict(hands=["", "R"]), "PP-4.3: P1 is to move but is out of the round"),
        (dict(rows=[closed], turn=1), "PP-4.3: P2 is to move but cannot play, and so drops out"),
        (dict(points=[0, 1], round=1), f"{too_high} 1"),
        (dict(points=[0, size + 1], round=2), f"{too_high} 2"),
        (dict(points=[0, size + 2], round=2, lacks={1: "G"}), f"{too_high} 2"),
        (
            dict(points=[0, 0], lacks={1: "G"}),
            "PP-5.1: P2 has dropped out without taking the penalty",
        ),
    ]


@pytest.mark.parametrize("rules", [pp.Rules(), pp.Rules(refund="one-chip", leftover="set-aside")])
@pytest.mark.parametrize("players", range(2, 7))
def test_position_refuses_each_impossible_state_at_every_player_count(players, rules):
    for description, message in impossible(players):
        seated = {"hands": ["G", "R"]} | description
        for name, nothing in (("hands", ""), ("points", 0)):
            if name in seated:
                seated[name] = seated[name] + [nothing] * (players - 2)
        assert failure(RuleError, pp.position, **seated, rules=rules) == message


def violations(state, **changes):
    return list(map(str, pp.violations(attrs.evolve(state, **changes))))


def seats(count):
    nothing = ((),) * count
    return dict(hands=nothing, lacked=nothing, points=(0,) * count, is_out=(False,) * count)


NO_SEATS = "PP-1.3: there are not 2 to 6 seats, each with a hand and a score"
NO_PILE = "PP-1.1: cards are not a sorted tuple of the five colours"
NO_FIT = "PP-4.3: whether P2 has dropped out does not fit the colours it lacked"
NO_STEP = "PP-3.1: a row is not one place shorter than the row below it"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (seats(1), NO_SEATS),
        (seats(7), NO_SEATS),
        (dict(hands=((),)), NO_SEATS),
        (dict(is_out=()), NO_SEATS),
        (dict(lacked=((),) * 3), NO_SEATS),
        (dict(rows=((None,),) * 8), "PP-7.2: the bottom row has more than 7 cards"),
        (dict(seats(3), rows=((None,),) * 9), "PP-3.1: the bottom row has more than 8 cards"),
        (dict(rows=(("red", "red"),)), NO_STEP),
        (dict(rows=(("red", "red"), ())), NO_STEP),
        (dict(rows=(("pink",),)), "PP-1.1: a card in the pyramid has none of the five colours"),
        (dict(hands=(["green"], ("red",))), NO_PILE),
        (dict(aside=("red", "green")), NO_PILE),
        (dict(lacked=(("pink",), ())), NO_PILE),
        (dict(lacked=(("red", "red"), ())), "PP-4.3: a drop-out lacks one colour twice"),
        (dict(rows=(("green",),)), "PP-1.1: there are 9 green cards, not 8"),
        (dict(lacked=((), ("blue",))), NO_FIT),
        (dict(is_out=(False, True), points=(0, 1)), NO_FIT),
    ],
)
def test_a_state_that_no_description_gives_is_a_violation(changes, message):
    assert violations(pp.position(hands="G R"), **changes) == [message]


def test_a_complete_pyramid_leaves_nobody_with_a_card_in_the_round():
    state = pp.position(hands=["", "B"], rows=COMPLETE, turn=CHANCE)
    assert violations(state, is_out=(False, False), points=(0, 0)) == [
        "PP-5.3: the round has ended while P2 is still in it"
    ]


def test_every_violation_is_listed():
    assert violations(pp.position(hands="G R"), points=(-1, 0), round=5) == [
        "PP-5.2: P1 has fewer than 0 points",
        "PP-6.1: a game of 2 players has no round 5",
    ]

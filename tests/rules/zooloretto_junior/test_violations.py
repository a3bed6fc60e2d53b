"""A bad state for each check in `violations`, with the clause that it must name."""

import attrs
import pytest

from tablelaw import RuleError
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior import Zoo
from tests.playing import failure

FOURTEEN = ["alpaca"] * 7 + ["ostrich"] * 7
PAIR = "wolf-male wolf-female"
FULL_WITH_A_PAIR = f"{PAIR} wolf wolf wolf wolf"
TWO_FULL = [["wolf"] * 6, ["alpaca"] * 6]
BABIES_WAIT = zj.Rules(homeless_baby="any-enclosure")


def position(players, enclosures=(), barn="", **more):
    """The first seat has this zoo, and the others' are empty."""
    return zj.position(zoos=[Zoo(enclosures, barn), *[Zoo()] * (players - 1)], **more)


def impossible_tiles(players):
    spare = [""] * (max(players, 3) - 1)
    took = dict(trucks=[*spare, None], took_truck=[0])
    bred = dict(enclosures=[FULL_WITH_A_PAIR])
    childless = "ZJ-5.1: a pair in enclosure {} had room for a baby and has none"
    drawn_baby = "ZJ-1.3: a baby is among the tiles that are drawn"
    yield dict(enclosures=["wolf"] * 4), "ZJ-1.5: a zoo has 3 enclosures, not 4"
    yield dict(enclosures=["", ["wolf"] * 7]), "ZJ-4.3: enclosure 2 holds more than 6 tiles"
    yield dict(enclosures=["wolf alpaca pond"]), "ZJ-4.2: alpaca and wolf share an enclosure"
    yield dict(enclosures=["", PAIR]), childless.format(2)
    yield dict(enclosures=[f"{PAIR} {PAIR} wolf wolf"]), childless.format(1)
    if players < 5:
        clause = "ZJ-9.1" if players == 2 else "ZJ-2.1"
        yield dict(enclosures=["rabbit"]), f"{clause}: the rabbit tiles are not in this game"
    yield dict(enclosures=["wolf-male"] * 3), "ZJ-1.2: there are 3 wolf-male tiles, not 2"
    yield dict(enclosures=["pond pond"] * 2), "ZJ-1.4: there are 4 pond tiles, not 3"
    yield dict(unseen="alpaca", removed=""), "ZJ-1.2: there are 1 alpaca tiles, not 7"
    yield (
        dict(enclosures=["wolf-baby"]),
        "ZJ-5.2: the wolf-baby tiles in play do not match the pairs that have had them",
    )
    yield dict(bred, trucks=["wolf-baby", *spare]), drawn_baby
    yield dict(bred, unseen=[*FOURTEEN, "wolf-baby"]), drawn_baby
    yield dict(bred, **took, phase="place", waiting="wolf-baby", rules=zj.Rules()), drawn_baby
    yield dict(bred, phase="load", waiting="wolf-baby"), drawn_baby


def impossible_trucks(players):
    sizes = [1, 2, 3] if players == 2 else [3] * players
    spare, count = [""] * (len(sizes) - 1), len(sizes)
    number, size = ("ZJ-9.2", "ZJ-9.2") if players == 2 else ("ZJ-2.3", "ZJ-3.3")
    full = [[name] * room for name, room in zip(zj.SPECIES, sizes, strict=False)]
    unmatched = "ZJ-3.4: the trucks that are gone do not match the players who took one"
    no_room = "ZJ-3.6: a tile has been drawn though no truck has room"
    yield dict(trucks=spare), f"{number}: {players} players use {count} trucks"
    yield dict(trucks=[*spare, "", ""]), f"{number}: {players} players use {count} trucks"
    yield dict(trucks=[[*full[0], "pond"], *spare]), f"{size}: a truck holds more tiles than it can"
    yield dict(took_truck=[1]), unmatched
    yield dict(trucks=[None, *spare]), unmatched
    yield dict(phase="reveal", trucks=full), no_room
    yield dict(phase="load", waiting="rock", trucks=[None, *full[1:]], took_truck=[1]), no_room


def impossible_turns(players):
    spare = [""] * (max(players, 3) - 1)
    took = dict(trucks=[*spare, None], took_truck=[0])
    four = dict(took, enclosures=TWO_FULL, barn="rock", waiting=["ostrich"] * 4)
    out_of_step = "ZJ-3.7: P1 places tiles after taking a truck, and only then"
    waiting = "{}: the number of tiles waiting cannot be {} in the phase '{}'".format
    no_bonus = "ZJ-6.1: a bonus needs a full enclosure, and something to claim or discard"
    too_soon = "ZJ-7.4: the game is over before the last round has been played out"
    too_late = "ZJ-7.4: the end stack was opened in an earlier round, so the game is over"
    yield dict(turn=players), f"ZJ-3.1: there is no seat P{players + 1} to move"
    yield dict(turn=-1), "ZJ-3.1: there is no seat P0 to move"
    yield took, out_of_step
    yield dict(phase="place", waiting="wolf"), out_of_step
    yield dict(waiting="wolf"), waiting("ZJ-3.2", 1, "choose")
    yield dict(phase="load"), waiting("ZJ-3.2", 0, "load")
    yield dict(phase="load", waiting="wolf wolf"), waiting("ZJ-3.2", 2, "load")
    yield dict(took, phase="place"), waiting("ZJ-4.1", 0, "place")
    yield dict(four, phase="place", rules=zj.Rules()), waiting("ZJ-4.1", 4, "place")
    yield dict(four, phase="place", enclosures=TWO_FULL[:1]), waiting("ZJ-4.1", 4, "place")
    yield dict(four, phase="bonus"), waiting("ZJ-4.1", 4, "bonus")
    yield dict(took, phase="bonus", enclosures=TWO_FULL), no_bonus
    yield dict(took, phase="bonus", barn="rock"), no_bonus
    yield dict(phase="over"), too_soon
    yield dict(phase="over", unseen=FOURTEEN, trucks=["wolf", *spare]), too_soon
    yield dict(unseen=FOURTEEN), too_late
    yield dict(took, unseen=FOURTEEN[:11], turn=1), too_late
    yield dict(unseen=FOURTEEN[:13], phase="load", waiting="wolf"), too_late
    if players == 2:
        took_the_smallest = dict(trucks=[None, "", ""], took_truck=[0])
        yield dict(took_the_smallest, unseen=FOURTEEN[:13], turn=1), too_late
        two = dict(took_the_smallest, phase="place", waiting="wolf wolf")
        yield two, waiting("ZJ-4.1", 2, "place")


@pytest.mark.parametrize("impossible", [impossible_tiles, impossible_trucks, impossible_turns])
@pytest.mark.parametrize("rules", [zj.Rules(), attrs.evolve(BABIES_WAIT, claim="any-tile")])
@pytest.mark.parametrize("players", range(2, 6))
def test_position_refuses_each_impossible_state_at_every_player_count(players, rules, impossible):
    for description, message in impossible(players):
        assert failure(RuleError, position, players, **{"rules": rules} | description) == message


def violations(state, **changes):
    return list(map(str, zj.violations(attrs.evolve(state, **changes))))


def seats(count):
    return dict(has_truck=(False,) * count, barns=((),) * count, enclosures=(EMPTY,) * count)


EMPTY = ((), (), ())
NO_SEATS = "ZJ-1.1: there are not 2 to 5 seats, each with a zoo"
NO_PILE = "ZJ-1.2: tiles are not a sorted tuple of the game's tiles"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (seats(1), NO_SEATS),
        (seats(6), NO_SEATS),
        (dict(barns=()), NO_SEATS),
        (dict(enclosures=(EMPTY,) * 2), NO_SEATS),
        (dict(enclosures=(EMPTY, EMPTY, ((), ()))), "ZJ-1.5: a zoo has 3 enclosures, not 2"),
        (dict(phase="nap"), "ZJ-3.1: what is due is no step of a turn"),
        *[({pile: ("cat",)}, NO_PILE) for pile in ("waiting", "unseen", "unborn", "removed")],
        (dict(trucks=(("wolf", "alpaca"), (), ())), NO_PILE),
        (dict(barns=((), (), [])), NO_PILE),
        (dict(enclosures=(EMPTY, EMPTY, ((), (), ("pond", "wolf")))), NO_PILE),
        (dict(rules=zj.Rules(species="wolf")), "ZJ-2.1: 3 players use 5 species"),
        (dict(rules=zj.Rules()), "ZJ-2.1: 3 players use 5 species"),
        (dict(seats(2)), "ZJ-9.1: 2 players use 4 species"),
        (dict(unborn=()), "ZJ-1.3: there are 0 alpaca-baby tiles, not 2"),
    ],
)
def test_a_state_that_no_description_gives_is_a_violation(changes, message):
    assert violations(position(3), **changes)[0] == message


def test_only_babies_wait_beside_the_table():
    state = position(3)
    assert violations(state, unseen=state.unseen[1:], unborn=("alpaca", *state.unborn)) == [
        "ZJ-1.3: a tile beside the table is no baby"
    ]


def test_a_pair_has_had_its_baby():
    state = position(3, [FULL_WITH_A_PAIR])
    unmatched = "ZJ-5.2: the wolf-baby tiles in play do not match the pairs that have had them"
    assert violations(state, removed=(), unborn=position(3).unborn) == [unmatched]
    assert violations(state, removed=()) == [
        unmatched,
        "ZJ-1.3: there are 1 wolf-baby tiles, not 2",
    ]


def test_every_violation_is_listed():
    changes = dict(enclosures=(EMPTY,) * 3, has_truck=(False, True, False))
    assert violations(position(3, ["wolf"]), **changes) == [
        "ZJ-1.2: there are 6 wolf tiles, not 7",
        "ZJ-3.4: the trucks that are gone do not match the players who took one",
    ]

"""The positions that illustrate clauses. The engine plays the move, and draws before and after."""

from typing import Any, NamedTuple

from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Mark
from tablelaw._core.positions import kit_of
from tablelaw.zooloretto_junior import Zoo


def _trucks(*trucks: str, **more: Any) -> zj.State:
    return zj.position(zoos=[Zoo()] * 3, trucks=trucks, **more)


def _placing(tiles: str, own: Zoo, theirs: str = "", phase: Any = "place") -> zj.State:
    zoos = [own, Zoo(barn=theirs), Zoo()]
    return zj.position(zoos=zoos, trucks=["", "", None], took_truck=[0], phase=phase, waiting=tiles)


_PYRAMID = ("pyramid",)
_ROAD = ("trucks", "waiting")
_ZOO = ("waiting", "P1's enclosures", "P1's barn")
_WHOLE = ["YGBPRRBY", "GBPRRBY", "GPRRBY", "GPRBY", "GPBY", "GPY", "GP"]
_WOLVES = ["wolf"] * 4

LEGEND = """
!!! note "Reading the diagrams"

    A dashed orange outline is a place that the player to move may use. A blue frame shows what
    a move has changed, and a red cross shows a move that is refused. The game has three players
    unless a diagram says otherwise. {}
"""
PIECES = {
    "penguin-party": "Each card carries its colour's letter, and a grey card is a hidden one.",
    "zooloretto-junior": "A sign in a tile's corner marks a male or a female, which can breed."
    " A faded tile has just left its place.",
}


class Diagram(NamedTuple):
    caption: str
    position: Any
    move: str | None = None
    parts: tuple[str, ...] = ()  # those of the picture that matter here, if not all


_GREEN_AND_RED = pp.position(hands=["RB", "YP", "GP"], rows=["GR"])
DIAGRAMS = {
    "PP-2.2": [
        Diagram(
            "P1 sees their own three cards, and only how many the others hold.",
            pp.view(pp.position(hands=["GRB", "YYP", "GPB"], rows=["GRB"]), 0),
        )
    ],
    "PP-3.1": [
        Diagram(
            "With 35 cards down, the only place left is the top of the eighth row.",
            pp.position(hands=["G", "", ""], rows=_WHOLE),
            parts=_PYRAMID,
        )
    ],
    "PP-3.3": [
        Diagram(
            "Any colour may go at an end, so blue can join green.",
            _GREEN_AND_RED,
            "blue left",
            _PYRAMID,
        )
    ],
    "PP-3.4": [
        Diagram(
            "Place 3.1 has two cards beneath it. Place 3.2 has only one, so red is refused there.",
            pp.position(hands=["GRB", "YPP", "GYB"], rows=["GRBY", "GR."]),
            "red 3.2",
            _PYRAMID,
        )
    ],
    "PP-3.5": [
        Diagram(
            "Red may rest on green and red, because it matches one.",
            _GREEN_AND_RED,
            "red 2.1",
            _PYRAMID,
        ),
        Diagram(
            "Blue matches neither green nor red, so it is refused.",
            _GREEN_AND_RED,
            "blue 2.1",
            _PYRAMID,
        ),
    ],
    "PP-4.3": [
        Diagram(
            "The bottom row is full, and every other place needs green or yellow."
            " P2 has neither, and drops out with 3 points.",
            pp.position(hands=["GYP", "RRB", "YPB"], rows=["GYGYGYGY"]),
            "green 2.1",
        )
    ],
    "PP-5.2": [
        Diagram(
            "P1 plays their last card, and goes from 5 points to 3.",
            pp.position(hands=["G", "Y", "P"], rows=["GR"], points=[5, 0, 2], round=2),
            "green 2.1",
        )
    ],
    "ZJ-3.2": [
        Diagram(
            "P1 has drawn a wolf. Truck 1 is full, so it can go on truck 2 or truck 3.",
            _trucks("alpaca pond meerkat", "ostrich", "", phase="load", waiting="wolf"),
            "load 2",
            _ROAD,
        )
    ],
    "ZJ-3.4": [
        Diagram(
            "P1 takes truck 2, and must now place both of its tiles.",
            _trucks("alpaca pond meerkat", "wolf ostrich", ""),
            "take 2",
            _ROAD,
        )
    ],
    "ZJ-4.2": [
        Diagram(
            "The wolf may join the wolf or the pond, or go to the barn."
            " Beside the alpaca it is refused.",
            _placing("wolf", Zoo(["wolf", "alpaca", "pond"])),
            "place wolf 2",
            _ZOO,
        )
    ],
    "ZJ-5.1": [
        Diagram(
            "The female joins the male, and their baby is born at once.",
            _placing("wolf-female rock", Zoo(["wolf-male"])),
            "place wolf-female 1",
            _ZOO,
        )
    ],
    "ZJ-5.3": [
        Diagram(
            "The female is the sixth tile, so the baby has no room and goes to the barn.",
            _placing("wolf-female rock", Zoo([[*_WOLVES, "wolf-male"]])),
            "place wolf-female 1",
            _ZOO,
        )
    ],
    "ZJ-6.2": [
        Diagram(
            "P1 has filled enclosure 1, and claims the alpaca from P2's barn.",
            _placing("bush", Zoo([[*_WOLVES, "wolf", "pond"], "alpaca"]), "alpaca rock", "bonus"),
            "claim P2 alpaca 2",
            ("P1's enclosures", "P2's barn"),
        )
    ],
    "ZJ-8.3": [
        Diagram(
            "Two wolves are one species. With the rock, this barn costs 4 points, and not 6.",
            zj.position(zoos=[Zoo(barn="wolf wolf-male rock"), Zoo(), Zoo()]),
            parts=("P1's barn",),
        )
    ],
    "ZJ-9.2": [
        Diagram(
            "Only with two players do the trucks hold 1, 2 and 3 tiles. The first is full already.",
            zj.position(zoos=[Zoo()] * 2, trucks=["wolf", "pond", "alpaca"]),
            parts=("trucks",),
        )
    ],
}


def pictures(diagram: Diagram) -> dict[str, str]:
    """Each picture, by its heading."""
    before, game = diagram.position, kit_of(diagram.position).game
    if diagram.move is None:
        heading = "The two-player variant" if before.players == 2 else "An example"
        return _drawn(diagram, heading, before, None)
    action = game.parse_action(diagram.move)
    mark = Mark(before, action, refused=action not in game.legal_actions(before))
    if mark.refused:
        return _drawn(diagram, f"Refused: {action}", before, mark)
    after = _drawn(diagram, f"After: {action}", game.apply(before, action), mark)
    return _drawn(diagram, "Before", before, None) | after


def _drawn(diagram: Diagram, heading: str, position: Any, mark: Mark | None) -> dict[str, str]:
    whole = kit_of(position).text.picture(position, [""] * position.players, mark)
    parts = [part for part in whole.parts if part.name in diagram.parts or not diagram.parts]
    return {heading: whole._replace(heading=heading, note="", parts=parts).svg()}

"""The positions that illustrate clauses. The engine plays the move, and draws before and after."""

from typing import Any, NamedTuple

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Mark
from tablelaw._core.positions import kit_of
from tablelaw.zooloretto_junior import Zoo


def _placing(tiles: str, own: Zoo, theirs: str = "", phase: Any = "place") -> zj.State:
    zoos = [own, Zoo(barn=theirs)]
    return zj.position(zoos=zoos, trucks=["", "", None], took_truck=[0], phase=phase, waiting=tiles)


_WHOLE = ["YGBPRRBY", "GBPRRBY", "GPRRBY", "GPRBY", "GPBY", "GPY", "GP"]
_WOLVES = ["wolf"] * 4

LEGEND = """
!!! note "Reading the diagrams"

    A dashed orange outline is a place that the player to move may use. A blue frame shows what
    a move has changed, and a red cross shows a move that is refused. {}
"""
PIECES = {
    "penguin-party": "Each card carries its colour's letter, and a grey card is a hidden one.",
    "zooloretto-junior": "A sign in a tile's corner marks a male or a female, which can breed.",
}


class Diagram(NamedTuple):
    caption: str
    position: Any
    move: str | None = None


_GREEN_AND_RED = pp.position(hands=["RB", "YP"], rows=["GR"])
DIAGRAMS = {
    "PP-2.2": [
        Diagram(
            "P1 sees their own three cards, and only that P2 holds three.",
            pp.view(pp.position(hands=["GRB", "YYP"], rows=["GR"]), 0),
        )
    ],
    "PP-3.1": [
        Diagram(
            "With 35 cards down, the only place left is the top of the eighth row.",
            pp.position(hands=["G", "", ""], rows=_WHOLE),
        )
    ],
    "PP-3.3": [
        Diagram("Any colour may go at an end, so blue can join green.", _GREEN_AND_RED, "blue left")
    ],
    "PP-3.4": [
        Diagram(
            "Place 3.1 has two cards beneath it. Place 3.2 has only one, so red is refused there.",
            pp.position(hands=["GRB", "YP"], rows=["GRBY", "GR."]),
            "red 3.2",
        )
    ],
    "PP-3.5": [
        Diagram(
            "Red may rest on green and red, because it matches one.", _GREEN_AND_RED, "red 2.1"
        ),
        Diagram(
            "Blue matches neither green nor red, so it is refused.", _GREEN_AND_RED, "blue 2.1"
        ),
    ],
    "PP-4.3": [
        Diagram(
            "Every open place needs green or yellow. P2 has neither, and drops out with 3 points.",
            pp.position(hands=["GY", "RRB"], rows=["GYGYGYG"]),
            "green 2.1",
        )
    ],
    "PP-5.2": [
        Diagram(
            "P1 plays their last card, and goes from 5 points to 3.",
            pp.position(hands=["G", "YP"], rows=["GR"], points=[5, 0], round=2),
            "green 2.1",
        )
    ],
    "ZJ-4.2": [
        Diagram(
            "The wolf may join the wolf or the pond, or go to the barn. It cannot join the alpaca.",
            _placing("wolf", Zoo(["wolf", "alpaca", "pond"])),
            "place wolf 2",
        )
    ],
    "ZJ-5.1": [
        Diagram(
            "The female joins the male, and their baby is born at once.",
            _placing("wolf-female rock", Zoo(["wolf-male"])),
            "place wolf-female 1",
        )
    ],
    "ZJ-5.3": [
        Diagram(
            "The female is the sixth tile, so the baby has no room and goes to the barn.",
            _placing("wolf-female", Zoo([[*_WOLVES, "wolf-male"]])),
            "place wolf-female 1",
        )
    ],
    "ZJ-6.2": [
        Diagram(
            "P1 has filled enclosure 1, and claims the alpaca from P2's barn.",
            _placing("", Zoo([[*_WOLVES, "wolf", "pond"], "alpaca"]), "alpaca rock", "bonus"),
            "claim P2 alpaca 2",
        )
    ],
    "ZJ-8.3": [
        Diagram(
            "Two wolves are one species. With the rock, this barn costs 4 points, and not 6.",
            zj.position(zoos=[Zoo(barn="wolf wolf-male rock"), Zoo()]),
        )
    ],
    "ZJ-9.2": [
        Diagram(
            "The three trucks hold 1, 2 and 3 tiles, so the first is full already.",
            zj.position(zoos=[Zoo()] * 2, trucks=["wolf", "pond", "alpaca"]),
        )
    ],
}


def pictures(diagram: Diagram) -> dict[str, str]:
    """Each picture, by what it shows."""
    before, kit = diagram.position, kit_of(diagram.position)
    if diagram.move is None:
        return {"The position": tablelaw.svg(before)}
    action, names = kit.game.parse_action(diagram.move), [""] * before.players
    mark = Mark(
        before, action, refused=action not in kit.game.legal_actions(before), in_series=False
    )
    if mark.refused:
        return {f"Refused: {action}": kit.text.picture(before, names, mark)}
    after = kit.text.picture(kit.game.apply(before, action), names, mark)
    return {f"Before {action}": tablelaw.svg(before), f"After {action}": after}

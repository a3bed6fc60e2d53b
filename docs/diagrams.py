"""The positions that illustrate clauses. The engine plays the move, and draws before and after."""

from typing import Any

from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior import Zoo


def _placing(tiles: str, own: Zoo, theirs: str = "", phase: Any = "place") -> zj.State:
    zoos = [own, Zoo(barn=theirs)]
    return zj.position(zoos=zoos, trucks=["", "", None], took_truck=[0], phase=phase, waiting=tiles)


_WHOLE = ["YGBPRRBY", "GBPRRBY", "GPRRBY", "GPRBY", "GPBY", "GPY", "GP"]
_WOLVES = ["wolf"] * 4

# For each clause: a position, and the move to play there, if any.
DIAGRAMS: dict[str, tuple[Any, str | None]] = {
    "PP-2.2": (pp.view(pp.position(hands=["GRB", "YYP"], rows=["GR"]), 0), None),
    "PP-3.1": (pp.position(hands=["G", "", ""], rows=_WHOLE), None),
    "PP-3.3": (pp.position(hands=["BP", "YP"], rows=["GR"]), "blue left"),
    "PP-3.4": (pp.position(hands=["GRB", "YP"], rows=["GRBY", "GR."]), None),
    "PP-3.5": (pp.position(hands=["RP", "YP"], rows=["GR"]), "red 2.1"),
    "PP-4.3": (pp.position(hands=["GY", "RRB"], rows=["GYGYGYG"]), "green 2.1"),
    "PP-5.2": (pp.position(hands=["G", "YP"], rows=["GR"], points=[5, 0], round=2), "green 2.1"),
    "ZJ-4.2": (_placing("wolf", Zoo(["wolf", "alpaca", "pond"])), None),
    "ZJ-5.1": (_placing("wolf-female rock", Zoo(["wolf-male"])), "place wolf-female 1"),
    "ZJ-5.3": (_placing("wolf-female", Zoo([[*_WOLVES, "wolf-male"]])), "place wolf-female 1"),
    "ZJ-6.2": (
        _placing("", Zoo([[*_WOLVES, "wolf", "pond"], "alpaca"]), "alpaca rock", "bonus"),
        "claim P2 alpaca 2",
    ),
    "ZJ-8.3": (zj.position(zoos=[Zoo(barn="wolf wolf-male rock"), Zoo()]), None),
    "ZJ-9.2": (zj.position(zoos=[Zoo()] * 2, trucks=["wolf", "pond", "alpaca"]), None),
}

"""Zooloretto Junior, by Michael Schacht, for 2 to 5 players. Clause ids begin with `ZJ`."""

from typing import Final

from . import events
from ._actions import Action, Claim, Decline, Discard, Draw, Load, Place, Reveal, Take, parse_action
from ._chance import odds, sample_chance
from ._explain import explain, score_sheet
from ._game import all_actions, apply, legal_actions, new_game, to_move
from ._invariants import violations
from ._options import Rules
from ._pieces import LANDSCAPES, SPECIES, TILES
from ._positions import position, score_zoo
from ._scoring import scores, winners
from ._state import State, View, Zoo
from ._tiles import PLAYERS
from ._views import resample, view

NAME: Final = "zooloretto-junior"
TITLE: Final = "Zooloretto Junior"

__all__ = [
    "LANDSCAPES", "NAME", "PLAYERS", "SPECIES", "TILES", "TITLE", "Action", "Claim", "Decline",
    "Discard", "Draw", "Load", "Place", "Reveal", "Rules", "State", "Take", "View", "Zoo",
    "all_actions", "apply", "events", "explain", "legal_actions", "new_game", "odds",
    "parse_action", "position", "resample", "sample_chance", "score_sheet", "score_zoo", "scores",
    "to_move", "view", "violations", "winners",
]  # fmt: skip

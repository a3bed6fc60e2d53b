"""Penguin Party, by Reiner Knizia, for 2 to 6 players. Clause ids begin with `PP`."""

from typing import Final

from . import events
from ._actions import Action, Deal, Play, parse_action
from ._cards import PLAYERS
from ._chance import odds, sample_chance
from ._chips import scores, winners
from ._explain import explain, score_sheet
from ._game import all_actions, apply, legal_actions, new_game, to_move
from ._invariants import violations
from ._options import Rules
from ._pieces import COLOURS
from ._positions import position
from ._state import State, View
from ._views import resample, view

NAME: Final = "penguin-party"
TITLE: Final = "Penguin Party"

__all__ = [
    "COLOURS", "NAME", "PLAYERS", "TITLE", "Action", "Deal", "Play", "Rules", "State", "View",
    "all_actions", "apply", "events", "explain", "legal_actions", "new_game", "odds",
    "parse_action", "position", "resample", "sample_chance", "score_sheet", "scores", "to_move",
    "view", "violations", "winners",
]  # fmt: skip

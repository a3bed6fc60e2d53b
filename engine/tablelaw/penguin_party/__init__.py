"""Penguin Party, by Reiner Knizia, for 2 to 6 players. Clause ids begin with `PP`."""

from typing import Final

from tablelaw.penguin_party import events
from tablelaw.penguin_party._actions import Action, Deal, Play, parse_action
from tablelaw.penguin_party._cards import PLAYERS
from tablelaw.penguin_party._chance import odds, sample_chance
from tablelaw.penguin_party._chips import scores, winners
from tablelaw.penguin_party._explain import explain, score_sheet
from tablelaw.penguin_party._game import all_actions, apply, legal_actions, new_game, to_move
from tablelaw.penguin_party._invariants import violations
from tablelaw.penguin_party._options import Rules
from tablelaw.penguin_party._pieces import COLOURS
from tablelaw.penguin_party._positions import position
from tablelaw.penguin_party._resampling import resample
from tablelaw.penguin_party._state import State, View
from tablelaw.penguin_party._views import view

NAME: Final = "penguin-party"
TITLE: Final = "Penguin Party"

__all__ = [
    "COLOURS", "NAME", "PLAYERS", "TITLE", "Action", "Deal", "Play", "Rules", "State", "View",
    "all_actions", "apply", "events", "explain", "legal_actions", "new_game", "odds",
    "parse_action", "position", "resample", "sample_chance", "score_sheet", "scores", "to_move",
    "view", "violations", "winners",
]  # fmt: skip

"""Zooloretto Junior, by Michael Schacht, for 2 to 5 players. Clause ids begin with `ZJ`."""

from typing import Final

from tablelaw.zooloretto_junior import events
from tablelaw.zooloretto_junior._actions import (
    Action,
    Claim,
    Decline,
    Discard,
    Draw,
    Load,
    Place,
    Reveal,
    Take,
    parse_action,
)
from tablelaw.zooloretto_junior._chance import odds, sample_chance
from tablelaw.zooloretto_junior._explain import explain, score_sheet
from tablelaw.zooloretto_junior._game import all_actions, apply, legal_actions, new_game, to_move
from tablelaw.zooloretto_junior._invariants import violations
from tablelaw.zooloretto_junior._options import Rules
from tablelaw.zooloretto_junior._pieces import LANDSCAPES, SPECIES, TILES
from tablelaw.zooloretto_junior._positions import position, score_zoo
from tablelaw.zooloretto_junior._scoring import scores, winners
from tablelaw.zooloretto_junior._state import State, View, Zoo
from tablelaw.zooloretto_junior._tiles import PLAYERS
from tablelaw.zooloretto_junior._views import resample, view

NAME: Final = "zooloretto-junior"
TITLE: Final = "Zooloretto Junior"

__all__ = [
    "LANDSCAPES", "NAME", "PLAYERS", "SPECIES", "TILES", "TITLE", "Action", "Claim", "Decline",
    "Discard", "Draw", "Load", "Place", "Reveal", "Rules", "State", "Take", "View", "Zoo",
    "all_actions", "apply", "events", "explain", "legal_actions", "new_game", "odds",
    "parse_action", "position", "resample", "sample_chance", "score_sheet", "score_zoo", "scores",
    "to_move", "view", "violations", "winners",
]  # fmt: skip

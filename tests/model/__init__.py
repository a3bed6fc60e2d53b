"""Naive models of the games, written from the rulebooks alone, to play in step with the engine."""

from .penguin_party import PenguinParty
from .zooloretto_junior import ZoolorettoJunior

MODELS = {"penguin-party": PenguinParty, "zooloretto-junior": ZoolorettoJunior}

"""The laws of Zooloretto Junior."""

from . import answers, events, moves, positions, refusals, scaffolding

__all__ = ["answers", "events", "moves", "positions", "refusals", "scaffolding"]

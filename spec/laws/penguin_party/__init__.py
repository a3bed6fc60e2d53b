"""The laws of Penguin Party."""

from . import answers, events, moves, positions, refusals, scaffolding

__all__ = ["answers", "events", "moves", "positions", "refusals", "scaffolding"]

"""Measurements, which `make bench` prints. No test depends on them."""

from inspect import isbuiltin

import tablelaw


def is_compiled():
    return all(isbuiltin(tablelaw.game(name).apply) for name in tablelaw.GAMES)

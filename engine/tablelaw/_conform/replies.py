"""Reads the candidate's replies, and refuses those that the protocol does not allow."""

import json
import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from tablelaw._conform.candidate import Misbehaved
from tablelaw._core.display import shortened
from tablelaw._core.names import quoted

_TURN: Final = re.compile(r"P[1-9]|chance|over")


class Reply(NamedTuple):
    turn: str
    legal: frozenset[Any]  # actions; text that is no action stays text
    scores: list[int]
    winners: list[str]
    position: dict[str, Any]
    chance: Any  # an action, or None


def objection(raw: dict[str, Any]) -> str | None:
    """`refused` or `unsupported`. Some programs write every key always, and leave most empty."""
    keys = ("refused", "unsupported")
    if said := [key for key in keys if raw.get(key)]:
        return said[0]
    if raw.get("turn") or raw.get("error"):
        return None
    return next((key for key in keys if raw.get(key) is not None), None)


def read_reply(raw: dict[str, Any], parse: Callable[[str], Any]) -> Reply:
    turn = raw.get("turn")
    if objection(raw) == "unsupported":
        raise gave_up(raw)
    if "error" in raw and not turn:
        message = f"the candidate answered with the error {quoted(raw['error'])}"
        raise Misbehaved(message, may_restart=True)
    if not isinstance(turn, str) or not _TURN.fullmatch(turn):
        raise Misbehaved(f"'turn' must be a seat like P1, chance or over; it sent {sent(raw)}")
    position, chance = raw.get("position") or {}, turn == "chance" and raw.get("chance")
    if not isinstance(position, dict):
        raise Misbehaved(f"'position' must be an object, not {sent(position)}")
    if chance and not isinstance(chance, str):
        raise Misbehaved(f"'chance' must be text, not {sent(chance)}")
    return Reply(
        turn,
        frozenset(map(parse, _list(raw, "legal", str))),
        _list(raw, "scores", int, float),
        _list(raw, "winners", str),
        position,
        parse(chance) if chance else None,
    )


def _list(raw: dict[str, Any], key: str, *kinds: type) -> list[Any]:
    """Go writes null for an empty list, or leaves it out."""
    values = [] if raw.get(key) is None else raw[key]
    if not isinstance(values, list) or not set(map(type, values)) <= set(kinds):
        what = "text" if str in kinds else "numbers"
        raise Misbehaved(f"'{key}' must be a list of {what}, not {sent(values)}")
    return values


def gave_up(raw: dict[str, Any]) -> Misbehaved:
    return Misbehaved(
        f"the candidate gave up part-way, as unsupported: {quoted(str(raw['unsupported']))};"
        " it may decline a set-up only when that is first asked for"
    )


def sent(value: object, room: int = 60) -> str:
    return shortened(json.dumps(value, default=repr), room)

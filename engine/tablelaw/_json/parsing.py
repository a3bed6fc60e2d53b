"""JSON from strangers, within the limits."""

import json
import re
from typing import Any, Final

from tablelaw._core.decoding import JSON_BYTES, JSON_DEPTH, decoded
from tablelaw._core.names import NotationError, quoted

_STRING_OR_BRACKET: Final = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def parse_object(data: str | bytes, limit: int = JSON_BYTES) -> dict[str, Any]:
    if not isinstance(data, str | bytes):
        raise TypeError(f"expected JSON text, not this {type(data).__name__}")
    if len(data) > limit:
        raise NotationError(f"the JSON is larger than the limit of {limit:,} bytes")
    text = decoded(data)
    if text.count("[") + text.count("{") > JSON_DEPTH:
        _check_depth(text)
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except ValueError as error:
        raise NotationError(f"this is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise NotationError(f"expected a JSON object, not {quoted(value)}")
    return value


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if depth > JSON_DEPTH:
            raise NotationError(f"the JSON is nested deeper than the limit of {JSON_DEPTH} levels")


def _number(text: str) -> int | float:
    """JSON has one kind of number, so `1.0` is the integer 1, as it is in JSON Schema."""
    return int(number) if (number := float(text)).is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {quoted(key)} is given twice")
        found[key] = value
    return found

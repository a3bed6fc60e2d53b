"""JSON from strangers, within the limits."""

import json
from typing import Any

from tablelaw._core.decoding import JSON_BYTES, decoded
from tablelaw._core.names import NotationError, quoted


def parse_object(data: str | bytes, limit: int = JSON_BYTES) -> dict[str, Any]:
    if not isinstance(data, str | bytes):
        raise TypeError(f"expected JSON text, not this {type(data).__name__}")
    if len(data) > limit:
        raise NotationError(f"the JSON is larger than the limit of {limit:,} bytes")
    text = decoded(data)
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except ValueError as error:
        raise NotationError(f"this is not valid JSON: {error}") from None
    except RecursionError:
        raise NotationError("the JSON is nested deeper than Python can read") from None
    if not isinstance(value, dict):
        raise NotationError(f"expected a JSON object, not {quoted(value)}")
    return value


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

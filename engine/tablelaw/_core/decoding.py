"""From the bytes of a file to its text, and how much of it is read."""

import json
from typing import Final

from tablelaw._core.names import NotationError

# Each limit is far above what a real game needs.
RECORD_BYTES: Final = 1_000_000
RECORD_LINES: Final = 20_000  # blank ones apart
LINE_CHARACTERS: Final = 10_000
JSON_BYTES: Final = 200_000


def decoded(data: str | bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32. A legacy encoding is refused: a guess garbles names."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise NotationError(
            f"the encoding is not {error.encoding.upper()}, as line {line} shows. It may be a"
            " legacy one such as Shift_JIS or Windows-1252, or no text at all; save it as UTF-8"
        ) from None
    return text.removeprefix("\ufeff")

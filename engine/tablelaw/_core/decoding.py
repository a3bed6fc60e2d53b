"""From the bytes of a file to its text, and how much of it is read."""

import json
from typing import Final

from tablelaw._core.names import NotationError

# Each limit is far above what a real game needs.
RECORD_BYTES: Final = 1_000_000
RECORD_LINES: Final = 20_000  # blank ones apart
LINE_CHARACTERS: Final = 10_000
JSON_BYTES: Final = 200_000
JSON_DEPTH: Final = 32
ISO_2022_SHIFT: Final = "\x1b$"  # that legacy encoding is valid UTF-8 too


def decoded(data: str | bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32. A legacy encoding is refused: a guess garbles names."""
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise NotationError(
            f"the encoding is not {encoding.upper()}, as line {line} shows. It may be a legacy"
            " one such as Shift_JIS, Big5 or Windows-1252, or no text at all; save it as UTF-8"
        ) from None
    if ISO_2022_SHIFT in text or "\0\n" in text or "\n\0" in text:
        raise NotationError(
            "the text has NUL or escape codes, as if in another encoding; use UTF-8"
        )
    return text.removeprefix("\ufeff")

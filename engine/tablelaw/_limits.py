"""How much input is read. Each limit is far above what a real game needs."""

from typing import Final

RECORD_BYTES: Final = 1_000_000
RECORD_LINES: Final = 20_000  # blank ones apart
LINE_CHARACTERS: Final = 10_000
JSON_BYTES: Final = 200_000
JSON_DEPTH: Final = 32

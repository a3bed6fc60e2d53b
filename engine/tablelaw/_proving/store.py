"""Keeps the results of finished work between runs."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, Final
from uuid import uuid4

import attrs

from tablelaw._proving.fingerprints import digest

_MOST_RESULTS: Final = 500  # a whole proof of both games has about 40


@attrs.frozen
class Store:
    """One file for each result. A file that is damaged, or cannot be written, is passed over."""

    folder: Path | None

    def get(self, key: str) -> Any:
        if self.folder:
            file = self.folder / f"{key}.result"
            with suppress(OSError, ValueError):
                seal, _, text = file.read_text("ascii").partition("\n")
                if seal == digest([key, text]):
                    with suppress(OSError):
                        file.touch()
                    return json.loads(text)
        return None

    def put(self, key: str, result: Any) -> None:
        if self.folder:
            text, draft = json.dumps(result), self.folder / f"{uuid4().hex}.result"
            with suppress(OSError):
                self.folder.mkdir(exist_ok=True)
                (self.folder / ".gitignore").write_text("*\n")
                draft.write_text(f"{digest([key, text])}\n{text}", "ascii")
                draft.replace(self.folder / f"{key}.result")
                _forget_the_longest_unused(self.folder)


def _forget_the_longest_unused(folder: Path) -> None:
    files = sorted(folder.glob("*.result"), key=lambda file: file.stat().st_mtime_ns)
    for file in files[:-_MOST_RESULTS]:
        file.unlink()

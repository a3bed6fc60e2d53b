"""Keeps the results of finished work between runs."""

import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import attrs

from tablelaw._proving.fingerprints import digest


@attrs.frozen
class Store:
    """One file for each result. A file that is damaged, or cannot be written, is passed over."""

    folder: Path | None

    def get(self, key: str) -> Any:
        if self.folder:
            with suppress(OSError, ValueError, TypeError, RecursionError):
                seal, text = json.loads((self.folder / f"{key}.json").read_bytes())
                return json.loads(text) if seal == digest([key, text]) else None
        return None

    def put(self, key: str, result: Any) -> None:
        if self.folder:
            text = json.dumps(result)
            with suppress(OSError):
                if not self.folder.exists():
                    self.folder.mkdir(parents=True)
                    (self.folder / ".gitignore").write_text("*\n")
                with NamedTemporaryFile("w", dir=self.folder, delete=False) as draft:
                    json.dump([digest([key, text]), text], draft)
                os.replace(draft.name, self.folder / f"{key}.json")  # noqa: PTH105

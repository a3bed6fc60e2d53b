"""The lock file, which holds the wording that each clause had when it was cited."""

import json
import re
from collections.abc import Iterable
from difflib import unified_diff
from pathlib import Path
from typing import Any, Final

from tablelaw._core.clauses import Clause
from tablelaw._core.decoding import JSON_BYTES
from tablelaw._json.parsing import parse_object

_FORMAT: Final = 1


def read_lock(path: Path) -> dict[str, str]:
    with path.open("rb") as file:
        lock = parse_object(file.read(JSON_BYTES + 1))
    wording: Any = lock.get("clauses") if lock.get("format") == _FORMAT else None
    if not isinstance(wording, dict) or not all(isinstance(text, str) for text in wording.values()):
        raise ValueError(f"this is not a lock of clauses in format {_FORMAT}")
    return wording


def updated(locked: dict[str, str], cited: Iterable[Clause]) -> str:
    """The other entries stay, since files that were not read may cite them."""
    wording = locked | {clause.id: _wording(clause) for clause in cited}
    lock = {"format": _FORMAT, "clauses": dict(sorted(wording.items()))}
    return json.dumps(lock, indent=2, ensure_ascii=False) + "\n"


def change_since(locked: str, clause: Clause) -> str:
    old, new = [re.split(r"(?<=\.) ", " ".join(t.split())) for t in (locked, _wording(clause))]
    return "\n".join(unified_diff(old, new, "locked", "present", lineterm=""))


def _wording(clause: Clause) -> str:
    return f"{clause.title}. {clause.text} Basis: {clause.basis_label}."

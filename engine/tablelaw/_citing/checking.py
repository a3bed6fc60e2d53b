"""Finds the citations in somebody's files that are unknown, or whose wording has gone stale."""

import errno
import json
import os
import re
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from difflib import unified_diff
from io import BufferedReader, FileIO, TextIOWrapper
from pathlib import Path
from typing import Any, Final, NamedTuple

from tablelaw._citing.quoting import ID, whole_text
from tablelaw._core.clauses import Clause, UnknownClause, clause
from tablelaw._core.decoding import JSON_BYTES
from tablelaw._json.parsing import parse_object

LOCK_FORMAT: Final = 1
_NOT_THEIRS: Final = ("node_modules", "__pycache__", "site-packages")
_HEAD_BYTES: Final = 4096
# The first line of a quotation in Markdown or in reStructuredText, perhaps in a comment.
_QUOTATION: Final = re.compile(
    rf"([^\w>]*?)(?:(>[> ]*)\*\*({ID}) (.+)\*\*\s*$|\.\. admonition:: ({ID}) (.+))"
)


class Problem(NamedTuple):
    file: str
    line: int
    id: str
    kind: str  # unknown, stale-quote, changed or not-locked
    message: str
    diff: str = ""


def files_under(path: Path, on_error: Callable[[OSError], None]) -> Iterator[Path]:
    """The file itself; or a folder's files, without hidden folders and installed packages."""
    if not path.is_dir():
        yield path
        return
    seen = set()  # links can lead in a circle
    for folder, inner, names in os.walk(path, onerror=on_error, followlinks=True):
        is_new = os.path.realpath(folder) not in seen
        seen.add(os.path.realpath(folder))
        inner[:] = sorted(n for n in inner if is_new and n[0] != "." and n not in _NOT_THEIRS)
        yield from filter(_is_to_be_read, [Path(folder, name) for name in sorted(names) * is_new])


def _is_to_be_read(path: Path) -> bool:
    """Pipes and dangling links are not. Reading a loop of links is what reports it."""
    try:
        return stat.S_ISREG(path.stat().st_mode)
    except OSError as error:
        return error.errno not in (errno.ENOENT, errno.ENOTDIR)


def lines_of(path: Path) -> Iterator[str]:
    """A binary file has none. Ids are found in a legacy encoding too, so errors do not matter."""
    stream: Any = sys.stdin.buffer if str(path) == "-" else FileIO(path)
    encoding = json.detect_encoding(head := (file := BufferedReader(stream)).peek(_HEAD_BYTES))
    with TextIOWrapper(file, encoding, "replace") as text:
        yield from () if "\0" in head.decode(encoding, "replace") else text


class Check:
    def __init__(self) -> None:
        self.citations, self.problems = 0, list[Problem]()
        self._first: dict[Clause, tuple[str, int]] = {}  # where each clause is first cited

    def read(self, name: str, lines: Iterable[str]) -> None:
        start, quoted, margin = 0, list[str](), ""
        for number, line in enumerate(lines, 1):
            heading = _QUOTATION.match(line)
            is_blank = not margin.endswith(">") and line.strip() in ("", margin.strip())
            if quoted and not heading and (is_blank or line.startswith(margin)):
                quoted.append(line[len(margin) :].lstrip("> "))
            else:
                self._compare_quotation(name, start, quoted)
                quoted = []
            if heading:
                lead, marks, *named = heading.groups()
                start, quoted = number, [*filter(None, named), ""]
                margin = lead + (marks.rstrip() if marks else " ")
            for id in re.findall(ID, line):
                self.citations += 1
                try:
                    self._first.setdefault(clause(id), (name, number))
                except UnknownClause as error:
                    self.problems.append(Problem(name, number, id, "unknown", str(error)))
        self._compare_quotation(name, start, quoted)

    def _compare_quotation(self, name: str, line: int, quoted: list[str]) -> None:
        """It may be wrapped anew and may leave out the basis, but it must have every other word."""
        try:
            cited = clause(quoted[0])
        except (IndexError, UnknownClause):
            return
        theirs = f"{quoted[1]}.\n" + " ".join(quoted[2:]).replace("``", "`")
        ours = f"{cited.title}.\n{whole_text(cited) if '*Basis:' in theirs else cited.text}"
        if diff := _difference(theirs, ours, "quoted"):
            message = f"this quotation of {cited} is not its present wording"
            self.problems.append(Problem(name, line, cited.id, "stale-quote", message, diff))

    def compare_lock(self, locked: dict[str, str]) -> None:
        for cited, where in self._first.items():
            if cited.id not in locked:
                message = f"{cited} is not in the lock; add it with --update"
                self.problems.append(Problem(*where, cited.id, "not-locked", message))
            elif diff := _difference(locked[cited.id], _wording(cited), "locked"):
                message = f"the wording of {cited} has changed; read it, then run with --update"
                self.problems.append(Problem(*where, cited.id, "changed", message, diff))

    def lock(self) -> str:
        wording = {cited.id: _wording(cited) for cited in sorted(self._first, key=str)}
        lock = {"format": LOCK_FORMAT, "clauses": wording}
        return json.dumps(lock, indent=2, ensure_ascii=False) + "\n"


def read_lock(path: Path) -> dict[str, str]:
    with path.open("rb") as file:
        lock = parse_object(file.read(JSON_BYTES + 1))
    wording: Any = lock.get("clauses") if lock.get("format") == LOCK_FORMAT else None
    if not isinstance(wording, dict) or not all(isinstance(text, str) for text in wording.values()):
        raise ValueError(f"this is not a lock of clauses in format {LOCK_FORMAT}")
    return wording


def _wording(cited: Clause) -> str:
    return f"{cited.title}. {cited.text} Basis: {cited.basis_label}."


def _difference(old: str, new: str, name: str) -> str:
    theirs, ours = [re.split(r"(?<=\.) ", " ".join(text.split())) for text in (old, new)]
    return "\n".join(unified_diff(theirs, ours, name, "present", lineterm=""))

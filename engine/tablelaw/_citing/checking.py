"""Finds the citations in somebody's files that are unknown, or whose wording has gone stale."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Final, NamedTuple

from tablelaw._citing.files import NotText, files_under, lines_of
from tablelaw._citing.ids import ids_in, may_cite
from tablelaw._citing.lock import change_since
from tablelaw._citing.quotations import quotations
from tablelaw._core.clauses import Clause, UnknownClause, clause

_NEAR: Final = 200  # lines; the longest quotation fits, even with a word to a line


class Problem(NamedTuple):
    file: str
    line: int
    id: str
    kind: str  # unknown, stale-quote, changed or not-locked
    message: str
    diff: str = ""


class Check:
    def __init__(self) -> None:
        self.citations, self.quotations = 0, 0
        self.problems: list[Problem] = []
        self.unread: list[OSError] = []
        self.places: dict[Clause, list[tuple[str, int]]] = {}

    def read(self, path: Path, is_wanted: Callable[[Path], bool]) -> None:
        """A file that is named must be text, and a folder must have some."""
        if not path.is_dir():
            if is_wanted(path):
                self._read_file(path, is_named=True)
            return
        failures, texts = len(self.unread), 0
        for file in filter(is_wanted, files_under(path, self.unread.append)):
            texts += self._read_file(file, is_named=False)
        if not texts and len(self.unread) == failures:
            self.unread.append(NotText(path, "this folder has no text file to check"))

    def _read_file(self, path: Path, *, is_named: bool) -> bool:
        try:
            lines = lines_of(path)
            for first, passage in _passages(_refusing_nul(path, lines) if is_named else lines):
                self._read_passage(str(path), first, passage)
        except OSError as error:
            if is_named or not isinstance(error, NotText):
                self.unread.append(OSError(error.errno, error.strerror, str(path)))
            return False
        return True

    def _read_passage(self, name: str, first: int, lines: list[str]) -> None:
        problems = []
        for number, line in enumerate(lines, first):
            for id in ids_in(line):
                self.citations += 1
                try:
                    self.places.setdefault(clause(id), []).append((name, number))
                except UnknownClause as error:
                    problems.append(Problem(name, number, id, "unknown", str(error)))
        for cited, number, diff in quotations("".join(lines), first):
            self.quotations += 1
            if diff:
                message = f"this quotation of {cited} is not its present wording"
                problems.append(Problem(name, number, cited.id, "stale-quote", message, diff))
        self.problems += sorted(problems, key=lambda problem: problem.line)

    def compare_lock(self, locked: dict[str, str]) -> None:
        for cited, places in self.places.items():
            if cited.id not in locked:
                message = f"{cited} is not in the lock; add it with --update"
                self.problems.append(Problem(*places[0], cited.id, "not-locked", message))
            elif diff := change_since(locked[cited.id], cited):
                message = f"the wording of {cited} has changed; read it, then run with --update"
                for place in dict.fromkeys(places):
                    self.problems.append(Problem(*place, cited.id, "changed", message, diff))


def _refusing_nul(path: Path, lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if "\0" in line:
            raise NotText(path, f"this is no text file: line {number} has a NUL character")
        yield line


def _passages(lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """The lines near ids, with the number of the first. The rest of a large file is not kept."""
    kept, number, last_id = deque[str](), 0, None
    for number, line in enumerate(lines, 1):
        kept.append(line)
        if may_cite(line):
            last_id = number
        elif last_id is None and len(kept) > _NEAR:
            kept.popleft()
        elif last_id is not None and number - last_id > 2 * _NEAR:
            yield number + 1 - len(kept), list(kept)
            kept, last_id = deque(list(kept)[-_NEAR:]), None
    if last_id is not None:
        yield number + 1 - len(kept), list(kept)

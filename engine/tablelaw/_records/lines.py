"""Splits a record into lines, and takes the comment and the decoration off each."""

import csv
import re
from collections.abc import Container, Iterator
from typing import Final, NamedTuple

from tablelaw._core.decoding import LINE_CHARACTERS, RECORD_LINES
from tablelaw._core.names import NotationError, dashed, plain, quoted
from tablelaw._records.record import UNWRITABLE

# \uff03, \uff1a, \uff0c and \uff02 are the full-width #, colon, comma and quote.
_CURLY: Final = r"[\u201c\uff02]([^\u201c\u201d\uff02]*+)[\u201d\uff02]"
_BEFORE_COMMENT: Final = re.compile(rf'(?:(?<!\w)"[^"]*+"|{_CURLY}|[^#\uff03])*+')
_NAME: Final = re.compile(
    rf'\s*+(?:"((?:[^"]|"")*+)"|{_CURLY}|([^",\uff0c\u3001][^,\uff0c\u3001]*+))'
    r"\s*+(?:[,\uff0c\u3001]|\Z)"
)
# Bullets and rules, then the heading of a round.
_LEAD: Final = re.compile(r"[-\s*+>=_\u2022\u30fb\u00b7\u2013\u2014]*+(?:round\s*+\d+\W*)?", re.I)
_HASH_NUMBER: Final = re.compile(r'["(|,;\s]*+[#\uff03](?=\d++(?![a-z]))')
# The headers as `str(record)` writes them. A name there may hold any character.
_OUR_NAMES: Final = re.compile(r"^format: 1\ngame: .*\nplayers: \d\n(names: .*)\n(.+\n){2}", re.M)


class BadLine(NotationError):
    """A line that cannot be read, or a header that asks for a set-up against `clause`."""

    def __init__(self, line: int, message: str, clause: str | None = None) -> None:
        super().__init__(line, message, clause)
        self.line, self.message, self.clause = line, message, clause

    def __str__(self) -> str:
        return f"line {self.line}: {f'{self.clause}: ' if self.clause else ''}{self.message}"


class Line(NamedTuple):
    number: int
    text: str  # as written, up to the comment
    comment: str = ""
    bare: str = ""  # without a bullet, a round's heading, a spreadsheet's cells or a full stop
    label: str = ""  # `homeless-baby`, of `Homeless baby: Barn`
    value: str = ""
    has_numbered_comment: bool = False  # as in `P1 draw #2 P2 draw`


def lines_of(text: str, labels: Container[str]) -> Iterator[Line]:
    """The lines that are not blank. In a spreadsheet, one of the `labels` needs no colon."""
    text = re.sub(r"\r{0,2}\n|\r", "\n", text)
    our_names = found[1] if (found := _OUR_NAMES.search(text)) else None
    rows = (
        row
        for part in text.split("\n")
        for row in ([part] if part in (our_names, "") else part.splitlines())
    )
    filled = 0
    for number, row in enumerate(rows, 1):
        if len(row) > LINE_CHARACTERS:
            raise BadLine(number, f"longer than the limit of {LINE_CHARACTERS:,} characters")
        if not row.strip():
            continue
        if (filled := filled + 1) > RECORD_LINES:
            raise BadLine(number, f"the record passes the limit of {RECORD_LINES:,} lines")
        if UNWRITABLE.search(row) or row.startswith("\0"):
            raise BadLine(number, "this has the control codes of another encoding; use UTF-8")
        line = _taken_apart(number, row, labels)
        yield line._replace(value=line.text.partition(": ")[2]) if row == our_names else line


def _taken_apart(number: int, row: str, labels: Container[str]) -> Line:
    move_number = _HASH_NUMBER.match(row, _end_of(_LEAD, row))
    end = _end_of(_BEFORE_COMMENT, row, move_number.end() if move_number else 0)
    text, comment = row[:end].strip(), row[end + 1 :]
    if not plain(text):
        return Line(number, "", comment.strip())
    bare = _undecorated(text, labels)
    label, value = _labelled(text.rstrip(".\u3002\uff0e"))
    if label not in labels or value.startswith((",", ";")):
        label, value = _labelled(bare)
    return Line(number, text, comment.strip(), bare, label, value, comment[:1].isdigit())


def _end_of(pattern: re.Pattern[str], text: str, start: int = 0) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def _labelled(text: str) -> tuple[str, str]:
    label, *value = re.split("[:\uff1a]", text, maxsplit=1)
    return (dashed(label), value[0].strip()) if value else ("", text)


def _undecorated(text: str, labels: Container[str]) -> str:
    text = text[_end_of(_LEAD, text) :].replace("**", "")
    separator = re.search(r"[,;\t|]", re.sub(r'"[^"]*"', "", text))
    row = next(csv.reader([text], delimiter=separator[0] if separator else ","), [])
    first, *others = [cell.strip() for cell in row if cell.strip()] or [""]
    if others and (label := dashed(first).rstrip(":")) in labels:
        first = f"{label}: {others.pop(0)}"
    return ", ".join([first, *others]).rstrip(".\u3002\uff0e")


def parse_names(text: str) -> list[str]:
    names, at = [], 0
    while at < len(text):
        if not (name := _NAME.match(text, at)):
            raise NotationError(
                f"cannot read a name in {quoted(text[at:])}; put commas between the names, and"
                " write a quote twice inside quotes"
            )
        in_quotes, in_curly_quotes, bare = name.groups("")
        names.append(in_quotes.replace('""', '"') or in_curly_quotes or bare.strip())
        at = name.end()
    return names

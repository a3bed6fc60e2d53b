"""Reads a record as people type and save it, and never guesses at a typo."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from pathlib import Path
from typing import IO, NamedTuple

import attrs

from tablelaw._core.errors import RuleError
from tablelaw._core.names import GAMES, NotationError, dashed, plain, unknown, whole_number
from tablelaw._games import game
from tablelaw._limits import LINE_CHARACTERS, RECORD_BYTES, RECORD_LINES
from tablelaw._records.decoding import decoded
from tablelaw._records.headers import COMMON, HEADERS, attempted_option, check_title
from tablelaw._records.lines import parse_move, parse_names, split_comment, split_header
from tablelaw._records.record import FORMAT, Entry, Record


class BadLine(NotationError):
    """A line that cannot be read, or a header that asks for a set-up against `clause`."""

    def __init__(self, line: int, message: str, clause: str | None = None) -> None:
        super().__init__(line, message, clause)
        self.line, self.message, self.clause = line, message, clause

    def __str__(self) -> str:
        return f"line {self.line}: {f'{self.clause}: ' if self.clause else ''}{self.message}"


class _Line(NamedTuple):
    number: int
    text: str
    comment: str


def read_record(source: str | os.PathLike[str] | IO[bytes]) -> Record:
    """The record in a file, given its path or opened in binary mode."""
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            return read_record(file)
    return parse_record(source.read(RECORD_BYTES + 1))


def parse_record(text: str | bytes) -> Record:
    """The record that this text holds, legal or not. Raises `NotationError` with the line."""
    if len(text) > RECORD_BYTES:
        raise NotationError(f"the record is larger than the limit of {RECORD_BYTES:,} bytes")
    lines = _lines(text.removeprefix("\ufeff") if isinstance(text, str) else decoded(text))
    headers, notes, body = _head(lines)
    record = _set_up(headers)
    return attrs.evolve(record, entries=[_entry(record, line) for line in body], notes=notes)


@contextmanager
def _at(line: _Line) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise BadLine(line.number, str(error)) from None


def _lines(text: str) -> list[_Line]:
    lines, filled = [], 0
    for number, raw in enumerate(re.split(r"\r{0,2}\n|\r", text), 1):
        if len(raw) > LINE_CHARACTERS:
            raise BadLine(number, f"longer than the limit of {LINE_CHARACTERS:,} characters")
        if raw.strip():
            if (filled := filled + 1) > RECORD_LINES:
                raise BadLine(number, f"the record passes the limit of {RECORD_LINES:,} lines")
            content, comment = split_comment(raw)
            if plain(content) or comment:
                lines.append(_Line(number, content if plain(content) else "", comment))
    return lines


def _head(lines: list[_Line]) -> tuple[dict[str, _Line], list[str], list[_Line]]:
    """The headers by name, the title and comments among them, and the lines that follow."""
    headers: dict[str, _Line] = {}
    notes: list[str] = []
    end = kept = 0
    for index, line in enumerate(lines):
        name, value = split_header(line.text)
        if headers and line.text and _begins_play(line.text, headers):
            break
        with _at(line):
            if name in headers:
                raise NotationError(f"the header '{name}' is given twice")
            if name in HEADERS:
                headers[name] = line._replace(text=value)
                if name == "format":  # at once, since a newer format may have other headers
                    _check_format(value)
            elif line.text and headers:
                raise NotationError(unknown("header", name, (*HEADERS, "scores")))
            elif line.text:
                check_title(line.text)
                notes.append(line.text)
        notes += [line.comment] if line.comment else []
        if line.text:
            end, kept = index + 1, len(notes)
    return headers, notes[:kept], lines[end:]


def _begins_play(text: str, headers: dict[str, _Line]) -> bool:
    name, _ = split_header(text)
    if not name or name == "scores" or re.match(r"p\d+$|\d", name):
        return True
    # `Aiko: draw` has the form of a header.
    with suppress(KeyError, ValueError):
        names = parse_names(headers["names"].text) if "names" in headers else []
        if name not in HEADERS and name in map(dashed, names):
            return True
        parse_move(game(headers["game"].text), text, names)
        return True
    return False


def _check_format(text: str) -> None:
    if (number := whole_number(plain(text), "the format")) != FORMAT:
        raise NotationError(f"this tablelaw reads format {FORMAT}, not format {number}")


def _set_up(headers: dict[str, _Line]) -> Record:
    for name, example in (("game", GAMES[0]), ("players", 4)):
        if name not in headers:
            raise NotationError(f"no header like '{name}: {example}' stands above the first action")
    with _at(headers["game"]):
        module = game(headers["game"].text)
    with _at(headers["players"]):
        players = whole_number(plain(headers["players"].text), "the number of players")
    options = {name: line.text for name, line in headers.items() if name not in COMMON}
    for name, value in options.items():
        with _at(headers[name]):
            module.Rules.from_options({name: value})
    try:
        record = Record(module.NAME, players, rules=module.Rules.from_options(options))
    except RuleError as error:
        culprit = headers["species" if players in module.PLAYERS else "players"]
        raise BadLine(culprit.number, error.message, error.clause.id) from None
    if "names" not in headers:
        return record
    with _at(headers["names"]):
        return attrs.evolve(record, names=parse_names(headers["names"].text))


def _entry(record: Record, line: _Line) -> Entry:
    if not line.text:
        return Entry(comment=line.comment, line=line.number)
    name, value = split_header(line.text)
    with _at(line):
        try:
            seat, action = parse_move(game(record.game), line.text, record.names)
        except NotationError:
            if re.sub(r"^\d+\W+", "", name) == "scores":
                return Entry(None, None, _scores(value, record.players), line.comment, line.number)
            if name in HEADERS:
                raise NotationError(f"the header '{name}' belongs above the first action") from None
            if get_close_matches(name[:40], ["scores"], cutoff=0.8):
                raise NotationError(unknown("header", name, ["scores"])) from None
            first = plain(line.text).partition(" ")[0]
            if meant := first if first in (*COMMON, "scores") else attempted_option(line.text):
                raise NotationError(f"this is written with a colon, as '{meant}: ...'") from None
            raise
    return Entry(action, seat, None, line.comment, line.number)


def _scores(text: str, players: int) -> tuple[int, ...]:
    words = plain(text).replace(",", " ").split()
    if len(words) != players:
        raise NotationError(f"{players} players need {players} scores, not {len(words)}")
    return tuple(whole_number(word, "a score") for word in words)

"""Reads a record as people type and save it. Each line is understood, or refused by its number."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import attrs

from tablelaw._core.decoding import RECORD_BYTES, decoded
from tablelaw._core.errors import RuleError
from tablelaw._core.names import NotationError, plain, whole_number
from tablelaw._records.lines import BadLine, Line, lines_of, parse_names
from tablelaw._records.moves import Moves
from tablelaw._records.record import FORMAT, Record
from tablelaw._records.referee import Entry
from tablelaw._records.titles import COMMON, HEADERS, REMARKS, Titles
from tablelaw._registry import GAMES, game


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
    lines = list(lines_of(decoded(text), (*HEADERS, *REMARKS, "scores")))
    record = _seated(lines)
    moves = Moves(record)
    start = next((n for n, line in enumerate(lines) if _begins_play(line, moves)), len(lines))
    headers = _headers(lines[:start])
    if "game" not in headers or "players" not in headers:
        message = "this is a move or a score, so write it below the headers"
        raise BadLine(lines[start].number, f"{message} (or put # before a title)")
    record = _with_options(record, headers)
    titles, notes, entries = Titles(record, headers), list[str](), list[Entry]()
    last_header = max(line.number for line in headers.values())
    for index, line in enumerate(lines):
        with _at(line):
            if line.has_numbered_comment and titles.could_be_move(line.comment):
                raise NotationError("write each move on a line of its own, or put a space after #")
            if headers.get(line.label) is line:
                notes.append(line.comment)
            elif line.number < last_header:
                if not titles.is_remark(line):
                    titles.check_title(line)
                notes += [line.text, line.comment]
            elif titles.is_remark(line, in_play=index >= start):
                comment = f"{line.text} {line.comment}".strip()
                entries.append(Entry(comment=comment, line=line.number))
            else:
                entries.append(_entry(line, moves, titles))
    return attrs.evolve(record, entries=entries, notes=filter(None, notes))


@contextmanager
def _at(line: Line, sets_up: bool = False) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        if sets_up and isinstance(error, RuleError):
            raise BadLine(line.number, error.message, error.clause.id) from None
        raise BadLine(line.number, str(error)) from None


def _header(lines: Sequence[Line], name: str) -> Line | None:
    """The first with a colon, if any has one: `Game, set and match` is then only a title."""
    found = [line for line in lines if line.label == name]
    return min(found, key=lambda line: ":" not in plain(line.text), default=None)


def _headers(head: Sequence[Line]) -> dict[str, Line]:
    headers = {name: line for name in HEADERS if (line := _header(head, name))}
    for line in head:
        first = headers.get(line.label, line)
        if first is not line and (":" in plain(line.text)) == (":" in plain(first.text)):
            raise BadLine(line.number, f"the header '{line.label}' is given twice; keep one")
    return headers


def _value(header: Line) -> str:
    return plain(header.value).strip(" ,;.")


def _required(lines: Sequence[Line], name: str, example: object) -> Line:
    if line := _header(lines, name):
        return line
    raise NotationError(f"no header like '{name}: {example}' stands above the first action")


def _seated(lines: Sequence[Line]) -> Record:
    """The game, its players and their names, without which no move can be read."""
    if line := _header(lines, "format"):  # first, since a newer format may have other headers
        with _at(line):
            if (number := whole_number(_value(line), "the format")) != FORMAT:
                raise NotationError(f"this tablelaw reads format {FORMAT}, not format {number}")
    with _at(line := _required(lines, "game", GAMES[0])):
        module = game(_value(line))
    with _at(line := _required(lines, "players", 4), sets_up=True):
        if "," in _value(line):
            raise NotationError("'players:' takes their number, and 'names:' takes their names")
        record = Record(module.NAME, whole_number(_value(line), "the number of players"))
    if line := _header(lines, "names"):
        with _at(line):
            return attrs.evolve(record, names=parse_names(line.value))
    return record


def _with_options(record: Record, headers: dict[str, Line]) -> Record:
    options = dict[str, str]()
    for name, line in headers.items():
        if name not in COMMON:
            options[name] = _value(line)
            with _at(line):
                rules = game(record.game).Rules.from_options(options)
            with _at(line, sets_up=True):
                record = attrs.evolve(record, rules=rules)
    return record


def _has_scores(line: Line) -> bool:
    return line.label.lstrip("#(0123456789.,)-") == "scores"


def _begins_play(line: Line, moves: Moves) -> bool:
    with suppress(NotationError):
        return bool(line.bare) and (_has_scores(line) or bool(moves.move(line)))
    return False


def _entry(line: Line, moves: Moves, titles: Titles) -> Entry:
    if _has_scores(line):
        return Entry(None, None, moves.scores(line.value), line.comment, line.number)
    try:
        seat, action = moves.move(line)
    except NotationError as error:
        if titles.could_be_move(line.bare):
            raise
        titles.check_not_a_header(line)
        raise NotationError(f"{error} (or put # and a space before a comment)") from None
    return Entry(action, seat, None, line.comment, line.number)

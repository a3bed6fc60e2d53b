"""Reads a record as people type and save it. Each line is understood, or refused by its number."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Final

import attrs

from tablelaw._core.decoding import RECORD_BYTES, decoded
from tablelaw._core.errors import RuleError
from tablelaw._core.names import NotationError, plain, whole_number
from tablelaw._records.lines import BadLine, Line, lines_of, parse_names
from tablelaw._records.moves import Moves
from tablelaw._records.record import FORMAT, Record
from tablelaw._records.referee import Entry
from tablelaw._records.titles import COMMON, HEADERS, OR_A_TITLE, Titles
from tablelaw._registry import GAMES, game

# These say nothing about the rules, and are kept as comments.
_REMARKS: Final = ("date", "time", "location", "venue", "event", "title", "note", "notes", "place")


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
    lines = list(lines_of(decoded(text), (*HEADERS, *_REMARKS, "scores")))
    record = _seated(lines)
    moves = Moves(record)
    start = next((n for n, line in enumerate(lines) if _is_entry(line, moves)), len(lines))
    headers = _headers(lines[:start])
    record = _with_options(record, headers)
    titles, notes, entries = Titles(record, headers), list[str](), list[Entry]()
    last_header = max((line.number for line in headers.values()), default=0)
    for index, line in enumerate(lines):
        with _at(line):
            if line.has_numbered_comment and titles.could_be_move(line.comment):
                raise NotationError("write each move on a line of its own, or put a space after #")
            if headers.get(line.label) is line:
                notes.append(line.comment)
            elif index >= start and (entry := _entry(line, moves)):
                entries.append(entry)
            elif index >= start and line.label in HEADERS and not titles.could_be_move(line.bare):
                raise NotationError(
                    f"the header '{line.label}' belongs above the first action, which is on line"
                    f" {lines[start].number} {OR_A_TITLE}"
                )
            elif line.number < last_header:
                if not _is_remark(line, moves, titles, before_play=True):
                    titles.check_title(line)
                notes += [line.text, line.comment]
            elif _is_remark(line, moves, titles, before_play=index < start):
                comment = f"{line.text} {line.comment}".strip()
                entries.append(Entry(comment=comment, line=line.number))
            else:
                _refuse(line, moves, titles)
    return attrs.evolve(record, entries=entries, notes=filter(None, notes))


@contextmanager
def _at(line: Line) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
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
    with _at(line := _required(lines, "players", 4)):
        if "," in _value(line):
            raise NotationError("'players:' takes their number, and 'names:' takes their names")
        players = whole_number(_value(line), "the number of players")
    with _under_the_rules(line):
        record = Record(module.NAME, players)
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
            with _under_the_rules(line):
                record = attrs.evolve(record, rules=rules)
    return record


@contextmanager
def _under_the_rules(line: Line) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise BadLine(line.number, error.message, error.clause.id) from None


def _has_scores(line: Line) -> bool:
    return line.label.lstrip("#(0123456789.,)-") == "scores"


def _is_entry(line: Line, moves: Moves) -> bool:
    return _has_scores(line) or _entry(line, moves) is not None


def _entry(line: Line, moves: Moves) -> Entry | None:
    """The move or the scores. A name may look like decoration, so the line as written is first."""
    for text in dict.fromkeys(filter(None, (line.text, line.bare))):
        with suppress(NotationError):
            seat, action = moves.move(text)
            return Entry(action, seat, None, line.comment, line.number)
    if _has_scores(line):
        return Entry(None, None, moves.scores(line.value), line.comment, line.number)
    return None


def _is_remark(line: Line, moves: Moves, titles: Titles, before_play: bool) -> bool:
    """Whether it is a comment, a heading or a line like `Date: ...`, and could be no move."""
    if not line.bare:
        return True
    if line.label not in _REMARKS or line.label in moves.names:
        return False
    if line.label in titles.verbs and (not before_play or titles.could_be_move(line.bare)):
        return False
    titles.check_sets_no_option(line.value)
    return True


def _refuse(line: Line, moves: Moves, titles: Titles) -> None:
    hint = ""
    if not titles.could_be_move(line.bare):
        titles.check_not_a_header(line)
        hint = " (or put # and a space before a comment)"
    try:
        moves.move(line.bare)
    except NotationError as error:
        raise NotationError(f"{error}{hint}") from None

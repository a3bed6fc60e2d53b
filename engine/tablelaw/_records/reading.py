"""Reads a record as people type and save it, and never guesses at a typo."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import IO, Final, NamedTuple

import attrs

from tablelaw._core.decoding import LINE_CHARACTERS, RECORD_BYTES, RECORD_LINES, decoded
from tablelaw._core.errors import RuleError
from tablelaw._core.names import NotationError, listed, plain, unknown, whole_number
from tablelaw._records.headers import (
    COMMON,
    HEADERS,
    REMARKS,
    attempted_option,
    check_title,
    unset_options,
)
from tablelaw._records.lines import (
    SEAT,
    Moves,
    parse_names,
    split_comment,
    split_header,
    undecorated,
)
from tablelaw._records.record import FORMAT, Record
from tablelaw._records.referee import Entry
from tablelaw._registry import GAMES, game, kit

_LABELS: Final = (*HEADERS, *REMARKS, "scores")
_VERBS: Final = {action.__name__.lower() for name in GAMES for action in kit(name).actions}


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
    lines = _lines(decoded(text))
    headers, titles, end = _head(lines)
    record = _set_up(headers)
    moves = Moves(kit(record.game), record.players, record.names)
    notes = [line.text * (line.number in titles) for line in lines[:end]]
    return attrs.evolve(
        record,
        entries=[_entry(moves, line) for line in lines[end:]],
        notes=filter(None, chain(*zip(notes, [line.comment for line in lines], strict=False))),
        warnings=[*_ignored_options(record, headers, titles), *_ignored_moves(moves, lines)],
    )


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


def _head(lines: list[_Line]) -> tuple[dict[str, _Line], dict[int, str], int]:
    """The headers by name, the titles by line number, and where the last of them stands."""
    written = [split_header(line.text)[0] for line in lines]
    # Above a whole set of plain headers, a decorated line is a title whatever it says.
    is_whole = "game" in written and "players" in written
    first = min(written.index(name) for name in HEADERS if name in written) if is_whole else 0
    headers, titles, end = dict[str, _Line](), dict[int, str](), 0
    for index, line in enumerate(lines):
        name, value = split_header(line.text)
        if index >= first and (name not in HEADERS or value.startswith((",", ";"))):
            name, value = split_header(undecorated(line.text, _LABELS))
        if headers and line.text and _begins_play(line.text, name, headers):
            break
        if name not in HEADERS and name not in REMARKS:
            continue
        for title in [each for each in lines[end : index + (name in REMARKS)] if each.text]:
            with _at(title):
                check_title(title.text)
            titles[title.number] = title.text
        end = index + 1
        if name in headers:
            raise BadLine(line.number, f"the header '{name}' is given twice")
        if name in HEADERS:
            headers[name] = line._replace(text=value if name == "names" else value.strip(" ,;."))
        if name == "format":  # at once, since a newer format may have other headers
            with _at(line):
                _check_format(headers[name].text)
    return headers, titles, end


def _begins_play(text: str, label: str, headers: dict[str, _Line]) -> bool:
    """`Aiko: draw` has the form of a header, and a mistyped move must not pass for a title."""
    words = plain(undecorated(text, _LABELS))
    with suppress(KeyError, ValueError):
        names = parse_names(headers["names"].text) if "names" in headers else []
        Moves(kit(headers["game"].text), 0, names).move(words)
        return True
    is_move = SEAT.match(words) or words.partition(" ")[0] in _VERBS
    return label == "scores" or bool(is_move)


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
        if "," in (count := plain(headers["players"].text)):
            raise NotationError("'players:' takes their number, and 'names:' takes their names")
        players = whole_number(count, "the number of players")
    options = {name: line.text for name, line in headers.items() if name not in COMMON}
    for name, value in options.items():
        with _at(headers[name]):
            module.Rules.from_options({name: value})
    try:
        record = Record(module.NAME, players, rules=module.Rules.from_options(options))
    except RuleError as error:
        culprit = headers["players"]
        for name, value in options.items() if players in module.PLAYERS else ():
            with suppress(RuleError):
                module.new_game(players, module.Rules.from_options({name: value}))
                continue
            culprit = headers[name]
        raise BadLine(culprit.number, error.message, error.clause.id) from None
    if "names" not in headers:
        return record
    with _at(headers["names"]):
        return attrs.evolve(record, names=parse_names(headers["names"].text))


def _entry(moves: Moves, line: _Line) -> Entry:
    with suppress(NotationError):
        seat, action = moves.move(line.text)
        return Entry(action, seat, None, line.comment, line.number)
    text = undecorated(line.text, _LABELS)
    name, value = split_header(text)
    if not text or (name in REMARKS and name not in _VERBS):
        return Entry(comment=f"{line.text} {line.comment}".strip(), line=line.number)
    with _at(line):
        if re.sub(r"^\d+\W+", "", name) == "scores":
            return Entry(None, None, moves.scores(value), line.comment, line.number)
        try:
            seat, action = moves.move(text)
        except NotationError:
            if name in HEADERS:
                raise NotationError(f"the header '{name}' belongs above the first action") from None
            if get_close_matches(name[:40], [*HEADERS, "scores"], cutoff=0.8):
                raise NotationError(unknown("header", name, [*HEADERS, "scores"])) from None
            first = plain(text).partition(" ")[0]
            if meant := first if first in (*COMMON, "scores") else attempted_option(text):
                raise NotationError(f"this is written with a colon, as '{meant}: ...'") from None
            if name and not (_VERBS & {name} or moves.names_a_seat(text)):
                raise NotationError(unknown("header", name, [*HEADERS, "scores"])) from None
            raise
    return Entry(action, seat, None, line.comment, line.number)


def _ignored_options(
    record: Record, headers: dict[str, _Line], titles: dict[int, str]
) -> Iterator[str]:
    for number, title in titles.items():
        for header in unset_options(title, record.rules, headers):
            yield f"line {number}: a title sets no option; to set it, add the header '{header}'"


def _ignored_moves(moves: Moves, lines: list[_Line]) -> Iterator[str]:
    numbers = []
    for line in lines:
        with suppress(NotationError):
            if line.comment[:1].isdigit() and moves.move(undecorated(line.comment, ())):
                numbers.append(line.number)
    if numbers:
        yield (
            f"line{'s' * (len(numbers) > 1)} {listed(numbers)}: # begins a comment, so no move"
            " after it is played; number a move like '1.', without the #"
        )

"""Quoting clauses, finding them by their words, and checking the citations in other files."""

import os
import re
from codecs import getincrementaldecoder
from collections.abc import Iterator
from io import IncrementalNewlineDecoder
from pathlib import Path
from textwrap import fill, indent
from typing import IO, Final

from tablelaw._core.clauses import Clause, clauses
from tablelaw._core.names import plain
from tablelaw._records.decoding import encoding_of

# `\b` would miss an id in Japanese or Chinese prose, which has no spaces.
ID: Final = r"(?<![A-Za-z0-9])(?:PP|ZJ)-[0-9]{1,9}(?:\.[0-9]{1,9}){1,3}(?![0-9])"
DEFAULT_BASE_URL: Final = "/tablelaw/"
_NOT_THEIRS: Final = ("node_modules", "__pycache__", "site-packages")
_PIECE: Final = 65536
_LONGEST_ID: Final = 48


def url(clause: Clause, base: str) -> str:
    """The clause's anchor in the manual at `base`, or in the page `base` names with `{game}`."""
    page = base if "{game}" in base else f"{base.rstrip('/')}/{{game}}/"
    return f"{page.replace('{game}', clause.game)}#{clause.id}"


def as_json(clause: Clause) -> dict[str, str]:
    return {key: getattr(clause, key) for key in ("id", "game", "title", "text", "basis", "source")}


def as_text(clause: Clause) -> str:
    paragraphs = [*clause.text.split("\n\n"), f"Basis: {clause.basis}. {clause.source}"]
    body = "\n\n".join(fill(text, 76, break_on_hyphens=False) for text in paragraphs)
    return f"{clause.id} {clause.title}\n{indent(body, '  ')}"


def whole_text(clause: Clause) -> str:
    return f"{clause.text}\n\n*Basis: {clause.basis}.* {clause.source}"


def as_markdown(clause: Clause) -> str:
    text = f"**{clause.id} {clause.title}**\n\n{whole_text(clause)}"
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def as_rst(clause: Clause) -> str:
    body = indent(whole_text(clause).replace("`", "``"), "   ")
    return f".. admonition:: {clause.id} {clause.title}\n\n{body}"


def search(words: str) -> list[Clause]:
    """The clauses that have the most of the words; first those with them in the title."""
    stems = [
        _stem(word) for word in re.findall(r"[\w.-]*\w", plain(words).replace("color", "colour"))
    ]

    def hits(text: str) -> int:
        return sum(bool(re.search(rf"(?<![a-z]){re.escape(stem)}", plain(text))) for stem in stems)

    found = {c: hits(f"{c.id} {c.game} {c.title} {c.text}") for c in clauses()}
    most = max(*found.values(), 1)
    return sorted([c for c in found if found[c] == most], key=lambda c: -hits(c.title))


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(ies|y|ping|ped|ing|ed|es|s|e)$", "", word)


def files_under(path: Path) -> Iterator[Path]:
    """The file itself; or a folder's files, without hidden folders and installed packages."""
    if not path.is_dir():
        yield path
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(n for n in inner if not n.startswith(".") and n not in _NOT_THEIRS)
        yield from filter(Path.is_file, [Path(folder, name) for name in sorted(names)])


def citations(file: IO[bytes]) -> Iterator[tuple[int, str]]:
    """The line and text of each id in a file of any size. A binary file has none."""
    data = file.read(_PIECE)
    if (encoding := encoding_of(data)) == "UTF-8" and b"\0" in data:
        return
    decoder = IncrementalNewlineDecoder(getincrementaldecoder(encoding)("replace"), translate=True)
    line, text = 1, " "  # the first character is only what stood before the rest
    while True:
        text += decoder.decode(data, final=not data)
        # The end waits for the next piece, which may continue an id.
        end, counted_to = max(len(text) - _LONGEST_ID * bool(data), 1), 1
        for found in re.compile(ID).finditer(text, 1):
            if found.start() < end:
                line += text.count("\n", counted_to, found.start())
                counted_to = found.start()
                yield line, found[0]
        if not data:
            return
        line += text.count("\n", counted_to, end)
        text, data = text[end - 1 :], file.read(_PIECE)

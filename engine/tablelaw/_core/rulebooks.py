"""Reads the Markdown rulebooks, the one source of clause text."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tablelaw._core.errors import UnknownClause
from tablelaw._core.names import GAMES, quoted

_CLAUSE = re.compile(
    r"^### (?P<id>\S+) (?P<title>[^\n]+)\n\n(?P<text>.+?)\n\n"
    r"\*Basis: (?P<basis>\w+)\.\* (?P<source>.+?)\n\n",
    re.MULTILINE | re.DOTALL,
)
_RULING_LINK = re.compile(r"\[this\srecord\]\(\.\./(.+?)\)")


class Entry(NamedTuple):
    id: str
    game: str
    title: str
    text: str
    basis: str
    source: str


def rulebook(game: str) -> str:
    """A game's rulebook: from the package in a wheel, and from `spec/` in a checkout."""
    package = Path(__file__).parent.parent
    folder = package / "_rulebooks"
    if not folder.is_dir():
        folder = package.parent.parent / "spec" / "rulebooks"
    return (folder / f"{game}.md").read_text(encoding="utf-8")


def _unwrapped(markdown: str) -> str:
    paragraphs = _RULING_LINK.sub(r"`spec/\1`", markdown).split("\n\n")
    return "\n\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)


@cache
def entries() -> dict[str, Entry]:
    return {
        id: Entry(id, game, title, _unwrapped(text), basis, _unwrapped(source))
        for game in GAMES
        for id, title, text, basis, source in _CLAUSE.findall(rulebook(game))
    }


def entry(id: str) -> Entry:
    if id not in entries():
        section = id.partition(".")[0]
        near = [known for known in entries() if known.startswith(f"{section}.")]
        hint = f"; section {section} runs from {near[0]} to {near[-1]}" if near else ""
        raise UnknownClause(f"unknown clause {quoted(id)}{hint or '; ids look like PP-3.5'}")
    return entries()[id]

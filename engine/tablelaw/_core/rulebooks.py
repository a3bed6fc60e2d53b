"""Reads the Markdown rulebooks, the one source of clause text."""

import re
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

_PACKAGE: Final = Path(__file__).parents[1]
# A wheel carries a copy of what it needs from `spec/`.
SPEC: Final = _PACKAGE / "_spec" if (_PACKAGE / "_spec").is_dir() else _PACKAGE.parents[1] / "spec"
_ARTICLE: Final = re.compile(r"source\stext\sis\s\*\*(.+?)\*\*", re.DOTALL)
_CLAUSE: Final = re.compile(
    r"^### (\S+) ([^\n]+)\n\n(.+?)\n\n\*Basis: ([^.]+)\.\* (.+?)(?:\n<!-- (.+?) -->)?\n\n",
    re.MULTILINE | re.DOTALL,
)


class Entry(NamedTuple):
    game: str
    title: str
    text: str
    label: str
    source: str
    keywords: str  # everyday words for a search, which the text lacks


def _unwrapped(markdown: str) -> str:
    return "\n\n".join(paragraph.replace("\n", " ") for paragraph in markdown.split("\n\n"))


@cache
def entries() -> dict[str, Entry]:
    found = {}
    for file in sorted((SPEC / "rulebooks").glob("*.md")):
        rulebook = file.read_text(encoding="utf-8")
        [article] = _ARTICLE.findall(rulebook)
        for id, title, text, label, source, keywords in _CLAUSE.findall(rulebook):
            source = _unwrapped(f"In {article}: {source}")
            found[id] = Entry(file.stem, title, _unwrapped(text), label, source, keywords)
    return found

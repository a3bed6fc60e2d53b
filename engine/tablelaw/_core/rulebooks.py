"""Reads the Markdown rulebooks, the one source of clause text."""

import re
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

_PACKAGE: Final = Path(__file__).parents[1]
# A wheel carries a copy of what it needs from `spec/`.
SPEC: Final = _PACKAGE / "_spec" if (_PACKAGE / "_spec").is_dir() else _PACKAGE.parents[1] / "spec"
_ARTICLE: Final = re.compile(r"source\stext\sis\s\*\*(.+?)\*\*", re.DOTALL)
_SECTION: Final = re.compile(r"^### ", re.MULTILINE)
_CLAUSE: Final = re.compile(
    r"(\S+) ([^\n]+)\n\n(.+?)\n\n\*Basis: ([^.]+)\.\* (.+?)(?:\n<!-- (.+?) -->)?\n\n",
    re.DOTALL,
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
    found: dict[str, Entry] = {}
    for file in sorted((SPEC / "rulebooks").glob("*.md")):
        found |= _entries_in(file)
    return found


def _entries_in(file: Path) -> dict[str, Entry]:
    rulebook, found = file.read_text(encoding="utf-8") + "\n\n", {}
    articles = _ARTICLE.findall(rulebook)
    if not articles:
        raise ValueError(f"{file.name} lacks a sentence such as 'Its source text is **a book**.'")
    if len(articles) > 1:
        raise ValueError(f"{file.name} names more than one source text")
    for section in _SECTION.split(rulebook)[1:]:
        if not (parts := _CLAUSE.match(section)):
            heading = section.partition("\n")[0]
            raise ValueError(
                f"in {file.name}, '{heading}' needs an id, a title, its text and then a paragraph"
                " such as '*Basis: stated.* page 2.'"
            )
        id, title, text, label, source, keywords = parts.groups("")
        source = _unwrapped(f"In {articles[0]}: {source}")
        found[id] = Entry(file.stem, title, _unwrapped(text), label, source, keywords)
    return found

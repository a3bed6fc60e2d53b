"""The Python-Markdown extension `tablelaw`, which also serves MkDocs and Zensical.

`PP-3.5` becomes a link, `[[PP-3.5]]` a link that shows the title, and `![[PP-3.5]]` on a
line of its own the whole clause. An unknown id fails the build.
"""

import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement

try:
    from markdown import Markdown
    from markdown.blockprocessors import BlockProcessor
    from markdown.extensions import Extension
    from markdown.inlinepatterns import InlineProcessor
    from markdown.treeprocessors import Treeprocessor
    from markdown.util import AtomicString
except ImportError as error:
    message = "this extension needs the extra tablelaw[markdown]: pip install markdown"
    raise ImportError(message) from error

from tablelaw._citing import DEFAULT_BASE_URL, ID, as_markdown, url
from tablelaw._core.clauses import clause

__all__ = ["ClauseExtension", "makeExtension"]

_BRACKETED = r"\[\[((?i:PP|ZJ)-[^\]\s]*)\]\]"
_CITATION = rf"{_BRACKETED}|(?<![/#])({ID})"
_QUOTATION = re.compile(rf"^ {{0,3}}!{_BRACKETED} *$", re.MULTILINE)


class _Link(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a", "h1", "h2", "h3", "h4", "h5", "h6")

    def __init__(self, base_url: str) -> None:
        super().__init__(_CITATION)
        self._base_url = base_url

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        cited = clause(m[1] or m[2])
        link = Element(
            "a", {"href": url(cited, self._base_url), "title": cited.title, "class": "clause"}
        )
        link.text = AtomicString(f"{cited.id} {cited.title}" if m[1] else cited.id)
        return link, m.start(), m.end()


class _Quote(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return bool(_QUOTATION.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, id, after = _QUOTATION.split(blocks.pop(0), maxsplit=1)
        self.parser.parseBlocks(parent, [before.rstrip()])
        quotation = SubElement(parent, "div", {"class": "clause"})
        self.parser.parseBlocks(quotation, [as_markdown(clause(id))])
        blocks.insert(0, after.lstrip("\n"))


class _Check(Treeprocessor):
    """Headings and links are left as they are, but their ids must be known too."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            prose = f"{element.text if element.tag != 'code' else ''} {element.tail}"
            for bracketed, bare in re.findall(_CITATION, prose):
                clause(bracketed or bare)


class ClauseExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {"base_url": [DEFAULT_BASE_URL, "Where the tablelaw manual is served."]}
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        # After code spans and links have claimed their text, and before paragraphs.
        md.inlinePatterns.register(_Link(self.getConfig("base_url")), "tablelaw", 76)
        md.parser.blockprocessors.register(_Quote(md.parser), "tablelaw", 16)
        md.treeprocessors.register(_Check(md), "tablelaw", 15)


def makeExtension(**settings: Any) -> ClauseExtension:
    return ClauseExtension(**settings)

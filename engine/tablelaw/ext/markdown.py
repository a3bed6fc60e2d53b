"""The Python-Markdown extension `tablelaw`, which also serves MkDocs and Zensical.

`PP-3.5` becomes a link, `[[PP-3.5]]` a link that shows the title, and `![[PP-3.5]]` on a
line of its own the whole clause. An unknown id fails the build.
"""

import re
from functools import partial
from html import escape
from typing import Any
from urllib.parse import urlsplit
from xml.etree.ElementTree import Element, SubElement

try:
    from markdown import Markdown
    from markdown.blockprocessors import BlockProcessor
    from markdown.extensions import Extension
    from markdown.inlinepatterns import InlineProcessor
    from markdown.treeprocessors import Treeprocessor
    from markdown.util import HTML_PLACEHOLDER_RE
except ImportError as error:
    message = "this extension needs the extra tablelaw[markdown]: pip install markdown"
    raise ImportError(message) from error

from tablelaw._citing.quoting import DEFAULT_BASE_URL, ID, PREFIX, as_markdown, url
from tablelaw._core.clauses import Clause, UnknownClause, clause

__all__ = ["ClauseExtension", "makeExtension"]

_BRACKETED = rf"\[\[((?i:{PREFIX})-[^\]\s]*)\]\]"
_QUOTATION = re.compile(rf"^ {{0,3}}!{_BRACKETED} *$", re.MULTILINE)
# Raw HTML, an address or an attribute list, which are left alone; or a citation.
_PIECE = re.compile(
    rf"{HTML_PLACEHOLDER_RE.pattern}|\w+://[!-~]+|\{{:? *[#.][^}}]*\}}|{_BRACKETED}|(?<![/#])({ID})"
)
_UNLINKED = ("a", "h1", "h2", "h3", "h4", "h5", "h6")


def _page(md: Markdown) -> tuple[str, str]:
    """The source file of the page that is being built, and its address if the builder is MkDocs."""
    for step in (*md.treeprocessors, *md.preprocessors):
        page: Any = getattr(step, "file", None) or getattr(step, "page", None)
        if hasattr(page, "url"):
            return (page.src_uri, f"/{page.url}") if hasattr(page, "src_uri") else (page.path, "")
    return "", ""


def _cited(md: Markdown, id: str) -> Clause:
    try:
        return clause(id)
    except UnknownClause as error:
        raise UnknownClause(f"{page}: {error}" if (page := _page(md)[0]) else str(error)) from None


class _Bracketed(InlineProcessor):
    """Keeps `[[PP-3.5]]` from other extensions that read double brackets."""

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return m[0], m.start(), m.end()


class _Quote(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return bool(_QUOTATION.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, id, after = _QUOTATION.split(blocks.pop(0), maxsplit=1)
        self.parser.parseBlocks(parent, [before.rstrip()])
        quotation = SubElement(parent, "div", {"class": "clause"})
        self.parser.parseBlocks(quotation, [as_markdown(_cited(self.parser.md, id))])
        blocks.insert(0, after.lstrip("\n"))


class _Link(Treeprocessor):
    """Headings and links are left as they are, but their ids must be known too."""

    def __init__(self, md: Markdown, base_url: str) -> None:
        super().__init__(md)
        self._base_url, self._raw_depth = base_url, 0

    def run(self, root: Element, may_link: bool = True) -> None:
        may_link = may_link and root.tag not in _UNLINKED
        self._raw_depth *= root.tag not in ("div", "p", "li")
        if root.text:
            root.text = _PIECE.sub(partial(self._linked, may_link), root.text)
        for child in root:
            if child.tag not in ("code", "pre"):
                self.run(child, may_link)
            child.tail = child.tail and _PIECE.sub(partial(self._linked, may_link), child.tail)

    def _linked(self, may_link: bool, piece: re.Match[str]) -> str:
        raw, bracketed, bare = piece.groups()
        html = str(self.md.htmlStash.rawHtmlBlocks[int(raw)]) if raw else ""
        if tag := re.fullmatch(r"<(/?)(a|code|kbd|samp|tt)\b[^>]*>", html, re.IGNORECASE):
            self._raw_depth = max(self._raw_depth + (-1 if tag[1] else 1), 0)
        if self._raw_depth or not (bracketed or bare):
            return piece[0]
        cited = _cited(self.md, bracketed or bare)
        if not may_link:
            return piece[0]
        # As raw HTML, since a site's builder would judge the address as one of its own pages.
        label = f"{cited.id} {cited.title}" if bracketed else bare
        where = f'href="{escape(self._address(cited))}" title="{escape(cited.title)}"'
        return self.md.htmlStash.store(f'<a class="clause" {where}>{escape(label)}</a>')

    def _address(self, cited: Clause) -> str:
        """A relative base starts from the top of the site, and may name a page by its source."""
        address, (source, page) = url(cited, self._base_url), _page(self.md)
        if urlsplit(address).netloc or address.startswith("/"):
            return address
        if page:  # Zensical does this itself, even in raw HTML
            address = address.replace(".md#", ".html#" if page.endswith(".html") else "/#")
        return "../" * (page[1:] if page else source).count("/") + address


class ClauseExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {"base_url": [DEFAULT_BASE_URL, "Where the tablelaw manual is served."]}
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        md.parser.blockprocessors.register(_Quote(md.parser), "tablelaw", 16)
        md.inlinePatterns.register(_Bracketed(_BRACKETED), "tablelaw", 76)
        # After code spans, links and attribute lists have claimed their text.
        md.treeprocessors.register(_Link(md, self.getConfig("base_url")), "tablelaw", 6)


def makeExtension(**settings: Any) -> ClauseExtension:
    return ClauseExtension(**settings)

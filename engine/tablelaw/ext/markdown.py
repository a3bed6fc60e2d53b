"""The Python-Markdown extension `tablelaw`, which also serves MkDocs and Zensical.

`PP-3.5` becomes a link, `[[PP-3.5]]` a link that shows the title, and `![[PP-3.5]]` on a
line of its own the whole clause. With no base address, the clause's text is a tooltip instead of
a link. An unknown id fails the build.
"""

import atexit
import re
from functools import cache
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from xml.etree.ElementTree import Element, SubElement

try:
    from markdown import Markdown
    from markdown.blockprocessors import BlockProcessor
    from markdown.extensions import Extension
    from markdown.inlinepatterns import InlineProcessor
    from markdown.treeprocessors import Treeprocessor
    from markdown.util import HTML_PLACEHOLDER_RE, AtomicString
except ImportError as error:
    message = "this extension needs the extra tablelaw[markdown]: pip install markdown"
    raise ImportError(message) from error

from tablelaw._citing.ids import ADDRESS, ID, PREFIX
from tablelaw._citing.quoting import as_markdown, in_brief, url
from tablelaw._core.clauses import Clause, UnknownClause, clause

__all__ = ["ClauseExtension", "makeExtension"]

_BRACKETED = rf"\[\[((?i:{PREFIX})-\d[^\]\s]*)\]\]"
_QUOTATION = re.compile(rf"^ {{0,3}}!{_BRACKETED} *$", re.MULTILINE)
# Raw HTML, an address or an attribute list, which are left alone; or a citation.
_PIECE = re.compile(
    rf"{HTML_PLACEHOLDER_RE.pattern}|{ADDRESS}|\{{:? *[#.][^}}]*\}}|{_BRACKETED}|(?<![/#])({ID})"
)
_UNLINKED = ("a", "h1", "h2", "h3", "h4", "h5", "h6")
_VERBATIM = ("code", "kbd", "pre", "samp", "script", "style", "textarea", "tt")
_RAW_TAG = re.compile(rf"<(/?)(?:a|{'|'.join(_VERBATIM)})\b[^>]*>", re.IGNORECASE)


def _page(md: Markdown) -> tuple[str, str]:
    """The source file of the page that is being built, and its address if the builder is MkDocs."""
    for step in (*md.treeprocessors, *md.preprocessors):
        page: Any = getattr(step, "file", None) or getattr(step, "page", None)
        if hasattr(page, "url"):
            if not hasattr(page, "src_uri"):
                return page.path, ""
            return page.src_uri, f"/{page.url.removeprefix('./')}"
    return "", ""


@cache
def _keep_out_of_cache(folder: Path) -> None:
    """Zensical would reuse a page after its clause was reworded, and has no hook to say so."""

    @atexit.register
    def forget_pages_that_cite() -> None:
        for entry in folder.glob("[0-9]*"):
            if entry.is_file() and rb"class=\"clause\"" in entry.read_bytes():
                entry.unlink(missing_ok=True)


def _cited(md: Markdown, id: str) -> Clause:
    if "rendering_context" in md.preprocessors:
        zensical: Any = md.preprocessors["rendering_context"]
        _keep_out_of_cache(Path(zensical.config["root_dir"], ".cache"))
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
        root.text = self._with_links(root.text, may_link)
        for child in root:
            if child.tag not in _VERBATIM:
                self.run(child, may_link)
            child.tail = self._with_links(child.tail, may_link)

    def _with_links(self, text: str | None, may_link: bool) -> str | None:
        """Atomic text, such as maths, is another extension's, and must stay atomic."""
        if not text or isinstance(text, AtomicString):
            return text
        return _PIECE.sub(lambda piece: self._linked(may_link, piece), text)

    def _linked(self, may_link: bool, piece: re.Match[str]) -> str:
        raw, bracketed, bare = piece.groups()
        if raw and (tag := _RAW_TAG.fullmatch(str(self.md.htmlStash.rawHtmlBlocks[int(raw)]))):
            self._raw_depth = max(self._raw_depth + (-1 if tag[1] else 1), 0)
        if self._raw_depth or not (bracketed or bare):
            return piece[0]
        cited = _cited(self.md, bracketed or bare)
        if not may_link:
            return piece[0]
        label = escape(f"{cited.id} {cited.title}" if bracketed else bare)
        if self._base_url:
            where = f'href="{escape(self._address(cited))}" title="{escape(cited.title)}"'
            html = f'<a class="clause" {where}>{label}</a>'
        else:
            html = f'<abbr class="clause" title="{escape(in_brief(cited))}">{label}</abbr>'
        # As raw HTML, since a site's builder would judge the address as one of its own pages.
        return self.md.htmlStash.store(html)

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
        self.config = {"base_url": ["", "Where the tablelaw manual is served."]}
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        md.parser.blockprocessors.register(_Quote(md.parser), "tablelaw", 16)
        md.inlinePatterns.register(_Bracketed(_BRACKETED), "tablelaw", 76)
        # After code spans, links and attribute lists have claimed their text, and before
        # abbreviations split an id.
        md.treeprocessors.register(_Link(md, self.getConfig("base_url")), "tablelaw", 7.5)


def makeExtension(**settings: Any) -> ClauseExtension:
    return ClauseExtension(**settings)

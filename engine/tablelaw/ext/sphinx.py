"""The Sphinx extension: the role :clause:`PP-3.5`, and the directive `.. clause:: PP-3.5`."""

import re
from typing import Any
from urllib.parse import urlsplit
from zlib import crc32

try:
    from docutils import nodes
    from sphinx import addnodes
    from sphinx.application import Sphinx
    from sphinx.environment import BuildEnvironment
    from sphinx.util import logging
    from sphinx.util.docutils import ReferenceRole, SphinxDirective
except ImportError as error:
    message = "this extension needs the extra tablelaw[sphinx]: pip install sphinx"
    raise ImportError(message) from error

from tablelaw._citing.quoting import in_brief, url, whole_text
from tablelaw._core.clauses import Clause, UnknownClause, clause, clauses

__all__ = ["setup"]

_UNKNOWN = "tablelaw_unknown"
_TERM = r" \([^()]*[^\x00-\x7f][^()]*\)"  # an article's own word


def _cited(id: str, user: ReferenceRole | SphinxDirective) -> Clause | None:
    try:
        return clause(id)
    except UnknownClause as unknown:
        # Kept with the page, so that it fails parallel builds, and later ones that skip the page.
        noted = user.env.metadata[user.env.docname].setdefault(_UNKNOWN, [])
        noted.append((user.get_location(), str(unknown)))
        return None


def _fail_on_unknown(app: Sphinx, env: BuildEnvironment) -> None:
    for page in env.metadata.values():
        for location, message in page.get(_UNKNOWN, []):
            logging.getLogger(__name__).error("%s: %s", location, message)
            app.statuscode = 1


def _citation(cited: Clause, text: str = "", *, is_quoted: bool = False) -> nodes.inline:
    text = text or f"{cited.id} {cited.title}"
    return nodes.inline(cited.id, text, tablelaw_id=cited.id, tablelaw_is_quoted=is_quoted)


def _link_citations(app: Sphinx, page: nodes.document, name: str) -> None:
    """Only when a page is written is it known where it lies, and in what format."""
    for node in list(page.findall(nodes.inline)):
        if "tablelaw_id" not in node:
            continue
        cited, text = clause(node["tablelaw_id"]), node.astext()
        if address := _address(app, cited, name):
            node.replace_self(nodes.reference("", text, refuri=address, classes=["clause"]))
        elif not node["tablelaw_is_quoted"]:
            brief = in_brief(cited)
            node.replace_self(nodes.abbreviation("", text, explanation=brief, classes=["clause"]))


def _address(app: Sphinx, cited: Clause, page: str) -> str | None:
    """A relative base starts from the top of the site, and leads nowhere from a book."""
    if not (base := app.config.tablelaw_base_url):
        return None
    if urlsplit(address := url(cited, base)).scheme:
        return address
    if app.builder.format != "html" or app.builder.name == "epub":
        return None
    if address.startswith("/"):
        return address
    return "../" * urlsplit(app.builder.get_target_uri(page)).path.count("/") + address


def _paragraph(markdown: str) -> nodes.paragraph:
    """Built as nodes, so that it serves pages in reStructuredText and in MyST alike."""
    paragraph = nodes.paragraph()
    for part in re.split(rf"(`[^`]+`|\*[^*]+\*|{_TERM})", markdown):
        kind = {"`": nodes.literal, "*": nodes.emphasis}.get(part[:1])
        if re.fullmatch(_TERM, part):  # pdflatex has no fonts for it unless it is set up
            paragraph += addnodes.only("", nodes.Text(part), expr="not latex")
        else:
            paragraph += kind(part, part[1:-1]) if kind else nodes.Text(part)
    return paragraph


class _Role(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        if not (found := _cited(self.target, self)):
            return [nodes.Text(self.title)], []
        text = self.title if self.has_explicit_title else ""
        return [_citation(found, text)], []


class _Directive(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        if not (found := _cited(self.arguments[0], self)):
            return []
        heading = nodes.paragraph("", "", nodes.strong("", "", _citation(found, is_quoted=True)))
        body = map(_paragraph, whole_text(found).split("\n\n"))
        return [nodes.block_quote("", heading, *body, classes=["clause"])]


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("tablelaw_base_url", "", "env")
    app.add_role("clause", _Role())
    app.add_directive("clause", _Directive)
    app.connect("env-updated", _fail_on_unknown)
    app.connect("doctree-resolved", _link_citations)
    # When this changes, Sphinx reads every page afresh.
    wording = crc32("".join(each.title + whole_text(each) for each in clauses()).encode())
    return {"env_version": wording, "parallel_read_safe": True, "parallel_write_safe": True}

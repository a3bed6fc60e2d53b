"""The Sphinx extension: the role :clause:`PP-3.5`, and the directive `.. clause:: PP-3.5`."""

import re
from typing import Any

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

from tablelaw._citing.quoting import DEFAULT_BASE_URL, url, whole_text
from tablelaw._core.clauses import Clause, UnknownClause, clause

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


def _link(cited: Clause, base_url: str, text: str = "") -> nodes.reference:
    text = text or f"{cited.id} {cited.title}"
    return nodes.reference(cited.id, text, refuri=url(cited, base_url), classes=["clause"])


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
        return [_link(found, self.config.tablelaw_base_url, text)], []


class _Directive(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        if not (found := _cited(self.arguments[0], self)):
            return []
        link = _link(found, self.config.tablelaw_base_url)
        heading = nodes.paragraph("", "", nodes.strong("", "", link))
        body = map(_paragraph, whole_text(found).split("\n\n"))
        return [nodes.block_quote("", heading, *body, classes=["clause"])]


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("tablelaw_base_url", DEFAULT_BASE_URL, "env")
    app.add_role("clause", _Role())
    app.add_directive("clause", _Directive)
    app.connect("env-updated", _fail_on_unknown)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

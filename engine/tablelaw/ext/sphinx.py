"""The Sphinx extension: the role :clause:`PP-3.5`, and the directive `.. clause:: PP-3.5`."""

import re
from typing import Any

try:
    from docutils import nodes
    from sphinx.application import Sphinx
    from sphinx.errors import SphinxError
    from sphinx.util.docutils import SphinxDirective, SphinxRole
except ImportError as error:
    message = "this extension needs the extra tablelaw[sphinx]: pip install sphinx"
    raise ImportError(message) from error

from tablelaw._citing import DEFAULT_BASE_URL, url, whole_text
from tablelaw._core.clauses import Clause, clause
from tablelaw._core.errors import UnknownClause

__all__ = ["setup"]


def _cited(id: str, user: SphinxRole | SphinxDirective) -> tuple[Clause, nodes.reference]:
    try:
        found = clause(id)
    except UnknownClause as unknown:
        raise SphinxError(f"{user.get_location()}: {unknown}") from None
    address = url(found, user.config.tablelaw_base_url)
    return found, nodes.reference(
        id, f"{found.id} {found.title}", refuri=address, classes=["clause"]
    )


def _paragraph(markdown: str) -> nodes.paragraph:
    """Built as nodes, so that it serves pages in reStructuredText and in MyST alike."""
    paragraph = nodes.paragraph()
    for part in re.split(r"(`[^`]+`|\*[^*]+\*)", markdown):
        kind = {"`": nodes.literal, "*": nodes.emphasis}.get(part[:1])
        paragraph += kind(part, part[1:-1]) if kind else nodes.Text(part)
    return paragraph


class _Role(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [_cited(self.text, self)[1]], []


class _Directive(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        found, link = _cited(self.arguments[0], self)
        heading = nodes.paragraph("", "", nodes.strong("", "", link))
        body = map(_paragraph, whole_text(found).split("\n\n"))
        return [nodes.block_quote("", heading, *body, classes=["clause"])]


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("tablelaw_base_url", DEFAULT_BASE_URL, "env")
    app.add_role("clause", _Role())
    app.add_directive("clause", _Directive)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

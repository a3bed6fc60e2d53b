"""A clause as a link, and as a quotation in each format."""

from textwrap import fill, indent
from typing import Any

from tablelaw._core.clauses import Clause


def url(clause: Clause, base: str) -> str:
    """The clause's anchor in the manual at `base`, or in the page `base` names with `{game}`."""
    page = base if "{game}" in base else f"{base.rstrip('/')}/{{game}}/"
    return f"{page.replace('{game}', clause.game)}#{clause.id}"


def in_brief(clause: Clause) -> str:
    """What a citation shows where there is no manual to link to."""
    return " ".join(f"{clause.title}: {clause.text}".replace("`", "").split())


def as_json(clause: Clause) -> dict[str, Any]:
    keys = ("id", "game", "title", "text", "basis", "basis_label", "source")
    parts = [{"basis": basis, "text": text} for basis, text in clause.basis_parts]
    return {key: getattr(clause, key) for key in keys} | {"basis_parts": parts}


def whole_text(clause: Clause) -> str:
    return f"{clause.text}\n\n*Basis: {clause.basis_label}.* {clause.source}"


def as_text(clause: Clause) -> str:
    *paragraphs, basis = whole_text(clause).replace("*", "").split("\n\n")
    widths = [(text, 76) for text in paragraphs] + [(basis, 60)]  # its wide characters take room
    body = "\n\n".join(fill(text, width, break_on_hyphens=False) for text, width in widths)
    return f"{clause.id} {clause.title}\n{indent(body, '  ')}"


def as_markdown(clause: Clause) -> str:
    text = f"**{clause.id} {clause.title}**\n\n{whole_text(clause)}"
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def as_rst(clause: Clause) -> str:
    body = indent(whole_text(clause).replace("`", "``"), "   ")
    return f".. admonition:: {clause.id} {clause.title}\n\n{body}"

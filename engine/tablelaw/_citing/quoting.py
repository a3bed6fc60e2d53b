"""A clause as a link, and as a quotation in each format."""

from textwrap import fill, indent
from typing import Any, Final

from tablelaw._core.clauses import Clause
from tablelaw._registry import GAMES, kit


def _any_width(text: str) -> str:
    return "".join(f"[{char}{chr(ord(char) + 0xFEE0)}]" for char in text)


PREFIX: Final = f"(?:{'|'.join(_any_width(kit(name).prefix) for name in GAMES)})"
# Editors change the hyphen and the width. `\b` would miss an id in prose that has no spaces.
_DASH, _DOT = r"[-\u2010-\u2014\u2212\u30fc\uff0d]", r"[.\uff0e]"
ID: Final = rf"(?<![A-Za-z0-9]){PREFIX}{_DASH}\d{{1,9}}(?:{_DOT}\d{{1,9}}){{1,3}}(?!\d)"
DEFAULT_BASE_URL: Final = "/tablelaw/"


def url(clause: Clause, base: str) -> str:
    """The clause's anchor in the manual at `base`, or in the page `base` names with `{game}`."""
    page = base if "{game}" in base else f"{base.rstrip('/')}/{{game}}/"
    return f"{page.replace('{game}', clause.game)}#{clause.id}"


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

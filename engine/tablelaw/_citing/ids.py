"""Clause ids, as they stand in other people's text."""

import html
import re
from collections.abc import Iterator
from typing import Final

from tablelaw._core.clauses import clauses
from tablelaw._core.names import plain


def _any_width(text: str) -> str:
    return "".join(f"[{char}{chr(ord(char) + 0xFEE0)}]" for char in text)


_PREFIXES: Final = sorted({clause.id.partition("-")[0] for clause in clauses()})
PREFIX: Final = f"(?:{'|'.join(map(_any_width, _PREFIXES))})"
# Editors change the hyphen and the width. `\b` would miss an id in prose that has no spaces.
_DASH: Final = r"[-\u2010-\u2014\u2212\u30fc\uff0d]"
_NUMBER: Final = r"\d{1,9}(?:[.\uff0e]\d{1,9}){1,3}(?!\d)"
ID: Final = rf"(?<![A-Za-z0-9]){PREFIX}{_DASH}{_NUMBER}"

_PATH: Final = r"[-\w.~:/?#@!$&+=%]"
ADDRESS: Final = (
    rf"(?a:://{_PATH}+"
    rf"|(?<![\w.-])[a-z\d-]++(?:\.[a-z][a-z\d-]*+)++/{_PATH}*"  # example.org/path
    rf"|(?:(?<=/)|(?<=\.md)|(?<=\.html))#[\w.-]+"  # page.md#anchor
    r"""|(?<=\]\()[^\s)]+|(?:(?<=href=["'])|(?<=src=["']))[^\s"']+)"""
)
_CITED: Final = re.compile(
    rf"(?P<id>{ID})(?:(?:{_DASH}|[~\u301c\uff5e]|\.\.)(?P<end>{_NUMBER}))?"
    rf"|(?:(?<![A-Za-z0-9])(?={PREFIX})|(?<=[Tt]est)|(?<=[Tt]est_))"
    rf"(?P<name>(?i:{PREFIX})_\d{{1,9}}_\d{{1,9}})(?!\d)"
)
_MAY_CITE: Final = re.compile(rf"(?i:{PREFIX})(?:{_DASH}|[_\\&])")


def may_cite(line: str) -> bool:
    """A quick test that most lines fail."""
    return bool(_MAY_CITE.search(line))


def readable(line: str) -> str:
    """The line without its addresses, and with its entities and escapes read."""
    line = re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]).strip("\n"), line)
    line = re.sub(ADDRESS, "", line)
    line = re.sub(r"\\[a-z]+(?=\{)|\\(?=[-._*])", "", line)  # as in LaTeX and in Markdown
    line = re.sub(r"(?:\x1b|\\x1b|\\033|\\e)\[[\d;]*m", "", line)  # a terminal's colours
    return re.sub(r"\\(?:[nrt]|x[\da-fA-F]{2}|u[\da-fA-F]{4})", " ", line)


def ids_in(line: str) -> Iterator[str]:
    """Also both ends of a range such as `ZJ-5.1-5.3`, and the id in `test_ZJ_5_1`."""
    for found in _CITED.finditer(readable(line)) if may_cite(line) else ():
        id = plain(found["id"] or found["name"].replace("_", "-", 1).replace("_", ".")).upper()
        yield id
        if found["end"]:
            yield f"{id.partition('-')[0]}-{plain(found['end'])}"

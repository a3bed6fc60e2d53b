"""A game's two pages: its rulebook, with each clause's laws, and the code that those link to."""

import ast
import re
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from textwrap import indent
from typing import Any

from markdown import markdown

import tablelaw
from docs.diagrams import DIAGRAMS, LEGEND, PIECES, pictures
from docs.listings import ROOT, Definition, Listings, definitions
from spec.checker.evidence import ASSUMED, SAMPLED
from tablelaw._citing.search import synonyms
from tablelaw._core.clauses import entry
from tablelaw._proving.declaring import Law
from tablelaw._proving.loading import own_laws

_CLAUSE = re.compile(
    r"^### (\S+) ([^\n]+)\n\n(.+?)\n\n(\*Basis: .+?)(?:\n<!-- .+? -->)?\n\n(.*?)(?=^#)",
    re.MULTILINE | re.DOTALL,
)
_LONG_TABLE = re.compile(
    r"(^## (?:Which clause|From the article).+?)((?:^\|[^\n]*\n)+)", re.M | re.S
)
_KINDS = {
    "forbids": "Refused",
    "effect": "After a move",
    "invariant": "Always",
    "answer": "Answer",
    "announces": "Event",
    "set_up": "Set-up",
    "forbids_set_up": "Set-up",
    "default": "Default",
}
_PARTS = {
    "spec/laws": "Helpers of the laws",
    "engine": "Rule functions",
    "spec/contracts": "CrossHair's contracts",
    "tests": "Helpers of the examples",
}


def definition_of(law: Law) -> Definition:
    return definitions(Path(law.function.__code__.co_filename).resolve())[law.name]


def _named(dotted: str) -> Definition:
    module, _, name = dotted.rpartition(".")
    return definitions(Path(find_spec(module).origin).resolve())[name]


def _law(law: Law, listings: Listings) -> str:
    code = listings.html(definition_of(law), with_docstring=False)
    return markdown(f"**{_KINDS[law.kind]}:** {law.sentence}") + code


def _breadth(function: Definition) -> tuple[bool, int]:
    """Least for the function that does most to decide a clause, as far as its text can tell."""
    only_lists_or_labels = re.fullmatch(r"_.*|all_actions|.*_clause", function.name)
    return bool(only_lists_or_labels), ast.get_docstring(function.node).partition(":")[0].count(",")


def _code(found: dict[str, Any], listings: Listings) -> Iterator[str]:
    first, *others = sorted(map(_named, found["code"]), key=_breadth)
    yield f"<p><strong>A rule function,</strong> from the engine</p>{listings.html(first)}"
    also = {"See also": others, "CrossHair confirms": [*map(_named, found["contracts"])]}
    for label, linked in also.items():
        links = [listings.link(one, f"<code>{one.name}</code>") for one in linked]
        yield f"<p>{label} {', '.join(links)}.</p>" if links else ""


def _example(id: str, found: dict[str, Any], listings: Listings) -> str:
    names = [test.partition("[")[0].split("::") for test in found["tests"]]
    tests = [definitions(ROOT / file)[name] for file, name in names]
    first = min(tests, key=lambda x: (f'@clause("{id}"' not in x.source(), x.node.lineno))
    return f"<p><strong>An example,</strong> from the tests</p>{listings.html(first)}"


def _box(id: str, basis: str, found: dict[str, Any], listings: Listings) -> str:
    """All that a player can do without. It is HTML, since its code has links in it."""
    clause, level = tablelaw.clause(id), found["level"]
    laws = [law for law in own_laws(clause.game) if law.clause == id]
    guide = f"""[Basis](rulings.md#bases){basis.removeprefix("*Basis").replace(".*", ".", 1)}

These laws are [proved](proofs.md#what-is-proved). {SAMPLED.get(id, "")}
[How to read a law](proofs.md#how-to-read-a-law)."""
    parts = [
        f'<summary>Laws <span class="badge {level}">{level}</span>',
        f' <span class="badge">{clause.basis_label}</span></summary>',
        markdown(guide),
        *[_law(law, listings) for law in sorted(laws, key=lambda x: [*_KINDS].index(x.kind))],
        *_code(found, listings),
        _example(id, found, listings),
    ]
    return f'<details class="abstract laws" data-search-exclude="true">{"".join(parts)}</details>'


def _diagrams(id: str, files: dict[str, str]) -> Iterator[str]:
    for number, diagram in enumerate(DIAGRAMS.get(id, [])):
        images = []
        for label, picture in pictures(diagram).items():
            file = f"pictures/{id}-{number}-{len(images)}.svg"
            files[file] = picture
            images.append(f"![{label}]({file}){{ .diagram }}")
        yield f"{' '.join(images)}\n\n*{diagram.caption}*"


def _search_words(id: str) -> str:
    """The site's search knows no synonyms, so it is given the English ones of `cite --search`."""
    title = re.findall(r"\w+", entry(id).title.lower())
    title += [word.removesuffix("s") for word in title]
    words = re.sub(r"\S*[^\x00-\x7f]\S*", "", entry(id).keywords).split(", ")
    words += [word for ours, theirs in synonyms() if {*ours} & {*title} for word in theirs]
    english = dict.fromkeys(" ".join(word.split()) for word in words if word.isascii())
    return f"<p hidden>Also asked as: {', '.join(english)}</p>"


def _code_page(game: str, listings: Listings) -> str:
    scaffolding = [_law(law, listings) for law in own_laws(game) if not law.clause]
    parts = [
        f"---\nsearch:\n  exclude: true\n---\n\n# {tablelaw.game(game).TITLE}: the code",
        f"The laws, rule functions and examples in [the rulebook]({game}.md) link to this page.",
    ]
    linked = sorted(listings.linked, key=lambda x: (x.file, x.node.lineno))
    for folder, heading in _PARTS.items():
        parts.append(f"## {heading}")
        own = [one for one in linked if one.file.is_relative_to(ROOT / folder)]
        for file, group in groupby(own, key=lambda x: x.file):
            parts.append(f"### `{file.name}`")
            parts += [f'<div id="{one.anchor}">{listings.html(one)}</div>' for one in group]
    return "\n\n".join([*parts, "## Laws of no one clause", *scaffolding])


def files_of(game: str, evidence: dict[str, Any]) -> dict[str, str]:
    """The two pages and their pictures, by their paths in the site."""
    files, listings = dict[str, str](), Listings(f"{game}-code.md")

    def clause(found: re.Match[str]) -> str:
        id, title, text, basis, table = found.groups()
        parts = [f"### {id} {title} {{ #{id} }}", text, table, *_diagrams(id, files)]
        parts += [f"*{ASSUMED[id]}*"] if id in ASSUMED and "assumed" not in text else []
        box = _box(id, basis, evidence["clauses"][id], listings)
        return "\n\n".join([*parts, _search_words(id), box, ""])

    text = (ROOT / "spec" / "rulebooks" / f"{game}.md").read_text(encoding="utf-8")
    text = text.replace("\n## ", f"{LEGEND.format(PIECES[game])}\n## ", 1)
    text = _LONG_TABLE.sub(lambda x: f'{x[1]}??? info "The table"\n\n{indent(x[2], "    ")}', text)
    files[f"{game}.md"] = _CLAUSE.sub(clause, text.replace("(../rulings/", "(spec/rulings/"))
    return files | {f"{game}-code.md": _code_page(game, listings)}

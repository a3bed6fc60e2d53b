"""Gathers the manual in build/manual: these pages, and the rulebooks with their laws."""

import inspect
import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from pkgutil import resolve_name
from textwrap import indent
from typing import Any

import tablelaw
from docs.diagrams import DIAGRAMS, LEGEND, PIECES, pictures
from spec.checker.evidence import ASSUMED, SAMPLED

ROOT = Path(__file__).parent.parent
PAGES = ROOT / "build" / "manual" / "docs"
_CLAUSE = re.compile(r"^### (\S+) ([^\n]+)\n(.+?)(?=^#)", re.MULTILINE | re.DOTALL)


def _diagrams(id: str) -> Iterator[str]:
    for number, diagram in enumerate(DIAGRAMS.get(id, [])):
        images = []
        for label, picture in pictures(diagram).items():
            file = f"pictures/{id}-{number}-{len(images)}.svg"
            (PAGES / file).write_text(picture, encoding="utf-8")
            images.append(f"![{label}]({file}){{ .diagram }}")
        yield f"{' '.join(images)}\n\n*{diagram.caption}*\n\n"


def _badges(id: str, level: str) -> str:
    basis = tablelaw.clause(id).basis_label
    badges = (
        f"[{level}](proofs.md#levels){{ .badge .{level} }} [{basis}](rulings.md#bases){{ .badge }}"
    )
    return f"{badges} {ASSUMED.get(id, '')} {SAMPLED.get(id, '')}".strip()


def _laws(found: dict[str, Any]) -> str:
    sources = "\n\n".join(inspect.getsource(resolve_name(name).holds) for name in found["lemmas"])
    words = f"source.md#{found['lemmas'][0].rsplit('.', 2)[0]}.words"
    links = f"See [how to read a law](proofs.md#kinds-of-law), and [its helper functions]({words})."
    return '???+ abstract "Laws"\n\n' + indent(f"```python\n{sources}```\n\n{links}\n\n", "    ")


def _evidence(found: dict[str, Any]) -> str:
    def links(names: list[str]) -> str:
        return ", ".join(f"[`{name.rpartition('.')[2]}`](source.md#{name})" for name in names)

    tests = dict.fromkeys(test.partition("[")[0].partition("::")[2] for test in found["tests"])
    lines = [
        f"**Functions:** {links(found['code'])}",
        *[f"**CrossHair contracts:** {links(found['contracts'])}"] * bool(found["contracts"]),
        f"**Tests,** in `{found['tests'][0].partition('::')[0]}`:",
        "\n".join(f"- `{test}`" for test in tests),
    ]
    return '??? info "Code and tests"\n\n' + indent("\n\n".join(lines), "    ")


def _rulebook(game: str, evidence: dict[str, Any]) -> str:
    def clause(found: re.Match[str]) -> str:
        id, title, text = found.groups()
        own = evidence["clauses"][id]
        shown = "".join([_laws(own), *_diagrams(id), _evidence(own)])
        return f"### {id} {title} {{ #{id} }}\n\n{_badges(id, own['level'])}\n{text}{shown}\n\n"

    text = (ROOT / "spec" / "rulebooks" / f"{game}.md").read_text(encoding="utf-8")
    text = text.replace("\n## ", f"{LEGEND.format(PIECES[game])}\n## ", 1)
    return _CLAUSE.sub(clause, text.replace("(../rulings/", "(spec/rulings/"))


def _source(evidence: dict[str, Any]) -> str:
    parts, module = ["---\nsearch:\n  exclude: true\n---\n\n# Functions, contracts and words"], ""
    clauses = evidence["clauses"].values()
    code = {name for found in clauses for name in (*found["code"], *found["contracts"])}
    words = {f"{name.rsplit('.', 2)[0]}.words" for name in evidence["lemmas"]}
    for name in [*sorted(words), *sorted(code)]:
        if module != (module := name.rpartition(".")[0]):
            parts.append(f"## `{module}`")
        source = inspect.getsource(resolve_name(name))
        parts.append(f'<div id="{name}"></div>\n\n```python\n{source}```')
    return "\n\n".join(parts)


def main() -> None:
    evidence = json.loads((ROOT / "build" / "evidence.json").read_text())
    shutil.rmtree(PAGES.parent, ignore_errors=True)
    only_content = shutil.ignore_patterns("*.py", "__pycache__")
    shutil.copytree(ROOT / "docs", PAGES, ignore=only_content)
    (PAGES / "zensical.toml").rename(PAGES.parent / "zensical.toml")
    for part in ("spec/rulings", "spec/vectors"):
        shutil.copytree(ROOT / part, PAGES / part, ignore=only_content)
    shutil.copy(ROOT / "spec" / "json.schema.json", PAGES / "spec")
    # The pages link to `spec/` as it lies in the repository.
    pages = {
        page.name: re.sub(r"\(\.\./(spec/rulebooks/)?", "(", page.read_text(encoding="utf-8"))
        for page in PAGES.glob("*.md")
    }
    pages |= {f"{game}.md": _rulebook(game, evidence) for game in tablelaw.GAMES}
    for name, text in (pages | {"source.md": _source(evidence)}).items():
        (PAGES / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

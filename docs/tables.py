"""`python -m docs.tables` writes afresh the tables that are made from the rulebooks and laws."""

import re
from collections.abc import Iterable
from pathlib import Path

import tablelaw
from docs.listings import ROOT
from tablelaw._proving.loading import own_laws


def _table(head: str, rows: Iterable[str]) -> str:
    return "".join(f"| {row} |\n" for row in [head, "--- | ---", *rows])


def _parts_that_rest_on(basis: str, head: str) -> str:
    parts = [(x, words) for x in tablelaw.clauses() for on, words in x.basis_parts if on == basis]
    return _table(head, [f"{x.id} {x.title} | {words[0].upper()}{words[1:]}" for x, words in parts])


def _refusals(game: str) -> str:
    laws = [law for law in own_laws(game) if law.kind == "forbids"]
    return _table("What is wrong | Clause", [f"{law.sentence} | {law.clause}" for law in laws])


def _with_tables(file: Path, tables: dict[str, str]) -> str:
    """The file's text, with a new table in place of the first one under each heading."""
    text = file.read_text(encoding="utf-8")
    for heading, table in tables.items():
        old = re.compile(r"^(\|.*\n)+", re.MULTILINE).search(text, text.index(f"\n## {heading}\n"))
        text = text[: old.start()] + table + text[old.end() :]
    return text


def fresh_texts() -> dict[Path, str]:
    tables = {
        ROOT / "docs" / "rulings.md": {
            "Rulings": _parts_that_rest_on("ruling", "Clause | Ruling"),
            "Assumed": _parts_that_rest_on("assumed", "Clause | What is assumed"),
        }
    }
    for game in tablelaw.GAMES:
        rulebook = ROOT / "spec" / "rulebooks" / f"{game}.md"
        tables[rulebook] = {"Which clause refuses an action": _refusals(game)}
    return {file: _with_tables(file, own) for file, own in tables.items()}


if __name__ == "__main__":
    for file, text in fresh_texts().items():
        file.write_text(text, encoding="utf-8")

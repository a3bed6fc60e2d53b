"""Gathers the manual in build/manual: these pages, and the rulebooks with their laws."""

import json
import re
import shutil

import tablelaw
from docs.listings import ROOT
from docs.rulebooks import files_of

PAGES = ROOT / "build" / "manual" / "docs"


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
    files = {
        page.name: re.sub(r"\(\.\./(spec/rulebooks/)?", "(", page.read_text(encoding="utf-8"))
        for page in PAGES.glob("*.md")
    }
    for game in tablelaw.GAMES:
        files |= files_of(game, evidence)
    for name, text in files.items():
        (PAGES / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

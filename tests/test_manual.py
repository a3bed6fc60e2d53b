"""Every example in the README and the manual runs, each page in a folder of its own."""

import re
import shutil
from pathlib import Path

import pytest

import tablelaw
from docs.tables import fresh_texts
from tests.examples import BLOCK, ROOT, run_law, run_page

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def clone_with_a_third_name_in_the_registry(monkeypatch):
    for folder in "engine", "spec/rulebooks", "tests/third_game":
        shutil.copytree(ROOT / folder, folder)
    registry = Path("engine/tablelaw/_registry.py")
    registry.write_text(registry.read_text().replace("GAMES: Final = (", 'GAMES = ("high-card", '))
    monkeypatch.setenv("PYTHONPATH", "engine")


@pytest.mark.thorough
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_runs_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    if page.name == "contributing.md":
        clone_with_a_third_name_in_the_registry(monkeypatch)
    run_page(page)
    for picture in Path("docs/pictures").iterdir() if page.name == "command.md" else ():
        assert picture.read_bytes() == Path(picture.name).read_bytes(), "draw it afresh"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_every_quoted_law_is_ours(page):
    text = page.read_text(encoding="utf-8")
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', BLOCK.sub("", text))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    for law in [code for language, _, code in BLOCK.findall(text) if language == "py"]:
        run_law(law, {})


def test_the_tables_of_rulings_and_refusals_are_fresh():
    stale = [file.name for file, text in fresh_texts().items() if file.read_text("utf-8") != text]
    assert stale == [], "run python -m docs.tables"


def test_the_table_of_rulings_has_just_the_clauses_with_a_ruling():
    page = (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8")
    table = page.partition("## Rulings")[2].partition("\n## ")[0]
    ruled = [clause.id for clause in tablelaw.clauses() if "rul" in clause.basis_label]
    assert re.findall(r"^\| (\w\w-\S+)", table, re.MULTILINE) == ruled

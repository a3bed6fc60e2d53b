"""Every example in the README and the manual runs, each page in a folder of its own."""

import re
from pathlib import Path

import pytest

from tests.examples import BLOCK, ROOT, run_page

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.thorough
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_runs_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    run_page(page)
    for picture in Path("docs/pictures").iterdir() if page.name == "index.md" else ():
        assert picture.read_bytes() == Path(picture.name).read_bytes(), "draw it afresh"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []

"""The extensions, in real builds."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from io import StringIO

import markdown
import pytest

import tablelaw
from tablelaw import UnknownClause
from tests.playing import ROOT, failure

TITLE = "A higher card matches a colour beneath it"
TEXT = "the colour of at least one of the two cards"


def test_markdown_leaves_code_links_and_headings_alone():
    source = "# PP-3.5\n\n`PP-9.9` [PP-3.5](x) PP-3.5"
    assert markdown.markdown(source, extensions=["tablelaw"]).count('class="clause"') == 1


@pytest.mark.parametrize("source", ["# PP-9.9", "[see *PP-9.9*](x)", "## `x` [[PP-9.9]]"])
def test_markdown_checks_the_ids_that_it_leaves_alone(source):
    assert "PP-9.9" in failure(UnknownClause, markdown.markdown, source, extensions=["tablelaw"])


def test_a_quotation_needs_only_a_line_of_its_own():
    page = markdown.markdown("See:\n![[PP-3.5]]\n![[ZJ-3.5]]\nSo.", extensions=["tablelaw"])
    assert (page.count("<blockquote>"), "!" in page) == (2, False)
    assert (page.startswith("<p>See:</p>"), page.endswith("<p>So.</p>")) == (True, True)


@pytest.mark.parametrize(
    "source",
    [
        "<code>PP-9.9</code>",
        '<a href="x">PP-3.5</a>',
        "<https://example.org/PP-0.9.1.zip>",
        "# About {: #about-PP-3.5 }",
        "See example.org/ZJ-0.3.zip and [[pp-notes]].",
    ],
)
def test_markdown_leaves_html_addresses_and_anchors_alone(source):
    usual = markdown.markdown(source, extensions=["attr_list"])
    assert markdown.markdown(source, extensions=["attr_list", "tablelaw"]) == usual


PAGE = "# Rules\n\nSee [[{id}]].\n\n![[{id}]]\n"
MKDOCS = """site_name: x
validation:
  absolute_links: warn
markdown_extensions:
  - tablelaw:
      base_url: /law
"""
BUILDS = {
    "mkdocs": (["build", "--strict"], {"mkdocs.yml": MKDOCS, "docs/index.md": PAGE}),
    "zensical": (["build", "--strict"], {"mkdocs.yml": MKDOCS, "docs/index.md": PAGE}),
    "sphinx": (
        ["docs", "site"],
        {
            "docs/conf.py": "extensions = ['tablelaw.ext.sphinx']\ntablelaw_base_url = '/law'",
            "docs/index.rst": ":clause:`{id}`, :clause:`it <{id}>`.\n\n.. clause:: {id}\n",
        },
    ),
}


def build(tool, id, folder, env=None):
    arguments, files = BUILDS[tool]
    (folder / "docs").mkdir(exist_ok=True)
    for name, text in files.items():
        if not (folder / name).exists():
            (folder / name).write_text(text.format(id=id))
    if tool == "sphinx" and not env:
        return sphinx(folder, *arguments)
    command = [sys.executable, "-m", tool, *arguments]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def sphinx(folder, *arguments):
    """In this process, since most of a small build's time goes on imports."""
    from sphinx.cmd.build import main

    with chdir(folder), redirect_stdout(said := StringIO()), redirect_stderr(said):
        status = main(arguments)
    return subprocess.CompletedProcess(arguments, status, "", said.getvalue())


@pytest.mark.slow
@pytest.mark.parametrize("tool", BUILDS)
def test_a_real_build_links_and_quotes(tool, tmp_path):
    assert build(tool, "PP-3.5", tmp_path).returncode == 0
    page = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    assert 'href="/law/penguin-party/#PP-3.5"' in page
    assert f">PP-3.5 {TITLE}</a>" in page
    assert TEXT in page.partition("<blockquote")[2]


@pytest.mark.slow
@pytest.mark.parametrize("tool", BUILDS)
def test_a_real_build_fails_on_an_unknown_id(tool, tmp_path):
    run = build(tool, "PP-3.9", tmp_path)
    assert run.returncode != 0
    assert "unknown clause 'PP-3.9'" in run.stdout + run.stderr
    assert build(tool, "PP-3.9", tmp_path).returncode != 0, "also from its cache"


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["mkdocs", "zensical"])
def test_a_nested_page_links_from_a_relative_base_and_is_named_in_a_failure(tool, tmp_path):
    (tmp_path / "docs" / "a").mkdir(parents=True)
    (tmp_path / "docs" / "a" / "b.md").write_text("PP-3.5")
    (tmp_path / "mkdocs.yml").write_text(MKDOCS.replace("/law", "law"))
    assert build(tool, "PP-3.5", tmp_path).returncode == 0
    page = (tmp_path / "site" / "a" / "b" / "index.html").read_text(encoding="utf-8")
    assert 'href="../../law/penguin-party/#PP-3.5"' in page
    home = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    assert re.search(r'href="(\./)?law/penguin-party/#PP-3.5"', home)
    (tmp_path / "docs" / "a" / "b.md").write_text("PP-3.9")
    run = build(tool, "PP-3.5", tmp_path)
    assert "b.md: unknown clause 'PP-3.9'" in run.stdout + run.stderr


@pytest.mark.slow
def test_sphinx_keeps_the_articles_terms_out_of_latex_only(tmp_path):
    build("sphinx", "ZJ-5.1", tmp_path)
    assert "繁殖" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    quotes = "".join(f".. clause:: {clause}\n\n" for clause in tablelaw.clauses())
    (tmp_path / "docs" / "index.rst").write_text(f"Rules\n=====\n\n{quotes}")
    assert sphinx(tmp_path, "-qblatex", "docs", "tex").returncode == 0
    [file] = (tmp_path / "tex").glob("*.tex")
    assert "Basis:" in (text := file.read_text(encoding="utf-8"))
    assert [char for char in text if char > "\u2100"] == []


def test_an_abbreviation_hides_no_id():
    settings = dict(extensions=["abbr", "tablelaw"])
    assert 'class="clause"' in markdown.markdown("PP-3.5\n\n*[PP]: Penguin Party", **settings)
    assert "PP-9.9" in failure(UnknownClause, markdown.markdown, "PP-9.9\n\n*[PP]: x", **settings)


@pytest.mark.slow
@pytest.mark.parametrize("generic", [True, False])
def test_maths_is_left_as_it_is(generic):
    def built(*extensions):
        settings = {"pymdownx.arithmatex": {"generic": generic}}
        source = "$f'(x) -- PP-9.9$ -- so"
        return markdown.markdown(source, extensions=extensions, extension_configs=settings)

    others = ["smarty", "pymdownx.arithmatex"]
    assert built("tablelaw", *others) == built(*others, "tablelaw") == built(*others)


@pytest.mark.thorough
@pytest.mark.parametrize("tool", BUILDS)
def test_with_no_base_a_page_has_the_text_and_no_link_and_follows_an_upgrade(tool, tmp_path):
    package = shutil.copytree(ROOT / "engine" / "tablelaw", tmp_path / "lib" / "tablelaw")
    rulebooks = shutil.copytree(ROOT / "spec" / "rulebooks", package / "_spec" / "rulebooks")
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "conf.py").write_text("extensions = ['tablelaw.ext.sphinx']")
    (tmp_path / "mkdocs.yml").write_text("site_name: x\nmarkdown_extensions: [tablelaw]")

    def page():
        run = build(tool, "PP-4.2", tmp_path, os.environ | {"PYTHONPATH": str(package.parent)})
        assert run.returncode == 0, run.stderr
        return (tmp_path / "site" / "index.html").read_text(encoding="utf-8")

    assert 'title="No passing: If you can play a card, you must."' in (old := page())
    assert "#PP-4.2" not in old
    rulebook = rulebooks / "penguin-party.md"
    rulebook.write_bytes(rulebook.read_bytes().replace(b"you must.", b"you have to."))
    assert ("you must." in (new := page()), "you have to." in new) == (False, True)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("builder", "file", "up"), [("html", "b.html", 1), ("dirhtml", "b/index.html", 2)]
)
def test_sphinx_starts_a_relative_base_from_the_top_of_the_site(tmp_path, builder, file, up):
    (tmp_path / "a").mkdir()
    for page in ("index.rst", "a/b.rst"):
        (tmp_path / page).write_text(":orphan:\n\n:clause:`PP-3.5`")
    settings = ["-Dextensions=tablelaw.ext.sphinx", "-Dtablelaw_base_url=law"]
    assert sphinx(tmp_path, "-qWC", "-b", builder, *settings, ".", "site").returncode == 0
    assert 'href="law/penguin-party/#PP-3.5"' in (tmp_path / "site" / "index.html").read_text()
    assert f'href="{"../" * up}law/' in (tmp_path / "site" / "a" / file).read_text()

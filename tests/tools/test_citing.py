"""`tablelaw cite`, and the extensions in real builds."""

import json
import subprocess
import sys

import markdown
import pytest
from docutils.core import publish_doctree

import tablelaw
from tablelaw import UnknownClause
from tests.playing import ROOT, failure

TITLE = "A higher card matches a colour beneath it"
TEXT = "the colour of at least one of the two cards"


def test_a_clause_is_quoted_in_each_format(command):
    assert command("cite", "pp-3.5").out.startswith(f"PP-3.5 {TITLE}\n  Above the bottom row")
    assert command("cite", "PP-3.5", "--format=markdown").out.startswith(f"> **PP-3.5 {TITLE}**")
    rst = command("cite", "PP-3.5", "ZJ-8.1", "--format=rst").out
    assert TEXT in publish_doctree(rst, settings_overrides={"halt_level": 1}).astext()
    lines = command("cite", "PP-3.5", "ZJ-8.1", "--format=json").out.splitlines()
    assert [json.loads(line)["basis"] for line in lines] == ["stated", "assumed"]


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("birth", "ZJ-5.1"),
        ("繁殖", "ZJ-5.1"),
        ("脱落", "PP-4.3"),
        ("refund", "PP-5.2"),
        ("Empty truck", "ZJ-3.5"),
        ("babies", "ZJ-1.3"),
        ("color", "PP-3.5"),
    ],
)
def test_search_puts_the_likeliest_clause_first(command, words, first):
    assert command("cite", "--search", *words.split()).out.startswith(first)


def test_a_search_that_finds_nothing_fails(command):
    assert command("cite", "--search", "castling").status == 1


def test_check_reports_unknown_ids_by_file_and_line(command, tmp_path):
    (tmp_path / "src" / ".git").mkdir(parents=True)
    (tmp_path / "src" / ".git" / "log").write_text("PP-9.1")
    (tmp_path / "src" / "a.ts").write_text("// PP-3.5.\r\n// (ZJ-4.9), APP-1.9\r\n")
    (tmp_path / "src" / "b.txt").write_text("規則PP-3.6により", encoding="utf-16")
    (tmp_path / "src" / "c.png").write_bytes(b"\x89PNG\0\0PP-9.2" + bytes(range(1, 200)))
    (tmp_path / "src" / "d.md").write_text("\n" * 65_533 + "PP-3.55")
    run = command("cite", "--check", "src")
    assert run.status == 1
    assert [line.partition(";")[0] for line in run.out.splitlines()] == [
        "src/a.ts:2: unknown clause 'ZJ-4.9'",
        "src/b.txt:1: unknown clause 'PP-3.6'",
        "src/d.md:65534: unknown clause 'PP-3.55'",
        "4 citations, 3 unknown",
    ]
    assert command("cite", "--check", "missing").status == 2


def test_our_own_citations_are_known(command):
    parts = [ROOT / part for part in ("README.md", "docs", "engine", "spec")]
    assert command("cite", "--check", *parts).status == 0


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


def build(tool, id, folder):
    arguments, files = BUILDS[tool]
    (folder / "docs").mkdir(exist_ok=True)
    for name, text in files.items():
        if not (folder / name).exists():
            (folder / name).write_text(text.format(id=id))
    command = [sys.executable, "-m", tool, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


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
    (tmp_path / "docs" / "a" / "b.md").write_text("PP-3.9")
    run = build(tool, "PP-3.5", tmp_path)
    assert "b.md: unknown clause 'PP-3.9'" in run.stdout + run.stderr


@pytest.mark.slow
def test_sphinx_keeps_the_articles_terms_out_of_latex_only(tmp_path):
    build("sphinx", "ZJ-5.1", tmp_path)
    assert "繁殖" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    quotes = "".join(f".. clause:: {clause}\n\n" for clause in tablelaw.clauses())
    (tmp_path / "docs" / "index.rst").write_text(f"Rules\n=====\n\n{quotes}")
    subprocess.run(
        [sys.executable, "-m", "sphinx", "-qblatex", "docs", "tex"], cwd=tmp_path, check=True
    )
    [file] = (tmp_path / "tex").glob("*.tex")
    assert "Basis:" in (text := file.read_text(encoding="utf-8"))
    assert [char for char in text if char > "\u2100"] == []


@pytest.mark.parametrize(
    "source",
    [
        "<code>PP-9.9</code>",
        '<a href="x">PP-3.5</a>',
        "<https://example.org/PP-0.9.1.zip>",
        "# About {: #about-PP-3.5 }",
    ],
)
def test_markdown_leaves_html_addresses_and_anchors_alone(source):
    usual = markdown.markdown(source, extensions=["attr_list"])
    assert markdown.markdown(source, extensions=["attr_list", "tablelaw"]) == usual


@pytest.mark.parametrize("format", ["markdown", "rst"])
def test_a_quotation_is_checked_against_the_present_wording(command, format):
    every = command("cite", *tablelaw.clauses(), f"--format={format}").out
    assert command("cite", "--check", "-", stdin=every).status == 0
    quote = command("cite", "ZJ-3.5", f"--format={format}").out
    run = command("cite", "--check", "-", stdin="Intro\n\n" + quote.replace("cannot", "may"))
    assert (run.status, run.out.partition("\n")[0]) == (
        1,
        "-:3: this quotation of ZJ-3.5 is not its present wording",
    )
    assert all(line in run.out for line in ("-You may take", "+You cannot take"))


def test_a_lock_shows_how_a_cited_clause_has_changed(command, tmp_path):
    (tmp_path / "a.py").write_text("# ZJ-3.5")
    call, lock = ["cite", "--check", ".", "--lock=clauses.lock"], tmp_path / "clauses.lock"
    assert "make one with --update" in command(*call).err
    assert (command(*call, "--update").status, command(*call).status) == (0, 0)
    lock.write_text(lock.read_text().replace("cannot", "may"))
    (tmp_path / "b.py").write_text("# PP-3.5")
    run = command(*call, "--format=json")
    changed, new = json.loads(run.out)["problems"]
    assert (run.status, changed["kind"], new["kind"]) == (1, "changed", "not-locked")
    assert "-You may take" in changed["diff"]
    assert command("cite", "--check", ".", "--lock=a.py", "--update").status == 2
    assert (tmp_path / "a.py").read_text() == "# ZJ-3.5"


@pytest.mark.parametrize("id", ["PP–9.9", "PP‑9.9", "ＰＰ－９．９"])
def test_an_id_that_an_editor_has_changed_is_still_seen(command, id):
    assert command("cite", "--check", "-", stdin=id).out.endswith("1 citation, 1 unknown\n")
    assert (
        command("cite", "--check", "-", stdin=id.replace("9", "3").replace("９", "３")).status == 0
    )


def test_a_linked_folder_is_followed_and_an_unreadable_one_fails(command, tmp_path, monkeypatch):
    for folder in ("src", "elsewhere"):
        (tmp_path / folder).mkdir()
    (tmp_path / "elsewhere" / "a.txt").write_text("PP-9.9")
    (tmp_path / "src" / "link").symlink_to("../elsewhere")
    (tmp_path / "elsewhere" / "back").symlink_to("../src")
    assert command("cite", "--check", "src").out.endswith("1 citation, 1 unknown\n")

    def denied(path):
        raise PermissionError(13, "Permission denied", path)

    with monkeypatch.context() as patched:  # root may read any folder
        patched.setattr("os.scandir", denied)
        run = command("cite", "--check", "src")
    assert (run.status, run.err) == (2, "error: src: Permission denied\n")


def test_a_quotation_goes_to_a_file_as_utf_8():
    call = [sys.executable, "-m", "tablelaw", "cite", "PP-3.5", "--format=markdown"]
    assert "遊び方".encode() in subprocess.check_output(call, env={"PYTHONIOENCODING": "cp1252"})


@pytest.mark.parametrize(
    "arguments",
    [".", "loop --lock=a.lock --update", "a.md --lock=loop", "a.md --lock=loop --update"],
)
def test_a_loop_of_links_is_named_as_the_cause(command, tmp_path, arguments):
    (tmp_path / "a.md").write_text("PP-3.5")
    (tmp_path / "loop").symlink_to("loop")
    run = command("cite", "--check", *arguments.split())
    assert (run.status, "loop: Too many levels of symbolic links" in run.err) == (2, True)


def test_a_lock_past_the_limit_is_refused_without_being_read(command):
    run = command("cite", "--check", ".", "--lock=/dev/zero")
    assert (run.status, "larger than the limit of 200,000 bytes" in run.err) == (2, True)

"""`tablelaw cite --check`: which files it reads, which ids it sees, and the lock."""

import json
import subprocess
import sys

import pytest

from tests.playing import ROOT

ONE_UNKNOWN = "1 citation, 1 unknown; 0 quotations compared, 0 stale\n"


def git(*words, cwd=None):
    return subprocess.check_output(["git", *words], cwd=cwd, text=True).strip()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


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
    assert command("cite", "--check", "-", stdin=id).out.endswith(ONE_UNKNOWN)
    assert (
        command("cite", "--check", "-", stdin=id.replace("9", "3").replace("９", "３")).status == 0
    )


def test_a_linked_folder_is_followed_and_an_unreadable_one_fails(command, tmp_path, monkeypatch):
    for folder in ("src", "elsewhere"):
        (tmp_path / folder).mkdir()
    (tmp_path / "elsewhere" / "a.txt").write_text("PP-9.9")
    (tmp_path / "src" / "link").symlink_to("../elsewhere")
    (tmp_path / "elsewhere" / "back").symlink_to("../src")
    assert command("cite", "--check", "src").out.endswith(ONE_UNKNOWN)

    def denied(path):
        raise PermissionError(13, "Permission denied", path)

    with monkeypatch.context() as patched:  # root may read any folder
        patched.setattr("os.scandir", denied)
        run = command("cite", "--check", "src")
    assert (run.status, run.err) == (2, "error: src: Permission denied\n")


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


@pytest.mark.parametrize(
    "text",
    [
        *[r'print("Rules:\nZJ-9.9")', "def test_ZJ_9_9_works():", "fn test_zj_9_9()"],
        *["ZJ-9.1–9.9", "ZJ-9.1-9.9", "ZJ-9.1/ZJ-9.9", r"ZJ\-9\.9", "ZJ&#8209;9.9"],
        *["\x1b[31mZJ-9.9", r'"\u300cZJ-9.9"'],
        *["[ZJ-9.9](https://example.org)", "https://example.org/を見てZJ-9.9", "#ZJ-9.9"],
    ],
)
def test_an_id_is_seen_however_it_is_written(command, text):
    run = command("cite", "--check", "-", "--format=json", stdin=text)
    assert [problem["id"] for problem in json.loads(run.out)["problems"]] == ["ZJ-9.9"]


@pytest.mark.parametrize(
    "text",
    [
        *["https://example.org/files/ZJ-0.3.1.tar.gz", "<ftp://a/?id=ZJ-0.3>", "a.org/ZJ-0.3.zip"],
        *["[get it](files/ZJ-0.3.zip)", '<a href="ZJ-0.3.zip">', "[a]: rules.md#ZJ-0.3"],
        *["pp_0_1 = 1", "APP_1_0"],
    ],
)
def test_no_id_is_taken_from_an_address_or_another_name(command, text):
    assert command("cite", "--check", "-", stdin=text).out.startswith("0 citations")


def test_what_git_ignores_is_left_out_unless_it_is_named(command, tmp_path):
    names = ["build/a.txt", "src/a.log", "src/tracked.log", "src/new.txt", "inner/a.tmp"]
    write(tmp_path, dict.fromkeys(names, "PP-9.9"))
    write(tmp_path, {".gitignore": "build/\n*.log", "inner/.gitignore": "*.tmp"})
    git("init", "-q")
    git("init", "-q", "inner")
    git("add", "-f", "src/tracked.log")

    def read(path):
        report = json.loads(command("cite", "--check", path, "--format=json").out)
        return [problem["file"] for problem in report["problems"]]

    assert read(".") == read("src") == ["src/new.txt", "src/tracked.log"]
    assert (read("build"), read("src/a.log")) == (["build/a.txt"], ["src/a.log"])


def test_a_path_with_no_text_is_refused(command, tmp_path):
    write(tmp_path, {"pictures/a.png": "\0", "late.txt": "\n" * 9000 + "\0", "docs/a.md": "Hi"})
    for path, cause in {"pictures/a.png": "NUL", "late.txt": "NUL", "pictures": "no text"}.items():
        run = command("cite", "--check", path)
        assert (run.status, cause in run.err) == (2, True)
    assert command("cite", "--check", "docs").status == 0


def test_the_clauses_that_are_never_cited_are_listed(command):
    call = ["cite", "--check", "-", "--uncited=penguin-party"]
    run = command(*call, stdin="PP-1.1 ZJ-1.1 test_PP_1_3")
    assert (run.status, run.out.split("\n")[:2]) == (
        0,
        ["PP-1.2  The chips", "PP-1.4  Making change"],
    )
    assert run.out.endswith("; 24 clauses never cited\n")
    assert len(json.loads(command(*call, "--format=json").out)["uncited"]) == 26


def test_a_changed_clause_is_named_in_every_place_and_an_update_loses_nothing(command, tmp_path):
    was = "No passing. If you can play a card, you should. Basis: supplied."
    kept = {"ZJ-8.4": "The winner. The player with the highest score wins. Basis: stated."}
    lock = json.dumps({"format": 1, "clauses": {"PP-4.2": was} | kept})
    write(tmp_path, {"a.md": "PP-4.2\nPP-4.2", "b.md": "PP-4.2 ZJ-8.4", "a.lock": lock})
    report = json.loads(command("cite", "--check", ".", "--lock=a.lock", "--format=json").out)
    places = [(problem["file"], problem["line"]) for problem in report["problems"]]
    assert places == [("a.md", 1), ("a.md", 2), ("b.md", 1)]
    command("cite", "--check", "a.md", "--lock=a.lock", "--update")
    now = json.loads((tmp_path / "a.lock").read_text())
    assert now == {"format": 1, "clauses": {"PP-4.2": was.replace("should", "must")} | kept}


@pytest.mark.thorough
def test_the_hook_runs_under_pre_commit(tmp_path, monkeypatch):
    """With the manual's settings. pre-commit installs the last commit, not the working tree."""
    manual = (ROOT / "docs" / "citing.md").read_text(encoding="utf-8")
    settings = manual.split('title=".pre-commit-config.yaml"\n')[1].partition("```")[0]
    settings = settings.replace("../tablelaw", str(ROOT))
    settings = settings.replace("COMMIT", git("rev-parse", "HEAD", cwd=ROOT))
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "home"))
    git("init", "-q", project := tmp_path / "project")
    write(project, {".pre-commit-config.yaml": settings, "logo.png": "\0"})

    def hook(text):
        write(project, {"rules.md": text})
        git("add", ".", cwd=project)
        call = [sys.executable, "-m", "pre_commit", "run"]
        return subprocess.run(call, cwd=project, capture_output=True, text=True)

    run = hook("PP-4.2: If you can play a card, you must.")
    assert (run.returncode, "Passed" in run.stdout) == (0, True), run.stdout
    run = hook("PP-4.2: If you can play a card, you may.")
    assert (run.returncode, "rules.md:1: this quotation" in run.stdout) == (1, True)

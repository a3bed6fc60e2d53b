"""A quotation is compared by its words, whatever surrounds them."""

import json
import re
import subprocess
import sys

import markdown
import pytest

import tablelaw
from tests.citing.forms import FORMS, WITH_TITLE

RULE = "If you can play a card, you must."
DROP = "If your turn comes and none of your cards can be played, you drop out."


@pytest.fixture
def checked(command):
    """The number of quotations compared, and the ids of the stale ones."""

    def check(text):
        report = json.loads(command("cite", "--check", "-", "--format=json", stdin=text).out)
        return report["quotations"], [problem["id"] for problem in report["problems"]]

    return check


def with_a_word_changed(text, place):
    words = list(re.finditer(r"\b[a-z]{2,}\b(?!-)", text))
    word = words[place % len(words)]
    return f"{text[: word.start()]}zebra{text[word.end() :]}"


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_true_quotation_passes_and_one_changed_word_fails(checked, form):
    clauses = tablelaw.clauses()
    assert checked("\n\n".join(form(c.id, c.title, c.text) for c in clauses)) == (66, [])
    changed = [form(c.id, c.title, with_a_word_changed(c.text, -n)) for n, c in enumerate(clauses)]
    assert checked("\n\n".join(changed)) == (66, list(clauses))


@pytest.mark.parametrize("form", WITH_TITLE.values(), ids=WITH_TITLE)
@pytest.mark.parametrize("title", ["No skipping", "No passing ever", "Passing"])
def test_a_changed_title_is_stale(checked, form, title):
    assert checked(form("PP-4.2", title, RULE)) == (1, ["PP-4.2"])


@pytest.mark.parametrize("format", ["text", "markdown", "rst", "json"])
def test_what_cite_prints_is_checked(command, checked, format):
    every = command("cite", *tablelaw.clauses(), f"--format={format}").out
    assert checked(every) == (66, [])
    quote = command("cite", "ZJ-3.5", f"--format={format}").out
    run = command("cite", "--check", "-", stdin="Intro\n\n" + quote.replace("cannot", "can"))
    assert run.status == 1
    assert run.out.startswith("-:3: this quotation of ZJ-3.5 is not its present wording")
    assert all(line in run.out for line in ("-You can take", "+You cannot take"))
    assert run.out.endswith("1 citation, 0 unknown; 1 quotation compared, 1 stale\n")


def test_a_sentence_in_the_difference_keeps_its_closing_bracket(command):
    quote = command("cite", "PP-3.1").out.replace("8 rows.", "8 rows (or 9).")
    assert "8 rows (or 9).\n" in command("cite", "--check", "-", stdin=quote).out


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Basis: supplied", "Basis: stated"),
        ("is silent", "is clear"),
        ("Zooloretto.", "Coloretto."),
        ("on it.", "on it. Or so."),
        ("You cannot take a truck that has no tile on it.", "Leave bare lorries alone."),
    ],
)
@pytest.mark.parametrize("format", ["text", "markdown"])
def test_a_quotation_with_its_basis_is_compared_whole(command, checked, format, old, new):
    quote = command("cite", "ZJ-3.5", f"--format={format}").out
    assert checked(quote.replace(old, new)) == (1, ["ZJ-3.5"])


def test_quotations_survive_a_build_into_html(command, checked):
    page = markdown.markdown(command("cite", *tablelaw.clauses(), "--format=markdown").out)
    assert checked(page) == (66, [])
    assert checked(page.replace("cannot take", "can take")) == (66, ["ZJ-3.5"])


@pytest.mark.thorough
def test_quotations_survive_a_formatter(command, checked):
    every = command("cite", *tablelaw.clauses(), "--format=markdown").out
    call = [sys.executable, "-m", "mdformat", "--wrap=30", "-"]
    page = subprocess.check_output(call, input=every, encoding="utf-8")
    assert (page != every, checked(page)) == (True, (66, []))
    assert checked(page.replace("highest", "lowest")) == (66, ["ZJ-8.4", "ZJ-8.5"])


@pytest.mark.parametrize(
    "text",
    [
        "## PP-4.2 No passing\n\nThe pass button is hidden if you can play a card.",
        "## PP-4.2 No passing\n\nIf you can play a card, the app will not let you skip your turn.",
        "- PP-4.1 A turn\n- PP-4.2 No passing\n- PP-4.3 Dropping out\n\nAll are done.",
        "[PP-4.2 No skipping](rules.md)\n\nWe enforce this on the server.",
        "> **PP-4.2 No passing** is why the button is grey.",
        "> **PP-4.2 パス禁止**\n>\n> 出せるカードがあれば、必ず出します。",
        "// PP-1.3: Penguin Party is for 2 to 6 players.",
    ],
)
def test_an_authors_own_words_are_no_quotation(checked, text):
    assert checked(text) == (0, [])


@pytest.mark.parametrize(
    "text",
    [
        f"PP-4.2 says that {RULE.lower()}",
        f"PP-4.2 No passing says: {RULE} We agree.",
        f"## PP-4.2 in our port\n\n> {RULE}",
        f"// PP-4.2: {RULE[:-1]}\nif (can) play();",
        f"> **PP-4.2 No passing**\n>\n> {RULE}\n> — the rulebook",
        f"> **PP-4.2 No passing**\n>\n> {RULE}\n>\n> *Basis: supplied.*\n\nPlay goes on.",
        f'PP-4.3 begins: "{DROP}" You then wait.',
        f"> **PP-4.3 Dropping out**\n>\n> {DROP} […]",
        'PP-4.3: "If your turn comes and none of your cards can be played, … drop out."',
        'Unlike PP-1.3, ZJ-1.1 says: "The game is for 2 to 5 players."',
    ],
)
def test_a_true_quotation_or_excerpt_passes_among_other_words(checked, text):
    assert checked(text) == (1, [])


@pytest.mark.parametrize(
    "text",
    [
        "> **PP-4.2 No passing**\n>\n> Nobody is allowed to sit a turn out.",
        ".. admonition:: PP-4.2 No passing\n\n   Nobody is allowed to sit a turn out.",
        f"> **PP-4.2 No passing**\n>\n> {RULE} Or you may wait.",
        f"<blockquote><p>PP-4.2 No passing</p><p>{RULE} Or wait.</p></blockquote>",
        f"PP-4.2 No passing\n\nOften {RULE.lower()}",
        f"PP-4.2 Play if able\n{RULE}",
        f"PP-4.2: {RULE[:-1]}\nnot.",
        f"> **PP-4.3 Dropping out**\n>\n> {DROP}",
        f'PP-4.3 begins: "{DROP.replace("none", "one")}"',
        "PP-1.3: The game is for 2 to 5 players.",
        f"PP-4.2: If you can play a card, you may.\n\nIt once said: {RULE}",
    ],
)
def test_words_that_are_added_lost_or_rewritten_are_stale(checked, text):
    assert checked(text) == (1, [re.search(r"PP-\d\.\d", text)[0]])


def test_a_quotation_far_down_a_file_is_found_once_and_on_its_line(command):
    gap = "\n" * 450
    run = command("cite", "--check", "-", stdin=f"PP-1.1{gap}“{RULE} ”\n(PP-4.2){gap}PP-9.9")
    assert run.out.startswith("-:902: unknown")
    assert run.out.endswith("3 citations, 1 unknown; 1 quotation compared, 0 stale\n")

"""The replay page, in Chromium."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

import tablelaw
from tests.playing import EXAMPLES

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
DISPUTED = (EXAMPLES / "disputed.txt").read_text()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def open_replay(browser, command, tmp_path):
    page, trouble = browser.new_page(viewport={"width": 360, "height": 640}), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda sent: sent.url.startswith("file:") or trouble.append(sent))

    def opened(text):
        command("show", "-", "-o", "game.html", stdin=text)
        page.goto((tmp_path / "game.html").as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_it_steps_by_keys_and_buttons_to_the_itemised_score(open_replay, game):
    page = open_replay((EXAMPLES / f"{game.NAME}.txt").read_text())
    first = page.inner_html("#picture")
    page.keyboard.press("ArrowRight")
    page.click("text=Next")
    assert page.inner_text("#counter").startswith("2 / ")
    assert ("PP-3.2" if game.NAME == "penguin-party" else "ZJ-3.2") in page.inner_text("#story")
    assert page.inner_html("#picture") != first
    page.keyboard.press("End")
    assert page.locator("#scores article").count() == 3
    assert "wins" in page.inner_text("#scores")
    page.click("#scores summary")
    assert "Basis:" in page.inner_text("#scores details[open]")
    shown = "round 1: dropped out" if game.NAME == "penguin-party" else "points assumed"
    assert shown in page.inner_text("#scores")
    assert fits_the_screen(page)
    page.click("text=First")
    assert page.inner_html("#picture") == first


@pytest.mark.slow
def test_it_opens_at_the_refused_move_and_keeps_names_and_comments_as_text(open_replay):
    markup = "</script><img src=x onerror=oops()>" + "w" * 200
    page = open_replay(
        DISPUTED.replace("players: 2", f"players: 2\nnames: {markup}, B").rstrip() + f" # {markup}"
    )
    story = page.inner_text("#story")
    assert all(part in story for part in ("Refused: ", "blue 2.1", "PP-3.5", markup, "red 2.1"))
    assert page.locator("#picture .mark").count() == 1
    assert (page.locator("img").count(), fits_the_screen(page)) == (0, True)


def test_the_page_of_a_seat_is_the_same_whatever_the_others_hold(command, tmp_path):
    def page(text):
        command("show", "-", "--seat=P2", "-o", "game.html", stdin=text)
        return (tmp_path / "game.html").read_text()

    assert page(DISPUTED) == page(DISPUTED.replace("GGGYYYRRRPPPBB", "GGGGGYYYYRRPPB") + "# PPB")
    without_blue = page(DISPUTED.replace("GGGYYYRRRPPPBB", "GGGGGYYYYRRPPP"))
    assert (without_blue, "blue cannot rest" in without_blue) == (page(DISPUTED), True)


@pytest.mark.slow
def test_the_list_leads_to_a_birth_and_the_address_keeps_the_step(open_replay):
    page = open_replay((EXAMPLES / "zooloretto-junior.txt").read_text())
    board = page.locator("#picture").bounding_box()
    page.click("#list")
    page.click("#moves button:has(mark:text('birth'))")
    assert ("is born" in page.inner_text("#story"), page.locator(".mark").count() > 1) == (
        True,
        True,
    )
    assert page.locator("#picture").bounding_box() == board
    step = page.inner_text("#counter")
    page.reload()
    assert (page.inner_text("#counter"), page.input_value("#slider")) == (step, step.split()[0])


@pytest.mark.slow
def test_a_wrong_total_is_shown_beside_the_sheets(open_replay):
    page = open_replay((EXAMPLES / "zooloretto-junior.txt").read_text() + "scores: 1 2 3\n")
    assert "not 1, 2 and 3" in page.inner_text("#story")
    assert page.locator("#scores article").count() == 3


@pytest.mark.parametrize("seat", ["P1", "spectator"])
def test_a_refusal_does_not_show_what_another_seat_holds(command, seat):
    text = "game: penguin-party\nplayers: 2\ndeal GGGYYYRRRPPPBB {}\ngreen start\nP2 purple 3.1"
    hands = "GGGYYYRRRPPBBB", "GGGGYYYYRRRBBB"
    one, other = [command("show", "-", "--seat", seat, stdin=text.format(hand)) for hand in hands]
    assert (one, "PP-3.4" in one.err) == (other, True)


def test_the_page_of_a_game_in_play_has_no_seed(command, game, tmp_path):
    command("play", game.NAME, "--seed=987654321", "--save=a.txt", stdin="1\n")
    assert command("show", "a.txt", "-o", "game.html").status == 0
    assert "987654321" not in (tmp_path / "game.html").read_text()


def test_show_replaces_its_own_output_and_nothing_else(command, tmp_path):
    record = EXAMPLES / "penguin-party.txt"
    kept = {"other.txt": "notes", "record.html": DISPUTED, "read-only.html": "<p>"}
    for name, text in kept.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "read-only.html").chmod(0o444)
    (tmp_path / "link.html").symlink_to("other.txt")
    (tmp_path / "loop.html").symlink_to("loop.html")
    causes = {"link": "a link", "record": "a record", "read-only": "read-only", "loop": "links"}
    for name, cause in causes.items():
        run = command("show", record, "-o", f"{name}.html")
        assert (run.status, cause in run.err.partition(".html")[2]) == (2, True)
    assert {name: (tmp_path / name).read_text() for name in kept} == kept
    assert [command("show", record, "-o", "game.html").status for _ in range(2)] == [0, 0]


def test_show_does_not_replace_its_standard_input(tmp_path):
    text = tablelaw.to_json(tablelaw.Table("penguin-party", 2, seed=1).state)
    (file := tmp_path / "a.svg").write_text(text)
    with file.open() as stdin:
        call = [sys.executable, "-m", "tablelaw", "show", "-", "-o", file]
        run = subprocess.run(call, stdin=stdin, capture_output=True, text=True)
    assert (run.returncode, "replace the input" in run.stderr, file.read_text()) == (2, True, text)

"""The replay page, in Chromium."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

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
    assert page.locator("table").count() == 3
    assert "wins" in page.inner_text("#scores")
    assert fits_the_screen(page)
    page.click("text=First")
    assert page.inner_html("#picture") == first


@pytest.mark.slow
def test_it_ends_on_the_refused_move_and_keeps_names_and_comments_as_text(open_replay):
    markup = "</script><img src=x onerror=oops()>" + "w" * 200
    page = open_replay(
        DISPUTED.replace("players: 2", f"players: 2\nnames: {markup}, B").rstrip() + f" # {markup}"
    )
    page.click("text=Last")
    story = page.inner_text("#story")
    assert all(part in story for part in ("Refused: P1 blue 2.1", "PP-3.5", markup))
    assert (page.locator("img").count(), fits_the_screen(page)) == (0, True)


def test_the_page_of_a_seat_is_the_same_whatever_the_others_hold(command, tmp_path):
    def page(text):
        command("show", "-", "--seat=P2", "-o", "game.html", stdin=text)
        return (tmp_path / "game.html").read_text()

    assert page(DISPUTED) == page(DISPUTED.replace("GGGYYYRRRPPPBB", "GGGGGYYYYRRPPB") + "# PPB")
    without_blue = page(DISPUTED.replace("GGGYYYRRRPPPBB", "GGGGGYYYYRRPPP"))
    assert (without_blue, "blue cannot rest" in without_blue) == (page(DISPUTED), True)

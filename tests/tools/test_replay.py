"""The replay page, in Chromium."""

import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

import tablelaw
from tests.playing import EXAMPLES, SET_UPS, VARIANTS, random_game

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
DISPUTED = (EXAMPLES / "disputed.txt").read_text()
PENGUINS = (EXAMPLES / "penguin-party.txt").read_text()
ZOO = (EXAMPLES / "zooloretto-junior.txt").read_text()
UPRIGHT, ON_ITS_SIDE, DESKTOP = (390, 664), (844, 390), (1280, 800)
LONG_NAMES = ["Maximiliana Wolfeschlegel", "Sam", "Sam", "P1", "企鵝企鵝企鵝企鵝企鵝", "Chloé"]
WHAT_IS_IN_VIEW = Path(__file__).with_name("in_view.js").read_text()


@pytest.fixture(scope="module")
def tab():
    """One serves every test, since a new one costs Chromium more than most tests do."""
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page, trouble = browser.new_page(), []
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("request", lambda sent: sent.url.startswith("file:") or trouble.append(sent))
        yield page, trouble
        browser.close()


@pytest.fixture
def open_replay(tab, command, tmp_path):
    (page, trouble), numbers = tab, count()
    trouble.clear()
    page.set_viewport_size({"width": 390, "height": 664})

    def opened(text, *flags):
        name = f"game-{next(numbers)}.html"  # a second page at one address would not be loaded
        command("show", "-", *flags, "-o", name, stdin=text)
        page.goto((tmp_path / name).as_uri())
        return page

    yield opened
    page.evaluate("0")  # lets the last of the page's errors and requests arrive
    assert trouble == []


def tiles_and_cards(page):
    return page.locator("#picture use:visible").count()


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_it_steps_by_keys_and_buttons_to_the_itemised_score(open_replay, game):
    page = open_replay((EXAMPLES / f"{game.NAME}.txt").read_text())
    first = tiles_and_cards(page)
    page.keyboard.press("ArrowRight")
    page.click("#next")
    assert page.inner_text("#counter").startswith("2 / ")
    assert ("PP-3.2" if game.NAME == "penguin-party" else "ZJ-3.2") in page.inner_text("#story")
    assert tiles_and_cards(page) != first
    page.keyboard.press("End")
    assert page.locator("#scores article").count() == 3
    assert "wins" in page.inner_text("#result")
    page.click("#scores summary")
    assert "Basis:" in page.inner_text("#scores details[open]")
    shown = "round 1: dropped out" if game.NAME == "penguin-party" else "points assumed"
    assert shown in page.inner_text("#scores")
    assert fits_the_screen(page)
    page.click("#first")
    assert tiles_and_cards(page) == first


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
    page = open_replay(ZOO)
    page.click("#list")
    page.click("text=Close")
    assert page.is_hidden("#moves")
    page.click("#list")
    page.click("#moves button:has(mark:text('birth'))")
    assert "is born" in page.inner_text("#story")
    assert (page.locator(".mark:visible").count(), page.is_hidden("#moves")) == (2, True)
    step = page.inner_text("#counter")
    page.wait_for_url(f"**#{step.split()[0]}")
    page.reload()
    assert (page.inner_text("#counter"), page.input_value("#slider")) == (step, step.split()[0])


@pytest.mark.slow
def test_a_picture_is_the_same_however_its_step_was_reached(open_replay, game):
    page = open_replay((EXAMPLES / f"{game.NAME}.txt").read_text())
    script = """() => [1, 2, 3, 20, 21, 22, 21, 60, 61, 5, 74, 75].filter((step) => {
      const drawn = () => partsOf(game.steps[step]).map((part) => slotOf(part).element)
        .map((element) => element.hidden || element.innerHTML);
      show(step);
      const reached = drawn().join();
      for (const slot of slots.values()) slot.part = undefined; // so that it is drawn from nothing
      show(step);
      return drawn().join() !== reached;
    })"""
    assert page.evaluate(script) == []


@pytest.mark.slow
def test_a_wrong_total_is_shown_beside_the_sheets(open_replay):
    page = open_replay(ZOO + "scores: 1 2 3\n")
    assert "not 1, 2 and 3" in page.inner_text("#story")
    assert page.locator("#scores article").count() == 3


def parts_needed(name, step):
    """The parts of the board that a reader needs in order to follow this step."""
    if name == "penguin-party":
        return {"pyramid", "hands"}
    state, action = step
    mover = f"P{state.active_seat + 1}"
    robbed = [f"P{action.opponent + 1}'s barn"] if hasattr(action, "opponent") else []
    return {"trucks", "waiting", f"{mover}'s enclosures", f"{mover}'s barn", *robbed}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_every_step_of_a_game_is_in_view_without_scrolling(open_replay, name, players):
    game = tablelaw.game(name)
    steps = list(random_game(game, players, 1, VARIANTS[name]))[:-1]
    actions, rules = [action for _, action in steps], steps[0][0].rules
    record = tablelaw.Record(game, players, actions, rules=rules, names=LONG_NAMES[:players])
    page = open_replay(str(record), *["--seat=P2"] * (players % 2))
    for width, height in (UPRIGHT, ON_ITS_SIDE, *[DESKTOP] * (players == max(game.PLAYERS))):
        page.set_viewport_size({"width": width, "height": height})
        seen = page.evaluate(WHAT_IS_IN_VIEW)
        for number, (step, view) in enumerate(zip(steps, seen, strict=True), 1):
            where = f"step {number} at {width} by {height}"
            assert (view["cutOff"], parts_needed(name, step) - set(view["parts"])) == ([], set()), (
                where
            )
            assert view["scale"] >= 0.6, where
        assert [view["totals"] for view in seen[-2:]] == [0, players]


@pytest.mark.slow
def test_a_phone_shows_any_zoo_on_request_and_a_desktop_shows_them_all(open_replay):
    page = open_replay(ZOO, "--at=1")
    page.click("#seats >> text=P3")
    assert [page.get_by_role("img", name=f"P{n}'s enclosures").count() for n in (1, 2, 3)] == [
        0,
        0,
        1,
    ]
    page.set_viewport_size({"width": 1280, "height": 800})
    page.click("#next")
    assert [page.get_by_role("img", name=f"P{n}'s enclosures").count() for n in (1, 2, 3)] == [
        1,
        1,
        1,
    ]


@pytest.mark.slow
def test_the_list_says_who_dropped_out(open_replay):
    entry = open_replay(PENGUINS).locator("#entries button").nth(24)
    assert entry.text_content() == "24. P2 Greedy: yellow 3.3 drop-out: P3 Random"


@pytest.mark.slow
def test_a_move_out_of_turn_is_crossed_in_the_zoo_of_whoever_made_it(open_replay):
    page = open_replay(ZOO.partition("P2 take 3")[0] + "P2 take 3\nP3 place rock 1")
    assert page.get_by_label("P3's enclosures").locator(".cross").count() == 1
    assert page.locator(".cross").count() == 1
    assert page.text_content(".instead").startswith("It is P2 Greedy A's turn, and they may play")


@pytest.mark.slow
def test_a_claim_marks_the_claimed_tile_in_both_places(open_replay):
    page = open_replay(ZOO, "--at=201")
    assert page.text_content("#story h2") == "P3 Greedy B: claim P1 Search alpaca 2"
    for part in ("P1's barn", "P3's enclosures"):
        marked = page.get_by_label(part).locator("use:has(+ rect + .mark)")
        assert marked.get_attribute("href") == "#tablelaw-alpaca"


@pytest.mark.slow
def test_unusual_options_are_shown_and_like_names_are_told_apart(open_replay):
    text = ZOO.replace("1 2 3 4 8 12", "1 3 5 7 9 15").partition("scores:")[0]
    page = open_replay(text.replace("Search, Greedy A, Greedy B", "Sam, Sam, P1"))
    page.click("#last")
    assert page.inner_text("#options") == "enclosure-points: 1 3 5 7 9 15"
    assert page.locator("#result li .player").all_text_contents() == ["P1 Sam", "P2 Sam", "P3 P1"]
    first_row = page.text_content("#scores details")
    assert ("ZJ-8.1 " in first_row, "has enclosure-points: 1 3 5" in first_row) == (True, True)


@pytest.mark.slow
def test_a_refused_deal_is_no_move_of_a_seat_and_its_reason_is_a_sentence(open_replay):
    text = "game: penguin-party\nplayers: 2\ndeal GGGGGYYYRRRPPP GGGGYYYRRRPPBB"
    story = open_replay(text, "--seat=P1").inner_text("#story")
    assert "this deal breaks the rule 'The cards'" in story
    page = open_replay(DISPUTED.replace("P1 blue 2.1", "deal GGGYYYRRRPPPBB GGGYYYRRRPPBBB"))
    assert page.inner_text("#story h2").startswith("Refused: deal")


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

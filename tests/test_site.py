"""The site of the manual. Its browser tests need `make docs` first."""

import re
import shutil
from dis import get_instructions
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from inspect import isfunction
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

import tablelaw
from docs.listings import ROOT, Listings
from docs.rulebooks import definition_of
from tablelaw._proving.loading import own_laws

SITE = ROOT / "build" / "manual" / "site"
in_a_browser = pytest.mark.thorough


def names_read_by(code):
    inner = [name for x in code.co_consts if hasattr(x, "co_names") for name in names_read_by(x)]
    return [x.argval for x in get_instructions(code) if x.opname == "LOAD_GLOBAL"] + inner


def test_every_helper_of_a_law_is_a_link(game):
    listings = Listings("code.md")
    for law in own_laws(game.NAME):
        read = {x: law.function.__globals__.get(x) for x in names_read_by(law.function.__code__)}
        helpers = {name for name, x in read.items() if isfunction(x) or isinstance(x, tuple)}
        html = listings.html(definition_of(law), with_docstring=False)
        assert helpers <= set(re.findall(r'href="code.md#[\w.]+\.(\w+)"', html)), law
        assert '"""' not in html
    assert "players" in {definition.name for definition in listings.linked}


@pytest.fixture(scope="module")
def phone():
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    if not (browser and SITE.is_dir()):
        pytest.skip("needs Chromium, and the site that `make docs` builds")
    handler = partial(SimpleHTTPRequestHandler, directory=SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        yield playwright.chromium.launch(executable_path=browser).new_page(
            base_url=f"http://127.0.0.1:{server.server_port}",
            viewport={"width": 360, "height": 700},
            has_touch=True,
            permissions=["clipboard-read", "clipboard-write"],
        )
        server.shutdown()


def search(page, word):
    page.click("label[for=__search]:visible")
    page.get_by_role("combobox").fill(word)
    expect(page.get_by_role("option").first).to_have_attribute("href", re.compile(f"h={word}\\b"))
    return page.get_by_role("option").all()


@in_a_browser
@pytest.mark.parametrize(
    ("word", "place"),
    [
        ("births", "#ZJ-5.1"),
        ("offspring", "#ZJ-5.1"),
        ("tiebreak", "#PP-6.3"),
        ("color", "#PP-3.5"),
        ("steal", "#ZJ-6.2"),
        ("CI", "/conformance/"),
        ("install", "#install"),
    ],
)
def test_a_search_finds_it_among_the_first_three(phone, word, place):
    phone.goto("/speed/")
    assert any(place in found.get_attribute("href") for found in search(phone, word)[:3])


@in_a_browser
def test_a_result_on_the_same_page_closes_the_search(phone):
    phone.goto("/zooloretto-junior/?h=steal")
    for _ in "a new address", "the same address":
        search(phone, "steal")[0].tap()
        phone.wait_for_timeout(500)  # it must not open again
        expect(phone.locator("dialog[open]")).to_have_count(0)
        expect(phone.locator("[id='ZJ-6.2']")).to_be_in_viewport()


@in_a_browser
def test_no_table_is_wider_than_a_phone(phone):
    too_wide = "all => all.filter(x => x.getBoundingClientRect().right > 360).map(x => x.innerText)"
    for page in SITE.glob("*/index.html"):
        phone.goto(f"/{page.parent.name}/")
        phone.locator("details").evaluate_all("all => all.forEach(x => x.open = true)")
        assert phone.locator("article table").evaluate_all(too_wide) == []


@in_a_browser
@pytest.mark.parametrize(
    ("page", "language", "typed"),
    [
        ("/", "pycon", "print(event.clause, event)\n[str(action) for"),
        ("/citing/", "console", "tablelaw cite ZJ-3.5 --format markdown"),
    ],
)
def test_the_copy_button_leaves_out_prompts_and_output(phone, page, language, typed):
    phone.goto(page)
    phone.locator(f".language-{language} button").first.click()
    copied = phone.evaluate("navigator.clipboard.readText()")
    assert typed in copied
    assert not re.search(r"^(\$|>|\.\.\.|ZJ)", copied, re.MULTILINE)


@in_a_browser
def test_a_clause_shows_its_laws_on_request_and_a_helper_at_a_click(phone, game):
    phone.goto(f"/{game.NAME}/")
    assert phone.locator("details.laws:not([open])").count() == len(tablelaw.clauses(game.NAME))
    shown = phone.locator("details.laws .listing .nf").all_text_contents()
    assert [x.name for x in own_laws(game.NAME) if (x.name in shown) != bool(x.clause)] == []
    links = phone.locator("details.laws a[href*='-code/']").evaluate_all("a => a.map(x => x.hash)")
    phone.goto(f"/{game.NAME}-code/")
    links += phone.locator(".listing a").evaluate_all("all => all.map(x => x.hash)")
    assert {*links} == {
        *phone.locator("article div[id]").evaluate_all("a => a.map(x => `#${x.id}`)")
    }

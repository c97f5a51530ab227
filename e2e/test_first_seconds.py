"""The menu while Python loads, and the moment when Python takes it over."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.support import play_move, wait_for
from e2e.support.app import follow, open_without_python, press, store, stored, take_over
from e2e.support.looks import PHONE, inspect
from ui.model.store import written

WAITING = "as soon as the game has loaded"
BOXES_AND_COLOURS = """() => [...document.querySelectorAll("#screen *, #sheet *")].map((each) => {
  const { color, backgroundColor } = getComputedStyle(each);
  return [each.textContent, JSON.stringify(each.getBoundingClientRect()), color, backgroundColor];
})"""


def picture(page):
    """Pixels would do, but their smoothing varies from one painting to the next."""
    return page.evaluate(BOXES_AND_COLOURS)


def test_a_newcomer_reads_on_through_the_takeover_and_then_the_tap_on_play_counts(new_page, host):
    page = new_page(viewport=PHONE, locale="it-IT", color_scheme="dark", reduced_motion="reduce")
    open_without_python(page, host)
    page.get_by_role("button", name="Gioca: Coloretto").dblclick()
    expect(page.locator("#loader")).to_contain_text("Si aprirà appena")
    page.get_by_role("button", name="Regole: Dalle scarpe").dblclick()
    page.locator("dialog .example").last.scroll_into_view_if_needed()
    before = picture(page)

    take_over(page, host)
    page.wait_for_function("settecolori.python.runPython('app.dialog is not None')")
    assert picture(page) == before
    page.go_back()
    wait_for(page, "your-turn")
    assert "game=coloretto" in page.url
    page.go_back()
    wait_for(page, "menu")


def test_nothing_moves_and_the_keyboard_and_the_chosen_language_stay(new_page, host):
    page = new_page(viewport=PHONE)
    open_without_python(page, host, "?utm_source=a-friend")
    page.get_by_role("button", name="Italiano").press("Enter")
    page.get_by_role("button", name="Avversari").focus()
    before = picture(page)
    assert page.evaluate("scrollY")

    take_over(page, host)
    assert picture(page) == before
    assert '"language":"it"' in stored(page)["settings"]
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_be_focused()


def test_the_menu_and_the_rules_work_and_fit_with_no_python(page, host):
    page.goto(host.publish({"index.html": b'<link rel="icon" href="data:,">'}, under="blog/"))
    open_without_python(page, host)
    page.get_by_role("button", name="Puzzles").click()
    expect(page.get_by_text(WAITING)).to_be_visible()
    inspect(page)
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        press(page, "Rules: Coloretto")
        expect(page.get_by_role("dialog", name="Coloretto")).to_contain_text("last round")
        close()
        expect(page.get_by_role("dialog")).to_be_hidden()
    page.evaluate("history.back()")  # with the rules closed by hand, one Back leaves
    page.wait_for_url(re.compile("blog"))


def test_a_returning_player_gets_their_own_menu_or_none(new_page, host):
    page = new_page(viewport=PHONE)
    ada = {"format": 1, "id": "a", "name": "Ada", "face": 2, "made": 1}
    theirs = {
        "profile:a": ada,
        "playing": {"format": 1, "id": "a"},
        "of:a:settings": {"format": 1, "language": "it", "theme": "dark", "speed": "instant"},
    }
    page.goto(host.url + "?embed=1")  # a poster, which starts nothing
    store(page, {key: written(document) for key, document in theirs.items()})
    open_without_python(page, host)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    take_over(page, host)
    press(page, "Gioca: Coloretto")
    assert play_move(page)
    match = page.url

    open_without_python(page, host)
    expect(page.get_by_role("button", name="Continua")).to_be_visible()
    before = picture(page)
    take_over(page, host)
    assert picture(page) == before

    open_without_python(page, host)
    page.get_by_role("button", name="Continua").click()
    take_over(page, host, "your-turn")
    assert page.url == match


@pytest.mark.parametrize("link", ["?GAME=scarpe", "?page=record", "#join=abc", "?embed=1"])
def test_a_link_to_anywhere_else_shows_no_menu(page, host, link):
    open_without_python(page, host, link)
    expect(page.locator("#loader h1")).to_be_visible()
    expect(page.locator("#screen")).to_be_empty()


def test_a_table_downloads_no_game_but_its_own(page, host):
    page.goto(host.url + "?game=coloretto&seed=1&speed=instant")
    assert play_move(page)
    fetched = " ".join(host.requests)
    assert "coloretto.zip" in fetched
    assert not re.search(r"scarpe|rules-", fetched)


def test_the_last_table_shows_before_python_unless_it_is_stale_or_private(page, host):
    def reloaded():
        open_without_python(page, host, None)
        return page.locator(".board").count()

    page.goto(host.url + "?game=scarpe&seats=human,casual&seed=1&speed=instant")
    assert play_move(page) and wait_for(page, "your-turn")
    table = page.inner_text(".board")
    assert reloaded() and page.inner_text(".board") == table
    assert page.evaluate("document.getElementById('screen').inert")
    take_over(page, host, "your-turn")
    assert play_move(page)

    follow(page, "game=scarpe&seats=human,human&seed=1&speed=instant")
    page.click("[data-select]")
    expect(page.locator(".hand .card").first).to_be_visible()
    assert not reloaded()


def test_the_menu_is_there_on_the_next_day_and_after_an_update(page, host):
    page.goto(host.url + "?daily=coloretto&speed=instant")
    assert play_move(page)
    follow(page, "", "menu")
    page.goto(host.url + "?embed=1")
    store(page, {"menu": written(json.loads(stored(page)["menu"]) | {"edition": "older"})})
    open_without_python(page, host)
    expect(page.get_by_role("button", name="Continue")).to_be_visible()
    before = [button.bounding_box() for button in page.locator("main button").all()]
    take_over(page, host)
    assert [button.bounding_box() for button in page.locator("main button").all()] == before

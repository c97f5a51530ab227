"""Never losing a match."""

import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.support import play_move, wait_for
from e2e.support.app import follow, press, store, stored

COLORETTO = "?game=coloretto&players=2&seed=7&speed=instant"
ASKS_BEFORE_CLOSING = '!dispatchEvent(new Event("beforeunload", { cancelable: true }))'
FIXTURE = Path(__file__).parent.parent / "tests" / "fixtures" / "storage-1.json"


def test_a_drawn_card_outlives_its_tab_and_two_tabs_follow_one_match(page):
    page.goto(COLORETTO)
    assert [play_move(page), play_move(page)] == ["start lightblue", "draw"]
    first, second = page.context.new_page(), page.context.new_page()
    page.close()
    first.goto("?speed=instant")
    first.get_by_role("button", name="Continue Coloretto").click()
    second.goto(COLORETTO)
    wait_for(second, "your-turn")
    first.click('[data-move="place 2"]')
    expect(second.locator(".log")).to_contain_text("row 2")
    press(first, "Menu")
    expect(first.get_by_role("button", name="Continue Coloretto")).to_have_count(1)


def test_full_storage_is_reported_and_closing_asks_first(page):
    page.goto(COLORETTO)
    wait_for(page, "your-turn")
    page.evaluate(
        """() => {
          for (let size = 1 << 22, n = 0; size; ) {
            try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
          }
        }"""
    )
    assert all(play_move(page) for _ in range(3))
    expect(page.get_by_role("alert")).to_contain_text("Storage is full")
    press(page, "Menu")
    page.set_viewport_size({"width": 320, "height": 400})
    page.wait_for_function("scrollTo(0, 1e4), scrollY > 100")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="Continue Coloretto").click()
    assert play_move(page)
    assert page.evaluate(ASKS_BEFORE_CLOSING)
    page.evaluate("localStorage.clear()")
    assert play_move(page)
    assert not page.evaluate(ASKS_BEFORE_CLOSING)


def test_blocked_storage_is_reported_once(page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, name, {
               get() { throw new DOMException("", "SecurityError"); },
             })"""
    )
    page.goto(COLORETTO)
    expect(page.get_by_role("alert")).to_contain_text("won’t be saved")
    press(page, "Close")
    assert all(play_move(page) for _ in range(3))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_stored_formats_open_and_what_cannot_is_kept_aside(page):
    unreadable = {"match:cut": '{"format": 1, "id', "match:newer": '{"format": 99}'}
    page.goto("?embed=1")  # the poster, which leaves storage alone
    store(page, json.loads(FIXTURE.read_text("utf-8")) | unreadable)
    page.goto("")
    expect(page.get_by_role("alert")).to_contain_text(["JSON", "versione più recente"])
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    press(page, "Impostazioni")
    with page.expect_download() as download:
        press(page, "Scarica i dati messi da parte")
    kept = json.loads(Path(download.value.path()).read_text("utf-8"))
    assert sorted(kept.values()) == sorted(unreadable.values())
    assert unreadable.items() <= stored(page).items()
    follow(page, "lang=en", "menu")
    page.get_by_role("button", name="Continue Coloretto").click()
    expect(page.locator(".titles")).to_contain_text("Match 2 of 4 · Assisted")

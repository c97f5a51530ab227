"""Never losing a match."""

import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.support import download_record, play_move, play_to_end, wait_for
from e2e.support.app import follow, press, saved_match, store, stored

COLORETTO = "?game=coloretto&players=2&seed=7&speed=instant"
ASKS_BEFORE_CLOSING = '!dispatchEvent(new Event("beforeunload", { cancelable: true }))'
FIXTURE = Path(__file__).parent.parent / "tests" / "fixtures" / "storage-1.json"


def test_a_reload_while_the_computer_thinks_changes_nothing(page):
    link = "game=scarpe&seats=casual,strong,beginner,casual&seed=5"
    page.goto(f"?{link}&speed=fast")
    page.locator(".log li").nth(4).wait_for()
    page.goto(f"?{link}&speed=instant")
    assert len(saved_match(page).moves) >= 5
    play_to_end(page)
    interrupted = download_record(page)
    press(page, "Same deal")
    play_to_end(page)
    assert download_record(page) == interrupted


def test_closing_with_a_card_drawn_then_playing_in_two_tabs(page):
    page.goto(COLORETTO)
    assert [play_move(page), play_move(page)] == ["start lightblue", "draw"]
    before = saved_match(page).moves
    first, second = page.context.new_page(), page.context.new_page()
    page.close()
    first.goto("?speed=instant")
    first.get_by_role("button", name="Continue Coloretto").click()
    second.goto(COLORETTO)
    wait_for(second, "your-turn")
    for tab, move in ((first, "place 1"), (second, "place 2")):
        tab.click(f'[data-move="{move}"]')
        wait_for(tab, "your-turn")
    first.reload()
    wait_for(first, "your-turn")
    assert saved_match(first).moves[: len(before) + 1] == [*before, "place 1"]
    assert saved_match(second).moves[: len(before) + 1] == [*before, "place 2"]

    press(first, "Menu")
    expect(first.get_by_role("button", name="Continue Coloretto")).to_have_count(2)
    press(first, "Delete the match")
    press(first, "Cancel")
    assert len(stored(first)) == 2
    press(first, "Delete the match")
    press(first, "Delete the match")
    assert len(stored(first)) == 1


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

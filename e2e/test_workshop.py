"""What only a browser shows of the deck workshop: keys, focus, the worker, and being offline."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.support import wait_for
from e2e.support.app import thinkers


def work(page, selector, *keys):
    page.locator(selector).focus()
    for key in keys:
        page.keyboard.press(key)


def test_by_keyboard_on_a_phone_with_the_server_gone(new_page, host):
    page = new_page(service_workers="allow", viewport={"width": 360, "height": 640})
    page.goto(host.url)
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=60_000)
    host.gone = True
    page.goto(f"{host.url}?page=decks&deck=arcobaleno")
    wait_for(page, "menu")

    work(page, "#card-0", "ArrowRight", "Enter")
    work(page, "#count-1", "ArrowLeft", "Enter")
    expect(page.locator("#count-7")).to_be_focused()
    expect(page.locator("#dialog-announcer")).to_have_text("green hat × 7")
    assert Axe().run(page).response["violations"] == []
    page.keyboard.press("Escape")
    expect(page.locator("#card-1")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    work(page, "[data-action=judge]", "Enter")
    page.wait_for_selector(".deck-verdict")
    assert len(thinkers(page)) == 1

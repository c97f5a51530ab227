"""What only a browser shows of a child's table and her drawings."""

from playwright.sync_api import expect

from e2e.support import wait_for
from e2e.support.app import open_without_python, press, take_over

SHOES = "document.querySelectorAll('#art-shoes [paint-order]').length"


def test_the_whole_hand_shows_on_the_smallest_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto("?game=scarpe&first=1&seed=3&lang=it")
    wait_for(page, "your-turn")
    for card in page.locator(".kid-hand button").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    for _ in range(2):
        page.locator("button:has(.kid-finger)").press("Enter")
    expect(page.locator(".kid-pile").last).not_to_have_text("0")


def test_a_stroke_becomes_every_shoe_and_a_bad_file_says_why(page, host):
    page.goto("?page=decks&deck=conta")
    press(page, "Draw the pictures with felt pens")
    pad = page.locator("felt-pad canvas")
    pad.drag_to(pad, source_position={"x": 30, "y": 30}, target_position={"x": 150, "y": 120})
    page.wait_for_function(SHOES)
    svg = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
    page.set_input_files("#felt-photo", {"name": "a.png", "mimeType": "image/png", "buffer": svg})
    expect(page.get_by_role("alert")).to_contain_text("can’t be read")
    page.keyboard.press("Escape")
    page.click("[data-action=play-deck]")
    wait_for(page, "your-turn")
    assert page.evaluate(SHOES) == 1
    open_without_python(page, host, None)
    assert page.locator(".board").count() and page.evaluate(SHOES) == 1
    take_over(page, host, "your-turn")
    assert page.evaluate(SHOES) == 1
    press(page, "Menu")
    page.wait_for_function(f"!{SHOES}")

"""What must fit on a phone: the menu, and the players' names."""

from playwright.sync_api import expect

from e2e.support import wait_for
from e2e.support.app import follow, press

LONGEST_MENU = 1029
"""In pixels, on a phone 360 wide. A new entry takes a free place, and adds no row."""
CUT_SHORT = """() => [...document.querySelectorAll(".board .name bdi > :last-child")]
  .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"""


def test_the_menu_is_short_and_names_can_be_told_apart_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("")
    wait_for(page, "menu")
    for language in ("it", "en"):
        follow(page, f"lang={language}", "menu")
        assert page.evaluate("document.documentElement.scrollHeight") <= LONGEST_MENU

    for name, close in (("Ada", page.keyboard.press), ("Bea", lambda _: page.mouse.click(2, 2))):
        press(page, "Set up: Coloretto")
        page.get_by_label("Name for seat 1").fill(name)
        close("Escape")
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator(".tile-coloretto > .note")).to_contain_text(name)

    names = "name1=Massimiliano Rossi&name2=Massimiliano Verdi&speed=instant&seed=1"
    for table in (
        "coloretto&seats=human,human,master,owl,pig",
        "scarpe&seats=human,human,master,owl",
    ):
        for language in ("it", "en"):
            follow(page, f"game={table}&{names}&lang={language}")
            assert page.evaluate(CUT_SHORT) == []

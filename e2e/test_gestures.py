"""What only a real pointer, keyboard and history can show. The rest is in tests/page."""

from playwright.sync_api import expect

from e2e.support import play_move, wait_for
from e2e.support.app import follow, press, saved_match
from e2e.support.looks import PHONE

PEOPLE = "game=coloretto&seats=human,human&seed=1"


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_double_clicks_dragging_and_back(new_page):
    page = new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    page.goto("?lang=en")
    wait_for(page, "menu")
    x, y = centre(page.get_by_role("button", name="Play: Coloretto"))
    page.mouse.click(x, y)
    page.mouse.move(*centre(page.locator("[data-move]").first))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert saved_match(page).moves == []

    press(page, "Settings")
    press(page, "Italiano")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    page.go_back()
    wait_for(page, "menu")
    press(page, "Prepara: Coloretto")
    page.fill("#name-0", "Niccolò")
    page.mouse.move(*centre(page.locator("#name-0")))
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    expect(page.locator("#name-0")).to_have_value("Niccolò")
    page.mouse.click(5, 5)
    expect(page.locator("dialog")).to_be_hidden()


def test_keys_focus_and_announcements(page):
    page.goto(f"?{PEOPLE}&speed=instant")
    play_move(page)
    play_move(page)
    page.locator("#tool-settings").press("Enter")
    expect(page.locator("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#tool-settings")).to_be_focused()
    russian_d = {"key": "\u0432", "code": "KeyD", "bubbles": True}
    page.locator("#tool-settings").dispatch_event("keydown", russian_d)
    expect(page.locator('[data-move="place 1"]')).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert saved_match(page).moves[2:] == ["draw", "place 1"]

    follow(page, "game=coloretto&seats=human,casual&seed=1&speed=slow")
    page.evaluate("['start-red', 'tool-log'].forEach((id) => document.getElementById(id).click())")
    page.evaluate(
        "settecolori.python.runPython(\"app.context.preferences.change(speed='instant')\")"
    )
    expect(page.locator("dialog [role=log]")).to_contain_text("Uga started with")


def test_a_tap_redraws_the_table_in_its_own_frame(new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    page.goto("?game=scarpe&seats=human,casual&seed=1")
    card = page.locator("[data-select]").first.get_attribute("id")
    page.evaluate(
        """(id) => addEventListener("click", () => (window.atOnce = {
          phase: document.documentElement.dataset.phase,
          picked: document.getElementById(id)?.ariaPressed ?? "gone",
        }))""",
        card,
    )
    page.tap(f"#{card}")
    assert page.evaluate("atOnce") == {"phase": "your-turn", "picked": "true"}
    page.tap("#play")
    assert page.evaluate("atOnce") == {"phase": "thinking", "picked": "gone"}

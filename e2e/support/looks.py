"""Checking a screen's layout and accessibility."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page, ViewportSize

PHONE: ViewportSize = {"width": 360, "height": 640}
LAPTOP: ViewportSize = {"width": 1280, "height": 720}
SIZES: list[ViewportSize] = [
    PHONE,
    {"width": 740, "height": 360},
    {"width": 768, "height": 1024},
    LAPTOP,
    {"width": 2200, "height": 1200},
]
"""In each of these a table fits without scrolling."""
CRAMPED: list[tuple[ViewportSize, int]] = [
    ({"width": 320, "height": 568}, 16),
    ({"width": 568, "height": 320}, 16),
    ({"width": 240, "height": 427}, 16),  # a phone at 150% zoom
    (PHONE, 24),
]
"""Windows, each with the browser's default font size, in which a table may scroll down."""

_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")


def faults(page: Page, cramped: bool = False) -> list[str]:
    found: list[str] = page.evaluate(_LAYOUT_FAULTS, cramped)
    return found


def inspect(page: Page) -> None:
    """Every size for layout; axe on a dark laptop and a light phone."""
    devtools = page.context.new_cdp_session(page)
    found = {}
    for size, font in [*CRAMPED, *((size, 16) for size in SIZES)]:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size(size)
        found[size["width"], size["height"], font] = faults(page, (size, font) in CRAMPED)
    assert not any(found.values()), {where: listed for where, listed in found.items() if listed}
    for size in (LAPTOP, PHONE):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme="dark" if size is LAPTOP else "light")
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()

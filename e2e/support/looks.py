"""Checking a screen's layout and accessibility."""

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
LAYOUT_FAULTS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body, faults = [];
  const name = (e) => e.outerHTML.slice(0, 90);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const e of root.querySelectorAll(".sheet-body, .players"))
    if (e.scrollWidth > e.clientWidth) faults.push("scrolls sideways: " + name(e));
  for (const e of root.querySelectorAll(".titles h1, .desk.picked"))
    if (e.scrollHeight > e.clientHeight + 2) faults.push("its text doesn't fit: " + name(e));
  for (const e of root.querySelectorAll("button, a, input, select, textarea")) {
    const { width, height } = e.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.9) faults.push(`${width}x${height}: ${name(e)}`);
  }
  for (const e of root.querySelectorAll(".felt, .hand, .table-cards li, .row, [data-move]")) {
    const box = e.getBoundingClientRect();
    const frame = e.parentElement.closest(".felt")?.getBoundingClientRect();
    if (box.top < 0 || box.bottom > (frame?.bottom ?? innerHeight) || box.right > innerWidth + 1)
      faults.push("out of view: " + name(e));
  }
  return faults;
}"""


def inspect(page: Page) -> None:
    """Every size for layout; axe on a dark laptop and a light phone."""
    for size in SIZES:
        page.set_viewport_size(size)
        faults = page.evaluate(LAYOUT_FAULTS)
        assert not faults, (size, faults)
    for size in (LAPTOP, PHONE):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme="dark" if size is LAPTOP else "light")
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()

"""Visits on a throttled phone: how long each takes to start, and each tap to be drawn."""

import argparse
import gzip
import math
import random
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, Playwright, sync_playwright
from tqdm import tqdm

from e2e.support import Host
from e2e.support.browsers import launch_profile
from e2e.support.host import read_site
from settecolori.site import assemble
from settecolori.site.archive import Files
from tools.page.scribbles import scribbled_deck
from tools.page.startup import STOPWATCH, stock_site

BYTES_A_SECOND = 10_000_000 / 8
LATENCY_MS = 100
SLOWDOWN = 4
SCREEN = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
THOUGHT_MS = 550
"""Before each tap. Any sooner, it might be taken for half of a double tap."""
LINGERING_MS = 8000
"""A first visit lasts long enough for Python's snapshot to be made."""
SETTLING_MS = 1500
TAPS = Path(__file__).with_name("taps.js")
MENU, DRAWN, STOCK = "menu, then Play", "scarpe with drawings", "stock"
SEATS = {"coloretto": 5, "scarpe": 3, DRAWN: 3}
TABLE_SHOWN = """window.tableShown = new Promise((resolve) => {
  const look = () => document.querySelector(".board")
    ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
addEventListener("click", (event) => (window.tappedAt = event.timeStamp), true)"""


Figures = dict[str, list[float]]
"""Milliseconds, by what was timed."""


@contextmanager
def phone(playwright: Playwright, profile: Path, is_throttled: bool) -> Iterator[Page]:
    """A newly started browser, with whatever earlier visits left in its profile."""
    with launch_profile(playwright, profile, {}, **SCREEN) as context:
        page = context.pages[0]
        page.set_default_timeout(120_000)
        page.add_init_script(STOPWATCH)
        page.add_init_script(path=TAPS)
        page.wait_for_timeout(1000)  # for the browser itself to finish starting
        if not is_throttled:
            yield page
            return
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        line = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BYTES_A_SECOND)
        devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **line}
        )
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield page


def play(page: Page, chance: random.Random, most_taps: int) -> list[float]:
    """From each tap until its redrawn table is on the screen."""
    for _ in range(most_taps):
        if not (place := page.evaluate("(choice) => taps.next(choice)", chance.random())):
            break
        page.wait_for_timeout(THOUGHT_MS)
        page.touchscreen.tap(*place)
    page.wait_for_timeout(THOUGHT_MS)  # for the last frame's report
    return list(page.evaluate("taps.milliseconds()"))


def visit(page: Page, address: str, name: str, seed: int) -> float:
    """Until the first move can be made."""
    if name in SEATS:
        seats = ",".join(["human", *["casual"] * (SEATS[name] - 1)])
        address += "" if name == DRAWN else f"?game={name}"
        address += f"&seed={seed}&seats={seats}&speed=fast"
    page.goto(address, wait_until="commit")
    if name == MENU:
        page.locator("[data-action=start]").first.tap()
    return float(page.evaluate("playable")[0])


def four_visits(
    playwright: Playwright, site: Files, name: str, taps: int, is_throttled: bool
) -> Figures:
    figures: Figures = {}
    with Host(site) as host, tempfile.TemporaryDirectory() as profile:
        host.extra_headers["Content-Encoding"] = "gzip"
        address, opened = host.url, partial(phone, playwright, Path(profile), is_throttled)
        with opened() as page:
            if name == DRAWN:
                address += scribbled_deck(page, host.url)
            else:
                figures["first visit"] = [visit(page, address, name, 1)]
            page.wait_for_timeout(LINGERING_MS * (name != STOCK))
        with opened() as page:
            figures["later, in a new browser"] = [visit(page, address, name, 2)]
            if name in SEATS and taps:
                figures["tap"] = play(page, random.Random(2), taps)
            page.wait_for_timeout(SETTLING_MS)
            page.goto("about:blank")
            figures["later, in the same browser"] = [visit(page, address, name, 3)]
            if name != STOCK:
                page.wait_for_timeout(SETTLING_MS)
                page.add_init_script(TABLE_SHOWN)
                page.reload(wait_until="commit")
                figures["reload, to the table's picture"] = [page.evaluate("tableShown")]
            if name in SEATS:
                figures["Continue, to the table's picture"] = [continued(page, host.url)]
    return figures


def continued(page: Page, menu: str) -> float:
    """After a move or two, from a tap on the next visit's menu, while Python is still loading."""
    page.evaluate("playable")
    play(page, random.Random(3), 2)
    page.wait_for_timeout(SETTLING_MS)
    page.goto(menu, wait_until="commit")
    page.locator("[data-action=resume]").first.tap()
    return float(page.evaluate("async () => (await tableShown) - tappedAt"))


def gzipped(site: Files) -> Files:
    return {path: gzip.compress(data, 6) for path, data in site.items()}


def main() -> None:
    names = [MENU, *SEATS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=names, action="append", help="beside the stock page")
    parser.add_argument("--runs", type=int, default=3, help="of each page, interleaved")
    parser.add_argument("--taps", type=int, default=20, help="in each run, if the match lasts")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another build, to compare")
    parser.add_argument("--plain", action="store_true", help="with no throttling")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a build to measure instead")
    arguments = parser.parse_args()

    ours = gzipped(read_site(arguments.site) if arguments.site else assemble.site())
    other = arguments.against and gzipped(read_site(arguments.against))
    pages = {(STOCK, ""): gzipped(stock_site())}
    for name in arguments.only or names:
        pages[name, ""] = ours
        if other and name != DRAWN:
            pages[name, ", other build"] = other
    found: dict[str, Figures] = defaultdict(lambda: defaultdict(list))
    with sync_playwright() as playwright:
        for (name, build), site in tqdm([*pages.items()] * arguments.runs, disable=None):
            figures = four_visits(playwright, site, name, arguments.taps, not arguments.plain)
            for what, times in figures.items():
                found[name + build][what] += times
    print("| page | what | count | median, ms | 95th percentile | of the stock page's |")
    print("|---|---|--:|--:|--:|--:|")
    for label, figures in found.items():
        for what, times in figures.items():
            stock = found[STOCK].get(what)
            ratio = f"{median(times) / median(stock):.2f}" if stock else ""
            slow = sorted(times)[math.ceil(0.95 * len(times)) - 1]
            print(
                f"| {label} | {what} | {len(times)} | {median(times):.0f} | {slow:.0f} | {ratio} |"
            )


if __name__ == "__main__":
    main()

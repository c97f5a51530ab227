"""A first visit and a second on a throttled phone: the start, and the answer to each tap."""

import argparse
import gzip
import math
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

import game
from e2e.support import Host
from e2e.support.browsers import launch_profile
from e2e.support.host import read_site
from settecolori.site import assemble
from settecolori.site.archive import Files
from tools.page.startup import STOPWATCH, stock_site

BYTES_A_SECOND = 10_000_000 / 8
LATENCY_MS = 100
SLOWDOWN = 4
SCREEN = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
THOUGHT_MS = 550
"""Before each tap. Any sooner, it might be taken for half of a double tap."""
TAPS = Path(__file__).with_name("taps.js")
VISITS = ("cold", "warm")
MENU = "menu, then Play"


class Visit(NamedTuple):
    first_paint: float
    playable: float
    taps: list[float]


@contextmanager
def phone(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """A newly started browser, with whatever earlier visits left in its profile."""
    with launch_profile(playwright, profile, {}, **SCREEN) as context:
        page = context.pages[0]
        page.set_default_timeout(120_000)
        page.add_init_script(STOPWATCH)
        page.add_init_script(path=TAPS)
        page.wait_for_timeout(1000)  # for the browser itself to finish starting
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        line = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BYTES_A_SECOND)
        devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **line}
        )
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield page


def tap_to_the_end(page: Page, chance: random.Random) -> list[float]:
    while place := page.evaluate("(choice) => taps.next(choice)", chance.random()):
        page.wait_for_timeout(THOUGHT_MS)
        page.touchscreen.tap(*place)
    page.wait_for_timeout(THOUGHT_MS)  # for the last frame's report
    milliseconds: list[float] = page.evaluate("taps.milliseconds()")
    return milliseconds


def visit(page: Page, address: str, name: str, seed: int) -> Visit:
    link = f"?game={name}&seed={seed}&seats=human,casual,casual&speed=fast"
    page.goto(address + (link if name in game.GAMES else ""), wait_until="commit")
    if name == MENU:
        page.locator("[data-action=start]").first.tap()
    playable, painted = page.evaluate("playable")
    taps = tap_to_the_end(page, random.Random(seed)) if name in game.GAMES else []
    if name != "stock":
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return Visit(painted / 1000, playable / 1000, taps)


def both_visits(playwright: Playwright, site: Files, name: str) -> Iterator[Visit]:
    with Host(site) as host, tempfile.TemporaryDirectory() as profile:
        host.extra_headers["Content-Encoding"] = "gzip"
        for seed, _kind in enumerate(VISITS, start=1):
            with phone(playwright, Path(profile)) as page:
                yield visit(page, host.url, name, seed)


def tap_figures(taps: list[float]) -> str:
    if not taps:
        return "| | |"
    ordered = sorted(taps)
    high = ordered[math.ceil(0.95 * len(taps)) - 1]
    return f"{len(taps)} | {median(taps):.0f} | {high:.0f} | {ordered[-1]:.0f}"


def gzipped(site: Files) -> Files:
    return {path: gzip.compress(data, 6) for path, data in site.items()}


def main() -> None:
    names = [MENU, *game.GAMES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=names, help="one page, beside the stock one")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a build to measure instead")
    arguments = parser.parse_args()

    ours = gzipped(read_site(arguments.site) if arguments.site else assemble.site())
    print("| page | visit | first paint, s | playable, s | taps | median, ms | 95%, ms | longest |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    with sync_playwright() as playwright:
        stock = list(both_visits(playwright, gzipped(stock_site()), "stock"))
        for name in ["stock", *([arguments.only] if arguments.only else names)]:
            visits = stock if name == "stock" else both_visits(playwright, ours, name)
            for kind, own, other in zip(VISITS, visits, stock, strict=True):
                print(
                    f"| {name} | {kind} | {own.first_paint:.2f}"
                    f" | {own.playable:.2f} ({own.playable / other.playable:.2f})"
                    f" | {tap_figures(own.taps)} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()

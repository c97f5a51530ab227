"""A first visit and a second on a throttled phone: the start, and the answer to each tap."""

import argparse
import gzip
import math
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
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
LINGERING_MS = 8000
"""A first visit lasts long enough for Python's snapshot to be made."""
TAPS = Path(__file__).with_name("taps.js")
VISITS = ("cold", "warm")
MENU = "menu, then Play"


class Tap(NamedTuple):
    """Milliseconds until the screen first changes, and until it shows all that the tap did."""

    answered: float
    redrawn: float


class Visit(NamedTuple):
    first_paint: float
    playable: float
    taps: list[Tap]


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


def play(page: Page, chance: random.Random, most_taps: int) -> list[Tap]:
    for _ in range(most_taps):
        if not (place := page.evaluate("(choice) => taps.next(choice)", chance.random())):
            break
        page.wait_for_timeout(THOUGHT_MS)
        page.touchscreen.tap(*place)
    page.wait_for_timeout(THOUGHT_MS)  # for the last frame's report
    return [Tap(*times) for times in page.evaluate("taps.milliseconds()")]


def visit(page: Page, address: str, name: str, seed: int, most_taps: int) -> Visit:
    seats = ",".join(["human", *["casual"] * (4 if name == "coloretto" else 2)])
    link = f"?game={name}&seed={seed}&seats={seats}&speed=fast"
    page.goto(address + (link if name in game.GAMES else ""), wait_until="commit")
    if name == MENU:
        page.locator("[data-action=start]").first.tap()
    playable, painted = page.evaluate("playable")
    taps = play(page, random.Random(seed), most_taps) if name in game.GAMES else []
    if name != "stock":
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.wait_for_timeout(LINGERING_MS * (seed == 1))
    return Visit(painted / 1000, playable / 1000, taps)


def both_visits(
    playwright: Playwright, site: Files, name: str, most_taps: int, is_throttled: bool
) -> Iterator[Visit]:
    with Host(site) as host, tempfile.TemporaryDirectory() as profile:
        host.extra_headers["Content-Encoding"] = "gzip"
        for seed, _kind in enumerate(VISITS, start=1):
            with phone(playwright, Path(profile), is_throttled) as page:
                yield visit(page, host.url, name, seed, most_taps)


def percentiles(milliseconds: list[float]) -> str:
    """The median, the 95th and the longest."""
    ordered = sorted(milliseconds)
    ranks = (math.ceil(share * len(ordered)) for share in (0.5, 0.95, 1))
    return " / ".join(f"{ordered[rank - 1]:.0f}" for rank in ranks if rank)


def gzipped(site: Files) -> Files:
    return {path: gzip.compress(data, 6) for path, data in site.items()}


def main() -> None:
    names = [MENU, *game.GAMES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=names, help="one page, beside the stock one")
    parser.add_argument("--taps", type=int, default=20, help="at each visit, if the match lasts")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another build, to compare")
    parser.add_argument("--plain", action="store_true", help="with no throttling")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a build to measure instead")
    arguments = parser.parse_args()

    ours = gzipped(read_site(arguments.site) if arguments.site else assemble.site())
    print("| page | visit | first paint, s | playable, s | taps | answered, ms | redrawn, ms |")
    print("|---|---|--:|--:|--:|--:|--:|")
    builds = {"": ours} | (
        {", other build": gzipped(read_site(arguments.against))} if arguments.against else {}
    )
    with sync_playwright() as playwright:
        visits = partial(both_visits, playwright, is_throttled=not arguments.plain)
        stock = list(visits(gzipped(stock_site()), "stock", most_taps=0))
        _print("stock", stock, stock)
        for name in [arguments.only] if arguments.only else names:
            for label, site in builds.items():
                _print(name + label, list(visits(site, name, arguments.taps)), stock)


def _print(label: str, visits: list[Visit], stock: list[Visit]) -> None:
    for kind, own, other in zip(VISITS, visits, stock, strict=True):
        print(
            f"| {label} | {kind} | {own.first_paint:.2f}"
            f" | {own.playable:.2f} ({own.playable / other.playable:.2f})"
            f" | {len(own.taps) or ''} | {percentiles([tap.answered for tap in own.taps])}"
            f" | {percentiles([tap.redrawn for tap in own.taps])} |",
            flush=True,
        )


if __name__ == "__main__":
    main()

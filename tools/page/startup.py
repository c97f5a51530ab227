"""From a cold start to the first playable move, beside a stock one-line PyScript page."""

import argparse
import gzip
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright
from tqdm import tqdm

import game
from e2e.support import Host
from e2e.support.browsers import launch_chromium
from e2e.support.host import read_site
from settecolori.site import assemble
from settecolori.site.archive import Files
from settecolori.site.npm import PYODIDE, PYSCRIPT
from tools.page import chromium

STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,">
<script type="module" src="./dist/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide.mjs"}'>
import js; js.document.body.innerHTML = "<button data-move>Hello</button>"
</script>"""

STOPWATCH = """window.playable = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[data-move], [data-select]")) return;
    observer.disconnect();
    const playable = performance.now();
    const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
    resolve([playable, painted ?? playable]);
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
})"""


class Start(NamedTuple):
    seconds: float
    cpu_seconds: float
    gzipped_bytes: float
    first_paint: float


def stock_site() -> Files:
    return PYODIDE.files | PYSCRIPT.files | {"index.html": STOCK_PAGE}


def cold_start(playwright: Playwright, site: Files, sizes: dict[str, int], query: str) -> Start:
    with Host(site) as host, launch_chromium(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1000)  # for the browser itself to finish starting
        before = chromium.cpu_seconds(browser)
        page.goto(host.url + query, wait_until="commit")
        playable, painted = page.evaluate("playable")
        requests = [path.partition("?")[0].split("/", 3)[3] for path in host.requests]
        cpu = chromium.cpu_seconds(browser) - before
    weight = sum(sizes[path or "index.html"] for path in requests)
    return Start(playable / 1000, cpu, weight, painted / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="cold starts of each page")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another build, to compare")
    arguments = parser.parse_args()

    sites = {"stock": stock_site(), "ours": assemble.site()}
    if arguments.against:
        sites["other"] = read_site(arguments.against)
    sizes = {
        name: {path: len(gzip.compress(data, 6)) for path, data in site.items()}
        for name, site in sites.items()
    }
    pages = {"stock": ("stock", "")}
    for site in list(sites)[1:]:
        for name in game.GAMES:
            label = name if site == "ours" else f"{name}, other build"
            pages[label] = site, f"?game={name}&seed=1&seats=human,casual,casual"
    starts: dict[str, list[Start]] = {name: [] for name in pages}
    with sync_playwright() as playwright:
        for name in tqdm([*pages] * arguments.runs):  # interleaved, so that all meet the same noise
            site, query = pages[name]
            starts[name].append(cold_start(playwright, sites[site], sizes[site], query))

    medians = {name: Start(*map(median, zip(*all_, strict=True))) for name, all_ in starts.items()}
    stock = medians["stock"]
    print("| page | seconds | CPU seconds | gzipped MB | first paint, seconds |")
    print("|---|--:|--:|--:|--:|")
    for name, start in medians.items():
        print(
            f"| {name} | {start.seconds:.2f} ({start.seconds / stock.seconds:.2f})"
            f" | {start.cpu_seconds:.2f} ({start.cpu_seconds / stock.cpu_seconds:.2f})"
            f" | {start.gzipped_bytes / 1e6:.2f} ({start.gzipped_bytes / stock.gzipped_bytes:.2f})"
            f" | {start.first_paint:.2f} |"
        )


if __name__ == "__main__":
    main()

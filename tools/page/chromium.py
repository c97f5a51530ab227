"""Opening the game, and what it costs. On a busy machine CPU time is steadier than the clock."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from e2e.support import Host, wait_for
from e2e.support.browsers import launch_chromium
from settecolori.site import assemble


@contextmanager
def at_the_menu() -> Iterator[tuple[Browser, Page]]:
    with (
        Host(assemble.site()) as host,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        page = browser.new_page(service_workers="block")
        page.set_default_timeout(120_000)
        page.goto(host.url)
        wait_for(page, "menu")
        yield browser, page


def cpu_seconds(browser: Browser) -> float:
    return float(sum(process["cpuTime"] for process in _renderers(browser)))


def megabytes(browser: Browser) -> float:
    """The proportional set size of the pages and their workers. Linux only."""
    reports = (Path(f"/proc/{p['id']}/smaps_rollup").read_text() for p in _renderers(browser))
    return sum(int(report.split("Pss:")[1].split()[0]) for report in reports) * 1024 / 1e6


def _renderers(browser: Browser) -> list[dict[str, Any]]:
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return [process for process in processes if process["type"] == "renderer"]

"""What the browser's processes cost. CPU time holds steady on a busy machine; the clock doesn't."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Browser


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

"""The longest tasks on the page's main thread during a match, with its animations."""

import argparse
import json
from typing import Any

from playwright.sync_api import Browser, Page

import game
from e2e.support import play_to_end
from tools.page import chromium

SEATS = "human,casual,strong,expert"
LIMIT_MS = 100


def traced_match(browser: Browser, page: Page, address: str) -> list[dict[str, Any]]:
    """Every task from the first move to the result."""
    page.goto(address)
    page.locator("[data-move], [data-select]").first.wait_for()
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    play_to_end(page)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    return [
        event
        for event in events
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) in main_threads
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speed", default="fast", help="the link's speed")
    speed = parser.parse_args().speed

    print(f"| game | tasks | longest, CPU ms | longest, ms | over {LIMIT_MS} ms of CPU |")
    print("|---|--:|--:|--:|--:|")
    with chromium.at_the_menu() as (browser, page):
        site = page.url
        for name in game.GAMES:
            link = f"{site}?game={name}&seed=1&seats={SEATS}&speed={speed}"
            tasks = traced_match(browser, page, link)
            cpu = [task.get("tdur", 0) / 1000 for task in tasks]
            clock = max(task.get("dur", 0) / 1000 for task in tasks)
            over = sum(ms > LIMIT_MS for ms in cpu)
            print(f"| {name} | {len(tasks)} | {max(cpu):.0f} | {clock:.0f} | {over} |")


if __name__ == "__main__":
    main()

"""The worker's memory over many matches, of both games and every table size."""

import argparse
from itertools import cycle, islice

from playwright.sync_api import Browser, Page

import game
from e2e.support import run_python
from tools.page import chromium

MATCH = """
    import game
    from ui.browser import worker

    match = game.new(name, players=players, seed=seed)
    await worker.equip(f"master-{name}")
    while not match.is_over:
        seat = match.to_move
        level = hero if seat == 0 else "casual"
        view = match.view(seat)
        match.play(await worker.ask("game.bots:move_for", level=level, seed=seed, view=view))
"""


def tab_megabytes(browser: Browser, page: Page) -> float:
    page.request_gc()
    return chromium.megabytes(browser)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--expert-every", type=int, default=10, help="in the rest, strong plays")
    parser.add_argument("--level", default="expert", help="who plays in the expert's place")
    arguments = parser.parse_args()
    tables = [(name, players) for name in game.GAMES for players in game.new(name).player_counts]

    print("| matches | worker's Python heap, MB | added to the tab, MB |\n|--:|--:|--:|")
    with chromium.at_the_menu() as (browser, page):
        alone = tab_megabytes(browser, page)
        for played, (name, players) in enumerate(islice(cycle(tables), arguments.matches), 1):
            hero = "strong" if (played - 1) % arguments.expert_every else arguments.level
            run_python(page, MATCH, name=name, players=players, seed=played, hero=hero)
            if played == 1 or played % 10 == 0:
                [worker] = page.workers
                heap = worker.evaluate("python._module.HEAP8.length") / 1e6
                added = tab_megabytes(browser, page) - alone
                print(f"| {played} | {heap:.0f} | {added:.0f} |", flush=True)


if __name__ == "__main__":
    main()

"""How long a player waits for the coach in the browser, from the click to the answer."""

import argparse
import time
from statistics import mean

from playwright.sync_api import Page

from e2e.support import wait_for
from e2e.support.app import press, sit_down
from game import Match
from game.code import to_code
from tools.coach.steadiness import FIRST_SEED, TABLES, played
from tools.page import chromium
from ui.model import links
from ui.model.session import Session


def hint_seconds(page: Page, match: Match, position: int) -> float:
    seats = ["casual"] * match.players
    seats[match.history[position]["seat"]] = "human"
    link = f"game={match.name}&seats={','.join(seats)}&seed={match.seed}"
    session = Session(links.read_setup(links.parse(link)))
    for move in match.moves[:position]:
        session.match.play(move)
    sit_down(page, session)
    began = time.perf_counter()
    press(page, "Hint")
    page.wait_for_function("document.querySelector('.marked')")
    return time.perf_counter() - began


def review_seconds(page: Page, match: Match) -> tuple[float, float]:
    """To its first position's values, with the worker still to start, and to its end."""
    page.goto(f"{page.url.partition('?')[0]}?replay={to_code(match)}")
    page.get_by_role("button", name="Review", exact=True).wait_for()
    began = time.perf_counter()
    press(page, "Review")
    page.wait_for_function("document.querySelector('progress[value]')?.value")
    first = time.perf_counter() - began
    page.wait_for_selector("progress[value]", state="detached")
    return first, time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2, help="at each table")
    parser.add_argument("--every", type=int, default=3, help="a hint at every so many choices")
    args = parser.parse_args()
    print("| table | hints | mean, s | longest | a review's first findings, at most | its end |")
    print("|---|--:|--:|--:|--:|--:|")
    with chromium.at_the_menu() as (_, page):
        for name, players in TABLES:
            matches = [played(name, players, FIRST_SEED + n) for n in range(args.matches)]
            firsts, ends = zip(*(review_seconds(page, match) for match in matches), strict=True)
            page.goto(page.url.partition("?")[0])  # a new worker, which remembers no analysis
            wait_for(page, "menu")
            hints = [
                hint_seconds(page, m, at) for m in matches for at in m.decisions[:: args.every]
            ]
            figures = (mean(hints), max(hints), max(firsts), mean(ends))
            row = [f"{name}, {players}", len(hints), *(f"{figure:.2f}" for figure in figures)]
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()

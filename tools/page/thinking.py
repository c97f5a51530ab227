"""Each level's CPU time per move, in the browser's worker and in CPython, on the same positions."""

import argparse
import time
from collections.abc import Iterator
from itertools import product
from statistics import mean

import game
from e2e.support import run_python
from game.bots import move_for
from tools.page import chromium

ASK = """
    from ui.browser import worker
    result = [await worker.ask("game.bots:move_for", level=level, seed=1, view=v) for v in views]
"""


def choices(name: str, players: int) -> Iterator[game.View]:
    """The positions with more than one legal move, in a match between casual bots."""
    match = game.new(name, players=players, seed=1)
    while match.to_move is not None:
        view = match.view(match.to_move)
        if len(view["legal"]) > 1:
            yield view
        match.play(move_for("casual", 1, view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=12, help="spread over each match")
    count = parser.parse_args().positions

    print("| game | players | level | CPython, ms | browser, ms | ratio | slowest in browser, ms |")
    print("|---|--:|---|--:|--:|--:|--:|")
    with chromium.at_the_menu() as (browser, page):
        for name, players, level in product(game.GAMES, (2, 4), game.LEVELS):
            match = list(choices(name, players))
            views = [match[len(match) * place // count] for place in range(count)]
            move_for(level, 1, views[-1])  # imports and tables are paid for once, so not timed
            run_python(page, ASK, level=level, views=views[-1:])
            here, there = [], []
            for view in views:
                began = time.process_time()
                move = move_for(level, 1, view)
                here.append(1000 * (time.process_time() - began))
                began = chromium.cpu_seconds(browser)
                same = run_python(page, ASK, level=level, views=[view]) == [move]
                there.append(1000 * (chromium.cpu_seconds(browser) - began))
                assert same, f"{level} moves differently in the browser"
            print(
                f"| {name} | {players} | {level} | {mean(here):.1f} | {mean(there):.0f}"
                f" | {mean(there) / mean(here):.1f} | {max(there):.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

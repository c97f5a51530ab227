"""Each level's time per move, in the browser's worker and in CPython, on the same positions."""

import argparse
from collections.abc import Iterator
from itertools import product
from statistics import mean
from typing import Any

import game
from e2e.support import run_python
from game.bots import move_for
from game.rivals import MASTER
from tools.page import chromium

# Timed where it runs, so that only the thinking counts. The first call pays for the imports.
STOPWATCH = """
from time import perf_counter
from game.bots import move_for

move_for(level, 1, views[-1])
timed = []
for view in views:
    began = perf_counter()
    timed.append((move_for(level, 1, view), 1000 * (perf_counter() - began)))
"""
IN_THE_WORKER = """
    from ui.browser import worker
    await worker.equip(f"master-{name}")
    result = await worker.ask("pyodide.code:eval_code", source=source, globals=given)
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
    parser.add_argument("--positions", type=int, default=20, help="spread over each match")
    count = parser.parse_args().positions

    print("| game | players | level | CPython, ms | browser, ms | ratio | slowest in browser, ms |")
    print("|---|--:|---|--:|--:|--:|--:|")
    with chromium.at_the_menu() as (_, page):
        for name, players, level in product(game.GAMES, (2, 4), (*game.LEVELS, MASTER)):
            match = list(choices(name, players))
            views = [match[len(match) * place // count] for place in range(count)]
            given: dict[str, Any] = {"level": level, "views": views}
            in_browser = run_python(
                page, IN_THE_WORKER, source=STOPWATCH + "timed", given=given, name=name
            )
            exec(STOPWATCH, given)
            moves, here = zip(*given["timed"], strict=True)
            browser_moves, there = zip(*in_browser, strict=True)
            assert moves == browser_moves, f"{level} moves differently in the browser"
            print(
                f"| {name} | {players} | {level} | {mean(here):.1f} | {mean(there):.1f}"
                f" | {mean(there) / mean(here):.1f} | {max(there):.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

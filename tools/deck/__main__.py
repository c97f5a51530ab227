"""python -m tools.deck search | report | workshop | browser"""

import argparse
import sys
from functools import partial

from game.chance import Chance
from game.scarpe.cards import STANDARD_DECK
from tools.deck import browser, faces, report, search, workshop
from tools.deck.aims import AIMS

TABLES = {"report": report.lines, "workshop": workshop.lines, "browser": browser.lines}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.deck")
    commands = parser.add_subparsers(dest="command", required=True)
    find = commands.add_parser("search", help="search for a deck and print it as JSON")
    find.add_argument("like", nargs="?", choices=AIMS, default=STANDARD_DECK, help="whose aims")
    find.add_argument("--seed", type=int, help="default: the shipped deck's")
    commands.add_parser("report", help="measure the shipped decks beside a random one")
    commands.add_parser("workshop", help="measure the decks that the workshop makes")
    commands.add_parser("browser", help="time the workshop's buttons in Chromium")
    arguments = parser.parse_args()
    if arguments.command == "search":
        aim = AIMS[arguments.like]
        if arguments.seed is not None:
            aim = aim._replace(seed=arguments.seed)
        draft = search.best_draft(aim, partial(print, file=sys.stderr))
        print(faces.as_text(faces.finished(draft, Chance("counts", aim.seed))), end="")
    else:
        for line in TABLES[arguments.command]():
            print(line, flush=True)


if __name__ == "__main__":
    main()

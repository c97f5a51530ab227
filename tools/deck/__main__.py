"""python -m tools.deck search | report"""

import argparse
import sys
from functools import partial

from game.chance import Chance
from tools.deck import faces, report, search

SHIPPED_SEED = 1


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.deck")
    commands = parser.add_subparsers(dest="command", required=True)
    find = commands.add_parser("search", help="search for a deck and print it as JSON")
    find.add_argument("--seed", type=int, default=SHIPPED_SEED, help="default: the shipped deck's")
    commands.add_parser("report", help="measure the shipped deck beside a random one")
    arguments = parser.parse_args()
    if arguments.command == "search":
        draft = search.best_draft(arguments.seed, search.ROUNDS, partial(print, file=sys.stderr))
        print(faces.as_text(faces.finished(draft, Chance("counts", arguments.seed))), end="")
    else:
        for line in report.lines():
            print(line, flush=True)


if __name__ == "__main__":
    main()

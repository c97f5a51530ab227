"""`settecolori arena`: its arguments, and its output."""

import argparse
import json
import os
import sys
from pathlib import Path

import game
from game.bots import NAMES
from game.errors import SetupError
from settecolori import arena
from settecolori.errors import CommandError

MOST_GAMES = 1_000_000
MOVE_LIMIT = 60
OPTIONS = {
    option: {str(value).lower(): value for value in values}
    for rules in game.GAMES.values()
    for option, values in rules.choices.items()
}
MATERIALS = [material for rules in game.GAMES.values() for material in rules.materials]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Example: settecolori arena coloretto mybot:MyBot casual --players 4"
    add = parser.add_argument
    add("game", choices=game.GAMES, metavar="GAME", help=" or ".join(game.GAMES))
    add("bots", nargs="+", metavar="BOT", help=f"{', '.join(NAMES)} or module:Class")
    add("--players", type=int, metavar="N", help="default: one per bot; the last bot fills up")
    add("--games", type=_count, default=200, metavar="N", help="matches to play; default 200")
    add("--seed", type=int, default=0, metavar="N", help="the first deal's seed; default 0")
    add("--jobs", type=_count, metavar="N", help="processes to use; default: one per core")
    limit = f"stop a bot that takes longer over a move; default {MOVE_LIMIT}, 0 for no limit"
    add("--move-limit", type=_seconds, default=MOVE_LIMIT, metavar="SECONDS", help=limit)
    add("--save", type=Path, metavar="DIR", help="write each match's record there")
    add("--json", action="store_true", help="print the results as JSON")
    for name, rules in game.GAMES.items():
        group = parser.add_argument_group(f"options of {name}, the default first")
        for option in rules.choices:
            group.add_argument(f"--{option}", type=str.lower, choices=OPTIONS[option])
        for material, default in rules.materials.items():
            group.add_argument(f"--{material}", help=f"{default}, or another name or a code")


def run(arguments: argparse.Namespace) -> None:
    given = vars(arguments)
    settings = {name: given[name] for name in ("players", "games", "seed", "move_limit", "save")}
    settings |= {name: values[given[name]] for name, values in OPTIONS.items() if given[name]}
    settings |= {name: given[name] for name in MATERIALS if given[name] is not None}
    try:
        results = arena.run(
            given["game"], given["bots"], jobs=given["jobs"] or _cores(), **settings
        )
    except SetupError as error:
        raise CommandError(str(error)) from None
    print(json.dumps(results, indent=2) if arguments.json else arena.as_text(results))


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MOST_GAMES):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to {MOST_GAMES}, not {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    if not (text.isascii() and text.replace(".", "", 1).isdecimal()):
        raise argparse.ArgumentTypeError(f"must be seconds, such as 2.5, not {text!r}")
    return float(text)


def _cores() -> int:
    if sys.platform == "linux":  # a container may be given fewer than the machine has
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

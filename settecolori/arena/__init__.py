"""`settecolori arena`: bots against each other. See docs/arena.md."""

import argparse
import json
import os
import sys

from tqdm import tqdm

import game
from game.errors import SetupError
from settecolori.arena import entrants, report
from settecolori.arena.contest import Contest
from settecolori.arena.workers import outcomes
from settecolori.errors import CommandError

MOST_GAMES = 1_000_000
OPTIONS = {
    option: {str(value).lower(): value for value in values}
    for rules in game.GAMES.values()
    for option, values in rules.choices.items()
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Example: settecolori arena coloretto mybot:MyBot casual --players 4"
    add = parser.add_argument
    add("game", choices=game.GAMES, metavar="GAME", help=" or ".join(game.GAMES))
    add("bots", nargs="+", metavar="BOT", help=f"{', '.join(game.LEVELS)} or module:Class")
    add("--players", type=int, metavar="N", help="default: one per bot; the last bot fills up")
    add("--games", type=_count, default=200, metavar="N", help="matches to play; default 200")
    add("--seed", type=int, default=0, metavar="N", help="the first deal's seed; default 0")
    add("--jobs", type=_count, metavar="N", help="processes to use; default: one per core")
    add("--json", action="store_true", help="print the results as JSON")
    for name, rules in game.GAMES.items():
        group = parser.add_argument_group(f"options of {name}, the default first")
        for option in rules.choices:
            group.add_argument(f"--{option}", type=str.lower, choices=OPTIONS[option])


def run(arguments: argparse.Namespace) -> int:
    contest = _contest(arguments)
    for bot in contest.bots:
        entrants.maker(bot)  # a misspelt name stops here, before any process starts
    played = outcomes(contest, arguments.jobs or _cores())
    results = report.results(
        contest, list(tqdm(played, total=contest.matches, unit="match", leave=False, disable=None))
    )
    print(json.dumps(results, indent=2) if arguments.json else report.as_text(results))
    return 0


def _contest(arguments: argparse.Namespace) -> Contest:
    counts = game.GAMES[arguments.game].player_counts
    players = arguments.players
    if players is None:
        players = min(max(len(arguments.bots), counts[0]), counts[-1])
    given = {
        option: values[word]
        for option, values in OPTIONS.items()
        if (word := getattr(arguments, option))
    }
    try:
        options = game.new(arguments.game, players, arguments.seed, **given).options
        contest = Contest.of(
            arguments.game, players, options, arguments.bots, arguments.seed, arguments.games
        )
        game.new(arguments.game, players, contest.seeds[-1])
    except SetupError as error:
        raise CommandError(str(error)) from None
    return contest


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MOST_GAMES):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to {MOST_GAMES}, not {text!r}")
    return int(text)


def _cores() -> int:
    if sys.platform == "linux":  # a container may be given fewer than the machine has
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

"""How often a player beats a table of one rival, with every deal played from every seat."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from tqdm import tqdm

import game
from game.errors import SetupError
from settecolori.arena.entrants import maker
from settecolori.errors import CommandError
from tools.strength.deals import FIRST_SEED, Contest, Figures, margin, play_deal

PEER = "tools.peer:TreeSearch"


def summary(contest: Contest, deals: Sequence[Figures]) -> str:
    def estimate(values: Sequence[float], scale: int = 100) -> str:
        return f"{scale * fmean(values):.1f} ± {scale * margin(values):.1f}"

    wins, luckless, leads, times = zip(*deals, strict=True)
    return (
        f"{contest.player} against {contest.rival}, {contest.game} for {contest.players}, "
        f"{len(deals) * contest.players} matches: wins {estimate(wins)}, "
        f"without luck {estimate(luckless)}, lead {estimate(leads, 1)}, "
        f"{fmean(times):.0f} ms a move"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    parser.add_argument("game", choices=game.GAMES)
    parser.add_argument("player", help="as in the arena")
    parser.add_argument("rival", nargs="?", default=PEER)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--deck", help="for Scarpe")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first deal's")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 2 or args.jobs < 1:
        parser.error("--deals must be 2 or more, and --jobs 1 or more")
    options = {"deck": args.deck} if args.deck else {}
    try:
        maker(args.player), maker(args.rival)
        game.new(args.game, args.players, args.seed, **options)
    except (CommandError, SetupError) as error:
        parser.error(str(error))
    contest = Contest(args.game, args.player, args.rival, args.players, options)
    with ProcessPoolExecutor(args.jobs) as pool:
        played = pool.map(partial(play_deal, contest), range(args.seed, args.seed + args.deals))
        print(summary(contest, list(tqdm(played, total=args.deals, unit="deal", disable=None))))


if __name__ == "__main__":
    main()

"""How often the move shown as best keeps a won duel of Scarpe won, beside `master`."""

import argparse
import time
from functools import partial
from pathlib import Path

import game
from game import coach
from game.scarpe.cards import DECKS
from tools.coach.matches import kept
from tools.coach.won_positions import BANDS, Won, won_positions

FIRST_SEED = 20_000
"""The coach was tuned on seeds under 10,000, and on 300 from 7,000,000."""


def positions(band: range, count: int, seed: int, keep: Path | None, deck: str) -> list[Won]:
    found: list[Won] = []
    while len(found) < count:
        name = f"won-{deck}-{band[0]}-{seed}"
        found += kept(keep, name, partial(won_positions, seed, band, deck))
        seed += 1
    return found[:count]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.endings", description=__doc__)
    parser.add_argument("--positions", type=int, default=200, help="in each band")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first match")
    parser.add_argument("--keep", type=Path, help="a folder to save positions in, and reuse them")
    parser.add_argument("--deck", choices=DECKS, default=DECKS[0])
    args = parser.parse_args()
    players = {
        "the coach": lambda view: next(iter(coach.analysis(view)["moves"])),
        "master": game.bot("master").choose,
    }
    for band in BANDS:
        won = positions(band, args.positions, args.seed, args.keep, args.deck)
        for name, choose in players.items():
            began = time.process_time()
            kept_wins = sum(choose(one["view"]) in one["winning"] for one in won)
            seconds = (time.process_time() - began) / len(won)
            print(f"{band[0]} to {band[-1]} cards, {name}: {kept_wins} of {len(won)}", end="")
            print(f", in {seconds:.2f} s each", flush=True)


if __name__ == "__main__":
    main()

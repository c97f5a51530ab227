"""Play and review fresh matches, print the figures, and fail if one of them is off."""

import argparse
import sys
import time
from functools import partial
from pathlib import Path
from zlib import crc32

from tqdm import tqdm

import game
from tools.coach.figures import Seat, best_sharpening, findings
from tools.coach.matches import kept, play, review

FIRST_SEED = 8_000_000
"""No weights and no threshold were tuned on these deals."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.coach", description=__doc__)
    parser.add_argument("game", choices=game.GAMES)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first match")
    parser.add_argument(
        "--keep", type=Path, help="a folder to save matches in, and reuse them from"
    )
    parser.add_argument("--deck", help="Scarpe's, by name or code")
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be at least 1")
    fixed = {"deck": args.deck} if args.deck else {}
    try:
        game.new(args.game, **fixed)
    except ValueError as error:
        parser.error(str(error))
    # A deck's code is too long for a file's name.
    label = f"{args.game}-{crc32(args.deck.encode()):x}" if args.deck else args.game

    matches: list[list[Seat]] = []
    seconds = []
    for seed in tqdm(range(args.seed, args.seed + args.matches), unit="match", disable=None):
        played = kept(args.keep, f"{label}-{seed}", partial(play, args.game, seed, **fixed))
        began = time.process_time()
        accounts = review(game.load(played["record"]))
        seconds.append(time.process_time() - began)
        matches.append(list(zip(played["levels"], accounts, strict=True)))

    found = findings(matches)
    print(*found, sep="\n\n")
    print(f"\nSHARPNESS would fit these matches best multiplied by {best_sharpening(matches)}.")
    print(f"A review took {sum(seconds) / len(seconds):.1f} s, and at most {max(seconds):.1f} s.")
    return 0 if all(finding.holds for finding in found) else 1


if __name__ == "__main__":
    sys.exit(main())

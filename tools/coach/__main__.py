"""Play and review fresh matches, print the figures, and fail if one of them is off."""

import argparse
import json
import sys
import time
from pathlib import Path

from tqdm import tqdm

import game
from tools.coach.figures import Finding, Seat, best_sharpening, findings
from tools.coach.matches import Played, play, review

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
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be at least 1")

    matches: list[list[Seat]] = []
    seconds = []
    for seed in tqdm(range(args.seed, args.seed + args.matches), unit="match", disable=None):
        played = _played(args.game, seed, args.keep)
        began = time.process_time()
        accounts = review(game.load(played["record"]))
        seconds.append(time.process_time() - began)
        matches.append(list(zip(played["levels"], accounts, strict=True)))

    found = findings(matches)
    print(*map(_written, found), sep="\n\n")
    print(f"\nSHARPNESS would fit these matches best multiplied by {best_sharpening(matches)}.")
    print(f"A review took {sum(seconds) / len(seconds):.1f} s, and at most {max(seconds):.1f} s.")
    return 0 if all(finding.holds for finding in found) else 1


def _played(name: str, seed: int, folder: Path | None) -> Played:
    if folder is None:
        return play(name, seed)
    file = folder / f"{name}-{seed}.json"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(play(name, seed)), encoding="utf-8")
    played: Played = json.loads(file.read_text(encoding="utf-8"))
    return played


def _written(finding: Finding) -> str:
    heading, *rows = finding.table
    lines = (f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))
    return "\n".join([f"{finding.title}: {'yes' if finding.holds else 'NO'}", "", *lines])


if __name__ == "__main__":
    sys.exit(main())

"""Train the net by which the coach judges a duel of Scarpe with one deck."""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.scarpe.cards import DECKS
from game.scarpe.coach import foresight
from tools.scarpe.train_foresight.learner import Learner

FIRST_RATE = 0.003


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.scarpe.train_foresight", description=__doc__
    )
    parser.add_argument("deck", choices=DECKS)
    parser.add_argument("--steps", type=int, default=2800, help="each takes a second or two")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.steps < 1 or args.seed < 0:
        parser.error("--steps must be 1 or more, and --seed 0 or more")
    learner = Learner(args.deck, np.random.default_rng(args.seed))
    for step in tqdm(range(args.steps), disable=None):
        learner.step(FIRST_RATE * (1 - step / args.steps))
    path = Path(foresight.__file__).with_name(f"{args.deck}.bin")
    path.write_bytes(learner.weights.tobytes())
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()

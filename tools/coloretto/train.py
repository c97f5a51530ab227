"""Train the evaluator by self-play: `python -m tools.coloretto.train`."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.coloretto import Coloretto
from game.coloretto.bots.search.layout import SEATS
from game.coloretto.bots.search.position import read
from tools.coloretto import files, selfplay, simulator
from tools.coloretto.evaluator import new_scratch
from tools.coloretto.learning import Learner
from tools.compiling import Ints


class Course(NamedTuple):
    """Pairs are the first value and the last."""

    memory: int
    """How many of the latest positions are kept to study."""
    batch: int
    rates: tuple[float, float]
    horizons: tuple[float, float]
    """Over how many turns the later corrections in a target fade."""
    player_shares: tuple[float, ...]
    """Of matches for 2, 3, 4 and 5."""
    hasty_shares: tuple[float, float, float]
    """Of matches in which nobody is hasty, everybody but one, and any number between."""


EXPERT = Course(60_000, 768, (1.6e-3, 2e-5), (16, 3.5), (0.27, 0.19, 0.43, 0.11), (0.4, 0.5, 0.1))
MASTER = Course(400_000, 3072, (1e-3, 2e-5), (6, 4), (0.3, 0.12, 0.5, 0.08), (1, 0, 0))
REPEATS = 2
"""How often a position is studied, on average."""
OPENINGS = 6000
SLIP_SHARES = {0.02: 0.8, 0.15: 0.2}
"""Some seats often move at random, so that the nets also meet what weak players leave them."""


def openings(course: Course, rng: np.random.Generator) -> Ints:
    """Positions after the starting cards, over all the options, the defaults most often."""
    states = []
    for _ in range(OPENINGS):
        match = Coloretto.dealt(
            players=int(rng.choice(Coloretto.player_counts, p=course.player_shares)),
            seed=int(rng.integers(10**9)),
            options={
                "table": "hard" if rng.random() < 0.22 else "easy",
                "golden": bool(rng.random() < 0.75),
                "setup": "rulebook" if rng.random() < 0.25 else "open",
            },
        )
        while (legal := match.legal_moves())[0].startswith("start"):
            fresh = [move for move in legal if move not in match.moves]
            match.play(str(rng.choice(fresh if rng.random() < 0.6 else legal)))
        hasty = _hasty(course, match.players, rng)
        states.append(simulator.from_position(read(match.view(0), hasty)))
    return np.array(states)


def _hasty(course: Course, players: int, rng: np.random.Generator) -> tuple[int, ...]:
    count = rng.choice([0, players - 1, int(rng.integers(1, players))], p=course.hasty_shares)
    return tuple(rng.permutation(players)[:count].tolist())


def train(
    learner: Learner, course: Course, matches: int, rng: np.random.Generator
) -> Iterator[None]:
    """Alternate between playing and studying, and yield after each match."""
    scratch, notes = new_scratch(simulator.score_table()), selfplay.new_notes()
    lessons, starts = selfplay.new_lessons(course.memory), openings(course, rng)
    slips = rng.choice(list(SLIP_SHARES), (matches, SEATS), p=list(SLIP_SHARES.values()))
    selfplay.seed(int(rng.integers(2**31)))
    written = 0
    rates = np.linspace(course.rates[0] ** 0.6, course.rates[1] ** 0.6, matches) ** (1 / 0.6)
    horizons = np.geomspace(*course.horizons, matches)
    for match, (rate, horizon) in enumerate(zip(rates, horizons, strict=True)):
        state, slip = starts[match % OPENINGS].copy(), slips[match].astype(np.float32)
        weights = learner.playing
        written += selfplay.play(weights, scratch, notes, state, slip, lessons, written, horizon)
        while (learner.adam.steps + 1) * course.batch <= REPEATS * written:
            picks = rng.integers(min(written, course.memory), size=course.batch)
            learner.study(scratch, lessons.states[picks], lessons.targets[picks], float(rate))
        yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=240_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help="by default, the file that ships")
    parser.add_argument(
        "--master",
        choices=("expert", "master"),
        help="train the master's nets, going on from this player's, not the expert's from nothing",
    )
    args = parser.parse_args()
    args.output = args.output or (files.MASTER if args.master else files.EXPERT)
    if args.matches < 1 or args.seed < 0:
        parser.error("--matches must be 1 or more, and --seed 0 or more")
    if args.output.is_dir() or not args.output.parent.is_dir():
        parser.error(f"--output must be a file in a folder that exists, not {args.output}")
    rng = np.random.default_rng(args.seed)
    learner = Learner(rng, files.shipped(args.master == "master") if args.master else None)
    course, as_file = (MASTER, files.master_file) if args.master else (EXPERT, files.expert_file)
    for _ in tqdm(train(learner, course, args.matches, rng), total=args.matches, unit="match"):
        pass
    args.output.write_bytes(as_file(learner.learned()))


if __name__ == "__main__":
    main()

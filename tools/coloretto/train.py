"""Train the evaluator from nothing by self-play: `python -m tools.coloretto.train`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.coloretto import Coloretto
from game.coloretto.bots import search
from game.coloretto.bots.search.layout import SEATS
from game.coloretto.bots.search.position import read
from tools.coloretto import selfplay, simulator
from tools.coloretto.compiled import Ints
from tools.coloretto.evaluator import new_desk
from tools.coloretto.learning import Learner

SHIPPED = Path(search.__file__).with_name("weights.bin")
MEMORY = 60_000
"""How many of the latest positions are kept to study."""
BATCH = 768
REPEATS = 2
"""How often a position is studied, on average."""
OPENINGS = 6000
FIRST_RATE, LAST_RATE = 1.6e-3, 2e-5
FIRST_HORIZON, LAST_HORIZON = 16, 3.5
"""Over how many turns the later corrections in a target fade."""
PLAYER_SHARES = {2: 0.27, 3: 0.19, 4: 0.43, 5: 0.11}
SLIP_SHARES = {0.02: 0.8, 0.15: 0.2}
"""Some seats often move at random, so that the nets also meet what weak players leave them."""


def openings(rng: np.random.Generator) -> Ints:
    """Positions after the starting cards, over all the options, the defaults most often."""
    states = []
    for _ in range(OPENINGS):
        match = Coloretto.dealt(
            players=int(rng.choice(list(PLAYER_SHARES), p=list(PLAYER_SHARES.values()))),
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
        states.append(simulator.from_position(read(match.view(0), _hasty(match.players, rng))))
    return np.array(states)


def _hasty(players: int, rng: np.random.Generator) -> tuple[int, ...]:
    """Nobody, everybody but one, or any number between."""
    count = rng.choice([0, players - 1, int(rng.integers(1, players))], p=[0.4, 0.5, 0.1])
    return tuple(rng.permutation(players)[:count].tolist())


def train(learner: Learner, matches: int, rng: np.random.Generator) -> Iterator[None]:
    """Alternate between playing and studying, and yield after each match."""
    desk, notes = new_desk(simulator.score_table()), selfplay.new_notes()
    lessons, starts = selfplay.new_lessons(MEMORY), openings(rng)
    slips = rng.choice(list(SLIP_SHARES), (matches, SEATS), p=list(SLIP_SHARES.values()))
    selfplay.seed(int(rng.integers(2**31)))
    written = 0
    rates = np.linspace(FIRST_RATE**0.6, LAST_RATE**0.6, matches) ** (1 / 0.6)
    horizons = np.geomspace(FIRST_HORIZON, LAST_HORIZON, matches)
    for match, (rate, horizon) in enumerate(zip(rates, horizons, strict=True)):
        state, slip = starts[match % OPENINGS].copy(), slips[match].astype(np.float32)
        weights = learner.playing
        written += selfplay.play(weights, desk, notes, state, slip, lessons, written, horizon)
        while (learner.steps + 1) * BATCH <= REPEATS * written:
            picks = rng.integers(min(written, MEMORY), size=BATCH)
            learner.study(desk, lessons.states[picks], lessons.targets[picks], float(rate))
        yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=240_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    args = parser.parse_args()
    if args.matches < 1 or args.seed < 0:
        parser.error("--matches must be 1 or more, and --seed 0 or more")
    if args.output.is_dir() or not args.output.parent.is_dir():
        parser.error(f"--output must be a file in a folder that exists, not {args.output}")
    rng = np.random.default_rng(args.seed)
    learner = Learner(rng)
    for _ in tqdm(train(learner, args.matches, rng), total=args.matches, unit="match"):
        pass
    args.output.write_bytes(learner.exported())


if __name__ == "__main__":
    main()

"""Train a teacher for each shipped deck and table size, and boil each down to maxims."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.scarpe import Scarpe
from game.scarpe.bots import master
from game.scarpe.bots.master.maxims import STAGES, Maxims
from game.scarpe.cards import DECKS, deck_named
from tools.scarpe.train_maxims.distil import Distiller
from tools.scarpe.train_maxims.learning import Learner
from tools.scarpe.train_maxims.lessons import lessons_from
from tools.scarpe.train_maxims.memory import DeckFacts
from tools.scarpe.train_maxims.nets import Net

SHIPPED = Path(master.__file__).with_name("maxims.json")
FIRST_RATE, LAST_RATE = 2.5e-3, 5e-5
FIRST_CURIOSITY, LAST_CURIOSITY = 0.02, 0.01
LESSON_MATCHES = 2048
MAXIMS = {"capture": 10, "lay": 16}
"""In each stage. Twice as many play hardly better, and take twice as long."""


def teachers(steps: int, rng: np.random.Generator) -> Iterator[tuple[str, int, Net]]:
    """Each starts from the one before, which spares it the basics."""
    teacher = None
    for deck in DECKS:
        for players in reversed(Scarpe.player_counts):
            learner = Learner(deck_named(deck), players, rng)
            teacher = learner.teacher = teacher or learner.teacher
            rates = np.linspace(FIRST_RATE, LAST_RATE, steps)
            curiosities = np.geomspace(FIRST_CURIOSITY, LAST_CURIOSITY, steps)
            for step in tqdm(range(steps), f"{deck} for {players}", disable=None):
                learner.step(float(rates[step]), float(curiosities[step]))
            yield deck, players, teacher


def maxims_of(teacher: Net, deck: str, players: int, rng: np.random.Generator) -> Maxims:
    lessons = lessons_from(teacher, DeckFacts(deck_named(deck), players), deck, LESSON_MATCHES, rng)
    return [
        {phase: Distiller(lessons[stage, phase]).distil(count) for phase, count in MAXIMS.items()}
        for stage in range(STAGES)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.scarpe.train_maxims", description=__doc__
    )
    parser.add_argument("--steps", type=int, default=900, help="for each deck and table size")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.steps < 1 or args.seed < 0:
        parser.error("--steps must be 1 or more, and --seed 0 or more")
    rng, learned = np.random.default_rng(args.seed), dict[str, dict[int, Maxims]]()
    for deck, players, teacher in teachers(args.steps, rng):
        learned.setdefault(deck, {})[players] = maxims_of(teacher, deck, players, rng)
    SHIPPED.write_text(json.dumps(learned, indent=1) + "\n")


if __name__ == "__main__":
    main()

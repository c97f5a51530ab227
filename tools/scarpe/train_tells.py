"""Learn how far each tell can be trusted: `python -m tools.scarpe.train_tells`.

The seats are filled with three different levels, so that the weights suit no one kind of player.
"""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

import game
from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.tells import TELLS, UNITS, tells
from game.scarpe.cards import DECK_SIZE
from tools.scarpe import save

Floats = NDArray[np.float64]

POPULATION = ("beginner", "casual", "casual", "casual", "casual", "strong")
SEATS = game.scarpe.Scarpe.player_counts[-1]
OBSERVED = (9, 15, 21, 27, 33)
"""After how many moves the hands are compared with the tells."""


class Sample(NamedTuple):
    """By card and seat: whether it could be there, whether it was, and its count of each tell."""

    possible: Floats
    held: Floats
    tells: Floats


def move_of(bot: game.Bot, view: game.View) -> str:
    """`casual` plays as it does against one rival, laying no bait, like the plain habits."""
    return bot.choose({**view, "players": 2} if bot.level == "casual" else view)


def samples(seed: int, number: int) -> Iterator[Sample]:
    chance, players = Chance("tells", seed, number), 3 + number % 2
    match = Scarpe.dealt(players, chance.below(10**12), {})
    bots = [game.bot(chance.choice(POPULATION), number) for _ in range(players)]
    for moves in range(1, OBSERVED[-1] + 1):
        mover = (moves - 1) % players
        match.play(move_of(bots[mover], match.view(mover)))
        if moves in OBSERVED:
            knowledge = Knowledge(match.view(chance.below(players)))
            possible, held = np.zeros((2, DECK_SIZE, SEATS))
            counts = np.zeros((DECK_SIZE, SEATS, len(TELLS)))
            for card, places in knowledge.places.items():
                possible[card, [place.seat for place in places]] = 1
            for seat in range(players):
                held[match.view(seat)["hand"], seat] = 1
            for card, when, tell in tells(knowledge):
                counts[card, when.seat, TELLS.index(tell)] += 1
            yield Sample(possible, held * possible, counts)


def beliefs(data: Sample, weights: Floats) -> Floats:
    """The chance of each card in each hand, scaled in turn to fit the cards and the hand sizes."""
    odds: Floats = data.possible * 2 ** -(data.tells @ weights)
    for _ in range(30):
        odds *= data.held.sum(1, keepdims=True) / (odds.sum(1, keepdims=True) + 1e-12)
        odds /= odds.sum(2, keepdims=True) + 1e-12
    return odds


def fit(data: Sample) -> Floats:
    """The most likely weights, by Newton's method."""
    weights = np.zeros(len(TELLS))
    for _ in range(12):
        chances = beliefs(data, weights)
        centred = data.tells - (chances[..., None] * data.tells).sum(2, keepdims=True)
        flat = centred.reshape(-1, len(TELLS))
        curvature = (flat * chances.reshape(-1, 1)).T @ flat + np.eye(len(TELLS))
        slope = (chances - data.held).reshape(-1) @ flat
        weights += np.linalg.solve(curvature, slope) / np.log(2)
    return weights


def surprise(data: Sample, weights: Floats) -> float:
    """Bits per unseen card."""
    return float(-np.log2(beliefs(data, weights)[data.held > 0]).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--matches", type=int, default=500)
    args = parser.parse_args()
    rows = [row for n in tqdm(range(args.matches), disable=None) for row in samples(args.seed, n)]
    data = Sample(*map(np.array, zip(*rows, strict=True)))
    weights = np.rint(fit(data) * UNITS)
    without, with_tells = surprise(data, 0 * weights), surprise(data, weights / UNITS)
    print(f"Bits of surprise per unseen card: {without:.3f} without tells, {with_tells:.3f} with")
    save("tells", dict(zip(TELLS, map(int, weights), strict=True)))


if __name__ == "__main__":
    main()

"""Seat random play and each level at the same tables, and see whether accuracy orders them."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypedDict

from tqdm import tqdm

import game
from game import coach
from game.chance import Chance
from game.coach.accuracy import accuracy, grade
from game.coach.analysis import MoveValue
from game.registry import game_of
from tools.coach.figures import Finding, Mean, mean
from tools.coach.matches import dealt, kept

FIRST_SEED = 9_000_000
PLAYERS = ("random", *game.LEVELS)
TABLES = {"coloretto": (600, 600, 300, 60, 60), "scarpe": (540, 540, 540, 165, 165)}
"""How many each player sits at: the closer its neighbours, the more it takes."""
RIVALS = ("beginner", "casual", "strong")
CLOSELY_REVIEWED = 18
"""Looking for mistakes is slow, so it is done at this many tables only."""
STANDARD_ERRORS = 3


class Sitting(TypedDict):
    """One player's match: all that an accuracy is worked out from."""

    players: int
    choices: list[tuple[dict[str, MoveValue], str]]
    """Every legal move's value, and the move played."""
    mistakes: list[bool]


class Result(NamedTuple):
    players: int
    accuracy: float | None
    mistakes: list[bool]


def sit(name: str, level: str, seed: int, closely: bool) -> Sitting:
    """The seed alone decides the deal, the options, the seat and the rivals."""
    chance, counts = Chance("accuracy", name, seed), game.GAMES[name].player_counts
    players = 2 if seed % 3 else chance.choice(counts[1:])
    match, mine = dealt(name, players, seed, chance), chance.below(players)
    levels = [level if seat == mine else chance.choice(RIVALS) for seat in range(players)]
    sitting: Sitting = {"players": players, "choices": [], "mistakes": []}
    while (seat := match.to_move) is not None:
        view, is_random = match.view(seat), levels[seat] == "random"
        legal = view["legal"]
        move = chance.choice(legal) if is_random else game.bot(levels[seat], seed).choose(view)
        if seat == mine and len(legal) > 1:
            sitting["choices"].append((coach.values(view), move))
            if closely:
                sitting["mistakes"].append(bool(coach.step(view, move)["mistake"]))
        match.play(move)
    return sitting


def result_of(name: str, sitting: Sitting) -> Result:
    halving = game_of(name).coach().HALVING_LOSS
    graded = accuracy(grade(values, move, halving) for values, move in sitting["choices"])
    return Result(sitting["players"], graded, sitting["mistakes"])


def order(results: Mapping[str, Sequence[Result]], title: str) -> Finding:
    """Each step is measured at the tables where both players sat, table against table."""
    steps = {
        higher: mean(
            [high.accuracy - low.accuracy]
            for low, high in zip(results[lower], results[higher], strict=False)
            if low.accuracy is not None and high.accuracy is not None
        )
        for lower, higher in pairwise(results)
    }
    table = [["Player", "Matches", "Accuracy", "Step up", "In standard errors", "Mistakes"]]
    for level, own in results.items():
        overall = mean([result.accuracy] for result in own if result.accuracy is not None)
        step, mistakes = steps.get(level), mean(result.mistakes for result in own).value
        up = [_written(step), f"{step.value / step.error:.1f}"] if step else ["", ""]
        table.append([level, str(len(own)), _written(overall), *up, f"{mistakes:.0%}"])
    holds = all(value >= STANDARD_ERRORS * error for value, error in steps.values())
    return Finding(f"Accuracy puts the players in order, {title}", holds, table)


def findings(results: Mapping[str, Sequence[Result]]) -> list[Finding]:
    duels = {level: [one for one in own if one.players == 2] for level, own in results.items()}
    return [order(results, "at all tables"), order(duels, "with two players")]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.accuracy", description=__doc__)
    parser.add_argument("game", choices=game.GAMES)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of matches")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first table")
    parser.add_argument("--keep", type=Path, help="a folder to save values in, and reuse them")
    args = parser.parse_args()
    if not 0.05 <= args.scale <= 100:
        parser.error("--scale must be from 0.05 to 100")

    results: dict[str, list[Result]] = {level: [] for level in PLAYERS}
    tables = zip(PLAYERS, TABLES[args.game], strict=True)
    seats = [(n, level) for level, count in tables for n in range(int(count * args.scale))]
    for number, level in tqdm(sorted(seats), unit="match", disable=None):
        seed = args.seed + number
        play = partial(sit, args.game, level, seed, closely=number < CLOSELY_REVIEWED)
        sitting = kept(args.keep, f"{args.game}-{level}-{seed}", play)
        results[level].append(result_of(args.game, sitting))
    found = findings(results)
    print(*found, sep="\n\n")
    return 0 if all(finding.holds for finding in found) else 1


def _written(figure: Mean) -> str:
    return f"{figure.value:.1f} ± {figure.error:.1f}"


if __name__ == "__main__":
    sys.exit(main())

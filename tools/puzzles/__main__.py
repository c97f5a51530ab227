"""Mine puzzles from play, until a game has as many as asked. Those that it has are kept."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from tqdm import tqdm

import game.puzzles
from game.puzzles.puzzle import Puzzle, puzzles_of
from tools.puzzles.mining import FIRST_SEED, MINED_GAMES, Miner, greedy_moves

SIZE = 240


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("game", choices=MINED_GAMES)
    parser.add_argument("--size", type=int, default=SIZE, help="how many puzzles to end with")
    parser.add_argument("--afresh", type=Path, metavar="FILE", help="start from none, in this file")
    args = parser.parse_args()
    if args.size < 1:
        parser.error("--size must be at least 1")

    miner = Miner(args.game, args.size, () if args.afresh else puzzles_of(args.game))
    file = args.afresh or Path(game.__file__).parent / args.game / "puzzles.json"
    seeds = count(miner.puzzles[-1].seed + 1 if miner.puzzles else FIRST_SEED)
    with tqdm(total=args.size, initial=len(miner.puzzles), unit="puzzle", disable=None) as bar:
        while (had := len(miner.puzzles)) < args.size:
            miner.search(next(seeds))
            if len(miner.puzzles) > had:
                file.write_text(written(miner.puzzles), encoding="utf-8")
                bar.update()
    print(summary(miner.puzzles))


def written(puzzles: Iterable[Puzzle]) -> str:
    lines = (json.dumps(puzzle._asdict(), separators=(",", ":")) for puzzle in puzzles)
    return "[\n" + ",\n".join(lines) + "\n]\n"


def summary(puzzles: list[Puzzle]) -> str:
    found = 0.0
    for puzzle in puzzles:
        match = puzzle.match()
        moves = greedy_moves(match.view(match.to_move or 0))
        found += sum(move in puzzle.best for move in moves) / len(moves)

    def tally(values: Iterable[object]) -> str:
        return ", ".join(f"{value}: {n}" for value, n in sorted(Counter(map(str, values)).items()))

    return "\n".join(
        [
            f"{len(puzzles)} puzzles, from {puzzles[-1].seed - FIRST_SEED + 1} matches",
            f"the greedy player finds {found / len(puzzles):.0%}",
            f"default options: {sum(not puzzle.options for puzzle in puzzles)}",
            f"endings: {sum(puzzle.ending for puzzle in puzzles)}",
            f"by players: {tally(puzzle.players for puzzle in puzzles)}",
            f"by difficulty: {tally(puzzle.difficulty for puzzle in puzzles)}",
            f"endings by theme: {tally(p.theme for p in puzzles if p.ending)}",
            f"others by theme: {tally(p.theme for p in puzzles if not p.ending)}",
        ]
    )


if __name__ == "__main__":
    main()

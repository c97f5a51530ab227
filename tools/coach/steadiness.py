"""Whether the coach calls the same moves mistakes with other random numbers, and what it costs.

The matches are between random play and `casual`. Each is reviewed in a process of its own.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import game
from game import coach
from game.chance import Chance

FIRST_SEED = 7_500_000
TABLES = [(name, players) for name in game.GAMES for players in (2, 4)]
REVIEW = """
import sys, time, game, game.coach
match, began = game.load(sys.stdin.read()), time.process_time()
for at, event in enumerate(match.history):
    game.coach.explained_step(match.rewound(at).view(event["seat"]), event["move"])
print(time.process_time() - began)
"""


def played(name: str, players: int, seed: int) -> game.Match:
    match, chance = game.new(name, players, seed), Chance("steadiness", seed)
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        match.play(chance.choice(view["legal"]) if seat % 2 else game.bot("casual").choose(view))
    return match


def mistakes(match: game.Match, seed: int) -> set[int]:
    def is_mistake(at: int) -> bool:
        event = match.history[at]
        found = coach.analysis(match.rewound(at).view(event["seat"]), seed)
        return found["moves"][event["move"]]["verdict"] == "mistake"

    return set(filter(is_mistake, match.decisions))


def seconds(match: game.Match, checkout: Path) -> float:
    command = [sys.executable, "-c", REVIEW]
    return float(subprocess.check_output(command, input=match.record(), text=True, cwd=checkout))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.steadiness", description=__doc__)
    parser.add_argument("--matches", type=int, default=10, help="at each table")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first match")
    parser.add_argument("--against", type=Path, help="time reviews instead, beside this checkout")
    args = parser.parse_args()
    for name, players in TABLES:
        matches = [played(name, players, args.seed + n) for n in range(args.matches)]
        if args.against:
            times = [
                (seconds(m, Path(__file__).parents[2]), seconds(m, args.against)) for m in matches
            ]
            ours, theirs = (sum(column) / len(matches) for column in zip(*times, strict=True))
            print(f"{name}, {players}: {ours:.1f} s a review, {ours / theirs:.2f} of theirs")
        else:
            pairs = [(mistakes(match, 0), mistakes(match, 1)) for match in matches]
            again = sum(2 * len(first & second) for first, second in pairs)
            called = sum(len(first) + len(second) for first, second in pairs)
            print(f"{name}, {players}: {again} of {called} mistakes were called so both times")


if __name__ == "__main__":
    main()

"""Play the duels that have no full result yet, then rewrite each game's ratings.json."""

import argparse
import json
from pathlib import Path

import game
from game.bots import PLAYERS
from game.registry import WITH_RATINGS
from tools.ladder import duels, fit


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.ladder", description=__doc__)
    parser.add_argument("--game", choices=WITH_RATINGS, help="play only this game")
    parser.add_argument("--again", nargs="+", default=[], choices=PLAYERS, help="who has changed")
    arguments = parser.parse_args()
    names, changed = (
        [arguments.game] if arguments.game else list(WITH_RATINGS),
        set(arguments.again),
    )
    done = [d for d in duels.kept() if d.game not in names or not changed & {d.first, d.second}]
    for (first, second), matches in duels.schedule().items():
        for name in names:
            if not any(duel[:4] == (name, first, second, matches) for duel in done):
                done = [duel for duel in done if duel[:3] != (name, first, second)]
                done.append(duels.play(name, first, second, matches))
                duels.keep(done)
                print(f"{name}: {first} wins {done[-1].wins:.1%} against {second}", flush=True)
    for name, ratings in fit.ratings(done).items():
        (Path(game.__file__).parent / name / "ratings.json").write_text(json.dumps(ratings) + "\n")


if __name__ == "__main__":
    main()

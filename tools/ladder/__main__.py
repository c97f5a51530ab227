"""Play the duels that have no full result yet, then rewrite game/ratings.json from them all."""

import argparse
import json
from pathlib import Path

import game
from game.bots import PLAYERS
from tools.ladder import duels, fit

RATINGS = Path(game.__file__).with_name("ratings.json")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.ladder", description=__doc__)
    parser.add_argument("--game", choices=game.GAMES, help="play only this game")
    parser.add_argument("--again", nargs="+", default=[], choices=PLAYERS, help="who has changed")
    arguments = parser.parse_args()
    names, changed = [arguments.game] if arguments.game else list(game.GAMES), set(arguments.again)
    done = [d for d in duels.kept() if d.game not in names or not changed & {d.first, d.second}]
    for (first, second), matches in duels.schedule().items():
        for name in names:
            if not any(duel[:4] == (name, first, second, matches) for duel in done):
                done = [duel for duel in done if duel[:3] != (name, first, second)]
                done.append(duels.play(name, first, second, matches))
                duels.keep(done)
                print(f"{name}: {first} wins {done[-1].wins:.1%} against {second}", flush=True)
    RATINGS.write_text(json.dumps(fit.ratings(done)) + "\n")


if __name__ == "__main__":
    main()

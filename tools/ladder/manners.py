"""How often each rival shows its manner, and how often two levels would in its place."""

from collections.abc import Iterator
from statistics import fmean

import game
from tools.ladder.claims import SIGNS
from tools.ladder.duels import FIRST_SEED

MATCHES = 6
COMPARED = ("casual", "strong")


def occasions(match: game.Match, rival: str) -> Iterator[tuple[game.View, list[str]]]:
    """Play the rival in seat 0 against `casual`. Yield the turns where only some moves fit."""
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        if seat == 0:
            signs = {move: _sign(match, move, rival) for move in view["legal"]}
            showing = [move for move, sign in signs.items() if sign == max(signs.values())]
            if len(showing) < len(signs):
                yield view, showing
        match.play(game.bot("casual" if seat else rival).choose(view))


def _sign(match: game.Match, move: str, rival: str) -> int:
    after = match.copy()
    after.play(move)
    return SIGNS[match.name][rival](match, after)


def main() -> None:
    print("game", "rival", "turns a match", "itself", *COMPARED, sep="\t")
    for name in game.GAMES:
        for rival in SIGNS[name]:
            matches = (game.new(name, 2, FIRST_SEED + number) for number in range(MATCHES))
            turns = [turn for match in matches for turn in occasions(match, rival)]
            shares = [
                fmean(game.bot(player).choose(view) in showing for view, showing in turns)
                for player in (rival, *COMPARED)
            ]
            figures = (f"{share:.0%}" for share in shares)
            print(name, rival, f"{len(turns) / MATCHES:.0f}", *figures, sep="\t", flush=True)


if __name__ == "__main__":
    main()

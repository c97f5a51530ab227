"""A bot's share of wins in a folder from `settecolori arena --save`, with the luck taken out.

In Coloretto, a draw's luck is the seat's chance after the card that came, less the average over all
that could have. It averages zero whoever plays and however wrong the chances are, so taking it from
a result leaves the share of wins as it was, with much less scatter.
"""

import argparse
from collections import defaultdict
from operator import itemgetter
from pathlib import Path
from statistics import fmean, stdev

import game
from game import Match
from game.coloretto.bots.search.judge import CERTAIN
from game.coloretto.bots.search.lookahead import Lookahead
from game.coloretto.bots.search.position import GOLDEN_CARD, ROOM, counts, kind_of, read, read_row
from game.coloretto.view import ColorettoView
from game.tournament import win_shares

EFFORT = 40
"""Positions judged after each card that could have come."""


def luck_of_move(match: Match, move: str, seat: int) -> float:
    """For the move that is about to be made. Only one that turns a card up has any."""
    verb, _, number = move.partition(" ")
    if match.name != "coloretto" or verb not in ("draw", "take"):
        return 0
    view: ColorettoView = match.view(seat)  # type: ignore[assignment]
    taken = read_row(view, int(number) - 1) if number else 0
    if number and not taken & GOLDEN_CARD:
        return 0
    position, ahead = read(view), Lookahead()

    def chance_after(kind: int) -> float:
        if taken:
            after = position.take(taken, kind)
        else:
            placings = [position.place(kind, row) for row in position.rows if row >= ROOM]
            after = max(placings, key=lambda p: itemgetter(position.waiting[0])(ahead.turn(p, 0)))
        return ahead.turn(after, EFFORT)[match.players + seat] / CERTAIN

    pile = counts(position.pile)
    chances = {kind: chance_after(kind) for kind, copies in enumerate(pile) if copies}
    played = match.copy()
    played.play(move)
    event = played.history[-1]
    came = kind_of(view, event["extra"] if taken else event["card"])
    return chances[came] - sum(pile[kind] * chances[kind] for kind in chances) / sum(pile)


def share_without_luck(folder: Path, bot: str) -> tuple[float, float]:
    """With its 95% margin, which goes by deals, since one deal's matches aren't independent."""
    by_deal = defaultdict(list)
    for match in (game.load(path.read_bytes()) for path in folder.glob("*.json")):
        for seat in (seat for seat, name in enumerate(match.names or ()) if name == bot):
            replay, won = match.rewound(0), win_shares(match.scores())[seat]
            for move in match.moves:
                won -= luck_of_move(replay, move, seat)
                replay.play(move)
            by_deal[match.seed].append(won)
    shares = [fmean(wins) for wins in by_deal.values()]
    if len(shares) < 2:
        raise SystemExit(f"{folder} has fewer than two deals with {bot}.")
    return fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.luck", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("bot")
    print("{:.1%} ± {:.1%}".format(*share_without_luck(**vars(parser.parse_args()))))

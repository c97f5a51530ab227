"""Plays as a child does in a first match: by what it likes, without counting points.

It likes jokers, +2 cards and any colour it already has, even one that counts against it. It is
never afraid of a new colour, never thinks of what the others want, and may overlook a row.
"""

from game.chance import Chance
from game.coloretto.scoring import JOKERS
from game.match import View

TOO_GOOD_TO_LEAVE = 4
OVERLOOKS_ONE_ROW_IN = 5


def choose(view: View, chance: Chance) -> str:
    held = view["collections"][view["seat"]]

    def liking(card: str) -> int:
        if card in JOKERS:
            return 3
        return 2 if card == "plus2" or held.get(card, 0) > 1 else held.get(card, 0)

    def appeal(move: str) -> int:
        return sum(map(liking, view["rows"][int(move.split()[1]) - 1]["cards"]))

    moves: list[str] = chance.shuffled(move for move in view["legal"] if move != "draw")
    if view["legal"][0].startswith("start"):
        return moves[0]
    noticed = [move for move in moves if chance.below(OVERLOOKS_ONE_ROW_IN)]
    favourite = max(noticed or moves, key=appeal, default="draw")
    if view["drawn"]:
        return favourite if liking(view["drawn"]) else moves[0]
    if "draw" in view["legal"] and not (noticed and appeal(favourite) >= TOO_GOOD_TO_LEAVE):
        return "draw"
    return favourite

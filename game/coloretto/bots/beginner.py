"""Plays as a child does in a first match: by what it likes, without counting points.

It enjoys turning cards up, so it keeps drawing, and it lays like with like whoever that helps.
Every card is welcome, and best of all are jokers, +2 cards and any colour it has a pair of, even
one that counts against it. Now and then it overlooks a row.
"""

from game.chance import Chance
from game.coloretto.scoring import JOKERS
from game.coloretto.view import ColorettoView

TOO_GOOD_TO_LEAVE = 6
OVERLOOKS_ONE_ROW_IN = 5


def choose(view: ColorettoView, chance: Chance) -> str:
    held = view["collections"][view["seat"]]

    def liking(card: str) -> int:
        if card in JOKERS:
            return 3
        return 2 if card == "plus2" or held.get(card, 0) > 1 else 1

    def cards(move: str) -> list[str]:
        return view["rows"][int(move.split()[1]) - 1]["cards"]

    def appeal(move: str) -> int:
        return sum(map(liking, cards(move)))

    moves = chance.shuffled(move for move in view["legal"] if move != "draw")
    if view["legal"][0].startswith("start"):
        return moves[0]
    if drawn := view["drawn"]:
        return max(moves, key=lambda move: cards(move).count(drawn))
    noticed = [move for move in moves if chance.below(OVERLOOKS_ONE_ROW_IN)]
    if "draw" in view["legal"] and all(appeal(move) < TOO_GOOD_TO_LEAVE for move in noticed):
        return "draw"
    return max(noticed or moves, key=appeal)

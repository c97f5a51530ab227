"""Counts the points on the table now, its own and its rivals', and looks no further."""

from game.chance import Chance
from game.coloretto.scoring import gain
from game.coloretto.view import ColorettoView

WORTH_TAKING = 5


def choose(view: ColorettoView, chance: Chance) -> str:
    me, collections = view["seat"], view["collections"]
    moves = chance.shuffled(move for move in view["legal"] if move != "draw")
    if view["legal"][0].startswith("start"):
        return min(moves, key=lambda move: any(move.split()[1] in held for held in collections))

    def points(seat: int, move: str, *extra: str) -> int:
        cards = [*view["rows"][int(move.split()[1]) - 1]["cards"], *extra]
        return gain(collections[seat], cards, str(view["options"]["table"]), view["colours"])

    if drawn := view["drawn"]:
        out = [row["taken_by"] for row in view["rows"]]
        rivals = [seat for seat in range(view["players"]) if seat != me and seat not in out]

        def advantage(move: str) -> int:
            theirs = max((points(rival, move, drawn) for rival in rivals), default=0)
            return points(me, move, drawn) - theirs

        return max(moves, key=advantage)

    if "draw" in view["legal"] and all(points(me, move) < WORTH_TAKING for move in moves):
        return "draw"
    return max(moves, key=lambda move: points(me, move))

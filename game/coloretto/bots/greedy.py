"""Takes a row worth 5 or more, and places a card for its own gain less the best rival's.

Published figures are measured against it, so its play must never change.
"""

from random import Random

from game.chance import Chance
from game.coloretto import scoring
from game.coloretto.view import ColorettoView


def choose(view: ColorettoView, chance: Chance | Random) -> str:
    rows, me, legal = view["rows"], view["seat"], view["legal"]
    if view["starting"]:
        unused = [m for m in legal if not any(c.get(m.split()[1]) for c in view["collections"])]
        return chance.choice(unused or legal)
    drawn, table = [view["drawn"]] if view["drawn"] else [], str(view["options"]["table"])

    def gain(seat: int, move: str) -> int:
        cards = rows[int(move.split()[1]) - 1]["cards"] + drawn
        return scoring.gain(view["collections"][seat], cards, table, scoring.COLOURS)

    if drawn:
        out = {row["taken_by"] for row in rows} | {me}
        rivals = [seat for seat in range(view["players"]) if seat not in out]
        return max(legal, key=lambda m: gain(me, m) - max((gain(r, m) for r in rivals), default=0))
    take = max((m for m in legal if m != "draw"), key=lambda m: gain(me, m), default=None)
    return take if take and ("draw" not in legal or gain(me, take) >= 5) else "draw"

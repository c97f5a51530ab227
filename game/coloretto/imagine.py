"""A pile that fits what was seen: the cards turned up so far, then the rest in any order."""

from game.chance import Chance
from game.coloretto.position import arranged_at, checked, unseen
from game.coloretto.rules import box_for
from game.coloretto.view import ColorettoView
from game.match import Deal


def imagined_deal(view: ColorettoView, chance: Chance) -> Deal:
    box = box_for(view["players"], view["options"], view["colours"])
    deal: Deal = {"colours": list(view["colours"])}
    left = list(box.pack)
    if arranged := arranged_at(view):
        deal["position"] = checked(arranged, box)
        left = unseen(deal["position"], box)
    appeared = [
        event.get("extra") or event["card"]
        for event in view["history"]
        if "extra" in event or event["move"].startswith(("start", "draw"))
    ]
    # Starting cards are lifted by copy number, lowest first, and come before any draw. So giving
    # each card that appeared the lowest number left puts it where the rules expect it.
    seen = []
    for card in appeared:
        seen.append(left.pop([numbered.partition(" ")[0] for numbered in left].index(card)))
    return deal | {"cards": seen + chance.shuffled(left)}

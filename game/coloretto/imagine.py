"""A pile that fits what was seen: the cards turned up so far, then the rest in any order."""

from collections import Counter

from game.chance import Chance
from game.coloretto.rules import full_pack
from game.coloretto.view import ColorettoView
from game.match import Deal


def imagined_deal(view: ColorettoView, chance: Chance) -> Deal:
    # Starting cards are lifted by copy number, lowest first, and come before any draw. So
    # numbering every card in the order in which it appeared puts each where the rules expect it.
    appeared = [
        event.get("extra") or event["card"]
        for event in view["history"]
        if "extra" in event or event["move"].startswith(("start", "draw"))
    ]
    copies: Counter[str] = Counter()
    seen = []
    for card in appeared:
        copies[card] += 1
        seen.append(f"{card} {copies[card]}")
    unseen = [card for card in full_pack(view["colours"], view["options"]) if card not in seen]
    return {"colours": list(view["colours"]), "cards": seen + chance.shuffled(unseen)}

"""The rivals' manners in Scarpe."""

from game.rivals import Rival, best, no_manner
from game.scarpe.bots.glance import Glance
from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView


def _card(move: str) -> int:
    return cards_in(move)[0]


def _lays(view: ScarpeView, glance: Glance) -> list[str]:
    return [move for move in view["legal"] if not glance.taken(move)]


def shows_something_new(view: ScarpeView) -> list[str]:
    deck = Glance(view).deck
    seen = deck.wardrobe(event["card"] for event in view["history"])
    return best(view["legal"], lambda move: len(deck.items[_card(move)] - seen))


def jumps_highest(view: ScarpeView) -> list[str]:
    totals = Glance(view).deck.totals
    return best(view["legal"], lambda move: totals[_card(move)])


def takes_the_most(view: ScarpeView) -> list[str]:
    at = Glance(view)
    return best(view["legal"], lambda move: len(at.taken(move)))


def copies(view: ScarpeView) -> list[str]:
    if not view["history"]:
        return []
    items = Glance(view).deck.items
    last = items[view["history"][-1]["card"]]
    return best(view["legal"], lambda move: len(items[_card(move)] & last))


def _most_clothes(view: ScarpeView, seats: list[int]) -> list[str]:
    """The captures with most of the items that these seats lack for an unclaimed character."""
    at = Glance(view)
    lacking = [items for seat in seats for items in Glance(view | {"seat": seat}).missing]

    def clothes(move: str) -> int:
        items = at.deck.wardrobe([_card(move), *at.taken(move)])
        return sum(len(items & wanted) for wanted in lacking)

    return [] if _lays(view, at) else best(view["legal"], clothes)


def dresses_up(view: ScarpeView) -> list[str]:
    return _most_clothes(view, [view["seat"]])


def lays_safely(view: ScarpeView) -> list[str]:
    at = Glance(view)
    return best(_lays(view, at), lambda move: -len(at.deck.matches[_card(move)] & at.unseen))


def eats_your_clothes(view: ScarpeView) -> list[str]:
    return _most_clothes(view, [seat for seat in range(view["players"]) if seat != view["seat"]])


def lays_bait(view: ScarpeView) -> list[str]:
    if len(view["history"]) >= sum(view["cards_left"]):
        return []  # in the second half, bait is mostly wasted
    at = Glance(view)
    return [move for move in _lays(view, at) if at.deck.matches[_card(move)] & at.hand]


RIVALS = {
    "chick": Rival(shows_something_new, 80),
    "frog": Rival(jumps_highest, 0),
    "pig": Rival(takes_the_most, 120),
    "monkey": Rival(copies, 160),
    "tortoise": Rival(lays_safely, 100),
    "raccoon": Rival(dresses_up, 285),
    "goat": Rival(eats_your_clothes, 385),
    "wolf": Rival(lays_bait, 400),
    "owl": Rival(no_manner, 500),
}

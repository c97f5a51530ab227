"""Ways to draw cards that need no model. Cards that repeat each other keep a deck's matches few."""

from collections.abc import Iterator, Sequence

from game.chance import Chance
from game.scarpe.cards import QUARTERS, Item
from game.scarpe.workshop.drafts import Card, items_on, missing_items, total_of
from game.scarpe.workshop.filling import Wish
from game.scarpe.workshop.labels import TOTALS

ISLAND_SIZES = (3, 3, 5, 7)
"""Odd, because cards leave the table in pairs: one is left over, and the table is not bare."""


def with_islands(kept: Sequence[Card], chance: Chance) -> list[Wish]:
    """Families that match only themselves, as far as there are things that no kept card shows.

    The other cards repeat the kept ones, of which one at least must be whole.
    """
    whole = [card for card in kept if all(card)]
    totals = chance.shuffled(total for total in TOTALS if total not in map(total_of, whole))
    islanders = [
        Wish(items, total)
        for items, total in zip(_families(missing_items(kept), chance), totals, strict=False)
        for _ in range(chance.choice(ISLAND_SIZES))
    ]
    return [
        islanders.pop() if islanders and not any(card) else _like_one_of(whole, card, chance)
        for card in kept
    ]


def nudged(cards: Sequence[Card], kept: Sequence[Card], chance: Chance) -> list[Wish]:
    """The same cards, but for one or two that join another's family."""
    wishes = [Wish.to_be(card) for card in cards]
    free = chance.shuffled(card_id for card_id, card in enumerate(kept) if not all(card))
    family = chance.choice(wishes).in_other_counts()
    for card_id in free[: 1 + chance.below(2)]:
        wishes[card_id] = family
    return wishes


def _like_one_of(models: Sequence[Card], card: Card, chance: Chance) -> Wish:
    begun = set(items_on(card))
    nearest = max(chance.shuffled(models), key=lambda model: len(begun & set(items_on(model))))
    return Wish.to_be(nearest).in_other_counts()


def _families(items: Sequence[Item], chance: Chance) -> Iterator[list[Item]]:
    """Sets of four that can share a card. No item is in two."""
    spare = chance.shuffled(items)
    while spare:
        family: list[Item] = []
        for item in list(spare):
            if len(family) < QUARTERS and all(set(item).isdisjoint(other) for other in family):
                family.append(item)
                spare.remove(item)
        if len(family) == QUARTERS:
            yield family

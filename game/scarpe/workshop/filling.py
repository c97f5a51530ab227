"""Filling blank quarters as wished, as far as the rules' limits allow."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple, Self

from game.chance import Chance
from game.scarpe.cards import QUARTERS, Item, Quarter
from game.scarpe.workshop.drafts import (
    Card,
    choices_beside,
    items_on,
    missing_counts,
    missing_items,
    total_of,
)
from game.scarpe.workshop.labels import COUNT_SETS

REPAIRS = 400


class Wish(NamedTuple):
    items: Sequence[Item]
    """The most wanted first."""
    total: int
    counts: Sequence[int] = ()
    """These come before the total."""

    @classmethod
    def to_be(cls, card: Card) -> Self:
        return cls(items_on(card), total_of(card), [quarter.copies for quarter in card if quarter])

    def in_other_counts(self) -> Self:
        return self._replace(counts=())


def filled(kept: Sequence[Card], wishes: Sequence[Wish], chance: Chance) -> list[Card] | None:
    """Whole cards that show every item and count. None if the blanks had no room for them."""
    wishes = list(wishes)
    cards = [_filled(card, wish, chance) for card, wish in zip(kept, wishes, strict=True)]
    open_cards = [card_id for card_id, card in enumerate(kept) if not all(card)]
    for _ in range(REPAIRS):
        lacking: list[Item | int] = [*missing_items(cards), *missing_counts(cards)]
        if not lacking:
            return cards
        thing = chance.choice(lacking)
        hosts = [card_id for card_id in open_cards if _has_room(kept[card_id], thing)]
        if not hosts:
            break
        host = chance.choice(hosts)
        wish = wishes[host]
        if isinstance(thing, int):
            wishes[host] = wish._replace(counts=[thing])
        else:
            wishes[host] = wish._replace(items=[thing, *wish.items])
        cards[host] = _filled(kept[host], wishes[host], chance)
    return None


def _has_room(card: Card, thing: Item | int) -> bool:
    free = choices_beside(card)
    if isinstance(thing, int):
        return thing in free.counts
    return thing in product(free.garments, free.colours)


def _filled(card: Card, wish: Wish, chance: Chance) -> Card:
    if all(card):
        return card
    drawn = {quarter.copies for quarter in card if quarter}
    counts = min(
        (counts for counts in chance.shuffled(COUNT_SETS) if drawn.issubset(counts)),
        key=lambda counts: (len({*wish.counts} - {*counts}), abs(sum(counts) - wish.total)),
    )
    in_order = dict.fromkeys([*wish.counts, *chance.shuffled(counts)])
    spare = [count for count in in_order if count in counts and count not in drawn]
    quarters = list(card)
    for place in range(QUARTERS):
        if not quarters[place]:
            free = choices_beside(quarters)
            items = list(product(free.garments, free.colours))
            item = next((item for item in wish.items if item in items), chance.choice(items))
            quarters[place] = Quarter(*item, spare.pop(0))
    return tuple(quarters)

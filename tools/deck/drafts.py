"""Decks as the search sees them: a quarter of a deck, repeated four ways.

Lay the 49 items out in a square, a garment to a row and a colour to a column. A quarter turn of
the square takes a legal card to a legal card and an outfit to an outfit, so 13 cards and one
outfit give a whole deck. Its four characters are equally easy to dress, and each change is felt
four times over, which lifts it above the noise of a few thousand matches.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.chance import Chance
from game.scarpe.cards import CHARACTERS, DECK_SIZE, GARMENTS, QUARTERS
from tools.deck.simulator import Rules, default_rules

SIDE = len(GARMENTS)
ITEMS = SIDE * SIDE
CENTRE = ITEMS // 2
ROTATIONS = CHARACTERS
CARDS = DECK_SIZE // ROTATIONS
GROUPS = 13
"""One for each total from 10 to 22."""

FAIR_TRAIT_USE = range(23, 38)
"""On how many cards a garment, a colour or a count may be: within a quarter of the mean, 29.7."""
FAIR_ITEM_USE = range(2, 9)
"""On how many cards an item may be: from about half the mean, 4.2, to about twice."""
LARGEST_GROUP = 8
ATTEMPTS = 30

Items = tuple[int, ...]


class Card(NamedTuple):
    items: Items
    group: int
    """Cards of a group share a total. Which total makes no difference to play."""

    def turned(self, turns: int) -> "Card":
        """Groups turn in rings of four, and the thirteenth stays put."""
        ring, place = divmod(self.group, ROTATIONS)
        group = (
            self.group
            if self.group == GROUPS - 1
            else ring * ROTATIONS + (place + turns) % ROTATIONS
        )
        return Card(_turned(self.items, turns), group)


class Draft(NamedTuple):
    cards: tuple[Card, ...]
    outfit: Items

    def all_cards(self) -> list[Card]:
        return [card.turned(turns) for turns in range(ROTATIONS) for card in self.cards]

    def all_outfits(self) -> list[Items]:
        return [_turned(self.outfit, turns) for turns in range(ROTATIONS)]

    def with_card(self, place: int, card: Card) -> "Draft":
        return self._replace(cards=(*self.cards[:place], card, *self.cards[place + 1 :]))

    def rules(self, players: int) -> Rules:
        items, groups = zip(*self.all_cards(), strict=True)
        return default_rules(items, groups, self.all_outfits(), players)

    def is_sound(self) -> bool:
        """Whether it is within the rules' limits, and uses everything fairly."""
        if not (all(_apart(card.items) for card in self.cards) and _dresses_four(self.outfit)):
            return False
        cards = self.all_cards()
        uses = np.bincount([item for card in cards for item in card.items], minlength=ITEMS)
        garment_uses = uses.reshape(SIDE, SIDE).sum(axis=1)  # the colours' are these, turned
        return (
            all(use in FAIR_ITEM_USE for use in uses.tolist())
            and all(use in FAIR_TRAIT_USE for use in garment_uses.tolist())
            and max(Counter(card.group for card in cards).values()) <= LARGEST_GROUP
        )


def first_draft(chance: Chance) -> Draft:
    """Families of four cards that share their items and, but for one card, their total."""
    outfit = _any_outfit(chance)
    corner = [row * SIDE + column for row in range(SIDE // 2) for column in range(SIDE // 2 + 1)]
    while True:
        items = [_TURNED[chance.below(ROTATIONS)][item] for item in chance.shuffled(corner)]
        cards = [Card((CENTRE, *items[: QUARTERS - 1]), GROUPS - 1)]
        for first in range(0, len(items), QUARTERS):
            family = tuple(items[first : first + QUARTERS])
            cards += [Card(family, group) for group in (first, first, first, chance.below(GROUPS))]
        draft = Draft(tuple(cards), outfit)
        if draft.is_sound():
            return draft


Change = Callable[[Draft, int, Chance], Draft]
"""Alters a draft at the card in this place."""


def changed(draft: Draft, changes: Sequence[Change], chance: Chance) -> Draft:
    """A sound draft that is one small change away."""
    while True:
        change = chance.choice(changes)
        for _ in range(ATTEMPTS):  # or the kinds of change that are seldom sound would starve
            other = change(draft, chance.below(CARDS), chance)
            if other != draft and other.is_sound():
                return other


def _change_total(draft: Draft, place: int, chance: Chance) -> Draft:
    return draft.with_card(place, Card(draft.cards[place].items, chance.below(GROUPS)))


def _trade_totals(draft: Draft, place: int, chance: Chance) -> Draft:
    other = chance.below(CARDS)
    first, second = (draft.cards[at].turned(chance.below(ROTATIONS)) for at in (place, other))
    traded = draft.with_card(place, Card(first.items, second.group))
    return traded.with_card(other, Card(second.items, first.group))


def _change_item(draft: Draft, place: int, chance: Chance) -> Draft:
    card = draft.cards[place]
    items = (*chance.shuffled(card.items)[1:], chance.below(ITEMS))
    return draft.with_card(place, Card(items, card.group))


def change_family(draft: Draft, place: int, chance: Chance) -> Draft:
    """One item changes on every card that shows the same four."""
    family = draft.cards[place].items
    items = (*chance.shuffled(family)[1:], chance.below(ITEMS))
    turned = {frozenset(_turned(family, n)): _turned(items, n) for n in range(ROTATIONS)}
    cards = (Card(turned.get(frozenset(items), items), group) for items, group in draft.cards)
    return draft._replace(cards=tuple(cards))


def _join_family(draft: Draft, place: int, chance: Chance) -> Draft:
    model = chance.choice(draft.cards).turned(chance.below(ROTATIONS))
    group = chance.choice((model.group, draft.cards[place].group))
    return draft.with_card(place, Card(model.items, group))


def _trade_items(draft: Draft, place: int, chance: Chance) -> Draft:
    """Two items change places on every card. Matches stay as they were, but outfits feel it."""
    first, second = chance.choice(draft.cards[place].items), chance.below(ITEMS)
    traded = {turn[a]: turn[b] for a, b in ((first, second), (second, first)) for turn in _TURNED}
    cards = (Card(tuple(traded.get(i, i) for i in items), group) for items, group in draft.cards)
    return draft._replace(cards=tuple(cards))


def _change_outfit(draft: Draft, place: int, chance: Chance) -> Draft:
    return draft._replace(outfit=_any_outfit(chance))


CHANGES: Sequence[Change] = (
    _change_total,
    _trade_totals,
    _change_item,
    _change_item,
    _join_family,
    _trade_items,
    _change_outfit,
)


def _any_outfit(chance: Chance) -> Items:
    while True:
        columns = chance.shuffled(range(SIDE))
        outfit = tuple(row * SIDE + column for row, column in enumerate(columns))
        if _dresses_four(outfit):
            return outfit


def _dresses_four(outfit: Items) -> bool:
    return len({turn[item] for turn in _TURNED for item in outfit}) == ROTATIONS * SIDE


def _apart(items: Items) -> bool:
    """Whether no two share a garment or a colour."""
    return len({i // SIDE for i in items}) == len({i % SIDE for i in items}) == len(items)


def _turned(items: Items, turns: int) -> Items:
    return tuple([_TURNED[turns][item] for item in items])


_TURNED: list[list[int]] = [
    np.rot90(np.arange(ITEMS).reshape(SIDE, SIDE), turns).ravel().tolist()
    for turns in range(ROTATIONS)
]

"""Building a deck round the player's cards, with a fair deck for a model.

A deck is fair through its pattern of matches, which a search takes thousands of trials to find.
So the model is relabelled until each of the player's cards matches much as one of the model's does.
It takes that card's place, and the model supplies the rest.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from game.chance import Chance
from game.scarpe.cards import COLOURS, DECK_SIZE, GARMENTS, Deck, Item
from game.scarpe.workshop.drafts import Card, items_on, total_of
from game.scarpe.workshop.filling import Wish
from game.scarpe.workshop.labels import TOTALS

EFFORT = 6000
"""How many times a card is compared with the model's, in one fitting."""
LONER_WEIGHT = 24
"""A card's weight is this over its matches: those with few keep the table from emptying."""


class Fit(NamedTuple):
    cards: list[Wish]
    outfits: list[list[Item]]


def fitted(model: Deck, kept: Sequence[Card], chance: Chance) -> Fit:
    pattern = _Pattern(model)
    drawn = {n: card for n, card in enumerate(kept) if any(card)}
    faces = [(items_on(card), total_of(card) if all(card) else None) for card in drawn.values()]
    labels = _best_labels(pattern, faces, chance)
    places, spare = {}, chance.shuffled(range(DECK_SIZE))
    matches = {n: pattern.matched_by(face, labels) for n, face in zip(drawn, faces, strict=True)}
    for n in sorted(drawn, key=lambda n: pattern.misfit(matches[n])):
        places[n] = min(spare, key=lambda card: (pattern.matches[card] ^ matches[n]).bit_count())
        spare.remove(places[n])
    spare.sort(reverse=True)  # the model's order keeps families together
    ours = {theirs: label for label, theirs in labels.items()}

    def in_our_labels(items: Sequence[Sequence[Any]]) -> list[Item]:
        return [(ours[garment], ours[colour]) for garment, colour, *_ in items]

    originals = [places[n] if n in places else spare.pop() for n in range(DECK_SIZE)]
    return Fit(
        [Wish(in_our_labels(model.cards[card]), ours[model.totals[card]]) for card in originals],
        [in_our_labels(outfit) for outfit in model.outfits],
    )


Labels = dict[Any, Any]
"""What each of the player's garments, colours and totals is called in the model."""
Face = tuple[list[Item], int | None]
"""A card's items, and its total once it is whole."""


class _Pattern:
    """Sets of the model's cards as bits. A weighty card has several, so that counting weighs."""

    def __init__(self, model: Deck) -> None:
        self._cards_with: dict[Hashable, int] = defaultdict(int)
        bits, used = [], 0
        for card, matches in enumerate(model.matches):
            weight = max(1, LONER_WEIGHT // (len(matches) + 1))
            bits.append((1 << weight) - 1 << used)
            used += weight
            for trait in (model.totals[card], *model.items[card]):
                self._cards_with[trait] |= bits[card]
        self.matches = [sum(bits[n] for n in m | {card}) for card, m in enumerate(model.matches)]
        self._distinct = set(self.matches)

    def matched_by(self, face: Face, labels: Labels) -> int:
        items, total = face
        cards = self._cards_with[labels.get(total)]
        for garment, colour in items:
            cards |= self._cards_with[labels[garment], labels[colour]]
        return cards

    def misfit(self, matches: int) -> int:
        """How far these matches are from those of the most similar card."""
        return min([(matches ^ theirs).bit_count() for theirs in self._distinct])


def _best_labels(pattern: _Pattern, faces: Sequence[Face], chance: Chance) -> Labels:
    def misfit() -> int:
        return sum([pattern.misfit(pattern.matched_by(face, labels)) for face in faces])

    traits: list[Sequence[Any]] = [GARMENTS, COLOURS, TOTALS]
    labels = {a: b for trait in traits for a, b in zip(trait, chance.shuffled(trait), strict=True)}
    best = misfit()
    for _ in range(EFFORT // len(faces) if faces else 0):
        a, b = chance.shuffled(chance.choice(traits))[:2]
        labels[a], labels[b] = labels[b], labels[a]
        if (other := misfit()) <= best:
            best = other
        else:
            labels[a], labels[b] = labels[b], labels[a]
    return labels

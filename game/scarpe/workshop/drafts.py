"""A deck while it is being drawn: some quarters are blank, and some characters half dressed."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple, Self

from game.errors import SetupError
from game.scarpe.cards import (
    CHARACTERS,
    COLOURS,
    COUNTS,
    DECK_SIZE,
    GARMENTS,
    QUARTERS,
    DeckData,
    Item,
    Quarter,
)
from game.scarpe.limits import faults
from game.scarpe.workshop.outfits import Outfit, bare, completed

Card = tuple[Quarter | None, ...]
BLANK_CARD: Card = (None,) * QUARTERS


class Choices(NamedTuple):
    """What a quarter may show. Any garment goes with any colour and any count."""

    garments: list[str]
    colours: list[str]
    counts: list[int]


class Lacks(NamedTuple):
    """What stands between a draft and a legal deck."""

    cards: list[int]
    """Those with a blank quarter."""
    characters: list[int]
    items: list[Item]
    counts: list[int]


class Draft(NamedTuple):
    cards: tuple[Card, ...] = (BLANK_CARD,) * DECK_SIZE
    outfits: tuple[Outfit, ...] = ({},) * CHARACTERS
    locked: frozenset[int] = frozenset()
    """The cards that only the player may change."""
    names: tuple[str, ...] = ("",) * CHARACTERS
    """The characters', where the player has given them."""

    @classmethod
    def checked(cls, data: Any) -> Self:
        """From anything at all. Only a draft, which says what is `locked`, may be unfinished."""
        unfinished = isinstance(data, dict) and "locked" in data
        for fault in faults(data, unfinished):
            raise fault
        locked = data.get("locked", [])
        if not isinstance(locked, list) or any(
            type(card) is not int or card not in range(DECK_SIZE) for card in locked
        ):
            raise SetupError('A deck\'s "locked" must be a list of its cards.')
        if completed(data["characters"]) is None:
            raise SetupError("There is no way to finish dressing these characters.")
        return cls.from_data(data)

    @classmethod
    def from_data(cls, data: DeckData) -> Self:
        """From a deck, or from what `data()` gave. It is trusted to be one of the two."""
        cards = (
            tuple(q and Quarter(q["garment"], q["colour"], q["count"]) for q in card)
            for card in data["cards"]
        )
        outfits = tuple(map(dict, data["characters"]))
        names = tuple(data.get("names", cls().names))
        return cls(tuple(cards), outfits, frozenset(data.get("locked", ())), names)

    def data(self) -> DeckData:
        """A deck's data, with None for a blank quarter, and the `locked` cards."""
        return {
            "cards": [
                [q and {"garment": q.garment, "colour": q.colour, "count": q.copies} for q in card]
                for card in self.cards
            ],
            "characters": [dict(outfit) for outfit in self.outfits],
            "names": list(self.names),
            "locked": sorted(self.locked),
        }

    def with_card(self, card_id: int, card: Card) -> Self:
        """What a player draws is locked, until they unlock it or rub it all out."""
        cards = (*self.cards[:card_id], card, *self.cards[card_id + 1 :])
        locked = self.locked | {card_id} if any(card) else self.locked - {card_id}
        return self._replace(cards=cards, locked=locked)

    def with_quarter(self, card_id: int, place: int, quarter: Quarter | None) -> Self:
        card = self.cards[card_id]
        return self.with_card(card_id, (*card[:place], quarter, *card[place + 1 :]))

    def choices(self, card_id: int, place: int) -> Choices:
        return choices_beside(q for at, q in enumerate(self.cards[card_id]) if at != place)

    def lacks(self) -> Lacks:
        return Lacks(
            [card_id for card_id, card in enumerate(self.cards) if not all(card)],
            sorted({character for character, _ in bare(self.outfits)}),
            missing_items(self.cards),
            missing_counts(self.cards),
        )

    @property
    def is_playable(self) -> bool:
        return not any(self.lacks())


def choices_beside(quarters: Iterable[Quarter | None]) -> Choices:
    shown = {trait for quarter in quarters if quarter for trait in quarter}
    return Choices(
        [garment for garment in GARMENTS if garment not in shown],
        [colour for colour in COLOURS if colour not in shown],
        [count for count in COUNTS if count not in shown],
    )


def items_on(card: Card) -> list[Item]:
    return [(quarter.garment, quarter.colour) for quarter in card if quarter]


def total_of(card: Card) -> int:
    return sum(quarter.copies for quarter in card if quarter)


def missing_items(cards: Sequence[Card]) -> list[Item]:
    shown = {item for card in cards for item in items_on(card)}
    return [item for item in product(GARMENTS, COLOURS) if item not in shown]


def missing_counts(cards: Sequence[Card]) -> list[int]:
    return choices_beside(quarter for card in cards for quarter in card).counts

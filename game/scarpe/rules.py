"""How a match of Dalle scarpe al cappello is set up and played."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from game.chance import Chance
from game.errors import RecordError, quoted
from game.match import Deal, Event, Match, Options, is_shuffle_of
from game.scarpe.cards import DECK_SIZE, DECKS, STANDARD_DECK, checked_deck, deck_named
from game.scarpe.view import ScarpeView

TABLE_CARDS = 4
SHORT_HAND = 6
CHARACTER_POINTS = 10
MOST_IN_A_SHORT_DEAL = 24
"""A child's first matches leave the other cards in the box."""


class Scarpe(Match):
    """Events add the `card` played, what it `captured` and the characters it `claimed`.

    Under `leftovers=last`, the final one may carry `leftovers`, `leftovers_to` (a seat) and
    `leftovers_claimed`.
    """

    name = "scarpe"
    player_counts = range(2, 5)
    choices = MappingProxyType(
        {"capture": ("all", "one"), "hand": ("whole", "short"), "leftovers": ("nobody", "last")}
    )
    materials = MappingProxyType({"deck": STANDARD_DECK})

    @classmethod
    def checked_materials(cls, given: Mapping[str, object]) -> dict[str, str]:
        return {"deck": checked_deck(given.get("deck", STANDARD_DECK))}

    @classmethod
    def _shuffle(cls, players: int, options: Options, chance: Chance) -> Deal:
        return {"cards": chance.shuffled(range(DECK_SIZE))}

    @classmethod
    def check_deal(cls, players: int, options: Options, deal: Deal) -> None:
        if (name := deal["deck"]).isalpha() and name.lower() not in DECKS:
            raise RecordError(
                "The deck {name} is unknown; it may come from a newer version of Sette Colori.",
                name=quoted(name),
            )
        cards = deal.get("cards")
        named = [card for card in range(DECK_SIZE) if isinstance(cards, list) and card in cards]
        is_short = TABLE_CARDS < len(named) <= MOST_IN_A_SHORT_DEAL
        is_short = is_short and (len(named) - TABLE_CARDS) % players == 0
        if not is_shuffle_of(cards, named if is_short else list(range(DECK_SIZE))):
            raise RecordError("The deal must hold each of the {count} cards once.", count=DECK_SIZE)

    def _set_table(self) -> None:
        self.deck = deck_named(self.deal["deck"])
        cards: list[int] = self.deal["cards"]
        self.table = cards[:TABLE_CARDS]
        self.piles: list[list[int]] = [[] for _ in range(self.players)]
        self.characters: list[int | None] = [None] * len(self.deck.outfits)
        self._shares = [cards[TABLE_CARDS + seat :: self.players] for seat in range(self.players)]
        self._last_to_capture: int | None = None

    def _unshare(self) -> None:
        self.piles = [pile[:] for pile in self.piles]
        self._shares = [share[:] for share in self._shares]

    def scores(self) -> list[int]:
        return [
            len(pile) + CHARACTER_POINTS * self.characters.count(seat)
            for seat, pile in enumerate(self.piles)
        ]

    @staticmethod
    def reveals(event: Event) -> bool:
        return True  # every move shows a card from a hand

    def _hand(self, seat: int) -> list[int]:
        """A short hand is the front of the share, so it refills itself."""
        size = SHORT_HAND if self.options["hand"] == "short" else None
        return sorted(self._shares[seat][:size])

    def _matched_by(self, card: int) -> list[int]:
        return [other for other in self.table if other in self.deck.matches[card]]

    def _legal_moves(self, seat: int) -> list[str]:
        hand = self._hand(seat)
        if self.options["capture"] == "one":
            captures = [f"play {c} take {other}" for c in hand for other in self._matched_by(c)]
        else:
            matches, table = self.deck.matches, self.table
            captures = [f"play {card}" for card in hand if not matches[card].isdisjoint(table)]
        return captures or [f"play {card}" for card in hand]

    def _apply(self, seat: int, move: str) -> Event:
        card, *chosen = cards_in(move)
        captured = chosen or self._matched_by(card)
        event: Event = {"card": card, "captured": captured, "claimed": []}
        self._shares[seat].remove(card)
        if captured:
            self.table = [other for other in self.table if other not in captured]
            self._last_to_capture = seat
            event["claimed"] = self._collect(seat, [card, *captured])
        else:
            self.table.append(card)
        self.to_move = (seat + 1) % self.players if any(self._shares) else None
        if self.is_over and self.options["leftovers"] == "last":
            event |= self._sweep_leftovers()
        return event

    def _collect(self, seat: int, cards: list[int]) -> list[int]:
        """Add cards to a pile, and return the characters that they complete."""
        self.piles[seat] += cards
        wardrobe = self.deck.wardrobe(self.piles[seat])
        claimed = [
            character
            for character, outfit in enumerate(self.deck.outfits)
            if self.characters[character] is None and wardrobe.issuperset(outfit)
        ]
        for character in claimed:
            self.characters[character] = seat
        return claimed

    def _sweep_leftovers(self) -> Event:
        seat = self._last_to_capture
        if seat is None or not self.table:
            return {}
        cards, self.table = self.table, []
        claimed = self._collect(seat, cards)
        return {"leftovers": cards, "leftovers_to": seat, "leftovers_claimed": claimed}

    def _lines(self) -> Iterable[str]:
        from game.scarpe.text import lines  # no match in the page needs it

        return lines(self.view(0, history=False))

    def view(self, seat: int, history: bool = True) -> ScarpeView:
        view: ScarpeView = {
            **super().view(seat, history),  # type: ignore[typeddict-item]  # `aside` is optional
            "deck": self.deal["deck"],
            "hand": self._hand(seat),
            "table": list(self.table),
            "piles": [list(pile) for pile in self.piles],
            "cards_left": [len(share) for share in self._shares],
            "characters": list(self.characters),
        }
        if len(dealt := self.deal["cards"]) < DECK_SIZE:
            view["aside"] = [card for card in range(DECK_SIZE) if card not in dealt]
        return view


def cards_in(move: str) -> list[int]:
    """The card that a move plays, then the one it names to take, if any."""
    return [int(word) for word in move.split()[1::2]]

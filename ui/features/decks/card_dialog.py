"""Drawing one card: tap a quarter, then its garment, its colour and its count."""

from collections.abc import Callable
from itertools import product
from typing import Any

from game.scarpe.cards import DECK_SIZE, QUARTERS, Quarter
from game.scarpe.workshop.drafts import Card, Draft, missing_items
from ui.features.decks import pictures, words
from ui.features.decks.bench import Bench
from ui.features.decks.pickers import easel, footer, picker
from ui.games.scarpe import art, names
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.shell.context import Context
from ui.shell.screen import Dialog


class CardDialog(Dialog):
    def __init__(self, context: Context, bench: Bench, card_id: int) -> None:
        super().__init__(context)
        self.bench = bench
        self._take_up(card_id)

    @property
    def card(self) -> Card:
        return self.bench.draft.cards[self.card_id]

    @property
    def _subject(self) -> str:
        return f"card {self.card_id}"

    def draw(self) -> Markup:
        draft, drawn = self.bench.draft, self.card[self.place]
        garments, colours, counts = draft.choices(self.card_id, self.place)
        garment, colour, count = drawn or ("", "", 0)
        sample = garment or garments[0]
        is_locked = self.card_id in draft.locked
        can_undo = self.bench.can_undo(self._subject)
        return widgets.sheet(
            _("Card {number} of {cards}", number=self.card_id + 1, cards=DECK_SIZE),
            easel(self._quarters(), _("Previous card"), _("Next card")),
            picker(
                _("Garment"),
                "garment",
                ((g, words.garment(g), pictures.garment(g, colour)) for g in garments),
                garment,
            ),
            picker(
                _("Colour"),
                "colour",
                ((c, names.item_name(sample, c), art.item(sample, c)) for c in colours),
                colour,
            ),
            picker(_("How many"), "count", ((str(n), str(n), n) for n in counts), str(count)),
            footer=footer(
                widgets.tool(_("Undo"), "undo", "undo", enabled=can_undo, id=None),
                widgets.tool(_("Rub out the quarter"), "rub", "eraser", enabled=bool(drawn)),
                widgets.tool(
                    _("Lock the card"),
                    "lock",
                    "lock",
                    enabled=any(self.card),
                    aria_pressed=is_locked,
                ),
            ),
        )

    def on_quarter(self, place: str) -> None:
        self.place = int(place)

    def on_turn(self, step: str) -> None:
        self._take_up((self.card_id + int(step)) % DECK_SIZE)
        self._announce()

    def on_garment(self, garment: str) -> None:
        self._choose(garment=garment)

    def on_colour(self, colour: str) -> None:
        self._choose(colour=colour)

    def on_count(self, count: str) -> None:
        self._choose(copies=int(count))

    def on_rub(self) -> None:
        self._redraw(lambda draft: draft.with_quarter(self.card_id, self.place, None))
        self.context.page.announce(words.quarter(None))

    def on_lock(self) -> None:
        self._redraw(lambda draft: draft._replace(locked=draft.locked ^ {self.card_id}))

    def on_undo(self) -> None:
        self.bench.undo(self._subject)
        self._announce()

    def _redraw(self, change: Callable[[Draft], Draft]) -> None:
        self.bench.redraw(change, self._subject)

    def _announce(self) -> None:
        is_locked = self.card_id in self.bench.draft.locked
        self.context.page.announce(words.card(self.card_id, self.card, is_locked))

    def _take_up(self, card_id: int) -> None:
        self.card_id = card_id
        self.place = self.card.index(None) if None in self.card else 0

    def _choose(self, **chosen: Any) -> None:
        """A blank quarter is drawn whole at the first tap, as something that the deck lacks."""

        def change(draft: Draft) -> Draft:
            garments, colours, counts = draft.choices(self.card_id, self.place)
            legal = [Quarter(*traits) for traits in product(garments, colours, counts)]
            if drawn := draft.cards[self.card_id][self.place]:
                fitting = [quarter for quarter in legal if quarter == drawn._replace(**chosen)]
            else:
                lacking = missing_items(draft.cards)
                fitting = [quarter for quarter in legal if quarter == quarter._replace(**chosen)]
                fitting.sort(key=lambda quarter: quarter[:2] not in lacking)
            # Another tab may just have made the choice illegal.
            return draft.with_quarter(self.card_id, self.place, fitting[0]) if fitting else draft

        self._redraw(change)
        self.context.page.announce(words.quarter(self.card[self.place]))

    def _quarters(self) -> Markup:
        buttons = (
            tag(
                "button",
                id=f"quarter-{place}",
                data_action="quarter",
                data_value=place,
                aria_pressed=place == self.place,
                aria_label=_(
                    "Quarter {number}: {shown}",
                    number=place + 1,
                    shown=words.quarter(self.card[place]),
                ),
            )
            for place in range(QUARTERS)
        )
        return tag(
            "div.card", art.face_of(self.card), tag("div.quarters", buttons, data_arrows=True)
        )

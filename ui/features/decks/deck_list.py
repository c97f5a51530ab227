"""The workshop's first screen: the player's decks, and the ways to start another."""

from game.chance import Chance, fresh_seed
from game.scarpe import DECKS, deck, deck_code
from game.scarpe.workshop.drafts import BLANK_CARD, Draft
from game.scarpe.workshop.labels import relabelled
from ui.features.decks import deck_file, places, words
from ui.features.decks.bench import Bench, stored_decks
from ui.features.decks.deck_file import OwnDeck
from ui.games.scarpe import art
from ui.games.scarpe.about import DECK
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import decks
from ui.shell.context import Context
from ui.shell.device import Upload
from ui.shell.screen import Screen

FAN = (0, 25, 51)
"""The cards that stand for a deck."""


class DeckList(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._decks: dict[str, OwnDeck] = {}
        self._shipped = {name: Draft.from_data(deck(name)) for name in DECKS}
        chance = Chance(fresh_seed())
        self._fair = relabelled(self._shipped[chance.choice(DECKS)], chance)

    @property
    def link(self) -> str:
        return places.LIST

    @property
    def title(self) -> str:
        return _("Deck workshop")

    def start(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self._decks = stored_decks(self.context.store)

    def draw(self) -> Markup:
        labels = decks.labels(self.context.store)
        own = [
            _entry(own.draft, labels[key], words.state(own.draft), places.stored_link(key))
            for key, own in self._decks.items()
            if key in labels
        ]
        more = [
            widgets.button(_("Print and play"), "follow", places.PRINT, symbol="print"),
            widgets.upload(_("Open a deck file"), "import"),
        ]
        return tag(
            "div.workshop",
            widgets.top_bar(self.title, widgets.tool(_("Settings"), "settings", "settings")),
            tag(
                "main.page",
                tag("p", _("Draw your own cards for From Shoes to Hat, and play with them.")),
                bool(own) and tag("section", tag("h2", _("Your decks")), tag("ul.deck-list", own)),
                tag("section", tag("h2", _("Start a deck")), tag("ul.deck-list", self._starts())),
                tag("div.actions", more),
            ),
        )

    async def on_import(self, file: Upload) -> None:
        deck_file.check_size(file.size)
        given = deck_file.from_file(await file.read())
        self.refresh()
        same = next((deck_id for deck_id, own in self._decks.items() if own == given), "")
        bench = Bench(self.context.store, given, same)
        bench.save()
        self.context.navigation.go(places.stored_link(bench.id))

    def _starts(self) -> list[Markup]:
        fair_link = places.deck_link(deck_code(self._fair.data()))
        return [
            _entry(Draft(), _("Blank cards"), _("Draw as many as you like."), places.blank_link()),
            _entry(self._fair, _("A new fair deck"), _("Ready to play, or to change."), fair_link),
            *(
                _entry(
                    draft, _(DECK.values[name][0]), _(DECK.values[name][1]), places.deck_link(name)
                )
                for name, draft in self._shipped.items()
            ),
        ]


def _entry(draft: Draft, title: str, line: str, link: str) -> Markup:
    order = (*sorted(draft.locked), *FAN, *range(len(draft.cards)))  # the player's own come first
    drawn = [draft.cards[n] for n in order if any(draft.cards[n])]
    shown = [*dict.fromkeys(drawn), *[BLANK_CARD] * len(FAN)][: len(FAN)]
    fan = tag("span.deck-fan", (widgets.card(art.face_of(card, small=True)) for card in shown))
    text = tag("span", tag("strong", tag("bdi", title)), tag("span.note", line))
    return tag("li", tag("button", fan, text, data_action="follow", data_value=link))

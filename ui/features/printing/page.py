"""The screen: the choices, over a preview of what will be printed."""

from game.match import not_one_of
from game.record import clean_name
from game.scarpe.cards import STANDARD_DECK, checked_deck, deck
from game.scarpe.workshop.drafts import Draft
from ui.features.printing.controls import STYLES, controls
from ui.features.printing.sheets import sheets
from ui.features.printing.slips import MOST_PUPILS
from ui.games.scarpe import felt
from ui.games.scarpe.about import DECK
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import decks, links
from ui.shell.context import Context
from ui.shell.materials import Chosen, DeckChooser
from ui.shell.screen import Screen

LETTER_COUNTRIES = ("-US", "-CA", "-MX")
USUAL = {"pictures": "colour", "title": "", "own": "", "deck": STANDARD_DECK}


class Printing(Screen):
    def __init__(self, context: Context, parameters: links.Parameters) -> None:
        super().__init__(context)
        locale = next(iter(context.page.preferred_languages()), "")
        self.paper = "letter" if locale.upper().endswith(LETTER_COUNTRIES) else "a4"
        given = USUAL | dict(parameters)
        self.style = given["pictures"]
        if self.style not in STYLES:
            raise not_one_of("pictures", self.style, tuple(STYLES))
        self._pupils = links.number_in(parameters, "pupils", 0, MOST_PUPILS, default=0)
        self.style = "blank" if self._pupils else self.style
        self._linked = Chosen(checked_deck(given["deck"]), links.own_deck(parameters))
        self._linked_title = clean_name(given["title"]).strip()
        if "deck" not in parameters and self._linked.own and not self._stored(self._linked.own):
            raise links.LinkError(
                "This browser has no such deck. To pass a deck on, use Share in the workshop."
            )
        self._chooser = DeckChooser(
            context.store, DECK, self._linked, self._linked_title, drafts=True
        )
        self._choose(self._linked)

    @property
    def link(self) -> str:
        cards, own = self._chosen
        chosen = {"pictures": self.style, "title": self._deck_title, "own": own, "deck": cards}
        said = {k: v for k, v in chosen.items() if v and (v != USUAL[k] or (own and k == "deck"))}
        return links.write(
            {"page": "print"} | said | ({"pupils": str(self._pupils)} if self._pupils else {})
        )

    @property
    def title(self) -> str:
        return _("Print and play")

    def refresh(self) -> None:
        self._chooser.refresh()
        self._choose(self._chosen)

    def draw(self) -> Markup:
        has_deck, site = self.style != "blank" or bool(self._pupils), self.context.address.url()
        preview = sheets(
            self._draft, self._deck_title * has_deck, self.paper, self.style, site, self._pupils
        )
        chooser = has_deck and self._chooser.draw(self._chosen)
        return tag(
            "div.print-screen",
            widgets.top_bar(self.title, widgets.tool(_("Settings"), "settings", "settings")),
            tag("main.page", controls(self.paper, self.style, chooser, self._pupils), preview),
        )

    def on_paper(self, paper: str) -> None:
        self.paper = paper

    def on_style(self, style: str) -> None:
        self.style, self._pupils = style, 0

    def on_pupils(self, count: str) -> None:
        self._pupils = int(count)

    def on_material(self, _name: str, value: str) -> None:
        self._choose(self._chooser.chosen(value))

    def on_print(self) -> None:
        self.context.page.print_page()

    def _choose(self, chosen: Chosen) -> None:
        """A stored deck is printed as it is now, blanks and all."""
        own = decks.find(self.context.store, chosen.own)
        self.shapes = felt.shapes(own.drawings) if own else {}
        if own and (draft := self._stored(own.id)):
            self._chosen = Chosen(own.cards, own.reference)
            self._draft, self._deck_title = draft, own.title
        else:
            self._chosen = chosen if chosen.cards else Chosen(STANDARD_DECK)
            self._draft = Draft.from_data(deck(self._chosen.cards))
            self._deck_title = self._linked_title if chosen == self._linked else ""

    def _stored(self, reference: str) -> Draft | None:
        key = decks.PREFIX + reference.removesuffix(decks.DRAWN)
        return self.context.store.load(key, decks.FORMAT, Draft.checked)

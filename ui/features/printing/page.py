"""The screen: the choices, over a preview of what will be printed."""

from game.match import not_one_of
from game.scarpe.cards import STANDARD_DECK, checked_deck, deck_named
from ui.features.printing.controls import STYLES, controls
from ui.features.printing.sheets import sheets
from ui.games.scarpe.about import DECK
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import links
from ui.shell.context import Context
from ui.shell.materials import chooser
from ui.shell.screen import Screen

LETTER_COUNTRIES = ("-US", "-CA", "-MX")
USUAL = {"deck": STANDARD_DECK, "pictures": "colour"}


class Printing(Screen):
    def __init__(self, context: Context, parameters: links.Parameters) -> None:
        super().__init__(context)
        locale = next(iter(context.page.preferred_languages()), "")
        self.paper = "letter" if locale.upper().endswith(LETTER_COUNTRIES) else "a4"
        given = USUAL | dict(parameters)
        self.deck, self.style = checked_deck(given["deck"]), given["pictures"]
        if self.style not in STYLES:
            raise not_one_of("pictures", self.style, tuple(STYLES))

    @property
    def link(self) -> str:
        chosen = {"pictures": self.style, "deck": self.deck}
        return links.write({"page": "print"} | {k: v for k, v in chosen.items() if v != USUAL[k]})

    @property
    def title(self) -> str:
        return _("Print and play")

    def draw(self) -> Markup:
        preview = sheets(deck_named(self.deck), self.paper, self.style, self.context.address.url())
        decks = self.style != "blank" and chooser(self.context.store, "deck", DECK, self.deck)
        return tag(
            "div.print-screen",
            widgets.top_bar(self.title, widgets.tool(_("Settings"), "settings", "settings")),
            tag("main.page", controls(self.paper, self.style, decks), preview),
        )

    def on_paper(self, paper: str) -> None:
        self.paper = paper

    def on_style(self, style: str) -> None:
        self.style = style

    def on_material(self, _name: str, deck: str) -> None:
        self.deck = checked_deck(deck)

    def on_print(self) -> None:
        self.context.page.print_page()

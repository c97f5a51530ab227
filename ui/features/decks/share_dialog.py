"""Passing a deck on: as a QR code, a link, a file, or a game in a blog."""

from ui.features.decks.bench import Bench
from ui.features.decks.places import deck_link
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.kit.qr import qr_code
from ui.shell.context import Context
from ui.shell.copying import Copying


class ShareDeckDialog(Copying):
    def __init__(self, context: Context, bench: Bench) -> None:
        super().__init__(context)
        deck = bench.deck
        link = deck_link(deck.name_or_code(), deck.title, bench.reference, deck.draft.locked)
        self._url = context.address.url(link)

    def draw(self) -> Markup:
        return widgets.sheet(
            _("Share"),
            self.warning_if_local(),
            tag("div.deck-qr", qr_code(self._url)),
            self.copyable(_("The whole deck is in this link"), self._url),
            footer=[
                widgets.button(_("Embed"), "embed", symbol="code", look="quiet"),
                widgets.button(_("Download"), "export", symbol="download"),
            ],
        )

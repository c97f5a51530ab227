"""The dialogs that give a match's links, and a frame for a blog."""

from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.seats import Seat
from ui.model.setup import Challenge, Setup
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.copying import Copying

SANDBOX = (
    "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads"
)


class ShareDialog(Copying):
    def __init__(self, context: Context, shared: destinations.Share) -> None:
        super().__init__(context)
        self.shared = shared
        self._replay_link = shared.recording.link()
        self._same_deal = shared.recording.same_deal()

    def draw(self) -> Markup:
        url, deal = self.context.address.url, self._same_deal
        return widgets.sheet(
            _("Share"),
            self.warning_if_local(),
            self._challenge(),
            self.copyable(_("Replay this match, move by move"), url(self._replay_link)),
            deal and self.copyable(_("Play this same deal"), url(links.setup_link(deal))),
            footer=[
                deal and widgets.button(_("Embed"), "embed", symbol="code", look="quiet"),
                widgets.button(_("Download"), "record", symbol="download"),
            ],
        )

    def on_embed(self) -> None:
        if self._same_deal:
            self.context.navigation.show_dialog(EmbedDialog(self.context, self._same_deal))

    def _challenge(self) -> Markup:
        """Only for a score that the friend can try for on equal terms."""
        recording, seat, deal = self.shared.recording, self.shared.seat, self._same_deal
        match = recording.match
        if deal is None or seat is None or recording.assisted or not match.is_over:
            return join()
        if tuple(other.kind for other in deal.seats) != recording.kinds:
            return join()
        challenge = Challenge(match.scores()[seat], match.names[seat] if match.names else "")
        link = links.setup_link(deal._replace(challenge=challenge))
        return self.copyable(_("Beat my score"), self.context.address.url(link))


class EmbedDialog(Copying):
    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context)
        # Readers play as themselves, not under the blogger's name.
        seats = tuple(Seat(seat.kind) if seat.is_person else seat for seat in setup.seats)
        self.setup = setup._replace(seats=seats)
        self.deal = "fresh"

    def draw(self) -> Markup:
        deals = {"fresh": _("New for each reader"), "fixed": _("The same for all")}
        return widgets.sheet(
            _("Embed"),
            self.warning_if_local(),
            tag(
                "p",
                _(
                    "Paste this into a blog post. Readers see a poster, and nothing "
                    "heavy loads until they press Play."
                ),
            ),
            widgets.choice(_("Deal"), "deal", deals, self.deal),
            self.copyable("HTML", self._snippet(), lines=7),
        )

    def on_deal(self, deal: str) -> None:
        self.deal = deal

    def _snippet(self) -> str:
        parameters = links.setup_parameters(self.setup) | self.context.preferences.aids
        if self.deal == "fresh":
            parameters = links.without(parameters, "seed", "opening")
        url = self.context.address.url(links.write(parameters | {"embed": "1"}))
        return frame_snippet(url, page_of(self.setup.game).title)


def frame_snippet(url: str, title: str) -> str:
    frame = tag(
        "iframe",
        src=url,
        title=title,
        width="100%",
        height=640,
        loading="lazy",
        allow="clipboard-write",
        sandbox=SANDBOX,
        style="border:0;border-radius:12px;max-width:900px",
    )
    return "".join(frame)  # as plain text, so that showing it doesn't run it

"""The dialog that gives a frame for a blog: a match to play, a position or a puzzle."""

from ui.features.share.position import Position
from ui.features.share.poster import poster
from ui.features.share.question import can_ask
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import links
from ui.model.seats import Seat
from ui.model.setup import Setup
from ui.play.opening import with_aids
from ui.shell.context import Context
from ui.shell.copying import Copying

SANDBOX = (
    "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads"
)


class EmbedDialog(Copying):
    def __init__(
        self,
        context: Context,
        setup: Setup | None,
        position: Position | None = None,
        plays: bool = True,
    ) -> None:
        """It needs one of `setup` and `position`. With both, `plays` offers the set-up first."""
        super().__init__(context)
        self.setup, self.position = setup, position
        self.purpose = "play" if setup and plays else "step"
        self.deal = "fresh"

    def draw(self) -> Markup:
        deals = {"fresh": _("New for each reader"), "fixed": _("The same for all")}
        purposes = self._purposes()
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
            len(purposes) > 1 and widgets.choice(_("Readers"), "purpose", purposes, self.purpose),
            self.purpose == "play" and widgets.choice(_("Deal"), "deal", deals, self.deal),
            self.copyable("HTML", self._snippet(), lines=7),
        )

    def on_purpose(self, purpose: str) -> None:
        self.purpose = purpose

    def on_deal(self, deal: str) -> None:
        self.deal = deal

    def _purposes(self) -> dict[str, str]:
        position, purposes = self.position, {}
        if position and not position.puzzle:
            purposes["step"] = _("Step through")
            if can_ask(position.recording, position.shown):
                purposes["ask"] = _("What would you play?")
        if self.setup:
            purposes["play"] = _("Play a match")
        return purposes

    def _snippet(self) -> str:
        if self.setup and self.purpose == "play":
            name, link = self.setup.game, self._link_to_play(self.setup)
        else:
            assert self.position
            name, link = self.position.shown.name, self._link_to(self.position)
        return frame_snippet(self.context.address.url(link), page_of(name).title)

    def _link_to_play(self, setup: Setup) -> str:
        # Readers play as themselves, not under the blogger's name.
        seats = tuple(Seat(seat.kind) if seat.is_person else seat for seat in setup.seats)
        parameters = with_aids(setup._replace(seats=seats), self.context.preferences.aids)
        if self.deal == "fresh":
            parameters = links.without(parameters, "seed", "opening")
        return links.write(parameters | {"embed": "1"})

    def _link_to(self, position: Position) -> str:
        asks = self.purpose == "ask"
        caption = _("What would you play?") if asks else position.caption
        drawn = poster(position.scene(self.context.settings), caption)
        parameters = {"ask": "1" * asks, "embed": "1", "poster": drawn}
        return links.extended(position.link, {k: value for k, value in parameters.items() if value})


def frame_snippet(url: str, title: str) -> str:
    frame = tag(
        "iframe",
        src=url,
        title=title,
        width="100%",
        height=640,
        loading="lazy",
        allow="clipboard-write; web-share; screen-wake-lock",
        sandbox=SANDBOX,
        style="border:0;border-radius:12px;max-width:900px",
    )
    return "".join(frame)  # as plain text, so that showing it doesn't run it

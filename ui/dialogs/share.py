"""Passing a match on: as links, as a file, or as a frame in a blog."""

from typing import TYPE_CHECKING

import game
from game.code import to_code
from ui import names
from ui.browser import address, dom, files
from ui.i18n import _
from ui.markup import Markup, tag
from ui.model import links
from ui.model.setup import Player, Setup
from ui.screen import Dialog, sheet
from ui.views import widgets

if TYPE_CHECKING:
    from ui.app import App

SANDBOX = (
    "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads"
)


def download_record(match: game.Match) -> None:
    seed = "" if match.seed is None else f"-{match.seed}"
    files.download(f"{match.name}{seed}.json", match.record() + "\n")


class Copying(Dialog):
    """Shows texts in fields too, for where the clipboard is refused."""

    _copied: tuple[str, bool] = ("", False)

    def copyable(self, label: str, text: str, lines: int = 2) -> Markup:
        copied, worked = self._copied
        done = _("Copied") if worked else _("Select the text to copy it")
        action = done if copied == text else _("Copy")
        return tag(
            "div.copyable",
            tag(
                "label",
                tag("span.choice-label", label),
                tag("textarea", text, readonly=True, rows=lines),
            ),
            widgets.button(action, "copy", text, symbol="copy", aria_label=f"{action}: {label}"),
        )

    async def on_copy(self, text: str) -> None:
        self._copied = text, await files.copy(text)
        if self._copied[1]:
            dom.announce(_("Copied"))


class ShareDialog(Copying):
    def __init__(self, app: "App", match: game.Match, same_deal: Setup | None) -> None:
        super().__init__(app)
        self.match, self.same_deal = match, same_deal
        self.code = to_code(match)

    def draw(self) -> Markup:
        deal = self.same_deal and self.same_deal._replace(
            players=tuple(Player(p.kind) for p in self.same_deal.players)
        )
        return sheet(
            _("Share"),
            self.copyable(_("Replay this match, move by move"), address.url(f"replay={self.code}")),
            deal and self.copyable(_("Play this same deal"), address.url(links.setup_link(deal))),
            footer=[
                deal and widgets.button(_("Embed"), "embed", symbol="code", look="quiet"),
                widgets.button(_("Download"), "record", symbol="download"),
            ],
        )

    def on_embed(self) -> None:
        if self.same_deal:
            self.app.dialog = EmbedDialog(self.app, self.same_deal)


class EmbedDialog(Copying):
    def __init__(self, app: "App", setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup
        self.deal = "fresh"

    def draw(self) -> Markup:
        deals = {"fresh": _("New for each reader"), "fixed": _("The same for all")}
        return sheet(
            _("Embed"),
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
        parameters = links.setup_parameters(self.setup) | {"embed": "1"}
        if self.deal == "fresh":
            del parameters["seed"]
        frame = tag(
            "iframe",
            src=address.url(links.write(parameters)),
            title=names.game_name(self.setup.game),
            width="100%",
            height=640,
            loading="lazy",
            sandbox=SANDBOX,
            style="border:0;border-radius:12px;max-width:900px",
        )
        return "".join(frame)  # as plain text, so that showing it doesn't run it

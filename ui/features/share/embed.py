"""The dialog that gives a frame for a blog: a match to play, a position or a puzzle."""

import asyncio
from typing import cast

from game.match import View
from ui.board.scene import Scene
from ui.features.share import asking
from ui.features.share.picture import alt_text, save_picture
from ui.features.share.position import Position
from ui.features.share.poster import poster
from ui.features.share.question import can_ask
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.seats import Seat
from ui.model.setup import Setup
from ui.play.opening import with_aids
from ui.play.verdicts import Verdict, verdicts
from ui.shell.context import Context
from ui.shell.copying import Copying
from ui.shell.framing import PLAYING_HEIGHT, SANDBOX, frame_snippet
from ui.shell.screen import supervised

LONGEST_CAPTION = 120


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
        self._chosen = {"deal": "fresh", "theme": "auto", "width": "phone", "values": "no"}
        self._chosen["purpose"] = "play" if setup and plays else next(iter(self._purposes()))
        self._caption = ""
        self._verdicts: list[Verdict] = []
        self._judging: asyncio.Task[None] | None = None
        self._judge_if_needed()

    def draw(self) -> Markup:
        purposes, purpose = self._purposes(), self._chosen["purpose"]
        if self._needs_the_coach and not self._verdicts:
            result = tag("p", _("Thinking it over…"), role="status")
        else:
            result = self._picture() if purpose == "picture" else self._frame()
        deals = {"fresh": _("New for each reader"), "fixed": _("The same for all")}
        themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        return widgets.sheet(
            _("Embed"),
            self.warning_if_local(),
            len(purposes) > 1 and self._choice(_("Readers"), "purpose", purposes),
            self._choice(_("Deal"), "deal", deals)
            if purpose == "play"
            else widgets.text_field(_("Caption"), "caption", self._caption, LONGEST_CAPTION),
            self._choice(_("Theme"), "theme", themes)
            if purpose != "picture"
            else self._can_ask
            and self._choice(_("The coach’s values"), "values", {"no": _("No"), "yes": _("Yes")}),
            result,
        )

    def on_embed_as(self, choice: str) -> None:
        name, value = choice.split()
        self._chosen[name] = value
        self._judge_if_needed()

    def on_caption(self, caption: str) -> None:
        self._caption = caption

    async def on_picture(self) -> None:
        assert self.position
        await save_picture(self.context, self.position, self._caption.strip(), self._values_shown)

    @property
    def _can_ask(self) -> bool:
        return self.position is not None and can_ask(self.position.recording, self.position.shown)

    @property
    def _scene(self) -> Scene[View]:
        assert self.position
        return self.position.scene(self.context.settings)

    @property
    def _needs_the_coach(self) -> bool:
        if self._chosen["purpose"] == "picture":
            return self._chosen["values"] == "yes"
        return self._chosen["purpose"] == "ask" and asking.has_faces(self._scene)

    @property
    def _values_shown(self) -> list[Verdict]:
        return self._verdicts if self._chosen["values"] == "yes" else []

    def _judge_if_needed(self) -> None:
        async def judge() -> None:
            self._verdicts = await verdicts(self.context.thinker, self._scene)

        if self._needs_the_coach and not self._verdicts:
            self._judging = supervised(self.context, judge())

    def _choice(self, label: str, name: str, labels: dict[str, str]) -> Markup:
        keyed = {f"{name} {value}": text for value, text in labels.items()}
        return widgets.choice(label, "embed-as", keyed, f"{name} {self._chosen[name]}")

    def _purposes(self) -> dict[str, str]:
        position, purposes = self.position, {}
        if self._can_ask:
            purposes["ask"] = _("What would you play?")
        if position and not position.puzzle:
            purposes["step"] = _("Step through")
        if self.setup:
            purposes["play"] = _("Play a match")
        if position:
            purposes["picture"] = _("Picture")
        return purposes

    def _picture(self) -> Markup:
        assert self.position
        return join(
            tag("p", _("For a site that takes no frame: a picture, its description and a link.")),
            widgets.button(_("Download the picture"), "picture", symbol="download", look="primary"),
            self.copyable(_("Alt text"), alt_text(self._scene, self._values_shown), lines=4),
            self.copyable(_("Link"), self.context.address.url(self._link_to_ask(self.position))),
        )

    def _frame(self) -> Markup:
        url, height = self._source()
        title = page_of(
            self.position.shown.name if self.position else cast(Setup, self.setup).game
        ).title
        shown = tag("iframe", src=url, title=_("Preview"), height=height, sandbox=SANDBOX)
        return join(
            self.copyable("HTML", frame_snippet(url, title, height), lines=3, look="primary"),
            self._choice(_("Preview"), "width", {"phone": _("Phone"), "laptop": _("Laptop")}),
            tag(
                f"div.preview.preview-{self._chosen['width']}", shown, style=f"--height:{height}px"
            ),
        )

    def _source(self) -> tuple[str, int]:
        address, purpose, caption = (
            self.context.address,
            self._chosen["purpose"],
            self._caption.strip(),
        )
        theme = {} if self._chosen["theme"] == "auto" else {"theme": self._chosen["theme"]}
        if self.setup and purpose == "play":
            return address.url(self._link_to_play(self.setup, theme)), PLAYING_HEIGHT
        assert self.position
        position, scene = self.position, self._scene
        if self._needs_the_coach:
            onwards = (
                position.link
                if position.puzzle
                else position.recording._replace(match=position.shown).link()
            )
            query = links.write(
                {**theme, "q": asking.code(scene, self._verdicts, caption, onwards)}
            )
            folder = address.url().rpartition("/")[0]
            return f"{folder}/{asking.PAGE}?{query}", asking.height(scene, self._verdicts)
        drawn = (
            {"poster": poster(scene, caption or position.caption)}
            if asking.has_faces(scene)
            else {}
        )
        link = self._link_to_ask(position) if purpose == "ask" else position.link
        return address.url(links.extended(link, {"embed": "1", **theme, **drawn})), PLAYING_HEIGHT

    def _link_to_play(self, setup: Setup, theme: links.Parameters) -> str:
        # Readers play as themselves, not under the blogger's name.
        seats = tuple(Seat(seat.kind) if seat.is_person else seat for seat in setup.seats)
        parameters = with_aids(setup._replace(seats=seats), self.context.preferences.aids)
        if self._chosen["deal"] == "fresh":
            parameters = links.without(parameters, "seed", "opening")
        return links.write({**parameters, "embed": "1", **theme})

    def _link_to_ask(self, position: Position) -> str:
        return links.extended(
            position.link, {"ask": "1"} if self._can_ask and not position.puzzle else {}
        )

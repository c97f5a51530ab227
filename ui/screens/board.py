"""What any screen with a board can do, whether the match is being played or replayed."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

import game
from ui import names
from ui.browser import bundles, dom, motion
from ui.dialogs.lookup import Detail, MoveLog
from ui.dialogs.share import ShareDialog, download_record
from ui.model.settings import PACES
from ui.model.setup import Player, Setup
from ui.screen import Screen
from ui.views.games import views_of
from ui.views.scene import Flight, Scene

if TYPE_CHECKING:
    from ui.app import App

FLIGHT_SECONDS = 0.38


class BoardScreen(Screen):
    def __init__(self, app: "App", game_name: str) -> None:
        super().__init__(app)
        self.game_name = game_name
        self.views = views_of(game_name)
        self.picked: int | None = None

    @property
    def title(self) -> str:
        return names.game_name(self.game_name)

    @property
    def pace(self) -> float:
        return PACES[self.app.settings.speed]

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def record(self) -> game.Match:
        """The match as it is shared and downloaded."""

    @abstractmethod
    def players(self) -> Sequence[Player]:
        """Who sat in each seat, or nothing if that is not known."""

    @abstractmethod
    def same_deal(self) -> Setup | None:
        """What a link needs to deal these cards again, if one can."""

    def fly(self, flights: Sequence[Flight]) -> None:
        """Redraw, with these cards travelling to their new places."""
        motion.play(flights, self.app.render, FLIGHT_SECONDS * self.pace)

    def on_select(self, card: str) -> None:
        self.picked = int(card)

    def on_put_back(self) -> None:
        self.app.controls.focus(".hand [aria-pressed=true]")
        self.picked = None

    def on_sort(self, order: str) -> None:
        self.app.change_settings(hand_order=order)
        dom.rewind(".hand")

    def on_detail(self, topic: str) -> None:
        self.app.dialog = Detail(self.app, self.scene, topic)

    def on_log(self) -> None:
        self.app.dialog = MoveLog(self.app, self.scene)

    def on_share(self) -> None:
        self.app.dialog = ShareDialog(self.app, self.record(), self.same_deal())

    def on_record(self) -> None:
        download_record(self.record())

    async def on_review(self) -> None:
        await bundles.install("coach")
        from ui.extras.coach.review import Review

        self.app.show(Review(self.app, self.record(), self.players(), back=self))

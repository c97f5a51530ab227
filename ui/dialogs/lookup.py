"""Closer looks at the table. They follow the match while they are open."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ui.i18n import _
from ui.markup import Markup
from ui.screen import Dialog, sheet
from ui.views import frame, widgets
from ui.views.games import views_of
from ui.views.scene import Scene

if TYPE_CHECKING:
    from ui.app import App


class Detail(Dialog):
    def __init__(self, app: "App", scene: Callable[[], Scene], topic: str) -> None:
        super().__init__(app)
        self.scene, self.topic = scene, topic

    def draw(self) -> Markup:
        scene = self.scene()
        return sheet(*views_of(scene.view["game"]).detail(scene, self.topic))


class MoveLog(Dialog):
    def __init__(self, app: "App", scene: Callable[[], Scene]) -> None:
        super().__init__(app)
        self.scene = scene

    def draw(self) -> Markup:
        share = widgets.button(_("Share"), "share", symbol="share")
        return sheet(_("Moves"), frame.log(self.scene()), footer=share)

"""Closer looks at the table. They follow the match while they are open."""

from collections.abc import Callable

from game.match import View
from ui.board import frame
from ui.board.game_page import AnyGame
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup
from ui.shell.context import Context
from ui.shell.screen import Dialog

Watched = Callable[[], Scene[View]]


class Detail(Dialog):
    def __init__(self, context: Context, game: AnyGame, scene: Watched, topic: str) -> None:
        super().__init__(context)
        self.game, self.scene, self.topic = game, scene, topic

    def draw(self) -> Markup:
        return widgets.sheet(*self.game.detail(self.scene(), self.topic))


class MoveLog(Dialog):
    def __init__(self, context: Context, game: AnyGame, scene: Watched, may_share: bool) -> None:
        super().__init__(context)
        self.game, self.scene, self.may_share = game, scene, may_share

    def draw(self) -> Markup:
        share = self.may_share and widgets.button(_("Share"), "share", symbol="share")
        return widgets.sheet(_("Moves"), frame.log(self.game, self.scene()), footer=share)

"""What can be asked of any board: a closer look, the moves so far, and the match to pass on."""

from collections.abc import Callable
from typing import NamedTuple

from game.code import to_code
from ui.board import frame
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup
from ui.model import links
from ui.play.board import Board
from ui.shell import destinations


class Lookups(NamedTuple):
    board: Board
    sharing: Callable[[], destinations.Share | None]
    """None while the deal must stay unseen: no review, link or download."""

    @property
    def can_edit(self) -> bool:
        return bool(self.board.game.editor) and not self.board.match.is_setting_up

    def on_what_if(self) -> None:
        if self.sharing():
            there = {"page": self.board.game.editor, "from": to_code(self.board.match)}
            self.board.context.navigation.go(links.write(there))

    def on_detail(self, topic: str) -> None:
        self._show(lambda: widgets.sheet(*self.board.game.detail(self.board.scene(), topic)))

    def on_log(self) -> None:
        share = self.sharing() and widgets.button(_("Share"), "share", symbol="share")
        what_if = self.can_edit and widgets.button(_("What if?"), "what-if", symbol="cards")
        game, scene = self.board.game, self.board.scene
        self._show(
            lambda: widgets.sheet(
                _("Moves"), frame.log(game, scene()), footer=(what_if, share) if share else None
            )
        )

    def on_share(self) -> None:
        if shared := self.sharing():
            self.board.context.navigation.open(shared)

    def on_record(self) -> None:
        if shared := self.sharing():
            self.board.context.files.download(*shared.recording.as_file())

    def on_review(self) -> None:
        if shared := self.sharing():
            self.board.context.navigation.go(destinations.review_link(shared.recording))

    def _show(self, draw: Callable[[], Markup]) -> None:
        self.board.context.navigation.show_dialog(Look(draw))


class Look:
    """A dialog that follows the match while it is open."""

    def __init__(self, draw: Callable[[], Markup]) -> None:
        self.draw = draw

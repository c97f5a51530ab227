"""What any screen with a board can do, whether the match is being played or replayed."""

from abc import abstractmethod

from game.match import View
from ui.board.game_page import HAND
from ui.board.scene import Scene, Tap
from ui.games.registry import page_of
from ui.model import settings
from ui.model.recording import Recording
from ui.model.session import Session
from ui.play.lookup import Detail, MoveLog
from ui.play.narrator import Narrator
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.screen import Screen


class BoardScreen(Screen):
    def __init__(self, context: Context, game_name: str) -> None:
        super().__init__(context)
        self.game = page_of(game_name)
        self.narrator = Narrator(context, self.game)
        self.selection = Tap()

    @property
    def title(self) -> str:
        return self.game.title

    @property
    def is_secret(self) -> bool:
        """Whether the deal must stay unseen: no hint, undo, review, link or download."""
        return False

    @abstractmethod
    def scene(self) -> Scene[View]: ...

    @abstractmethod
    def recording(self) -> Recording:
        """The match as it is shared, reviewed and downloaded."""

    def sharing(self) -> destinations.Share:
        return destinations.Share(self.recording())

    def begin(self, session: Session) -> None:
        """Leave for the table of a new session, with the same aids."""
        self.context.saves.keep(session)
        aids = self.context.preferences.aids
        self.context.navigation.go(destinations.session_link(session.link, session.id, aids))

    def on_select(self, target: str) -> None:
        if self.game.hand:
            self.selection = self.game.hand.tap(self.scene(), target)
            if self.selection.counts and self.context.preferences.pace:
                self.spawn(self._count_through(self.selection))
            else:
                self._conclude(self.selection)
            if self.selection.focus:
                self.context.page.focus(self.selection.focus)

    def on_rearrange(self, choice: str) -> None:
        self.context.preferences.change(**settings.chosen(choice))
        self.context.page.rewind(HAND)

    def on_detail(self, topic: str) -> None:
        self.context.navigation.show_dialog(Detail(self.context, self.game, self.scene, topic))

    def on_log(self) -> None:
        log = MoveLog(self.context, self.game, self.scene, may_share=not self.is_secret)
        self.context.navigation.show_dialog(log)

    def on_share(self) -> None:
        if not self.is_secret:
            self.context.navigation.open(self.sharing())

    def on_record(self) -> None:
        if not self.is_secret:
            self.context.files.download(*self.recording().as_file())

    def on_review(self) -> None:
        if not self.is_secret:
            self.context.navigation.go(destinations.review_link(self.recording()))

    async def _count_through(self, tap: Tap) -> None:
        """Another tap, or a move, breaks it off."""
        for number in tap.counts:
            if self.selection is not tap:
                return
            self.context.display.redraw()
            await self.narrator.count(number)
            if self.selection is tap:
                tap = self.selection = tap._replace(counted=tap.counted + 1)
        if self.selection is tap:
            self._conclude(tap)

    def _conclude(self, tap: Tap) -> None:
        self.selection = tap._replace(counted=len(tap.counts))
        if tap.words:
            self.narrator.tell(tap.words)

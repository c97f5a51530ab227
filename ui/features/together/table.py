"""A table shared with other devices. Its session follows what they have agreed, move by move."""

from typing import NamedTuple

from game.match import View
from ui.board.cast import Who
from ui.board.scene import Scene
from ui.features.together import ending, words
from ui.features.together.correspondence import Correspondence
from ui.features.together.dialogs import TableDialog
from ui.features.together.reactions import Bubbles
from ui.features.together.sitting import Sitting
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join
from ui.model import links
from ui.model.recording import Recording
from ui.play.movers import Computer
from ui.play.table import Table
from ui.play.turns import Mover

MOST_MOVES_REPLAYED = 16
"""A table that is further behind than this jumps ahead."""


class SharedTable(Table):
    def __init__(self, tables: Correspondence, sitting: Sitting) -> None:
        index = max(sitting.progress.match, sitting.earliest_match)
        super().__init__(tables.context, sitting.session(index))
        self.tables, self.sitting, self.room = tables, sitting, sitting.room
        self._bubbles = Bubbles(sitting, self.narrator.tell, self.spawn)
        self._is_idle = self._was_cut_off = False

    @property
    def session_id(self) -> str:
        return ""  # its link leads to nothing else

    @property
    def phase(self) -> str:
        seat = self.session.match.to_move
        return "thinking" if seat is not None and self._computer_at(seat) else super().phase

    @property
    def subtitle(self) -> str:
        watching = "" if self.room.is_seated else _("Watching")
        return " · ".join(filter(None, [watching, super().subtitle]))

    @property
    def is_secret(self) -> bool:
        return not self.session.is_finished  # a match's seed gives away the rest of its series

    @property
    def cast(self) -> list[Who]:
        return [
            who._replace(is_person=False) if self._computer_at(seat) else who
            for seat, who in enumerate(super().cast)
        ]

    def recording(self) -> Recording:
        return self.session.recording()

    def tools(self, scene: Scene[View]) -> Markup:
        return join(widgets.tool(_("Friends"), "friends", "smile"), super().tools(scene))

    def above_board(self, scene: Scene[View]) -> Markup:
        return join(self._news(), super().above_board(scene))

    def draw_outcome(self, scene: Scene[View]) -> Markup:
        return ending.outcome(self.game, self.sitting, self.session, scene, self._news())

    def mover_for(self, seat: int) -> Mover:
        return _AgreedFirst(self, seat)

    def own_mover(self, seat: int) -> Mover | None:
        """For a move that no device has announced yet."""
        if computer := self._computer_at(seat):
            return Computer(self.context, computer, self.session.bot_seed(seat))
        return super().mover_for(seat) if seat in self.session.here else None

    def moves_to_come(self) -> list[str] | None:
        """Those agreed but not yet shown. None if the session has strayed from the agreed match."""
        shown, agreed = self.session.matches, self.room.matches
        if len(agreed) < len(shown) or self.session.setup != self.sitting.setup:
            return None
        if any(match.history != agreed[index].history for index, match in enumerate(shown[:-1])):
            return None
        own, all_agreed = shown[-1].moves, agreed[len(shown) - 1].moves
        return all_agreed[len(own) :] if own[: len(all_agreed)] == all_agreed[: len(own)] else None

    def start(self) -> None:
        super().start()
        self.tables.attend(self.sitting, self._follow)

    def stop(self) -> None:
        self.tables.leave(self.sitting)
        super().stop()

    def keep(self) -> bool:
        session, match = self.session, self.session.match
        index, last = len(session.matches) - 1, match.history[-1:]
        # A computer's moves travel with the next person's, since every device works them out.
        if match.is_over or any(event["seat"] in session.here for event in last):
            self.room.tell(index, match)
        if self.moves_to_come() is None:
            self._jump()
            return False
        self.sitting.save(match=index, is_listed=not session.is_finished)
        return True

    def refresh(self) -> None:
        """The correspondence hears of other tabs, and calls `_follow`."""

    def moved(self, seat: int) -> float:
        self._is_idle = False
        return super().moved(seat)

    def settled(self) -> None:
        self._is_idle = True
        super().settled()

    def on_friends(self) -> None:
        self.context.navigation.show_dialog(TableDialog(self.context, self.sitting))

    def on_again(self) -> None:
        if self.session.is_finished:
            self.room.ask_for_rematch()
            link = self.tables.sit_down(self.sitting.rematch(), self.sitting.progress.profile).link
            self.context.navigation.go(links.extended(link, self.context.preferences.aids))

    def _computer_at(self, seat: int) -> str | None:
        return self.sitting.computer_at(self.session, seat)

    def _news(self) -> Markup:
        return join(words.delivery(self.room), self._bubbles.draw())

    def _follow(self) -> None:
        if self.tables.known(self.sitting.id) is not self.sitting:  # another tab was handed a seat
            self.context.navigation.go(self.link)
            return
        self._bubbles.follow()
        if self.room.post.is_cut_off and not self._was_cut_off:
            self.narrator.tell(_(words.DELIVERY["cut-off"]))
        self._was_cut_off = self.room.post.is_cut_off
        coming = self.moves_to_come()
        is_left_behind = len(self.session.matches) <= self.sitting.earliest_match
        if coming is None or len(coming) > MOST_MOVES_REPLAYED or is_left_behind:
            self._jump()
        elif self.turns and self._is_idle and (coming or self.phase == "thinking"):
            self._is_idle = False
            self.turns.start()

    def _jump(self) -> None:
        index = max(len(self.session.matches) - 1, self.sitting.earliest_match)
        self.session, self._is_idle = self.sitting.session(index), False
        self.restart()
        self.keep()


class _AgreedFirst(NamedTuple):
    """Any seat's move may have been made already, elsewhere or in another tab."""

    table: SharedTable
    seat: int

    async def move(self, view: View) -> str | None:
        if coming := self.table.moves_to_come():
            return coming[0]
        mover = self.table.own_mover(self.seat)
        return await mover.move(view) if mover else None

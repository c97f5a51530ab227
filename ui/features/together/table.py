"""A table shared with other devices. Its session follows what they have agreed, move by move."""

from typing import NamedTuple

from game.match import View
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
from ui.play.occasion import Occasion
from ui.play.turns import Mover

MOST_MOVES_REPLAYED = 16
"""A table that is further behind than this jumps ahead."""


class SharedTable(Occasion):
    def __init__(self, tables: Correspondence, sitting: Sitting) -> None:
        index = max(sitting.progress.match, sitting.earliest_match)
        super().__init__(tables.context, sitting.session(index))
        self.tables, self.sitting, self.room = tables, sitting, sitting.room
        self._is_idle = self._was_cut_off = False

    def subtitle(self, usual: str) -> str:
        watching = "" if self.room.is_seated else _("Watching")
        return " · ".join(filter(None, [watching, usual]))

    def tools(self) -> Markup:
        return widgets.tool(_("Friends"), "friends", "smile")

    def above_board(self) -> Markup:
        return join(words.delivery(self.room), self._bubbles.draw())

    def draw_outcome(self, scene: Scene[View]) -> Markup:
        game, news = self.board.game, self.above_board()
        return ending.outcome(game, self.sitting, self.session, scene, news)

    def computer_at(self, seat: int) -> str | None:
        return self.sitting.computer_at(self.session, seat)

    def mover_for(self, seat: int) -> Mover:
        return _AgreedFirst(self, seat)

    def own_mover(self, seat: int) -> Mover | None:
        """For a move that no device has announced yet."""
        is_ours = self.computer_at(seat) or seat in self.session.here
        return super().mover_for(seat) if is_ours else None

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
        self._bubbles = Bubbles(self.sitting, self.board.narrator.tell, self.board.spawn)
        super().start()
        self.tables.attend(self.sitting, self._follow)

    def stop(self) -> None:
        self.tables.leave(self.sitting)

    def keep(self) -> bool:
        self._is_idle = False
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

    def settled(self) -> None:
        self._is_idle = True

    def on_friends(self) -> None:
        self.context.navigation.show_dialog(TableDialog(self.context, self.sitting))

    def on_again(self) -> None:
        if self.session.is_finished:
            self.room.ask_for_rematch()
            link = self.tables.sit_down(self.sitting.rematch(), self.sitting.progress.profile).link
            self.context.navigation.go(links.extended(link, self.context.preferences.aids))

    def _follow(self) -> None:
        if self.tables.known(self.sitting.id) is not self.sitting:  # another tab was handed a seat
            self.context.navigation.go(self.session.link)
            return
        self._bubbles.follow()
        if self.room.post.is_cut_off and not self._was_cut_off:
            self.board.narrator.tell(_(words.DELIVERY["cut-off"]))
        self._was_cut_off = self.room.post.is_cut_off
        coming = self.moves_to_come()
        is_left_behind = len(self.session.matches) <= self.sitting.earliest_match
        if coming is None or len(coming) > MOST_MOVES_REPLAYED or is_left_behind:
            self._jump()
        elif self._is_idle and (coming or self._awaits_a_computer()):
            self._is_idle = False
            self.board.turns.start()

    def _awaits_a_computer(self) -> bool:
        seat = self.session.match.to_move
        return seat is not None and bool(self.computer_at(seat))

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

"""A table shared with other devices. Its session follows what they have agreed, move by move."""

import asyncio
from typing import NamedTuple

from game.match import View
from ui.board.scene import Scene
from ui.features.together import ending, words
from ui.features.together.comings import Comings
from ui.features.together.dialogs import TableDialog
from ui.features.together.protocol.transport import Timer
from ui.features.together.reactions import Bubbles
from ui.features.together.sitting import Sitting
from ui.features.together.tables import Tables
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.play.occasion import Occasion
from ui.play.turns import Mover

MOST_MOVES_REPLAYED = 16
"""A table that is further behind than this jumps ahead."""


class SharedTable(Comings, Occasion):
    def __init__(self, tables: Tables, sitting: Sitting) -> None:
        index = max(sitting.progress.match, sitting.earliest_match)
        super().__init__(tables.context, sitting.session(index))
        self.tables, self.sitting, self.room = tables, sitting, sitting.room
        self._is_idle, self._trouble = False, ""
        self._news = asyncio.Event()
        self._alarm: Timer | None = None

    def subtitle(self, usual: str) -> str:
        watching = "" if self.room.is_seated else _("Watching")
        return " · ".join(filter(None, [watching, usual]))

    def tools(self) -> Markup:
        return widgets.tool(_("Friends"), "friends", "smile")

    def above_board(self) -> Markup:
        line = tag("div.table-line", self.company(), words.delivery(self.room))
        return join(line, self.questions(self._overdue()), self._bubbles.draw())

    def draw_outcome(self, scene: Scene[View]) -> Markup:
        game, news = self.board.game, join(words.delivery(self.room), self._bubbles.draw())
        return ending.outcome(game, self.sitting, self.session, scene, news)

    def computer_at(self, seat: int) -> str | None:
        return self.sitting.computer_at(self.session, seat)

    def mover_for(self, seat: int) -> Mover:
        return _SharedSeat(self, seat)

    def own_mover(self, seat: int) -> Mover | None:
        """For a move that no device has announced yet."""
        is_ours = self.computer_at(seat) or seat in self.session.here
        return super().mover_for(seat) if is_ours else None

    async def wait_for_news(self) -> None:
        self._set_alarm()
        self.context.display.redraw()
        self._news.clear()
        await self._news.wait()

    def moves_to_come(self) -> list[str] | None:
        """Those agreed but not yet shown. None if the session has strayed from the agreed match."""
        shown, agreed = self.session.matches, self.room.matches
        if len(agreed) < len(shown) or self.session.setup != self.sitting.setup:
            return None
        if any(match.history != agreed[index].history for index, match in enumerate(shown[:-1])):
            return None
        own, all_agreed = shown[-1].moves, agreed[len(shown) - 1].moves
        ahead = shown[-1].history[len(all_agreed) :]
        if not all(self.computer_at(event["seat"]) for event in ahead):  # its player is back
            return None
        return all_agreed[len(own) :] if own[: len(all_agreed)] == all_agreed[: len(own)] else None

    def start(self) -> None:
        self._bubbles = Bubbles(self.sitting, self.board.narrator.tell, self.board.spawn)
        super().start()
        self.tables.attend(self.sitting, self._follow)

    def stop(self) -> None:
        self.tables.leave(self.sitting)
        if self._alarm:
            self._alarm.cancel()

    def keep(self) -> bool:
        self._is_idle = False
        session, match = self.session, self.session.match
        index, last = len(session.matches) - 1, match.history[-1:]
        # A computer's moves travel with the next person's, since every device works them out.
        if match.is_over or any(event["seat"] in session.here for event in last):
            self.room.tell(index, match)
        self.sitting.mark_stand_ins(session)
        if self.moves_to_come() is None:
            self._jump()
            return False
        self.sitting.save(match=index, is_listed=not session.is_finished)
        return True

    def refresh(self) -> None:
        """`Tables` hears of other tabs, and calls `_follow`."""

    def settled(self) -> None:
        self._is_idle, match, here = True, self.session.match, self.session.here
        is_news = not match.history or match.history[-1]["seat"] not in here
        if match.to_move in here and is_news:
            self.context.page.vibrate()
            if self.context.settings.sound:
                self.context.sound.play("turn")

    def on_stand_in(self, holder: str) -> None:
        if holder == self._overdue():
            self.room.company.set_away(holder, True)

    def on_decline(self) -> None:
        self.room.company.answer_rematch(False)

    def on_friends(self) -> None:
        self.context.navigation.show_dialog(TableDialog(self.context, self.sitting))

    def on_again(self) -> None:
        if self.session.is_finished:
            link = self.tables.rematch(self.sitting).link
            self.context.navigation.go(links.extended(link, self.context.preferences.aids))

    def _follow(self) -> None:
        if self.tables.known(self.sitting.id) is not self.sitting:  # another tab was handed a seat
            self.context.navigation.go(self.session.link)
            return
        self._bubbles.follow()
        is_in_trouble = words.delivery_state(self.room) in ("cut-off", "stuck", "refused")
        if (trouble := is_in_trouble * words.delivery_words(self.room)) not in ("", self._trouble):
            self.board.narrator.tell(trouble)
        self._trouble = trouble
        self.sitting.mark_stand_ins(self.session)
        self._news.set()
        self._set_alarm()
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

    def _overdue(self) -> str | None:
        """The holder of the seat to move, once a computer may stand in for them."""
        room, seat = self.room, self.session.match.to_move
        if (
            seat is None
            or seat in self.session.here
            or self.computer_at(seat)
            or self.moves_to_come()
        ):
            return None
        can_tell = room.company.has_facts and room.is_in_touch and room.post.is_delivered
        is_due = can_tell and room.transport.time() >= room.company.stand_in_from()
        return room.lineup.holders[self.session.seating[seat]] if is_due else None

    def _set_alarm(self) -> None:
        """For when a stand-in is allowed, or somebody no longer counts as here."""
        company, now = self.room.company, self.room.transport.time()
        times = company.stand_in_from(), *map(company.here_until, self.room.lineup.holders)
        if self._alarm:
            self._alarm.cancel()
        if coming := [time - now for time in times if time > now]:
            self._alarm = self.room.transport.later(min(coming) + 0.1, self.sitting.on_change)

    def _jump(self) -> None:
        shown, agreed = (
            self.session.matches,
            self.room.matches[: len(self.session.matches)][-1].moves,
        )
        history = enumerate(shown[-1].history)
        own = [(at, event["move"]) for at, event in history if event["seat"] in self.session.here]
        was_played_here = self.room.last_match_played is not None
        if was_played_here and any(agreed[at : at + 1] not in ([], [move]) for at, move in own):
            self._bubbles.say(_("Your seat was played elsewhere too, and that move stands."))
        index = max(len(self.session.matches) - 1, self.sitting.earliest_match)
        self.session, self._is_idle = self.sitting.session(index), False
        self.restart()
        self.keep()


class _SharedSeat(NamedTuple):
    """Any seat's move may be made elsewhere, or in another tab. If it must be, this waits."""

    table: SharedTable
    seat: int

    async def move(self, view: View) -> str | None:
        while not (coming := self.table.moves_to_come()):
            if mover := self.table.own_mover(self.seat):
                move = await mover.move(view)
                return next(iter(self.table.moves_to_come() or ()), move)
            await self.table.wait_for_news()
        return coming[0]

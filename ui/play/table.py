"""A match being played: its turns, its saving, and what the people at it can do."""

import asyncio

from game.bots import searches
from ui.board.game_page import HAND, UNCOVER
from ui.board.scene import Advice, Tap
from ui.kit.i18n import _
from ui.model.session import Session
from ui.play import next_rival, outcome, table_views
from ui.play.movers import Computer, PersonHere
from ui.play.narrator import SHOWING_A_CARD
from ui.play.table_display import TableDisplay
from ui.play.turns import Mover, Turns

FIRST_PAINT_SECONDS = 0.3
NEXT_CHOICE = ("[data-first-choice]", "[data-move]", f"[data-select]:not([data-select={UNCOVER}])")


class Table(TableDisplay):
    """The `Listener` of its turns. A special kind of match overrides what it draws and keeps."""

    turns: Turns | None = None

    def mover_for(self, seat: int) -> Mover:
        if self.session.seats[seat].is_person:
            return PersonHere(self.context, self.game.obvious_move)
        return Computer(self.context, self.session.seats[seat].kind, self.session.bot_seed(seat))

    def keep(self) -> bool:
        """Save the session. False if another tab had moved first, and the table went there."""
        self.session.aids = self.context.preferences.aids
        if not (kept := self.context.saves.keep(self.session)):
            self.restart()
        return kept

    def start(self) -> None:
        self.restart()
        if self.session.stored_as is None or self.session.aids != self.context.preferences.aids:
            self.keep()
        if any(not seat.is_person and searches(seat.kind) for seat in self.session.seats):
            asyncio.get_running_loop().call_later(FIRST_PAINT_SECONDS, self.context.thinker.warm_up)

    def restart(self) -> None:
        """Carry on from the session's position, dropping whatever was under way."""
        if self.turns:
            self.turns.stop()
        self._coming, self._is_landing, self.narrator.moment = None, False, None
        self._clear_the_desk()
        movers = [self.mover_for(seat) for seat in range(self.session.match.players)]
        self.turns = Turns(self.session, movers, self, self.spawn)
        self.turns.start()

    def refresh(self) -> None:
        if self.context.saves.catch_up(self.session):
            self.restart()

    def stop(self) -> None:
        self.context.voice.hush()
        super().stop()

    async def coming(self, seat: int, move: str) -> None:
        if seat in self.session.here:
            return
        await self.narrator.wait_for_attention()
        if self.game.hand and (pace := self.context.preferences.pace):
            self._coming, self.narrator.moment = move, None
            self.narrator.fly(self.game.hand.entrance(self.scene(), seat, move))
            await asyncio.sleep(SHOWING_A_CARD * pace)

    def moved(self, seat: int) -> float:
        if not self.keep():
            return 0
        was_here, picked = seat in self.session.here, self.selection.picked
        self._clear_the_desk()
        is_still_theirs = not was_here and len(self.session.here) == 1
        self._coming, self.selection = None, Tap(picked if is_still_theirs else None)
        self._is_landing = bool(self.context.preferences.pace)
        scene = self.scene()
        pause = self.narrator.report_move(scene, self.session.here)
        if self.session.match.is_over and scene.settings.sound:
            self.context.sound.play(outcome.feeling(self.session))
        if was_here:
            self._lead_keyboard()
        self.narrator.fly(self.game.flights(scene, scene.view["history"][-1]))
        return pause

    def settled(self) -> None:
        self._is_landing = False
        scene = self.scene()
        if self.session.match.is_over:
            self.narrator.tell(outcome.verdict(self.session, scene))
            return
        self.narrator.tell(table_views.prompt(self.game, scene))
        self._lead_keyboard(".bar :focus")
        if self.selection.picked is None:
            self.context.page.rewind(HAND)
        if self.narrator.moment:
            self.spawn(self.narrator.let_the_moment_pass())

    def on_move(self, move: str) -> None:
        if self.turns and move in self.scene().legal:
            self.narrator.moment = None
            self.context.voice.hush()
            self.turns.play(move)

    def on_select(self, target: str) -> None:
        self.narrator.moment = None
        self.context.voice.hush()
        if target == UNCOVER:
            self._uncovered = True
            self.settled()
            return
        super().on_select(target)
        if self.selection.move:
            self.on_move(self.selection.move)

    def on_cover(self) -> None:
        self._clear_the_desk()

    def on_undo(self) -> None:
        if self.session.undo() and self.keep():
            self.restart()
            self.narrator.tell(_("Move taken back."))

    def on_next_match(self) -> None:
        if self.session.match.is_over and not self.session.is_finished:
            self.session.next_match()
            if self.keep():
                self.restart()

    def on_again(self) -> None:
        self.begin(Session(self.session.setup.redealt()))

    def on_meet(self, rival: str) -> None:
        played, preferences = self.session.setup, self.context.preferences
        setup = played.redealt()._replace(seats=next_rival.seated(played.seats, rival))
        if (usual := preferences.last_setup(played.game)).seats == played.seats:
            preferences.remember_setup(usual._replace(seats=setup.seats))
        self.begin(Session(setup))

    def on_same_deal(self) -> None:
        self.begin(self.session.same_deal())

    async def on_hint(self) -> None:
        scene = self.scene()
        if not scene.legal or self.session.setup.is_between_devices:
            return
        self.selection = Tap(self.selection.picked)  # breaks off any counting
        self.context.voice.hush()
        waiting = self.advice = Advice(lambda: _("Thinking it over…"), move="")
        self.context.display.redraw()
        try:
            advice = await self.context.hint(scene)
        finally:
            if is_still_wanted := self.advice is waiting:
                self.advice = None
        if is_still_wanted:
            self.session.assisted = True
            if self.keep():
                self.advice = advice
                self.narrator.tell(advice.words())
                self.context.page.reveal(f"{HAND} .marked")

    def on_dismiss_advice(self) -> None:
        self.advice = None

    def _clear_the_desk(self) -> None:
        """Forget what belonged to the last position, and all that was said of a private hand."""
        if self._uncovered:
            self.context.page.forget_announcements()
        self.advice, self.selection, self._uncovered = None, Tap(), False

    def _lead_keyboard(self, *stay_on: str) -> None:
        """To the next choice, unless it is another person's, where one Enter too many would go."""
        match, here = self.session.match, self.session.here
        movers = (event["seat"] for event in reversed(match.history))
        last = next((seat for seat in movers if seat in here), match.to_move)
        choice = NEXT_CHOICE if last == match.to_move or self._uncovered else ()
        self.context.page.focus(*stay_on, *choice, "#status")

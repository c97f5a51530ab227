"""The screen of a match being played: what the people at it see, and the help they can ask for."""

import asyncio

from game.bots import searches
from game.match import View
from ui.board.cast import Who, cast_of, reacting
from ui.board.game_page import HAND
from ui.board.scene import Advice, Scene
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join
from ui.model import profiles, resuming
from ui.model.session import Session
from ui.play import outcome, table_views
from ui.play.board import Board
from ui.play.lookup import Lookups
from ui.play.occasion import Occasion
from ui.play.viewpoint import viewpoint
from ui.shell import destinations
from ui.shell.screen import Screen

FIRST_PAINT_SECONDS = 0.3


class Table(Screen):
    def __init__(self, occasion: Occasion) -> None:
        super().__init__(occasion.context)
        context, session, self.occasion = occasion.context, occasion.session, occasion
        keeper = session.profile or context.preferences.profile.id
        self._profiles = profiles.at_table(context.store, session.setup.seats, keeper)
        self.board = occasion.board = Board(
            self,
            session.match,
            self._sight,
            keep=occasion.keep,
            moved=self._moved,
            settled=self._settled,
            own=session.setup.own,
        )
        self.parts = self.board, occasion, Lookups(self.board, self.sharing)

    @property
    def session(self) -> Session:
        return self.occasion.session

    @property
    def link(self) -> str:
        return self.session.link

    @property
    def travelling_link(self) -> str:
        return self.link if self.is_secret else resuming.travelling_link(self.session)

    @property
    def session_id(self) -> str:
        """A shared table's link leads to nothing else."""
        return "" if self.session.setup.is_between_devices else self.session.id

    @property
    def may_be_left_showing(self) -> bool:
        return not (self.board.is_uncovered or self.board.turns.is_landing)

    @property
    def title(self) -> str:
        return self.board.game.title

    @property
    def phase(self) -> str:
        mover = self.session.match.to_move
        if self.board.turns.is_landing or (mover is not None and self.occasion.computer_at(mover)):
            return "thinking"
        return "over" if mover is None else "your-turn" if mover in self.session.here else "waiting"

    @property
    def is_secret(self) -> bool:
        """Until a shared series has ended, since one match's seed gives away the rest."""
        return self.session.setup.is_between_devices and not self.session.is_finished

    @property
    def cast(self) -> list[Who]:
        everyone = cast_of(self.session.setup.seats)
        for player, profile in self._profiles.items():
            everyone[player] = everyone[player]._replace(portrait=profile.face)
        everyone = self.occasion.shown_as(everyone)
        return [everyone[player] for player in self.session.seating]

    def start(self) -> None:
        self.occasion.start()
        if any(not seat.is_person and searches(seat.kind) for seat in self.session.seats):
            asyncio.get_running_loop().call_later(FIRST_PAINT_SECONDS, self.context.thinker.warm_up)

    def refresh(self) -> None:
        self.occasion.refresh()

    def stop(self) -> None:
        self.occasion.stop()
        super().stop()

    def warning(self, choice: str) -> tuple[str, str] | None:
        if choice == "faceup=True" and self._is_passed_around and not self.session.match.is_over:
            return N_("Open the hands"), N_("Everyone here will see each other’s cards.")
        return None

    def sharing(self) -> destinations.Share | None:
        if self.is_secret:
            return None
        session, recording = self.session, self.session.recording()
        if not session.setup.is_between_devices:  # "You" would be untrue for whoever gets it
            recording.match.names = ["" if who.is_you else who.plain_name for who in self.cast]
        series = session if session.setup.series > 1 and session.match.is_over else None
        return destinations.Share(
            recording, session.owner, series=series, result=self.occasion.result_to_share()
        )

    def draw(self) -> Markup:
        board, occasion, session, scene = (
            self.board,
            self.occasion,
            self.session,
            self.board.scene(),
        )
        covers = board.is_uncovered if self._is_passed_around else None
        is_embedded = self.context.preferences.is_embedded
        bar = table_views.bar(
            self.context,
            self.title,
            occasion.subtitle(table_views.standing_in_series(session)),
            self.travelling_link if is_embedded and not self.is_secret else "",
            occasion.tools(),
            table_views.tools(session, scene, covers, is_embedded),
        )
        if self.phase == "over":
            return join(bar, occasion.draw_outcome(scene))
        from_memory = scene.settings.memory and "memory" in board.game.aids
        totals = outcome.running_totals(session, with_this_match=not from_memory)
        return join(bar, totals, board.draw(scene, occasion.above_board()))

    def on_undo(self) -> None:
        if self.session.undo() and self.occasion.keep():
            self.occasion.restart()
            self.board.narrator.tell(_("Move taken back."))

    def on_next_match(self) -> None:
        if self.session.match.is_over and not self.session.is_finished:
            self.session.next_match()
            if self.occasion.keep():
                self.occasion.restart()

    async def on_hint(self) -> None:
        board, scene = self.board, self.board.scene()
        if not scene.legal or self.session.setup.is_between_devices:
            return
        self.context.voice.hush()
        board.advise(waiting := Advice(lambda: _("Thinking it over…"), move=""))
        self.context.display.redraw()
        try:
            advice = await self.context.hint(scene)
        finally:
            if is_still_wanted := board.advice is waiting:
                board.advice = None
        if is_still_wanted:
            self.session.assisted = True
            if self.occasion.keep():
                board.advise(advice)
                board.narrator.tell(advice.words())
                self.context.page.reveal(f"{HAND} .marked")

    @property
    def _is_passed_around(self) -> bool:
        """Whether several people here keep their hands from each other."""
        has_secrets = bool(self.board.game.hand) and not self.context.settings.faceup
        return has_secrets and len(self.session.here) > 1

    def _sight(self) -> Scene[View]:
        match, settings, board = self.session.match, self.context.settings, self.board
        eyes = viewpoint(self.session, bool(board.game.hand), settings.faceup, board.is_uncovered)
        view, my_turn = match.view(eyes.seat or 0), self.phase == "your-turn"
        if eyes.seat is None:
            view["legal"] = []
        return Scene(
            view,
            reacting(self.cast, match),
            settings,
            eyes.seat,
            legal=view["legal"] if my_turn else (),
            covered=my_turn and eyes.is_covered,
            open_views=[match.view(seat) for seat in eyes.others],
        )

    def _moved(self) -> None:
        if self.session.match.is_over and self.context.settings.sound:
            self.context.sound.play(outcome.feeling(self.session))

    def _settled(self) -> None:
        if self.session.match.is_over:
            self.board.narrator.tell(outcome.verdict(self.session, self.board.scene()))
        self.occasion.settled()

"""A match being played: what the people at it see, and what they can do."""

import asyncio

from game.bots import searches
from game.match import View
from ui.board import frame
from ui.board.cast import Who, cast_of, reacting
from ui.board.game_page import HAND, UNCOVER
from ui.board.scene import Advice, Scene, Tap
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join
from ui.model import profiles, resuming
from ui.model.recording import Recording
from ui.model.session import Session
from ui.play import next_rival, outcome, table_views
from ui.play.board_screen import BoardScreen
from ui.play.movers import Computer, PersonHere
from ui.play.narrator import SHOWING_A_CARD
from ui.play.turns import Mover, Turns
from ui.play.viewpoint import Viewpoint, viewpoint
from ui.shell import destinations
from ui.shell.context import Context

FIRST_PAINT_SECONDS = 0.3
NEXT_CHOICE = ("[data-first-choice]", "[data-move]", f"[data-select]:not([data-select={UNCOVER}])")


class Table(BoardScreen):
    """The `Listener` of its turns. A special kind of match overrides what it draws and keeps."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session.setup.game)
        self.session = session
        self.advice: Advice | None = None
        self.turns: Turns | None = None
        keeper = session.profile or context.preferences.profile.id
        self._profiles = profiles.at_table(context.store, session.setup.seats, keeper)
        self._coming: str | None = None
        self._is_landing = self._uncovered = False

    @property
    def link(self) -> str:
        return self.session.link

    @property
    def travelling_link(self) -> str:
        return self.link if self.is_secret else resuming.travelling_link(self.session)

    @property
    def session_id(self) -> str:
        return self.session.id

    @property
    def phase(self) -> str:
        mover = self.session.match.to_move
        if self._is_landing:
            return "thinking"
        if mover is None:
            return "over"
        seat = self.session.seats[mover]
        return "your-turn" if seat.is_here else "waiting" if seat.is_remote else "thinking"

    @property
    def subtitle(self) -> str:
        return table_views.standing_in_series(self.session)

    @property
    def is_secret(self) -> bool:
        return self.session.setup.is_between_devices and not self.session.match.is_over

    @property
    def cast(self) -> list[Who]:
        everyone = cast_of(self.session.setup.seats)
        for player, profile in self._profiles.items():
            everyone[player] = everyone[player]._replace(portrait=profile.face)
        return [everyone[player] for player in self.session.seating]

    def scene(self) -> Scene[View]:
        match, eyes, my_turn = self.session.match, self._viewpoint(), self.phase == "your-turn"
        view = match.view(eyes.seat or 0)
        if eyes.seat is None:
            view["legal"] = []
        hinted = self.advice and self.advice.move
        return Scene(
            view,
            reacting(self.cast, match),
            self.context.settings,
            eyes.seat,
            legal=view["legal"] if my_turn else (),
            picked=self.selection.picked,
            pointed=self.selection.pointed,
            counted=self.selection.counted,
            coming=self._coming,
            covered=my_turn and eyes.is_covered,
            marks={hinted: _("Hint")} if hinted else {},
            open_views=[match.view(seat) for seat in eyes.others],
        )

    def recording(self) -> Recording:
        recording = self.session.recording()
        # "You" would be untrue for whoever it is shared with.
        recording.match.names = ["" if who.is_you else who.plain_name for who in self.cast]
        return recording

    def sharing(self) -> destinations.Share:
        session = self.session
        series = session if session.setup.series > 1 and session.match.is_over else None
        return destinations.Share(self.recording(), session.owner, series=series)

    def draw(self) -> Markup:
        scene, way_out = self.scene(), None
        if self.context.preferences.is_embedded and not self.is_secret:
            way_out = table_views.full_size_link(self.context.address.url(self.travelling_link))
        bar = widgets.top_bar(self.title, self.tools(scene), subtitle=self.subtitle, lead=way_out)
        if self.phase == "over":
            return join(bar, self.draw_outcome(scene))
        prompt, totals = table_views.prompt(self.game, scene), outcome.running_totals(self.session)
        return join(bar, totals, frame.table(self.game, scene, prompt, self.above_board(scene)))

    def tools(self, scene: Scene[View]) -> Markup:
        passes_around = bool(self.game.hand) and len(self.session.here) > 1
        covers = self._uncovered if passes_around and not scene.settings.faceup else None
        return table_views.tools(self.session, scene, covers)

    def above_board(self, scene: Scene[View]) -> Markup:
        advice, moment = self.advice, self.narrator.moment
        return join(advice and frame.advice_bubble(advice), moment and frame.moment_banner(moment))

    def draw_outcome(self, scene: Scene[View]) -> Markup:
        return outcome.outcome(self.game, self.session, scene, self.below_verdict())

    def below_verdict(self) -> Markup:
        """More to show with the result."""
        return outcome.challenge(self.session) or outcome.suggestion(self.session)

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

    def _viewpoint(self) -> Viewpoint:
        faceup = self.context.settings.faceup
        return viewpoint(self.session, bool(self.game.hand), faceup, self._uncovered)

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

"""A match being played: whose turn it is, and what happens next."""

import asyncio
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

import game
from game.bots import SEARCHING_LEVELS, move_for
from ui import names
from ui.browser import address, bundles, dom, motion, sound, worker
from ui.dialogs.lookup import Detail, MoveLog
from ui.dialogs.share import ShareDialog, download_record
from ui.i18n import _
from ui.markup import Markup, join
from ui.model import results
from ui.model.session import Session
from ui.model.settings import PACES
from ui.model.setup import Setup
from ui.screen import Screen
from ui.views import frame, match_screen, widgets
from ui.views.games import views_of
from ui.views.scene import Advice, Moment, Scene, Who, cast_of

if TYPE_CHECKING:
    from ui.app import App

# In seconds, at normal speed.
FLIGHT = 0.38
LANDING = 0.45
PONDERING = 0.35
SHOWING_A_CARD = 1.0
LOOKING_UP = 2.2
DOUBLE_CLICK = 0.35
# Whatever the speed: long enough for the table to be painted first.
WARM_UP_AFTER = 0.3


def begin(app: "App", setup: Setup) -> None:
    session = Session(setup)
    app.show(Table(app, session), session.link)


class Table(Screen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.views = views_of(session.setup.game)
        self.advice: Advice | None = None
        self._moment: Moment | None = None
        self._picked: int | None = None
        self._coming: str | None = None
        self._uncovered = False
        self._pause = 0.0
        """Above zero while the last move is landing, when no other can be made."""
        self._turns: asyncio.Task[None] | None = None

    @property
    def match(self) -> game.Match:
        return self.session.match

    @property
    def phase(self) -> str:
        if self._pause:
            return "thinking"
        if self.match.is_over:
            return "over"
        return "your-turn" if self.match.to_move in self.session.people else "thinking"

    @property
    def title(self) -> str:
        return names.game_name(self.match.name)

    @property
    def subtitle(self) -> str:
        return match_screen.standing_in_series(self.session)

    @property
    def cast(self) -> list[Who]:
        everyone = cast_of(self.session.setup.players)
        return [everyone[player] for player in self.session.seating]

    @property
    def pace(self) -> float:
        return PACES[self.app.settings.speed]

    def scene(self) -> Scene:
        people, mover, my_turn = self.session.people, self.match.to_move, self.phase == "your-turn"
        private = bool(self.views.hand) and len(people) > 1 and not self._uncovered
        me = people[0] if len(people) == 1 else mover if mover in people and not private else None
        view = self.match.view(me or 0)
        hinted = self.advice and self.advice.move
        return Scene(
            view,
            self.cast,
            self.app.settings,
            me,
            legal=view["legal"] if my_turn and not private else (),
            picked=self._picked,
            coming=self._coming,
            covered=my_turn and private,
            marks={hinted: _("Hint")} if hinted else {},
        )

    def draw(self) -> Markup:
        scene = self.scene()
        way_out = (
            match_screen.full_size_link(address.url(self.session.link))
            if self.app.is_embedded
            else None
        )
        tools = match_screen.tools(self.session, scene)
        bar = widgets.top_bar(self.title, tools, subtitle=self.subtitle, lead=way_out)
        if self.phase == "over":
            return join(bar, match_screen.outcome(self.session, scene, self.afterword()))
        advice = self.advice and frame.advice_bubble(self.advice)
        moment = self._moment and frame.moment_banner(self._moment)
        return join(bar, frame.table(scene, match_screen.prompt(scene), advice, moment))

    def afterword(self) -> Markup:
        """More to show with the result, for special kinds of match."""
        return join()

    def settled(self) -> None:
        """Called when the table waits for a person, or the match has ended."""
        scene = self.scene()
        dom.announce(
            match_screen.verdict(self.session, scene)
            if self.match.is_over
            else match_screen.prompt(scene)
        )

    def start(self) -> None:
        self.app.store.warn_if_blocked()
        if any(player.kind in SEARCHING_LEVELS for player in self.session.seats):
            asyncio.get_running_loop().call_later(WARM_UP_AFTER, worker.warm_up)
        self._keep()
        self._go_on()

    def on_move(self, move: str) -> None:
        if move in self.scene().legal:
            self._moment = None
            self._make(move)
            self._go_on()

    def on_select(self, what: str) -> None:
        self._moment = None
        if what == "hand":
            self._uncovered = True
            self.settled()
        elif self.views.hand:
            self._pick(int(what), *self.views.hand.pick(self.scene(), int(what)))

    def _pick(self, card: int, outcome: str, moves: Sequence[str]) -> None:
        """The first tap picks a card up, and a second plays it."""
        if card != self._picked:
            self._picked = card
            dom.announce(outcome)
        elif len(moves) == 1:
            self.app.controls.mind_double_click()
            self.on_move(moves[0])
        else:
            self.app.controls.focus("[data-move]")

    def on_put_back(self) -> None:
        self.app.controls.focus(".hand [aria-pressed=true]")
        self._picked = None

    def on_sort(self, order: str) -> None:
        self.app.change_settings(hand_order=order)
        dom.rewind(".hand")

    def on_undo(self) -> None:
        if self.session.undo_point() is not None:
            self.session.undo()
            dom.announce(_("Move taken back."))
            self._start_afresh()

    def on_next_match(self) -> None:
        if self.match.is_over and not self.session.is_finished:
            self.session.next_match()
            self._start_afresh()

    async def on_hint(self) -> None:
        scene, match, moves = self.scene(), self.match, len(self.match.history)
        if not scene.legal:
            return
        waiting = self.advice = Advice(lambda: _("Thinking it over…"))
        self.app.render()
        try:
            advice: Advice = await (await bundles.load("coach")).hint(scene)
        finally:
            if self.advice is waiting:
                self.advice = None
        if match is self.match and moves == len(match.history):
            self.advice, self.session.assisted = advice, True
            self._keep()
            dom.announce(advice.words())

    def on_dismiss_advice(self) -> None:
        self.advice = None

    def on_detail(self, topic: str) -> None:
        self.app.dialog = Detail(self.app, self.scene, topic)

    def on_log(self) -> None:
        self.app.dialog = MoveLog(self.app, self.scene)

    def on_share(self) -> None:
        self.app.dialog = ShareDialog(self.app, self.named_match(), self.session.deal_setup())

    def on_record(self) -> None:
        download_record(self.named_match())

    def on_again(self) -> None:
        begin(self.app, self.session.setup.redealt())

    def on_same_deal(self) -> None:
        begin(self.app, self.session.deal_setup())

    async def on_review(self) -> None:
        coach = await bundles.load("coach")
        self.app.show(coach.review(self.app, self.named_match(), self.session.seats, back=self))

    def named_match(self) -> game.Match:
        """A copy that says who played. "You" would be untrue for whoever it is shared with."""
        named = self.match.rewound(len(self.match.history))
        named.names = ["" if who.is_you else who.name for who in self.cast]
        return named

    def _start_afresh(self) -> None:
        self._clear_the_table()
        self._moment, self._pause = None, 0
        self._keep()
        self._go_on()

    def _clear_the_table(self) -> None:
        self.advice = self._picked = self._coming = None
        self._uncovered = False

    def _keep(self) -> None:
        if self.match.is_over and self.session.people:
            results.add(self.app.store, results.Result.of(self.session, self.named_match()))
        self.app.saves.keep(self.session)

    def _go_on(self) -> None:
        if self._turns:
            self._turns.cancel()
        self._turns = self.spawn(self._play_until_a_person_must())

    async def _play_until_a_person_must(self) -> None:
        while True:
            await asyncio.sleep(self._pause)
            move = await self._automatic_move()
            if move is None:
                break
            self._make(move)
        self._pause = 0
        self.settled()
        if self._moment and self.pace:
            self.app.render()
            await asyncio.sleep(LOOKING_UP * self.pace)
            self._moment = None

    async def _automatic_move(self) -> str | None:
        seat = self.match.to_move
        if seat is None:
            return None
        view, player = self.match.view(seat), self.session.seats[seat]
        if player.is_person:
            return self.views.formality(view) if self.pace else None
        began, seed = time.monotonic(), self.session.bot_seed(seat)
        if player.kind in SEARCHING_LEVELS and len(view["legal"]) > 1:
            move: str = await worker.ask(
                "game.bots:move_for", level=player.kind, seed=seed, view=view
            )
        else:
            move = move_for(player.kind, seed, view)
        await asyncio.sleep(max(0, began + PONDERING * self.pace - time.monotonic()))
        if self.views.hand and self.pace:
            self._coming, self._moment = move, None
            entrance = self.views.hand.entrance(self.scene(), seat, move)
            motion.play(entrance, self.app.render, FLIGHT * self.pace)
            await asyncio.sleep(SHOWING_A_CARD * self.pace)
        return move

    def _make(self, move: str) -> None:
        by_a_person = self.match.to_move in self.session.people
        looking_at = None if by_a_person else self._picked
        self.match.play(move)
        self._keep()
        self._clear_the_table()
        self._picked = looking_at
        self._pause = self.pace and max(LANDING * self.pace, DOUBLE_CLICK * by_a_person)
        scene, event = self.scene(), self.match.history[-1]
        moment = self.views.moment(scene, event)
        if moment or self.pace:
            self._moment = moment
        if moment and (self.match.to_move not in self.session.people):
            self._pause += LOOKING_UP * self.pace
        dom.announce(self.views.sentence(scene, event))
        if self.app.settings.sound:
            sound.play("end" if self.match.is_over else "moment" if moment else "card")
        motion.play(self.views.flights(scene, event), self.app.render, FLIGHT * self.pace)
        dom.rewind(".hand")

"""A match being played: what the people at it see, and what they can do."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import game
from ui.browser import address, bundles, dom
from ui.i18n import _
from ui.markup import Markup, join
from ui.model import results
from ui.model.session import Session
from ui.model.setup import Player, Setup
from ui.screens.board import BoardScreen
from ui.screens.turns import Turns
from ui.views import frame, match_screen, widgets
from ui.views.scene import Advice, Scene, Who, cast_of

if TYPE_CHECKING:
    from ui.app import App


def begin(app: "App", setup: Setup) -> None:
    show_table(app, Session(setup))


def show_table(app: "App", session: Session) -> None:
    app.show(Table(app, session), session.link)


class Table(BoardScreen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session.setup.game)
        self.session = session
        self.turns = Turns(self)
        self.advice: Advice | None = None
        self._uncovered = False

    @property
    def match(self) -> game.Match:
        return self.session.match

    @property
    def phase(self) -> str:
        if self.turns.pause:
            return "thinking"
        if self.match.is_over:
            return "over"
        return "your-turn" if self.match.to_move in self.session.people else "thinking"

    @property
    def subtitle(self) -> str:
        return match_screen.standing_in_series(self.session)

    @property
    def cast(self) -> list[Who]:
        everyone = cast_of(self.session.setup.players)
        return [everyone[player] for player in self.session.seating]

    def scene(self) -> Scene:
        people, mover, my_turn = self.session.people, self.match.to_move, self.phase == "your-turn"
        private = bool(self.views.hand) and len(people) > 1 and not self._uncovered
        me = people[0] if len(people) == 1 else mover if mover in people and not private else None
        view = self.match.view(me or 0)
        if me is None:
            view["legal"] = []
        hinted = self.advice and self.advice.move
        return Scene(
            view,
            self.cast,
            self.app.settings,
            me,
            legal=view["legal"] if my_turn else (),
            picked=self.picked,
            coming=self.turns.coming,
            covered=my_turn and private,
            marks={hinted: _("Hint")} if hinted else {},
        )

    def record(self) -> game.Match:
        named = self.match.rewound(len(self.match.history))
        # "You" would be untrue for whoever it is shared with.
        named.names = ["" if who.is_you else who.name for who in self.cast]
        return named

    def players(self) -> Sequence[Player]:
        return self.session.seats

    def same_deal(self) -> Setup | None:
        return self.session.deal_setup() if self.match.follows_its_seed else None

    def draw(self) -> Markup:
        scene, way_out = self.scene(), None
        if self.app.is_embedded:
            way_out = match_screen.full_size_link(address.url(self.session.travelling_link()))
        tools = match_screen.tools(self.session, scene)
        bar = widgets.top_bar(self.title, tools, subtitle=self.subtitle, lead=way_out)
        if self.phase == "over":
            return join(bar, match_screen.outcome(self.session, scene, self.afterword()))
        advice = self.advice and frame.advice_bubble(self.advice)
        moment = self.turns.moment and frame.moment_banner(self.turns.moment)
        return join(bar, frame.table(scene, match_screen.prompt(scene), advice, moment))

    def afterword(self) -> Markup:
        """More to show with the result, for special kinds of match."""
        return join()

    def start(self) -> None:
        self.app.store.warn_if_blocked()
        self.moved()
        self.turns.restart()

    def moved(self, keep_picked: bool = False) -> None:
        """The position has changed: save it, and forget what belonged to the last one."""
        self._save()
        self.advice, self._uncovered = None, False
        if not keep_picked:
            self.picked = None

    def settled(self) -> None:
        """The table waits for a person, or the match has ended."""
        scene = self.scene()
        if self.match.is_over:
            dom.announce(match_screen.verdict(self.session, scene))
            return
        dom.announce(match_screen.prompt(scene))
        if self.picked is None:
            dom.rewind(".hand")

    def on_move(self, move: str) -> None:
        if move in self.scene().legal:
            self.turns.play(move)

    def on_select(self, card: str) -> None:
        """The first tap picks a card up, and a second plays it."""
        self.turns.moment = None
        if card == "hand":
            self._uncovered = True
            self.settled()
        elif self.views.hand:
            outcome, moves = self.views.hand.pick(self.scene(), int(card))
            if int(card) != self.picked:
                super().on_select(card)
                dom.announce(outcome)
            elif len(moves) == 1:
                self.app.controls.mind_double_click()
                self.on_move(moves[0])
            else:
                self.app.controls.focus("[data-move]")

    def on_undo(self) -> None:
        if self.session.undo():
            dom.announce(_("Move taken back."))
            self.start()

    def on_next_match(self) -> None:
        if self.match.is_over and not self.session.is_finished:
            self.session.next_match()
            self.start()

    def on_again(self) -> None:
        begin(self.app, self.session.setup.redealt())

    def on_same_deal(self) -> None:
        show_table(self.app, Session(self.session.deal_setup(), matches=[self.match.rewound(0)]))

    async def on_hint(self) -> None:
        scene, match, moves = self.scene(), self.match, len(self.match.history)
        if not scene.legal:
            return
        waiting = self.advice = Advice(lambda: _("Thinking it over…"))
        self.app.render()
        try:
            await bundles.install("coach")
            from ui.extras.coach.hint import hint

            advice = await hint(scene)
        finally:
            if self.advice is waiting:
                self.advice = None
        if match is self.match and moves == len(match.history):
            self.advice, self.session.assisted = advice, True
            self._save()
            dom.announce(advice.words())
            self.app.render()
            dom.reveal(".hand .marked")

    def on_dismiss_advice(self) -> None:
        self.advice = None

    def _save(self) -> None:
        if self.match.is_over and self.session.people:
            results.add(self.app.store, results.Result.of(self.session, self.record()))
        self.app.saves.keep(self.session)

"""The review of a match: a replay, with the coach's report beside it or, on a phone, before it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import game
from ui.art.icons import icon
from ui.browser import bundles, dom, worker
from ui.extras.coach import lessons
from ui.extras.coach.graph import graph
from ui.extras.coach.lessons import Lesson
from ui.extras.coach.luck import luck_and_play
from ui.extras.coach.words import words_of
from ui.i18n import _
from ui.markup import Child, Markup, join, tag
from ui.model.setup import Player
from ui.screen import Screen
from ui.screens.replay import Replay
from ui.views import frame, widgets
from ui.views.scene import Scene

if TYPE_CHECKING:
    from game.coach.report import Account
    from game.coach.steps import Step
    from ui.app import App

PICKED_CARD = ".hand [aria-pressed=true]"


@lru_cache(maxsize=2)
def _steps_of(record: str) -> list["Step"]:
    """Filled in by the review, so that one that is cancelled or closed need not start again."""
    return []


class Review(Replay):
    def __init__(
        self, app: "App", match: game.Match, seats: Sequence[Player], back: Screen
    ) -> None:
        super().__init__(app, match, seats)
        self._back = back
        self._steps = _steps_of(match.record())
        self._accounts: list[Account] = []
        self._lessons: dict[int, Lesson] = {}
        self._at_the_table = False
        """Which half to show, where there is no room for both."""

    def start(self) -> None:
        self.spawn(self._analyse())

    def scene(self) -> Scene:
        lesson = self._lessons.get(self.position)
        return super().scene()._replace(marks=lesson.marks if lesson else {})

    def draw(self) -> Markup:
        if not self._accounts:
            return join(self.bar(), self._progress())
        scene, lesson = self.scene(), self._lessons.get(self.position)
        stage = tag(
            "div.stage",
            lesson and lessons.panel(lesson, scene),
            self.views.board(scene, frame.status(scene, self.caption())),
            self.stepper(),
        )
        half = "at-the-table" if self._at_the_table else "reading"
        return join(self.bar(), tag(f"main.table.review.{half}", self._report(), stage))

    def bar(self) -> Markup:
        way_back = join(
            widgets.tool(_("Back"), "back", "back"),
            self._at_the_table and widgets.tool(_("Back to the review"), "read", "back"),
        )
        return widgets.top_bar(
            self.title,
            bool(self._accounts) and widgets.tool(_("Moves"), "log", "log"),
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=_("Review"),
            lead=way_back,
        )

    def caption(self) -> str:
        if self.position in self._lessons:
            return _("Before move {number}", number=self.position + 1)
        return super().caption()

    def on_back(self) -> None:
        self.app.show(self._back)

    def on_read(self) -> None:
        self._at_the_table = False
        _once_drawn(self.app.controls.focus, ".lessons [aria-current=true]", "#graph-move")

    def on_look(self, position: str) -> None:
        self._at_the_table = True
        self.on_go_to(position)
        _once_drawn(self.app.controls.focus, "#lesson", "#status")

    def on_select(self, card: str) -> None:
        super().on_select(card)
        _once_drawn(dom.reveal, PICKED_CARD)

    def _go_to(self, position: int) -> None:
        super()._go_to(position)
        if lesson := self._lessons.get(position):
            scene = self.scene()
            dom.announce(lessons.summary(lesson, scene))
            if card := words_of(scene.view).card(scene.view, lesson.mistake["better"]):
                if self._rolling:  # nothing else would redraw before the next move
                    _once_drawn(self.app.render)
                self.on_select(str(card[0]))

    async def _analyse(self) -> None:
        moves, steps = self.match.moves, self._steps
        replica = self.match.rewound(len(steps))
        try:
            for move in [*moves, None][len(steps) :]:
                view = replica.view(replica.to_move or 0)
                steps.append(await worker.ask("game.coach:explained_step", view=view, move=move))
                if move:
                    replica.play(move)
                self.app.render()
            self._accounts = await worker.ask("game.coach:report", steps=steps)
        except bundles.Unavailable:
            self.on_back()
            raise
        self._lessons = {
            position: Lesson(position, event["seat"], event["move"], mistake)
            for position, event in enumerate(self.match.history)
            if (mistake := steps[position]["mistake"])
        }
        dom.announce(_("The review is ready."))
        if costliest := self._costliest():
            self._go_to(costliest[0].position)

    def _costliest(self) -> list[Lesson]:
        return lessons.costliest(list(self._lessons.values()), self.cast)

    def _progress(self) -> Markup:
        length = len(self.match.history)
        done = min(len(self._steps), length)
        return tag(
            "main.analysing",
            icon("chart"),
            tag("h2", _("The coach is going through the match"), id="status", tabindex=-1),
            tag("progress", max=length + 1, value=len(self._steps), aria_labelledby="status"),
            tag("p.note", _("Move {number} of {length}", number=done, length=length)),
            widgets.button(_("Cancel"), "back", id="cancel"),
        )

    def _report(self) -> Markup:
        cast, costliest = self.cast, self._costliest()
        flags = [(lesson.position, lesson.seat) for lesson in costliest]
        is_private = not all(step["public"] for step in self._steps)
        return tag(
            "div.report",
            _part(
                _("Chance of winning"),
                graph(self._accounts, cast, self.position, len(self.match.history), flags),
                is_private
                and tag(
                    "p.note",
                    _("Each line is judged from its player’s hand, so the sum may not be 100%."),
                ),
                widgets.button(
                    _("See it on the table"),
                    "look",
                    self.position,
                    symbol="cards",
                    id="look",
                ),
                aside=self.caption(),
            ),
            _part(_("Costliest decisions"), lessons.listing(costliest, cast, self.position)),
            _part(_("Luck and play"), luck_and_play(self._accounts, cast)),
        )


def _once_drawn(action: Callable[..., None], *selectors: str) -> None:
    asyncio.get_running_loop().call_soon(action, *selectors)


def _part(heading: str, *body: Child, aside: str = "") -> Markup:
    head = tag("div.part-head", tag("h2", heading), aside and tag("span.note", aside))
    return tag("section", head, body)

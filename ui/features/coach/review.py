"""The review of a match: a replay, with the coach's report beside it or, on a phone, before it."""

from functools import lru_cache
from typing import TYPE_CHECKING

from game.match import View
from ui.board import frame
from ui.board.game_page import HAND
from ui.board.scene import Scene, Tap
from ui.features.coach import lessons
from ui.features.coach.graph import graph
from ui.features.coach.lessons import Lesson
from ui.features.coach.luck import luck_and_play
from ui.features.coach.words import words_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.model import links
from ui.model.recording import Recording
from ui.play.replay import Replay
from ui.shell.context import Context
from ui.shell.device import Unavailable

if TYPE_CHECKING:
    from game.coach.report import Account
    from game.coach.steps import Step

PICKED_CARD = f"{HAND} [aria-pressed=true]"


@lru_cache(maxsize=2)
def _steps_of(record: str) -> list["Step"]:
    """Filled in by the review, so that one that is cancelled or closed need not start again."""
    return []


class Review(Replay):
    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context, recording, parameters)
        self._steps = _steps_of(self.match.record())
        self._accounts: list[Account] = []
        self._lessons: dict[int, Lesson] = {}
        self._at_the_table = False
        """Which half to show, where there is no room for both."""
        self._has_failed = False

    @property
    def link(self) -> str:
        return links.extended(super().link, {"review": "1"})

    def start(self) -> None:
        self.on_analyse()

    def scene(self) -> Scene[View]:
        lesson = self._lessons.get(self.position)
        return super().scene()._replace(marks=lesson.marks if lesson else {})

    def draw(self) -> Markup:
        if not self._accounts:
            return join(self.bar(), self._progress())
        scene, lesson = self.scene(), self._lessons.get(self.position)
        stage = tag(
            "div.stage",
            lesson and lessons.panel(lesson, scene),
            self.game.board(scene, frame.status(self.game, scene, self.caption())),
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
        self.context.navigation.go_back(self._recording_link)

    def on_analyse(self) -> None:
        self._has_failed = False
        self.spawn(self._analyse_or_offer_again())

    def on_read(self) -> None:
        self._at_the_table = False
        self.context.page.focus(".lessons [aria-current=true]", "#graph-move")

    def on_look(self, position: str) -> None:
        self._at_the_table = True
        self.on_go_to(position)
        self.context.page.focus("#lesson", "#status")

    def on_select(self, target: str) -> None:
        super().on_select(target)
        self.context.page.reveal(PICKED_CARD)

    def _go_to(self, position: int) -> None:
        super()._go_to(position)
        if lesson := self._lessons.get(position):
            scene = self.scene()
            self.context.page.announce(lessons.summary(lesson, scene))
            if card := words_of(scene.view).card(scene.view, lesson.mistake["better"]):
                self.selection = Tap(card[0])
                self.context.page.reveal(PICKED_CARD)
                self.context.display.redraw()  # while rolling, nothing else would

    async def _analyse_or_offer_again(self) -> None:
        try:
            await self._analyse()
        except Unavailable:
            self._has_failed = True
            raise

    async def _analyse(self) -> None:
        moves, steps = self.match.moves, self._steps
        replica = self.match.rewound(len(steps))
        ask = self.context.thinker.ask
        for move in [*moves, None][len(steps) :]:
            view = replica.view(replica.to_move or 0)
            steps.append(await ask("game.coach:explained_step", view=view, move=move))
            if move:
                replica.play(move)
            self.context.display.redraw()
        self._accounts = await ask("game.coach:report", steps=steps)
        self._lessons = {
            position: Lesson(position, event["seat"], event["move"], mistake)
            for position, event in enumerate(self.match.history)
            if (mistake := steps[position]["mistake"])
        }
        self.context.page.announce(_("The review is ready."))
        costliest = self._costliest()
        self._go_to(self.position or (costliest[0].position if costliest else 0))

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
            self._has_failed and widgets.button(_("Try again"), "analyse", look="primary"),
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


def _part(heading: str, *body: Child, aside: str = "") -> Markup:
    head = tag("div.part-head", tag("h2", heading), aside and tag("span.note", aside))
    return tag("section", head, body)

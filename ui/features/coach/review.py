"""The review of a match: a replay, with the coach's report beside it or, on a phone, before it."""

from game.match import View
from ui.board import frame
from ui.board.scene import Scene, Tap
from ui.features.coach import habits, lessons, report, side_line
from ui.features.coach.analysis import AnalysedReplay
from ui.features.coach.graph import graph
from ui.features.coach.lessons import Lesson
from ui.features.coach.luck import luck_and_play
from ui.features.coach.side_line import SideLine
from ui.features.coach.values import Values
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import links
from ui.model.recording import Recording
from ui.shell import destinations
from ui.shell.context import Context


class Review(AnalysedReplay):
    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context, recording, parameters)
        self._habits: list[habits.Habits] = []
        self._line: SideLine | None = None
        self._at_the_table = "move" in parameters
        """Which half to show, where there is no room for both."""

    @property
    def position(self) -> int:
        return self._line.fork if self._line else super().position

    @property
    def link(self) -> str:
        if self._at_the_table or self.position != self._first_stop():
            return super().link
        return destinations.review_link(self.recording())

    def analysed(self) -> None:
        self.spawn(self._find_habits())
        self._go_to(self.position if self._at_the_table else self._first_stop())

    def scene(self) -> Scene[View]:
        scene, lesson = super().scene(), self._lesson()
        marks = lesson.marks if lesson else {}
        return scene._replace(
            legal=scene.view["legal"], marks=marks, values=self._values().badges()
        )

    def draw_analysed(self) -> Markup:
        scene, lesson, values = self.scene(), self._lesson(), self._values()
        stage = tag(
            "div.stage",
            lessons.panel(lesson, scene, values) if lesson else side_line.legend(scene, values),
            self.game.board(scene, frame.status(self.game, scene, self.caption())),
            side_line.controls(values) if self._line else self.stepper(),
        )
        half = "at-the-table" if self._at_the_table else "reading"
        return tag(f"main.table.review.{half}", self._report(), stage)

    def bar(self) -> Markup:
        way_back = tag(
            "span.way-back",
            widgets.tool(_("Back"), "back", "back"),
            self._at_the_table and widgets.tool(_("Back to the review"), "read", "back"),
        )
        return widgets.top_bar(
            self.title,
            bool(self.analysis.accounts) and widgets.tool(_("Moves"), "log", "log"),
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=_("Review"),
            lead=way_back,
        )

    def caption(self) -> str:
        if self._line and not self.shown.is_over:
            return _("Another line from move {number}", number=self.position + 1)
        if self._lesson():
            return _("Before move {number}", number=self.position + 1)
        return super().caption()

    def step_back(self) -> bool:
        if covers_report := self._at_the_table and not self.context.page.is_laid_out(".report"):
            self.on_read()
        return covers_report

    def on_read(self) -> None:
        self._at_the_table = False
        self.context.page.focus(".lessons [aria-current=true]", "#graph-move")

    def on_look(self, position: str) -> None:
        self._at_the_table = True
        self.context.navigation.add_step()
        self.on_go_to(position)
        self.context.page.focus("#lesson", "#status")

    def on_retry(self) -> None:
        review = destinations.review_link(self.recording())
        self.context.navigation.go(links.extended(review, {"retry": "1"}))

    def on_select(self, target: str) -> None:
        super().on_select(target)
        if self.selection.move:
            self.on_move(self.selection.move)

    def on_move(self, move: str) -> None:
        """The move that was played carries on with the match, and any other leaves it."""
        if move not in self.shown.legal_moves():
            return
        if not self._line and [move] == self.match.moves[self.position : self.position + 1]:
            self.on_go_to(str(self.position + 1))
            return
        self._stop_rolling()
        self._line = self._line or SideLine(self.position)
        self.shown.play(move)
        self.selection = Tap()
        self.spawn(self._line.weigh(self.shown.copy(), self.context.thinker))
        scene, event = self.scene(), self.shown.history[-1]
        self.narrator.tell(self.game.sentence(scene, event))
        self.narrator.fly(self.game.flights(scene, event))
        self.context.page.focus(":focus", "#status")

    def on_best_move(self) -> None:
        if best := self._values().best:
            self.on_move(best)

    def on_take_back(self) -> None:
        moves = len(self.shown.history) - 1
        if self._line and moves > self._line.fork:
            self.shown, self.selection = self.shown.rewound(moves), Tap()
            self.context.page.announce(_("Move taken back."))
        else:
            self.on_come_back()

    def on_come_back(self) -> None:
        self.on_look(str(self.position))

    def _go_to(self, position: int) -> None:
        if self._line:
            self.shown, self._line = self.match.rewound(self._line.fork), None
        super()._go_to(position)
        if lesson := self._lesson():
            self.teach(lesson)
            self.context.display.redraw()  # while rolling, nothing else would

    async def _find_habits(self) -> None:
        found = self.analysis.lessons.values()
        self._habits = await habits.after_review(self.context.store, self.match, found)

    def _lesson(self) -> Lesson | None:
        return None if self._line else self.analysis.lessons.get(self.position)

    def _values(self) -> Values:
        if self._line:
            return self._line.values(self.shown)
        steps, lesson = self.analysis.steps[self.position :], self._lesson()
        return Values(steps[0]["values"] if steps else {}, lesson and lesson.is_about_points)

    def _costliest(self) -> list[Lesson]:
        return lessons.costliest(list(self.analysis.lessons.values()), self.cast)

    def _first_stop(self) -> int:
        return next((lesson.position for lesson in self._costliest()), 0)

    def _report(self) -> Markup:
        cast, accounts, costliest = self.cast, self.analysis.accounts, self._costliest()
        flags = [(lesson.position, lesson.seat) for lesson in costliest]
        is_private = not all(step["public"] for step in self.analysis.steps)
        caveat = _("Each line is judged from its player’s hand, so the sum may not be 100%.")
        look = _("See it on the table")
        return tag(
            "div.report",
            report.accuracies(accounts, cast, len(self.own_lessons)),
            report.part(
                _("Chance of winning"),
                graph(accounts, cast, self.position, len(self.match.history), flags),
                is_private and tag("p.note", caveat),
                widgets.button(look, "look", self.position, symbol="cards", id="look"),
                aside=self.caption(),
            ),
            report.part(_("Costliest decisions"), lessons.listing(costliest, cast, self.position)),
            (report.habits(own, cast[own.seat]) for own in self._habits),
            report.part(_("Luck and play"), luck_and_play(accounts, cast)),
        )

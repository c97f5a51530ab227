"""The review of a match: a replay, with the coach's report beside it or, on a phone, before it."""

from game import Match
from ui.board import frame
from ui.features.coach import lessons, report, side_line
from ui.features.coach.graph import graph
from ui.features.coach.lessons import Lesson
from ui.features.coach.luck import luck_and_play
from ui.features.coach.study import Study
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.recording import Recording
from ui.play import values
from ui.play.replay import Playback
from ui.play.values import Values
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.screen import Screen


class Review(Screen):
    phase = "over"

    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context)
        self.playback = Playback(
            self,
            recording,
            parameters,
            may_choose=lambda: True,
            allows=self._take_over,
            arrived=self._arrived,
        )
        self.board, self.study = (
            self.playback.board,
            Study(self.playback, self._finished, self._found),
        )
        self.findings, self.parts = self.study.findings, (*self.playback.parts, self.study)
        self._side_lines: dict[tuple[str, ...], Values] = {}
        self._opened_at = self.playback.position
        self._at_the_table = "move" in parameters
        """Which half to show, where there is no room for both."""

    @property
    def link(self) -> str:
        if self._at_the_table or self.playback.position not in (0, self._first_stop()):
            return links.extended(self.playback.link, {"review": "1"})
        return destinations.review_link(self.playback.recording)

    @property
    def title(self) -> str:
        return self.board.game.title

    def start(self) -> None:
        self.study.on_analyse()
        self._arrived()

    def draw(self) -> Markup:
        game, lesson, shown = self.board.game, self._lesson(), self._values()
        scene = self.board.scene()._replace(values=values.badges(shown))
        stage = tag(
            "div.stage",
            lessons.panel(lesson, scene) if lesson else side_line.legend(scene, shown),
            game.board(scene, frame.status(game, scene, self._caption())),
            side_line.controls(shown) if self.playback.has_strayed else self.playback.stepper(),
        )
        half = "at-the-table" if self._at_the_table else "reading"
        return join(self._bar(), tag(f"main.table.review.{half}", self._report(), stage))

    def step_back(self) -> bool:
        if covers_report := self._at_the_table and not self.context.page.is_laid_out(".report"):
            self.on_read()
        return covers_report

    def on_back(self) -> None:
        self.context.navigation.go_back(self.playback.recording.link())

    def on_read(self) -> None:
        self._at_the_table = False
        self.context.page.focus(".lessons [aria-current=true]", "#graph-move")

    def on_look(self, position: str) -> None:
        self._at_the_table = True
        self.context.navigation.add_step()
        self.playback.on_go_to(position)
        self.context.page.focus("#lesson", "#status")

    def on_retry(self) -> None:
        review = destinations.review_link(self.playback.recording)
        self.context.navigation.go(links.extended(review, {"retry": "1"}))

    def on_best_move(self) -> None:
        if best := next(iter(self._values()), None):
            self.board.on_move(best)

    def on_take_back(self) -> None:
        moves = len(self.board.match.history) - 1
        if moves > self.playback.position:
            self.playback.show(self.board.match.rewound(moves))
            self.context.page.announce(_("Move taken back."))
        else:
            self.on_come_back()

    def on_come_back(self) -> None:
        self.on_look(str(self.playback.position))

    def _found(self, position: int) -> None:
        if position == self.playback.position and not self.playback.has_strayed:
            self._arrived()

    def _finished(self) -> None:
        """Whoever has begun to look around is left where they are."""
        is_waiting = self.playback.position == self._opened_at and not self.playback.has_strayed
        if is_waiting and not self._at_the_table:
            self.playback.on_go_to(str(self._first_stop()))

    def _take_over(self, _move: str) -> bool:
        """The move that was played carries on with the match, and any other leaves it."""
        self.playback.pause()
        self.context.page.focus(":focus", "#status")
        return True

    def _arrived(self) -> None:
        if self.playback.has_strayed:
            self.spawn(self._weigh(self.board.match.copy()))
        elif lesson := self._lesson():
            self.study.teach(lesson)

    async def _weigh(self, line: Match) -> None:
        if (moves := tuple(line.moves)) not in self._side_lines:
            view = line.view(line.to_move or 0)
            self._side_lines[moves] = await values.values_of(self.context.thinker, view)

    def _lesson(self) -> Lesson | None:
        lesson = self.findings.lessons.get(self.playback.position)
        return None if self.playback.has_strayed else lesson

    def _values(self) -> Values:
        if self.playback.has_strayed:
            return self._side_lines.get(tuple(self.board.match.moves), {})
        step = self.findings.steps.get(self.playback.position)
        return step["values"] if step else {}

    def _costliest(self) -> list[Lesson]:
        return lessons.costliest(list(self.findings.lessons.values()), self.playback.cast)

    def _first_stop(self) -> int:
        return next((lesson.position for lesson in self._costliest()), 0)

    def _bar(self) -> Markup:
        way_back = tag(
            "span.way-back",
            widgets.tool(_("Back"), "back", "back"),
            self._at_the_table and widgets.tool(_("Back to the review"), "read", "back"),
        )
        return widgets.top_bar(
            self.title,
            widgets.tool(_("Share"), "share", "share"),
            widgets.tool(_("Moves"), "log", "log"),
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=_("Review"),
            lead=way_back,
        )

    def _caption(self) -> str:
        number = self.playback.position + 1
        if self.playback.has_strayed and not self.board.match.is_over:
            return _("Another line from move {number}", number=number)
        if self._lesson():
            return _("Before move {number}", number=number)
        return self.playback.caption()

    def _report(self) -> Markup:
        cast, position = self.playback.cast, self.playback.position
        accounts, costliest = self.findings.accounts, self._costliest()
        decisions = report.part(
            _("Costliest decisions"), lessons.listing(costliest, cast, position)
        )
        if not self.study.is_ready:
            progress = tag("section.reviewing", self.study.progress())
            return tag("div.report", progress, bool(costliest) and decisions)
        flags = [(lesson.position, lesson.seat) for lesson in costliest]
        is_private = not all(step["public"] for step in self.findings.steps.values())
        caveat = _("Each line is judged from its player’s seat, so the sum may not be 100%.")
        look = _("See it on the table")
        return tag(
            "div.report",
            report.accuracies(accounts, cast, len(self.study.own_lessons)),
            report.part(
                _("Chance of winning"),
                graph(accounts, cast, position, len(self.playback.match.history), flags),
                is_private and tag("p.note", caveat),
                widgets.button(look, "look", position, symbol="cards", id="look"),
                aside=self._caption(),
            ),
            decisions,
            (report.habits(self.board.game.name, own, cast[own.seat]) for own in self.study.habits),
            report.part(_("Luck and play"), luck_and_play(accounts, cast)),
        )

"""Each of the player's mistakes set up again, to look for a better move."""

from typing import TYPE_CHECKING

from game.match import View
from ui.board import frame
from ui.board.game_page import HAND
from ui.board.scene import Scene, Tap
from ui.features.coach import lessons
from ui.features.coach.analysis import AnalysedReplay
from ui.features.coach.lessons import Lesson
from ui.features.coach.values import Values
from ui.features.coach.words import because, words_of
from ui.kit import widgets
from ui.kit.i18n import _, ngettext, pgettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.model import links
from ui.model.recording import Recording
from ui.shell import destinations
from ui.shell.context import Context

if TYPE_CHECKING:
    from game.coach.retry import Verdict


class Retry(AnalysedReplay):
    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context, recording, parameters)
        self._lesson: Lesson | None = None
        """None once they have all been tried."""
        self._tried: str | None = None
        self._verdict: Verdict | None = None
        self._gave_up = False
        self._seen = self._solved = 0

    @property
    def link(self) -> str:
        return links.extended(super().link, {"retry": "1"})

    @property
    def _is_settled(self) -> bool:
        return self._gave_up or bool(self._verdict and self._verdict["reason"])

    def analysed(self) -> None:
        own = self.own_lessons
        linked = [lesson for lesson in own if lesson.position == self.position != 0]
        self._set_up(next(iter(linked or own), None))

    def scene(self) -> Scene[View]:
        scene, lesson = super().scene(), self._lesson
        if not lesson:
            return scene
        marks = lesson.marks if self._gave_up else {lesson.played: lesson.marks[lesson.played]}
        if self._tried and not self._gave_up:
            marks[self._tried] = pgettext("move", "Tried")
        if self._is_settled:
            return scene._replace(marks=marks, values=self._values(lesson).badges())
        return scene._replace(marks=marks, legal=scene.view["legal"])

    def bar(self) -> Markup:
        own, subtitle = self.own_lessons, _("Review")
        if self._lesson:
            number = own.index(self._lesson) + 1
            subtitle = _("Mistake {number} of {count}", number=number, count=len(own))
        return widgets.top_bar(
            self.title,
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=subtitle,
            lead=widgets.tool(_("Back to the review"), "back", "back"),
        )

    def draw_analysed(self) -> Markup:
        if not (lesson := self._lesson):
            return self._farewell()
        scene = self.scene()
        if self._gave_up:
            panel = lessons.panel(lesson, scene, self._values(lesson))
        else:
            look, heading, text = self._message(lesson)
            words = tag("p", tag("b", heading), " ", text)
            panel = tag(f"section.lesson.attempt.{look}", words, id="lesson", tabindex=-1)
        onward = _("Next") if self._is_settled else _("Skip")
        controls = tag(
            "nav.stepper.retrying",
            not self._is_settled
            and widgets.button(_("Show a better move"), "give-up", id="give-up"),
            widgets.button(onward, "next", look="primary" * self._is_settled, id="next"),
            aria_label=_("Review"),
        )
        board = self.game.board(scene, frame.status(self.game, scene, self.caption()))
        return tag("main.table.review", tag("div.stage", panel, board, controls))

    def caption(self) -> str:
        number = _("Before move {number}", number=self.position + 1)
        mover = self.cast[self.shown.to_move or 0]
        return number if mover.is_you else f"{mover.name} · {number}"

    def on_back(self) -> None:
        self.context.navigation.go_back(destinations.review_link(self.recording()))

    def on_select(self, target: str) -> None:
        super().on_select(target)
        if self.selection.move:
            self.spawn(self.on_move(self.selection.move))

    async def on_move(self, move: str) -> None:
        lesson, scene = self._lesson, self.scene()
        if not lesson or move not in scene.legal:
            return
        self._tried, self._verdict, self.selection = move, None, Tap()
        self.context.display.redraw()
        ask = self.context.thinker.ask
        verdict = await ask("game.coach:retry", view=scene.view, move=move, mistake=lesson.played)
        if (self._lesson, self._tried) == (lesson, move) and not self._is_settled:
            self._verdict = verdict
            self._solved += self._is_settled
            if self._is_settled:
                self.pick_card_of(move)
            self.narrator.tell(" ".join(self._message(lesson)[1:]))
            self.context.page.focus("#next" if self._is_settled else "#lesson")

    def on_give_up(self) -> None:
        if (lesson := self._lesson) and not self._is_settled:
            self._gave_up, self._verdict = True, None
            self.teach(lesson)
            self.context.page.focus("#next")

    def on_next(self) -> None:
        own = self.own_lessons
        if self._lesson:
            self._set_up(next(iter(own[own.index(self._lesson) + 1 :]), None))

    def _set_up(self, lesson: Lesson | None) -> None:
        self._lesson, self._tried, self._verdict, self._gave_up = lesson, None, None, False
        self.shown, self.selection = self.match.rewound(lesson.position if lesson else 0), Tap()
        if lesson:
            self._seen += 1
            self.narrator.tell(" ".join(self._message(lesson)[1:]))
        self.context.page.rewind(HAND)
        self.context.page.focus("#lesson", "#status")

    def _values(self, lesson: Lesson) -> Values:
        return Values(self.analysis.steps[lesson.position]["values"], lesson.is_about_points)

    def _message(self, lesson: Lesson) -> tuple[str, str, str]:
        """The panel's look, a few words, and the rest."""
        view, verdict = self.shown.view(lesson.seat), self._verdict
        words = words_of(view)
        if not self._tried:
            played = f"{pgettext('move', 'Played')}: {words.action(view, lesson.played)}."
            return "asking", _("Find a better move."), played
        if not verdict:
            return "asking", _("Thinking it over…"), ""
        if verdict["reason"]:
            return "solved", _("Good move!"), because(view, self.cast, verdict["reason"])
        name, advice = map(_, words.HABITS[verdict["habit"] or ""])
        return "missed", _("There is a better one."), f"{name}. {advice}"

    def _farewell(self) -> Markup:
        tally = ngettext(
            "You found a good move in {solved} of {count} position.",
            "You found a good move in {solved} of {count} positions.",
            self._seen,
            solved=self._solved,
        )
        heading = tally if self._seen else _("There is no mistake to try again.")
        return tag(
            "main.analysing",
            icon("check"),
            tag("h2", heading, id="status", tabindex=-1),
            widgets.button(_("Back to the review"), "back", look="primary", id="done"),
        )

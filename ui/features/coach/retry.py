"""Each of the player's mistakes set up again, to look for a better move."""

import re
from typing import TYPE_CHECKING

from ui.board import frame
from ui.board.game_page import HAND
from ui.features.coach import lessons
from ui.features.coach.lessons import Lesson
from ui.features.coach.study import Study
from ui.kit import widgets
from ui.kit.i18n import _, ngettext, pgettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.recording import Recording
from ui.play import values
from ui.play.movers import fetch_master
from ui.play.reasons import because, words_of
from ui.play.replay import Playback
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.screen import Screen

if TYPE_CHECKING:
    from game.coach.retry import Verdict


class Retry(Screen):
    phase = "over"

    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context)
        self.playback = Playback(
            self, recording, parameters, may_choose=lambda: not self._is_settled, allows=self._try
        )
        self.board, self.study = self.playback.board, Study(self.playback, self._analysed)
        self.parts = *self.playback.parts, self.study
        self._lesson: Lesson | None = None
        """None once they have all been tried."""
        self._tried: str | None = None
        self._verdict: Verdict | None = None
        self._gave_up = False
        self._tally = {
            int(at): mark == "y"
            for at, mark in re.findall(r"([0-9]{1,4})([yn])", parameters.get("tally", ""))
        }
        """For each position so far, whether a best move was found. The address keeps it."""
        self._was_over = "tally" in parameters and "move" not in parameters and 0 not in self._tally

    @property
    def link(self) -> str:
        tally = "".join(f"{at}{'ny'[is_found]}" for at, is_found in self._tally.items())
        more = {"tally": tally} if tally else {}
        return links.extended(self.playback.link, {"review": "1", "retry": "1", **more})

    @property
    def title(self) -> str:
        return self.board.game.title

    def start(self) -> None:
        self.study.on_analyse()

    def draw(self) -> Markup:
        if not self.study.is_ready:
            cancel = widgets.button(_("Cancel"), "back", id="cancel")
            return join(
                self._bar(), tag("main.analysing", icon("chart"), self.study.progress(), cancel)
            )
        return join(self._bar(), self._attempt(self._lesson) if self._lesson else self._farewell())

    def on_back(self) -> None:
        self.context.navigation.go_back(destinations.review_link(self.playback.recording))

    def on_give_up(self) -> None:
        if (lesson := self._lesson) and not self._is_settled:
            self._gave_up, self._verdict = True, None
            self.board.clear()
            self.study.teach(lesson)
            self.context.page.focus("#next")

    def on_next(self) -> None:
        own = self.study.own_lessons
        if self._lesson:
            self._set_up(next(iter(own[own.index(self._lesson) + 1 :]), None))

    @property
    def _is_settled(self) -> bool:
        return self._gave_up or bool(self._verdict and self._verdict["reason"])

    def _analysed(self) -> None:
        own = self.study.own_lessons
        linked = [lesson for lesson in own if lesson.position == self.playback.position != 0]
        self._set_up(None if self._was_over else next(iter(linked or own), None))

    def _bar(self) -> Markup:
        own, subtitle = self.study.own_lessons, _("Review")
        if self._lesson:
            number = own.index(self._lesson) + 1
            subtitle = _("Mistake {number} of {count}", number=number, count=len(own))
        return widgets.top_bar(
            self.title,
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=subtitle,
            lead=widgets.tool(_("Back to the review"), "back", "back"),
        )

    def _attempt(self, lesson: Lesson) -> Markup:
        game, scene = self.board.game, self.board.scene()
        if self._is_settled:
            scene = scene._replace(values=values.badges(lesson.step["values"]))
        if self._gave_up:
            panel = lessons.panel(lesson, scene)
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
        number = _("Before move {number}", number=lesson.position + 1)
        caption = number if scene.mover.is_you else f"{scene.mover.name} · {number}"
        board = game.board(scene, frame.status(game, scene, caption))
        return tag("main.table.review", tag("div.stage", panel, board, controls))

    def _try(self, move: str) -> bool:
        """The move is judged, and never made."""
        if lesson := self._lesson:
            self._tried, self._verdict = move, None
            self.spawn(self._judge(lesson, move))
        return False

    async def _judge(self, lesson: Lesson, move: str) -> None:
        view, ask = self.board.scene().view, self.context.thinker.ask
        await fetch_master(self.context.thinker, view["game"])
        verdict = await ask("game.coach:retry", view=view, move=move, mistake=lesson.played)
        if (self._lesson, self._tried) == (lesson, move) and not self._is_settled:
            self._verdict = verdict
            if self._is_settled:
                self._tally[lesson.position] = True
                self.study.mend(lesson)
                self.study.pick_card_of(move)
            self.board.narrator.tell(" ".join(self._message(lesson)[1:]))
            self.context.page.focus("#next" if self._is_settled else "#lesson")

    def _set_up(self, lesson: Lesson | None) -> None:
        self._lesson, self._tried, self._verdict, self._gave_up = lesson, None, None, False
        self.playback.show(self.playback.match.rewound(lesson.position if lesson else 0))
        if lesson:
            self._tally.setdefault(lesson.position, False)
            self.board.mark(lambda: {lesson.played: lesson.marks[lesson.played]})
            self.board.mark(lambda: {self._tried: pgettext("move", "Tried")} if self._tried else {})
            self.board.narrator.tell(" ".join(self._message(lesson)[1:]))
        self.context.page.rewind(HAND)
        self.context.page.focus("#lesson", "#status")

    def _message(self, lesson: Lesson) -> tuple[str, str, str]:
        """The panel's look, a few words, and the rest."""
        view, verdict = self.board.match.view(lesson.seat), self._verdict
        words = words_of(view)
        if not self._tried:
            played = f"{pgettext('move', 'Played')}: {words.action(view, lesson.played)}."
            return "asking", _("Find a better move."), played
        if not verdict:
            return "asking", _("Thinking it over…"), ""
        tried, played = (
            values.in_words(lesson.step["values"][m]) for m in (self._tried, lesson.played)
        )
        if verdict["reason"]:
            why = because(view, self.playback.cast, verdict["reason"])
            return "solved", values.answer(verdict["value"]), why
        figures = _("This move: {tried}. The one played: {played}.", tried=tried, played=played)
        if verdict["answer"] == "better":
            return "asking", _("Better than you played, but not the best."), figures
        name = _(words.HABITS[verdict["habit"] or ""][0])
        return "missed", _("No better."), f"{name}. {figures}"

    def _farewell(self) -> Markup:
        tally = ngettext(
            "You found a best move in {solved} of {count} position.",
            "You found a best move in {solved} of {count} positions.",
            len(self._tally),
            solved=sum(self._tally.values()),
        )
        heading = tally if self._tally else _("There is no mistake to try again.")
        return tag(
            "main.analysing",
            icon("check"),
            tag("h2", heading, id="status", tabindex=-1),
            widgets.button(_("Back to the review"), "back", look="primary", id="done"),
        )

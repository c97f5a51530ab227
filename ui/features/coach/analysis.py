"""Having the coach go through a match, for the screens that show what it found."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from game import Match
from game.errors import Complaint
from ui.features.coach import lessons
from ui.features.coach.lessons import Lesson
from ui.features.coach.words import words_of
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.model.seats import Seat
from ui.play.movers import fetch_master
from ui.play.replay import Playback
from ui.shell.device import Thinker, Unavailable

if TYPE_CHECKING:
    from game.coach.report import Account
    from game.coach.steps import Step


class Analysis:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.accounts: list[Account] = []
        """Empty until it is complete."""
        self.lessons: dict[int, Lesson] = {}

    async def complete(self, match: Match, thinker: Thinker, progress: Callable[[], None]) -> None:
        await fetch_master(thinker, match.name)
        replica = match.rewound(len(self.steps))
        for move in [*match.moves, None][len(self.steps) :]:
            view = replica.view(replica.to_move or 0)
            self.steps.append(await thinker.ask("game.coach:explained_step", view=view, move=move))
            if move:
                replica.play(move)
            progress()
        self.lessons = {
            position: Lesson(position, event["seat"], event["move"], mistake)
            for position, event in enumerate(match.history)
            if (mistake := self.steps[position]["mistake"])
        }
        self.accounts = await thinker.ask("game.coach:report", steps=self.steps)


@lru_cache(maxsize=3)
def analysis_of(_record: str) -> Analysis:
    """Shared, so that a review that is cancelled or left need not start again."""
    return Analysis()


class Study:
    """A playback's analysis: the wait for it, and its lessons on the board."""

    def __init__(self, playback: Playback, analysed: Callable[[], None]) -> None:
        if playback.recording.viewer is not None:
            raise Complaint(N_("A replay that shows only one hand can’t be reviewed."))
        self._playback, self._board, self._analysed = playback, playback.board, analysed
        self.analysis = analysis_of(playback.match.record())
        self._has_failed = False

    @property
    def is_ready(self) -> bool:
        return bool(self.analysis.accounts)

    @property
    def own_lessons(self) -> list[Lesson]:
        """Those of the people at this device, or of everyone if that isn't known; worst first."""
        kinds, found = self._playback.recording.kinds, self.analysis.lessons.values()
        own = (lesson for lesson in found if not kinds or Seat(kinds[lesson.seat]).is_here)
        return sorted(own, key=lambda lesson: -lesson.cost)

    def start(self) -> None:
        if self.is_ready:
            self._analysed()
        else:
            self.on_analyse()

    def teach(self, lesson: Lesson) -> None:
        """Mark its two moves, say what its panel shows, and pick up the better card."""
        self._board.mark(lambda: lesson.marks)
        self._board.context.page.announce(lessons.spoken(lesson, self._board.scene()))
        self.pick_card_of(lesson.mistake["better"])

    def pick_card_of(self, move: str) -> None:
        view = self._board.scene().view
        if card := words_of(view).card(view, move):
            self._board.pick(card[0])

    def on_pick(self, card: str) -> None:
        self._board.pick(int(card))

    def on_analyse(self) -> None:
        self._has_failed = False
        self._board.spawn(self._analyse())

    def progress(self) -> Markup:
        length, done = len(self._playback.match.history), len(self.analysis.steps)
        return tag(
            "main.analysing",
            icon("chart"),
            tag("h2", _("The coach is going through the match"), id="status", tabindex=-1),
            tag("progress", max=length + 1, value=done, aria_labelledby="status"),
            tag("p.note", _("Move {number} of {length}", number=min(done, length), length=length)),
            self._has_failed and widgets.button(_("Try again"), "analyse", look="primary"),
            widgets.button(_("Cancel"), "back", id="cancel"),
        )

    async def _analyse(self) -> None:
        context, match = self._board.context, self._playback.match
        try:
            await self.analysis.complete(match, context.thinker, context.display.redraw)
        except Unavailable:
            self._has_failed = True
            raise
        context.page.announce(_("The review is ready."))
        self._analysed()

"""Having the coach go through a match, for the screens that show what it found."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from game import Match
from game.errors import Complaint
from ui.features.coach import habits, lessons
from ui.features.coach.lessons import Lesson
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.model import results, reviews
from ui.model.seats import Seat
from ui.play.movers import fetch_master
from ui.play.reasons import words_of
from ui.play.replay import Playback
from ui.shell.device import Thinker, Unavailable

if TYPE_CHECKING:
    from game.coach.report import Account
    from game.coach.steps import Step


class Findings:
    def __init__(self) -> None:
        self.steps: dict[int, Step] = {}
        self.lessons: dict[int, Lesson] = {}
        """Both by position, as far as the coach has got."""
        self.accounts: list[Account] = []
        """Empty until it has finished."""

    async def look_at(self, position: int, match: Match, thinker: Thinker) -> None:
        shown, move = match.rewound(position), next(iter(match.moves[position:]), None)
        view = shown.view(shown.to_move or 0)
        step = await thinker.ask("game.coach:explained_step", view=view, move=move)
        self.steps[position] = step
        if move and step["mistake"]:
            self.lessons[position] = Lesson(position, view["seat"], move, step)


@lru_cache(maxsize=3)
def findings_of(_record: str) -> Findings:
    """Shared, so that a review that is left need not start again."""
    return Findings()


class Study:
    """A playback's review as it fills in, and its lessons on the board.

    `found` hears of each position that has been looked at, and `finished` of the end.
    """

    def __init__(
        self,
        playback: Playback,
        finished: Callable[[], None],
        found: Callable[[int], None] = lambda _position: None,
    ) -> None:
        if playback.recording.viewer is not None:
            raise Complaint(N_("A replay that shows only one hand can’t be reviewed."))
        self._playback, self._board = playback, playback.board
        self._finished, self._found = finished, found
        self.findings = findings_of(playback.match.record())
        self.habits: list[habits.Habits] = []
        self._result: results.Result | None = None
        self._has_failed = False

    @property
    def is_ready(self) -> bool:
        return bool(self.findings.accounts)

    @property
    def own_lessons(self) -> list[Lesson]:
        """The worst first."""
        own = (lesson for lesson in self.findings.lessons.values() if self._is_own(lesson.seat))
        return sorted(own, key=lambda lesson: (-lesson.cost, lesson.position))

    def mend(self, lesson: Lesson) -> None:
        store = self._board.context.store
        if self._result and (stored := reviews.find(store, self._result)):
            reviews.put(store, stored._replace(mended=[*stored.mended, lesson.position]))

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
        length, done = len(self._playback.match.history), len(self.findings.steps)
        return join(
            tag("h2", _("The coach is going through the match"), id="going-through"),
            tag("progress", max=length + 1, value=done, aria_labelledby="going-through"),
            self._has_failed and widgets.button(_("Try again"), "analyse", look="primary"),
        )

    def _is_own(self, seat: int) -> bool:
        """A person's at this device, or anyone's if that isn't known."""
        kinds = self._playback.recording.kinds
        return not kinds or Seat(kinds[seat]).is_here

    def _most_wanted(self) -> int | None:
        """The position on the board, then people's moves, then the rest."""
        history, shown = self._playback.match.history, self._playback.position

        def can_wait(at: int) -> tuple[bool, bool]:
            return at != shown, at == len(history) or not self._is_own(history[at]["seat"])

        left = (at for at in range(len(history) + 1) if at not in self.findings.steps)
        return min(left, key=can_wait, default=None)

    async def _analyse(self) -> None:
        context, match, findings = self._board.context, self._playback.match, self.findings
        try:
            await fetch_master(context.thinker, match.name)
            while (position := self._most_wanted()) is not None:
                await findings.look_at(position, match, context.thinker)
                self._found(position)
                if findings.steps[position]["is_choice"]:
                    context.display.redraw()
            if not self.is_ready:
                steps = [step for _position, step in sorted(findings.steps.items())]
                findings.accounts = await context.thinker.ask("game.coach:report", steps=steps)
                context.page.announce(_("The review is ready."))
        except Unavailable:
            self._has_failed = True
            raise
        self._finished()
        context.display.redraw()
        await self._keep()

    async def _keep(self) -> None:
        """If the match was played here."""
        store = self._board.context.store
        everything = await results.Reader(store).newest_first()
        if not (result := reviews.result_of(self._playback.match, everything)):
            return
        slips = [
            reviews.Slip(
                lesson.position, lesson.seat, lesson.mistake["habit"], round(lesson.cost, 1)
            )
            for _position, lesson in sorted(self.findings.lessons.items())
            if Seat(result.seats[lesson.seat]).is_here
        ]
        figures = enumerate(account["accuracy"] for account in self.findings.accounts)
        accuracy = {seat: round(figure, 1) for seat, figure in figures if figure is not None}
        earlier, self._result = reviews.find(store, result), result
        reviews.put(
            store, reviews.Reviewed(result, slips, accuracy, earlier.mended if earlier else [])
        )
        self.habits = habits.of_its_people(store, result, everything)

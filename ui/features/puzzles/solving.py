"""Solving one puzzle. It has no session, so it is never saved or counted as a match."""

import asyncio
from collections.abc import Callable

from game.errors import quoted
from game.match import View
from game.puzzles.attempt import Attempt
from game.puzzles.puzzle import Puzzle, find
from ui.board import frame
from ui.board.cast import Who
from ui.board.game_page import HAND
from ui.board.scene import Scene, Tap
from ui.features.puzzles import page, progress, views, words
from ui.kit.i18n import _
from ui.kit.markup import Markup, join
from ui.model import links
from ui.model.recording import Recording
from ui.model.seats import one_person
from ui.play import table_views
from ui.play.board_screen import BoardScreen
from ui.play.narrator import LOOKING_UP, SHOWING_A_CARD
from ui.play.replay import way_out
from ui.shell import destinations
from ui.shell.context import Context

CHOICES = ("[data-move]", "[data-select]", "#status")


class Solving(BoardScreen):
    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context, puzzle.game)
        self.puzzle, self.attempt = puzzle, Attempt(puzzle)
        self._is_clean, self._is_busy, self._is_explained = True, False, False
        self._hints = 0
        self._coming: str | None = None
        self._marks: dict[str, str] = {}
        self._remark: Callable[[], str] = lambda: words.task(puzzle)
        """Called at each drawing, so that it follows a change of language."""

    @property
    def link(self) -> str:
        return page.link_to(self.puzzle)

    @property
    def title(self) -> str:
        return words.title(self.puzzle)

    @property
    def phase(self) -> str:
        return "over" if self._is_explained else "thinking" if self._is_busy else "your-turn"

    @property
    def cast(self) -> list[Who]:
        return views.cast(self.puzzle.players, self.attempt.solver)

    def scene(self) -> Scene[View]:
        """In the end it is the question again, with what each move was worth."""
        attempt = self.attempt
        view = attempt.question if self._is_explained else attempt.match.view(attempt.solver)
        return Scene(
            view,
            self.cast,
            self.context.settings._replace(memory=False, counting=False),
            attempt.solver,
            legal=view["legal"] if self.phase == "your-turn" else (),
            picked=self.selection.picked,
            coming=self._coming,
            marks=self._marks,
            values=views.other_chances(self.puzzle) if self._is_explained else {},
        )

    def recording(self) -> Recording:
        match = self.puzzle.match()
        match.names = ["" if who.is_you else who.plain_name for who in self.cast]
        seats = one_person(match.players, seat=self.attempt.solver)
        return Recording(match, tuple(seat.kind for seat in seats), viewer=self.attempt.solver)

    def sharing(self) -> destinations.Share:
        return destinations.Share(self.recording(), puzzle=self.puzzle.id)

    def draw(self) -> Markup:
        scene, remark = self.scene(), self._remark()
        if self._is_explained:
            prompt = _("Each move’s chance of winning")
            panel = views.explanation(self.puzzle, scene, remark)
        else:
            prompt, panel = table_views.prompt(self.game, scene), views.panel(remark)
        return join(
            views.bar(self.puzzle, bool(scene.legal), way_out(self.context, self.link)),
            frame.table(self.game, scene, prompt, panel, self.game.puzzle_words().known(scene)),
        )

    def start(self) -> None:
        self.narrator.tell(f"{self.title}. {self._remark()}")

    def on_select(self, target: str) -> None:
        super().on_select(target)
        if self.selection.move:
            self.on_move(self.selection.move)

    def on_move(self, move: str) -> None:
        if move not in self.scene().legal:
            return
        self.selection = Tap()
        if not self.attempt.is_right(move):
            self._refuse(move)
        elif self.puzzle.ending:
            self._is_busy, self._marks, self._hints = True, {}, 1
            self._remark = lambda: _("Right! Now keep the win in hand, to the last card.")
            self.spawn(self._play_on(move))
        else:
            self._explain(lambda: _("Right!"))

    def on_hint(self) -> None:
        """First the theme, then the move."""
        if self.phase != "your-turn":
            return
        self._lose_credit()
        self._hints += 1
        if self._hints == 1:
            self._say(
                lambda: _("Hint: “{theme}” Ask again for the move.", theme=words.theme(self.puzzle))
            )
        else:
            self._marks[self.attempt.best_move()] = _("Hint")
            self._say(lambda: _("Play the move marked “Hint”."))
            self.context.page.reveal(f"{HAND} .marked")

    def on_next_puzzle(self) -> None:
        results = progress.results_of(self.context)
        following = progress.next_puzzle(self.puzzle.game, results, after=self.puzzle)
        self.context.navigation.go(page.link_to(following))

    def _say(self, remark: Callable[[], str]) -> None:
        self._remark = remark
        self.narrator.tell(remark())

    def _lose_credit(self) -> None:
        self._is_clean = False
        progress.note(self.context, self.puzzle, progress.MISSED)

    def _refuse(self, move: str) -> None:
        self._lose_credit()
        self._marks[move] = _("No")
        if self.attempt.is_begun:
            self._say(lambda: _("That lets the win slip. Try another."))
        else:
            self._say(lambda: _("{why} Try another.", why=words.refusal(self.puzzle, move)))
        self.context.page.focus(":focus", *CHOICES)

    async def _play_on(self, move: str) -> None:
        attempt, pace = self.attempt, self.context.preferences.pace
        await self._play(move)
        while attempt.awaits_defence:
            await self.narrator.wait_for_attention()
            seat, reply = attempt.match.to_move, attempt.best_move()
            if self.game.hand and pace and seat is not None:
                self._coming = reply
                self.narrator.fly(self.game.hand.entrance(self.scene(), seat, reply))
            await asyncio.sleep(SHOWING_A_CARD * pace)
            await self._play(reply)
        if not attempt.is_solved:
            self._is_busy = False
            self.context.page.focus(*CHOICES)
            return
        runner_up, winner = sorted(attempt.match.scores())[-2:]
        self._remark = lambda: words.victory(winner - runner_up)
        self.context.display.redraw()
        await asyncio.sleep(LOOKING_UP * pace)
        self._explain(self._remark)

    async def _play(self, move: str) -> None:
        self._coming = None
        self.attempt.match.play(move)
        scene = self.scene()
        pause = self.narrator.report_move(scene, [self.attempt.solver])
        self.narrator.fly(self.game.flights(scene, scene.view["history"][-1]))
        await asyncio.sleep(min(pause, SHOWING_A_CARD * self.context.preferences.pace))

    def _explain(self, remark: Callable[[], str]) -> None:
        puzzle = self.puzzle
        progress.note(self.context, puzzle, progress.CLEAN if self._is_clean else progress.HELPED)
        self._is_explained, self._remark, self.selection = True, remark, Tap()
        chance = "" if puzzle.ending else f" {puzzle.chances[puzzle.best[0]]}%"
        self._marks = dict.fromkeys(puzzle.best, f"✓{chance}")
        self.narrator.tell(f"{remark()} {words.theme(puzzle)} {words.reason(puzzle, self.scene())}")
        self.context.page.focus("#next")


def solving(context: Context, parameters: links.Parameters) -> Solving:
    if puzzle := find(parameters["puzzle"]):
        return Solving(context, puzzle)
    raise links.LinkError(
        "There is no puzzle {name}. It may come from a newer version of Sette Colori.",
        name=quoted(parameters["puzzle"]),
    )

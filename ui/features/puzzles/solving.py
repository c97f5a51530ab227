"""Solving one puzzle. It has no session, so it is never saved or counted as a match."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from game.errors import quoted
from game.match import View
from game.puzzles.attempt import Attempt
from game.puzzles.puzzle import Puzzle, find
from game.registry import WITH_PUZZLES
from ui.board.cast import Who
from ui.board.game_page import HAND
from ui.board.scene import Scene
from ui.features.puzzles import page, progress, views, words
from ui.kit.i18n import _
from ui.kit.markup import Markup, join
from ui.model import links
from ui.model.recording import Recording
from ui.model.seats import one_person
from ui.play.board import Board
from ui.play.lookup import Lookups
from ui.play.narrator import LOOKING_UP
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.screen import Screen


class Defence(NamedTuple):
    """The mover of every seat: it answers for the rivals, and leaves the solver to choose."""

    attempt: Attempt

    async def move(self, view: View) -> str | None:
        return self.attempt.best_move() if self.attempt.awaits_defence else None


class Solving(Screen):
    def __init__(self, context: Context, puzzle: Puzzle, topic: str) -> None:
        """`topic` lists the themes to which Next keeps, if any."""
        super().__init__(context)
        self._topic = topic
        self.puzzle, self.attempt = puzzle, Attempt(puzzle)
        self.board = Board(
            self, self.attempt.match, self._sight, allows=self._judge, settled=self._settled
        )
        self.parts = self.board, Lookups(self.board, self._sharing)
        self._is_clean, self._is_explained, self._hints = True, False, 0
        self._remark: Callable[[], str] = lambda: words.task(puzzle)
        """Called at each drawing, so that it follows a change of language."""

    @property
    def link(self) -> str:
        return page.link_to(self.puzzle, self._topic)

    @property
    def title(self) -> str:
        return words.title(self.puzzle)

    @property
    def phase(self) -> str:
        is_busy = self.board.turns.is_landing or self.attempt.match.to_move != self.attempt.solver
        return "over" if self._is_explained else "thinking" if is_busy else "your-turn"

    @property
    def cast(self) -> list[Who]:
        return views.cast(self.puzzle.players, self.attempt.solver)

    def draw(self) -> Markup:
        scene, remark, caption = self.board.scene(), self._remark(), ""
        if self._is_explained:
            caption = _("Each move’s chance of winning")
            panel = views.explanation(self.puzzle, scene, remark)
        else:
            panel = views.panel(remark)
        known = self.board.game.puzzle_words().known(scene)
        return join(
            views.bar(self.context, self.puzzle, bool(scene.legal)),
            self.board.draw(scene, panel, known, caption=caption),
        )

    def start(self) -> None:
        attempt = self.attempt
        self.board.show(attempt.match, [Defence(attempt)] * self.puzzle.players, [attempt.solver])
        self.board.narrator.tell(f"{self.title}. {self._remark()}")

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
            best = self.attempt.best_move()
            self.board.mark(lambda: {best: _("Hint")})
            self._say(lambda: _("Play the move marked “Hint”."))
            self.context.page.reveal(f"{HAND} .marked")

    def on_next_puzzle(self) -> None:
        results = progress.results_of(self.context)
        following = progress.next_puzzle(
            self.puzzle.game, results, self.puzzle, self._topic.split(",")
        )
        self.context.navigation.go(page.link_to(following, self._topic))

    def _sight(self) -> Scene[View]:
        """In the end it is the question again, with what each move was worth."""
        attempt = self.attempt
        view = attempt.question if self._is_explained else attempt.match.view(attempt.solver)
        return Scene(
            view,
            self.cast,
            self.context.settings._replace(memory=False, counting=False),
            attempt.solver,
            legal=() if self._is_explained else view["legal"],
            values=views.other_chances(self.puzzle) if self._is_explained else {},
        )

    def _sharing(self) -> destinations.Share:
        match, solver = self.puzzle.match(), self.attempt.solver
        match.names = ["" if who.is_you else who.plain_name for who in self.cast]
        kinds = tuple(seat.kind for seat in one_person(match.players, seat=solver))
        return destinations.Share(Recording(match, kinds, viewer=solver), puzzle=self.puzzle.id)

    def _judge(self, move: str) -> bool:
        """Only the right moves of an ending are made."""
        if not self.attempt.is_right(move):
            self._refuse(move)
        elif not self.puzzle.ending:
            self._explain(lambda: _("Right!"))
        else:
            self._hints = 1
            self._remark = lambda: _("Right! Now keep the win in hand, to the last card.")
            return True
        return False

    def _say(self, remark: Callable[[], str]) -> None:
        self._remark = remark
        self.board.narrator.tell(remark())

    def _lose_credit(self) -> None:
        self._is_clean = False
        progress.note(self.context, self.puzzle, progress.MISSED)

    def _refuse(self, move: str) -> None:
        self._lose_credit()
        self.board.mark(lambda: {move: _("No")})
        if self.attempt.is_begun:
            self._say(lambda: _("That lets the win slip. Try another."))
        else:
            self._say(lambda: _("{why} Try another.", why=words.refusal(self.puzzle, move)))
        self.context.page.focus(":focus", "[data-move]", "[data-select]", "#status")

    def _settled(self) -> None:
        if self.attempt.is_solved:
            runner_up, winner = sorted(self.attempt.match.scores())[-2:]
            self._remark = lambda: words.victory(winner - runner_up)
            self.spawn(self._explain_after_a_look())

    async def _explain_after_a_look(self) -> None:
        await asyncio.sleep(LOOKING_UP * self.context.preferences.pace)
        self._explain(self._remark)

    def _explain(self, remark: Callable[[], str]) -> None:
        puzzle = self.puzzle
        progress.note(self.context, puzzle, progress.CLEAN if self._is_clean else progress.HELPED)
        self._is_explained, self._remark = True, remark
        self.board.show(self.attempt.match)
        chance = "" if puzzle.ending else f" {puzzle.chances[puzzle.best[0]]}%"
        self.board.mark(lambda: dict.fromkeys(puzzle.best, f"✓{chance}"))
        reason = words.reason(puzzle, self.board.scene())
        self.board.narrator.tell(f"{remark()} {words.theme(puzzle)} {reason}")
        self.context.page.focus("#next")


def solving(context: Context, parameters: links.Parameters) -> Solving:
    wanted, topic = parameters["puzzle"], parameters.get("topic", "")
    if wanted in WITH_PUZZLES:
        wanted = progress.next_puzzle(
            wanted, progress.results_of(context), None, topic.split(",")
        ).id
    if puzzle := find(wanted):
        return Solving(context, puzzle, topic)
    raise links.LinkError(
        "There is no puzzle {name}. It may come from a newer version of Sette Colori.",
        name=quoted(parameters["puzzle"]),
    )

"""A position that asks "What would you play?", and then goes on as a replay."""

from game.match import Match, View
from ui.board import frame
from ui.board.scene import Advice, Scene, Tap
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.recording import Recording
from ui.play.replay import Replay, way_out
from ui.shell.context import Context


def can_ask(recording: Recording, shown: Match) -> bool:
    """Only where there is a choice, and the mover's hand may be seen."""
    return len(shown.legal_moves()) > 1 and recording.viewer in (None, shown.to_move)


class Question(Replay):
    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context, recording, parameters)
        self._asked_at = self.position if can_ask(recording, self.shown) else None
        self._answer: str | None = None
        self._advice: Advice | None = None

    @property
    def link(self) -> str:
        return links.extended(super().link, {"ask": "1"} if self._is_at_the_question else {})

    @property
    def phase(self) -> str:
        return "your-turn" if self._is_asking else super().phase

    def scene(self) -> Scene[View]:
        scene = super().scene()
        if self._is_asking:
            return scene._replace(legal=scene.view["legal"])
        if not self._is_at_the_question:
            return scene
        marks: dict[str, str] = {}
        for move, word in (
            (self._answer, _("You")),
            (self._played, _("Played")),
            (self._advice and self._advice.move, _("Coach")),
        ):
            if move:
                marks[move] = f"{marks[move]} · {word}" if move in marks else word
        return scene._replace(marks=marks)

    def draw(self) -> Markup:
        if not self._is_at_the_question:
            return super().draw()
        scene = self.scene()
        if self._is_asking:
            bar = widgets.top_bar(
                self.title,
                widgets.tool(_("Rules"), "rules", "book", data_value=self.game.name),
                widgets.tool(_("Moves"), "log", "log"),
                subtitle=self.caption(),
                lead=way_out(self.context, self.link),
            )
            asking = _("What would you play?")
            if not scene.mover.is_you:
                asking = _("What would you play for {name}?", name=scene.mover.name)
            return join(bar, frame.table(self.game, scene, self.game.prompt(scene), _said(asking)))
        board = frame.table(self.game, scene, self.caption(), _said(self._verdict()))
        return join(self.bar(), board, self.stepper())

    def on_select(self, target: str) -> None:
        super().on_select(target)
        if self.selection.move:
            self.on_move(self.selection.move)

    def on_move(self, move: str) -> None:
        if move in self.scene().legal:
            self._answer, self.selection = move, Tap()
            self.context.page.focus("#question")
            self.spawn(self._ask_the_coach())

    @property
    def _is_at_the_question(self) -> bool:
        return self.position == self._asked_at

    @property
    def _is_asking(self) -> bool:
        return self._is_at_the_question and self._answer is None

    @property
    def _played(self) -> str | None:
        return next(iter(self.match.moves[self.position :]), None)

    def _verdict(self) -> str:
        said = []
        if self._played:
            is_same = self._played == self._answer
            said.append(_("That is what was played.") if is_same else _("Another move was played."))
        if self._advice:
            said.append(_("The coach says: {advice}", advice=self._advice.words()))
        return " ".join(said) or _("Thinking it over…")

    async def _ask_the_coach(self) -> None:
        self._advice = await self.context.hint(self.scene())
        if self._is_at_the_question:
            self.narrator.tell(self._verdict())


def _said(words: str) -> Markup:
    return tag("div.advice.question", icon("hint"), tag("p", words), id="question", tabindex=-1)

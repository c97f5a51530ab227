"""A position that asks "What would you play?", and then goes on as a replay."""

from game.match import Match
from ui.board.scene import Advice
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.recording import Recording
from ui.play import table_views, values
from ui.play.replay import Playback
from ui.shell.context import Context
from ui.shell.screen import Screen


def can_ask(recording: Recording, shown: Match) -> bool:
    """Only where there is a choice, and the mover's hand may be seen."""
    return len(shown.legal_moves()) > 1 and recording.viewer in (None, shown.to_move)


class Question(Screen):
    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context)
        self.playback = Playback(
            self,
            recording,
            parameters,
            may_choose=lambda: self._is_asking,
            allows=self._hear_answer,
            arrived=self._mark,
        )
        self.board, self.parts = self.playback.board, self.playback.parts
        self._asked_at = self.playback.position if can_ask(recording, self.board.match) else None
        self._answer: str | None = None
        self._advice: Advice | None = None
        self._values: values.Values = {}

    @property
    def link(self) -> str:
        return links.extended(self.playback.link, {"ask": "1"} if self._is_at_the_question else {})

    @property
    def title(self) -> str:
        return self.board.game.title

    @property
    def phase(self) -> str:
        return "your-turn" if self._is_asking else "over"

    def draw(self) -> Markup:
        if not self._is_asking:
            if not self._is_at_the_question:
                return self.playback.draw()
            return self.playback.draw(_said(self._verdict()), values.badges(self._values))
        game, scene = self.board.game, self.board.scene()
        bar = table_views.bar(
            self.context,
            self.title,
            self.playback.caption(),
            self.link,
            widgets.tool(_("Rules"), "rules", "book", data_value=game.name),
            widgets.tool(_("Moves"), "log", "log"),
        )
        asking = _("What would you play?")
        if not scene.mover.is_you:
            asking = _("What would you play for {name}?", name=scene.mover.name)
        return join(bar, self.board.draw(scene, _said(asking), caption=game.prompt(scene)))

    @property
    def _is_at_the_question(self) -> bool:
        return self.playback.position == self._asked_at

    @property
    def _is_asking(self) -> bool:
        return self._is_at_the_question and self._answer is None

    def _hear_answer(self, move: str) -> bool:
        self._answer = move
        self._mark()
        self.context.page.focus("#question")
        self.spawn(self._ask_the_coach())
        return False

    def _mark(self) -> None:
        if self._is_at_the_question and (answer := self._answer):
            self.board.mark(lambda: {answer: _("You")})
            if played := self.playback.played:
                self.board.mark(lambda: {played: _("Played")})
            self.board.mark(
                lambda: dict.fromkeys(self._advice.marks if self._advice else (), _("Coach"))
            )

    def _verdict(self) -> str:
        said = []
        if value := self._values.get(self._answer or ""):
            said.append(values.answer(value))
        if played := self.playback.played:
            is_same = played == self._answer
            said.append(_("That is what was played.") if is_same else _("Another move was played."))
        if self._advice:
            said.append(_("The coach says: {advice}", advice=self._advice.words()))
        return " ".join(said) or _("Thinking it over…")

    async def _ask_the_coach(self) -> None:
        scene = self.board.scene()
        self._values = await values.values_of(self.context.thinker, scene.view)
        self._advice = await self.context.hint(scene)
        if self._is_at_the_question:
            self.board.narrator.tell(self._verdict())


def _said(words: str) -> Markup:
    return tag("div.advice.question", icon("hint"), tag("p", words), id="question", tabindex=-1)

"""The boards inside the bots' page: watching one of a bot's matches, and playing against it."""

import json
from collections.abc import Callable
from typing import NamedTuple

from game import GAMES
from game.chance import fresh_seed
from game.match import View
from ui.board import result
from ui.board.cast import Who
from ui.board.scene import Scene
from ui.features.bots.sandbox import BotFailed, Played, RunningBot
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model.recording import Recording
from ui.model.seats import HUMAN, USUAL_RIVAL, Seat
from ui.model.session import Session
from ui.model.setup import Setup
from ui.play.lookup import Look
from ui.play.occasion import Occasion
from ui.play.replay import Playback
from ui.play.table import Table
from ui.play.turns import Mover
from ui.shell.context import Context
from ui.shell.screen import Screen


def recording_of(played: Played, name: str, rival: str) -> Recording:
    """The bot sits as a person, since those are whose mistakes the coach looks for."""
    match = played.match()
    match.names = [name if seat == played.seat else "" for seat in range(match.players)]
    return Recording(
        match, tuple(HUMAN if seat == played.seat else rival for seat in range(match.players))
    )


def _way_back() -> Markup:
    return widgets.button(_("The code"), "to-the-code", symbol="code", look="quiet")


class Watching(Screen):
    phase = "over"
    link = title = ""  # the page that holds it has those

    def __init__(self, context: Context, played: Played, name: str, rival: str) -> None:
        recording = recording_of(played, name, rival)
        match = recording.match
        first = next(
            (at for at, event in enumerate(match.history) if event["seat"] == played.seat), 0
        )
        super().__init__(context)
        self.playback = Playback(
            self, recording, {"move": str(first if match.is_over else len(match.history))}
        )
        self._played, self.parts = played, self.playback.parts

    def draw(self) -> Markup:
        is_its_turn = self.playback.board.match.to_move == self._played.seat
        printed = self._played.printed.get(str(self.playback.position), "")
        return self.playback.draw(
            tag(
                "div.bot-aside",
                _way_back(),
                widgets.button(
                    _("Its view"),
                    "show-view",
                    symbol="eye",
                    look="quiet",
                    aria_disabled=not is_its_turn or None,
                ),
                tag(
                    "pre.bot-printed",
                    printed,
                    role="log",
                    tabindex=0,
                    aria_label=_("What it printed"),
                ),
            )
        )

    def on_show_view(self) -> None:
        view = self.playback.board.match.view(self._played.seat)
        lines = (
            f"{json.dumps(key)}: {value!r}"
            for key, value in sorted(view.items(), key=lambda one: one[0] == "history")
        )
        text = tag("pre.bot-view", "\n".join(lines), tabindex=0)
        self.context.navigation.show_dialog(Look(lambda: widgets.sheet(_("Its view"), text)))


class _BotMover(NamedTuple):
    bot: RunningBot
    seed: int
    on_failure: Callable[[BotFailed], None]

    async def move(self, view: View) -> str | None:
        try:
            return await self.bot.choose(view, self.seed)
        except BotFailed as failure:
            self.on_failure(failure)
            return None


class _Unsaved(Occasion):
    """Opening a save must never run a bot, so there is none."""

    def __init__(
        self,
        context: Context,
        setup: Setup,
        bot: RunningBot,
        on_failure: Callable[[BotFailed], None],
    ) -> None:
        super().__init__(context, Session(setup))
        self._bot, self._on_failure = bot, on_failure

    def keep(self) -> bool:
        return True

    def refresh(self) -> None:
        """No other tab has it."""

    def subtitle(self, usual: str) -> str:
        return _("Not rated")

    def shown_as(self, everyone: list[Who]) -> list[Who]:
        return [everyone[0], Who(everyone[1].plain_name, is_person=False)]

    def mover_for(self, seat: int) -> Mover:
        if self.computer_at(seat):
            return _BotMover(self._bot, self.session.bot_seed(seat), self._on_failure)
        return super().mover_for(seat)

    def above_board(self) -> Markup:
        return tag("div.bot-aside", _way_back())

    def draw_outcome(self, scene: Scene[View]) -> Markup:
        verdict = tag(
            "h2", result.verdict(scene.cast, scene.view["scores"]), id="status", tabindex=-1
        )
        again = widgets.button(_("Play again"), "again", symbol="play", look="primary")
        return tag(
            "main.page.outcome",
            tag("div.verdict", verdict),
            tag("div.actions", again, _way_back()),
            result.standings(self.board.game, scene),
        )

    def on_again(self) -> None:
        self.session = Session(self.session.setup.redealt())
        self.restart()


def duel(
    context: Context, game: str, name: str, bot: RunningBot, on_failure: Callable[[BotFailed], None]
) -> Table:
    rules, seats = GAMES[game], (Seat(HUMAN), Seat(USUAL_RIVAL, name))
    setup = Setup(
        game, seats, rules.checked_options({}), fresh_seed(), materials=rules.checked_materials({})
    )
    return Table(_Unsaved(context, setup, bot, on_failure))

"""Telling a match as it is played: in words, sounds, flights and pauses."""

import asyncio
from collections.abc import Sequence

from game.match import View
from ui.board.game_page import AnyGame
from ui.board.scene import Flight, Moment, Scene
from ui.kit import i18n
from ui.shell.context import Context
from ui.shell.gestures import DOUBLE_TAP_SECONDS

# In seconds, at normal speed.
FLIGHT = 0.38
LANDING = 0.45
SHOWING_A_CARD = 1.0
LOOKING_UP = 2.4
ONE_COUNT = 0.5
# In seconds, at any speed but instant.
CHANGING_HANDS = 0.8
"""From one person's move to another's, so that a late second tap can't play for the next."""
GLANCE = 0.2


class Narrator:
    def __init__(self, context: Context, game: AnyGame, is_quiet: bool = False) -> None:
        self._context, self._game, self._is_quiet = context, game, is_quiet
        self.moment: Moment | None = None

    def tell(self, text: str) -> None:
        """To screen readers, and aloud if the player wants that."""
        if self._is_quiet:
            return
        self._context.page.announce(text)
        if self._context.settings.aloud:
            self._context.voice.say(text, i18n.language())

    def interrupt(self) -> None:
        self.moment = None
        self._context.voice.hush()

    async def count(self, number: str) -> None:
        """Only aloud: a screen reader is told the totals afterwards."""
        context = self._context
        if context.settings.aloud:
            context.voice.say(number, i18n.language())
        await asyncio.sleep(ONE_COUNT * context.preferences.pace)
        await self.wait_for_attention()

    def fly(self, flights: Sequence[Flight]) -> None:
        context = self._context
        context.page.fly(flights, context.display.redraw, FLIGHT * context.preferences.pace)

    async def wait_for_attention(self) -> None:
        """So that no move is missed behind a dialog, or talked over."""
        context = self._context
        while context.preferences.pace and (
            context.navigation.dialog or context.voice.is_speaking()
        ):
            await asyncio.sleep(GLANCE)

    def heed(self, scene: Scene[View], here: Sequence[int]) -> float:
        """Sound a live match's last move, and say how many seconds must pass before the next."""
        pace = self._context.preferences.pace
        event, mover = scene.view["history"][-1], scene.view["to_move"]
        moment = self._game.moment(scene, event)
        if moment or pace:  # at instant speed a moment lasts until the next click
            self.moment = moment
        if scene.settings.sound and mover is not None:  # the result has a tune of its own
            self._context.sound.play("moment" if moment else "card")
        pause = LANDING * pace
        if pace and event["seat"] in here:
            changes_hands = mover in here and mover != event["seat"]
            pause = max(pause, CHANGING_HANDS if changes_hands else DOUBLE_TAP_SECONDS)
        return pause + LOOKING_UP * pace * (moment is not None and mover not in here)

    async def let_the_moment_pass(self) -> None:
        moment, pace = self.moment, self._context.preferences.pace
        if moment and pace:
            await asyncio.sleep(LOOKING_UP * pace)
            if self.moment is moment:
                self.moment = None

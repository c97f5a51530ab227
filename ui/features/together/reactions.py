"""The fixed reactions, and the bubbles in which they and stand-ins show for a moment."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from ui.features.together import words
from ui.features.together.sitting import Sitting
from ui.kit.i18n import N_, _
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.shell.context import Work

SECONDS_SHOWN = 5


class Face(NamedTuple):
    text: str
    features: str
    """Drawn, since not every device has emoji."""

    def draw(self) -> Markup:
        parts = tag("circle", cx=12, cy=12, r=11), tag("path", d=self.features)
        return tag("svg.smiley", parts, viewBox="0 0 24 24", aria_hidden=True)


_EYES = "M8.5 8.5v2m7-2v2"
REACTIONS = (
    Face(N_("Hello!"), _EYES + "M7.5 14.5q4.5 4.5 9 0"),
    Face(N_("Good move!"), "M8.5 8.5v2m5.5-.5q1.7-1.6 3.4 0M7.5 15.5q6 3.5 9.5-2"),
    Face(N_("Wow!"), "M8.5 8v2m7-2v2M9.8 16a2.2 2.6 0 1 0 4.4 0 2.2 2.6 0 1 0-4.4 0"),
    Face(N_("Oops!"), "M7 8l3 1.6-3 1.6M17 8l-3 1.6 3 1.6M7.5 16.5q1.5-2 3 0t3 0 3 0"),
    Face(N_("Back soon"), "M12 6.5V12l4 2.5M12 3v.5M21 12h-.5M12 21v-.5M3 12h.5"),
    Face(N_("Well played!"), "M6.5 10q2-3 4 0m3 0q2-3 4 0M7 13.5h10a5 5 0 0 1-10 0"),
)
"""A reaction travels as its place here, so new ones go at the end."""


class Bubbles:
    def __init__(
        self, sitting: Sitting, tell: Callable[[str], None], spawn: Callable[[Work], object]
    ) -> None:
        self._sitting, self._tell, self._spawn = sitting, tell, spawn
        self._heard = sitting.room.company.reactions()
        self._stand_ins: dict[str, str] = {}
        self._showing: dict[str, Markup] = {}

    def follow(self) -> None:
        room = self._sitting.room
        for author, reaction in room.company.reactions().items():
            if reaction != self._heard.get(author) and reaction.which < len(REACTIONS):
                self._heard[author], face = reaction, REACTIONS[reaction.which]
                name = words.name_of(self._sitting, room.lineup.signers[author])
                self._show(author, face.draw(), f"{name}: {_(face.text)}")
        before, self._stand_ins = self._stand_ins, words.stand_ins(self._sitting)
        for holder in () if room.is_finished else room.lineup.holders:
            if text := self._stand_ins.get(holder):
                if text != before.get(holder):
                    self._show(holder, icon("flag"), text)
            elif holder in before and holder != room.me:
                name = words.name_of(self._sitting, holder)
                self._show(holder, icon("person"), _("{name} is back.", name=name))

    def say(self, text: str) -> None:
        self._show("", icon("undo"), text)

    def draw(self) -> Markup:
        return tag("div.bubbles", self._showing.values(), aria_hidden=True)  # they were announced

    def _show(self, author: str, picture: Markup, text: str) -> None:
        bubble = self._showing[author] = tag("p", picture, text)
        self._tell(text)
        self._spawn(self._fade(author, bubble))

    async def _fade(self, author: str, bubble: Markup) -> None:
        await asyncio.sleep(SECONDS_SHOWN)
        if self._showing.get(author) is bubble:
            del self._showing[author]

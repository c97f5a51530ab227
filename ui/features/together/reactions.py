"""Reactions, each shown for a moment as it arrives."""

import asyncio
from collections.abc import Callable

from ui.board.cast import cast_of
from ui.features.together.sitting import Sitting
from ui.features.together.words import REACTIONS
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.shell.context import Work

SECONDS_SHOWN = 5


class Bubbles:
    def __init__(
        self, sitting: Sitting, tell: Callable[[str], None], spawn: Callable[[Work], object]
    ) -> None:
        self._sitting, self._tell, self._spawn = sitting, tell, spawn
        self._heard = sitting.room.reactions()
        self._showing: set[str] = set()

    def follow(self) -> None:
        for author, reaction in self._sitting.room.reactions().items():
            if reaction != self._heard.get(author) and reaction.which < len(REACTIONS):
                self._heard[author] = reaction
                self._showing.add(author)
                self._tell(self._words(author))
                self._spawn(self._fade(author))

    def draw(self) -> Markup:
        bubbles = (
            tag(
                "p", tag("span.emoji", REACTIONS[self._heard[author].which][0]), self._words(author)
            )
            for author in self._showing
            if author in self._sitting.room.lineup.holders
        )
        return tag("div.bubbles", bubbles, aria_hidden=True)  # they were announced

    def _words(self, author: str) -> str:
        player = self._sitting.room.lineup.holders.index(author)
        name = cast_of(self._sitting.setup.seats)[player].name
        return f"{name}: {_(REACTIONS[self._heard[author].which][1])}"

    async def _fade(self, author: str) -> None:
        reaction = self._heard[author]
        await asyncio.sleep(SECONDS_SHOWN)
        if self._heard[author] == reaction:
            self._showing.discard(author)

"""The rhythm of a table: moves land, computers think, and then it is a person's turn."""

import asyncio
import time
from typing import TYPE_CHECKING

from game.bots import SEARCHING_LEVELS, move_for
from game.match import View
from ui.browser import bundles, dom, sound, worker
from ui.views.scene import Moment

if TYPE_CHECKING:
    from ui.screens.table import Table

# In seconds, at normal speed.
LANDING = 0.45
PONDERING = 0.35
SHOWING_A_CARD = 1.0
LOOKING_UP = 2.4
# In seconds, at any speed.
DOUBLE_CLICK = 0.35
FIRST_PAINT = 0.3
TRY_AGAIN = 5


class Turns:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.session = table.session
        self.pause = 0.0
        """Above zero while the last move is landing, when no other can be made."""
        self.coming: str | None = None
        self.moment: Moment | None = None
        self._running: asyncio.Task[None] | None = None

    def restart(self) -> None:
        """Carry on from the session's position, dropping whatever was under way."""
        self.pause, self.coming, self.moment = 0, None, None
        if any(player.kind in SEARCHING_LEVELS for player in self.session.seats):
            asyncio.get_running_loop().call_later(FIRST_PAINT, worker.warm_up)
        self._go_on()

    def play(self, move: str) -> None:
        """Make a person's move."""
        self.moment = None
        self._make(move)
        self._go_on()

    def _go_on(self) -> None:
        if self._running:
            self._running.cancel()
        self._running = self.table.spawn(self._until_a_person_must_choose())

    async def _until_a_person_must_choose(self) -> None:
        while True:
            await asyncio.sleep(self.pause)
            move = await self._automatic_move()
            if move is None:
                break
            self._make(move)
        self.pause = 0
        self.table.settled()
        if self.moment and self.table.pace:
            self.table.app.render()
            await asyncio.sleep(LOOKING_UP * self.table.pace)
            self.moment = None

    async def _automatic_move(self) -> str | None:
        table, seat = self.table, self.session.match.to_move
        if seat is None:
            return None
        view = self.session.match.view(seat)
        if seat in self.session.people:
            return table.views.formality(view) if table.pace else None
        began = time.monotonic()
        move = await self._computer_move(seat, view)
        await asyncio.sleep(max(0, began + PONDERING * table.pace - time.monotonic()))
        while table.app.dialog and table.pace:  # nobody is watching the table
            await asyncio.sleep(PONDERING)
        if table.views.hand and table.pace:
            self.coming, self.moment = move, None
            table.fly(table.views.hand.entrance(table.scene(), seat, move))
            await asyncio.sleep(SHOWING_A_CARD * table.pace)
        return move

    async def _computer_move(self, seat: int, view: View) -> str:
        level, seed = self.session.seats[seat].kind, self.session.bot_seed(seat)
        while True:
            try:
                return await think(level, seed, view)
            except bundles.Unavailable as error:
                self.table.app.recover(error)
                await asyncio.sleep(TRY_AGAIN)

    def _make(self, move: str) -> None:
        table, match, people = self.table, self.session.match, self.session.people
        by_a_person = match.to_move in people
        match.play(move)
        table.moved(keep_picked=not by_a_person)
        self.coming = None
        self.pause = table.pace and max(LANDING * table.pace, DOUBLE_CLICK * by_a_person)
        scene, event = table.scene(), match.history[-1]
        moment = table.views.moment(scene, event)
        if moment or table.pace:  # at instant speed a moment lasts until the next click
            self.moment = moment
        if moment and match.to_move not in people:
            self.pause += LOOKING_UP * table.pace
        dom.announce(table.views.sentence(scene, event))
        if scene.settings.sound:
            sound.play("end" if match.is_over else "moment" if moment else "card")
        table.fly(table.views.flights(scene, event))


async def think(level: str, seed: int, view: View) -> str:
    """A computer's move, from the worker if it needs a search."""
    if level in SEARCHING_LEVELS and len(view["legal"]) > 1:
        return str(await worker.ask("game.bots:move_for", level=level, seed=seed, view=view))
    return move_for(level, seed, view)

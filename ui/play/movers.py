"""Where the moves of a person at this device, and of a computer, come from."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from game.bots import move_for, searches
from game.match import View
from game.registry import WITH_RIVALS
from game.rivals import MASTER
from ui.shell.context import Context
from ui.shell.device import Thinker, Unavailable

PONDERING = 0.35
"""Seconds at normal speed: an answer that came at once could not be followed."""
TRY_AGAIN_SECONDS = 5


class PersonHere(NamedTuple):
    context: Context
    obvious_move: Callable[[Any], str | None]

    async def move(self, view: View) -> str | None:
        return self.obvious_move(view) if self.context.preferences.pace else None


class Computer(NamedTuple):
    context: Context
    name: str
    seed: int

    async def move(self, view: View) -> str:
        clock = asyncio.get_running_loop().time
        earliest = clock() + PONDERING * self.context.preferences.pace
        move = await self._think_until_it_works(view)
        await asyncio.sleep(max(0, earliest - clock()))
        return move

    async def _think_until_it_works(self, view: View) -> str:
        notices, failures = self.context.notices, list[Unavailable]()
        try:
            while True:
                try:
                    return await think(self.context.thinker, self.name, self.seed, view)
                except Unavailable as failure:
                    failures.append(failure)
                    notices.post(failure)
                    self.context.display.redraw()
                    await asyncio.sleep(TRY_AGAIN_SECONDS)
        finally:
            for known in failures:
                notices.withdraw(known)


async def fetch_master(thinker: Thinker, game_name: str) -> None:
    """Before asking for his move, a hint or a verdict on a move."""
    if game_name in WITH_RIVALS:
        await thinker.equip(f"master-{game_name}")


async def think(thinker: Thinker, name: str, seed: int, view: View) -> str:
    """A computer's move, from the worker if it needs a search."""
    if searches(name) and len(view["legal"]) > 1:
        if name == MASTER:
            await fetch_master(thinker, view["game"])
        return str(await thinker.ask("game.bots:move_for", level=name, seed=seed, view=view))
    return move_for(name, seed, view)

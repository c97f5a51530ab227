"""The turns of a match. Every move that a board shows is made here, whoever chose it."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

from game.match import Match, View
from ui.shell.context import Work


class Mover(Protocol):
    """Where a seat's moves come from. It may wait for as long as it needs."""

    async def move(self, view: View) -> str | None:
        """None if the move will be handed to `Turns.play` instead, as a click is."""


class Audience(Protocol):
    async def coming(self, seat: int, move: str) -> None:
        """A mover has chosen. The move is made when this returns."""

    def moved(self, seat: int) -> float:
        """A move was made. Answers how many seconds it takes to land."""

    def settled(self) -> None:
        """Nothing more will happen until a move is handed in, or the match has ended."""


class Turns:
    def __init__(
        self,
        match: Match,
        movers: Sequence[Mover],
        audience: Audience,
        spawn: Callable[[Work], asyncio.Task[None]],
    ) -> None:
        self.match, self._audience, self._spawn = match, audience, spawn
        self.movers = movers
        """One for each seat, or none if every move is handed in."""
        self.is_landing = False
        self._running: asyncio.Task[None] | None = None
        self._is_stopped = False

    def start(self, pause: float = 0) -> None:
        """Ask the mover whose turn it is, afresh if it was being asked already."""
        if self._running:
            self._running.cancel()
        if self.movers and not self._is_stopped:
            self._running = self._spawn(self._run(pause))

    def play(self, move: str) -> None:
        self.start(self._make(move))

    def stop(self) -> None:
        """For good. The audience may call this at any time."""
        self._is_stopped = True
        self.start()

    async def _run(self, pause: float) -> None:
        match = self.match
        while True:
            await asyncio.sleep(pause)
            seat, self.is_landing = match.to_move, False
            if seat is None or (move := await self.movers[seat].move(match.view(seat))) is None:
                break
            await self._audience.coming(seat, move)
            pause = self._make(move)
        self._audience.settled()

    def _make(self, move: str) -> float:
        self.match.play(move)
        pause = self._audience.moved(self.match.history[-1]["seat"])
        self.is_landing = pause > 0
        return pause

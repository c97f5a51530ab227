"""The turns of a match: each seat's mover is asked in order, and a listener hears what happens."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

from game.match import View
from ui.model.session import Session
from ui.shell.context import Work


class Mover(Protocol):
    """Where a seat's moves come from."""

    async def move(self, view: View) -> str | None:
        """None if the move will be handed to `Turns.play` instead, as a click is."""


class Listener(Protocol):
    async def coming(self, seat: int, move: str) -> None:
        """A mover has chosen. The move is made when this returns."""

    def moved(self, seat: int) -> float:
        """A move was made. Answers how many seconds it takes to land."""

    def settled(self) -> None:
        """Nothing more will happen until a move is handed in, or the match has ended."""


class Turns:
    def __init__(
        self,
        session: Session,
        movers: Sequence[Mover],
        listener: Listener,
        spawn: Callable[[Work], asyncio.Task[None]],
    ) -> None:
        self._session, self._movers, self._listener, self._spawn = session, movers, listener, spawn
        self._running: asyncio.Task[None] | None = None
        self._is_stopped = False

    def start(self, pause: float = 0) -> None:
        if self._running:
            self._running.cancel()
        if not self._is_stopped:
            self._running = self._spawn(self._run(pause))

    def play(self, move: str) -> None:
        self.start(self._make(move))

    def stop(self) -> None:
        """For good. The listener may call this at any time."""
        self._is_stopped = True
        if self._running:
            self._running.cancel()

    async def _run(self, pause: float) -> None:
        match = self._session.match
        while True:
            await asyncio.sleep(pause)
            seat = match.to_move
            if seat is None or (move := await self._movers[seat].move(match.view(seat))) is None:
                break
            await self._listener.coming(seat, move)
            pause = self._make(move)
        self._listener.settled()

    def _make(self, move: str) -> float:
        match = self._session.match
        match.play(move)
        return self._listener.moved(match.history[-1]["seat"])

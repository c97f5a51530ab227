"""Runs somebody's bot by the arena's contract. Only the sandbox imports this."""

import io
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from sys import modules
from types import ModuleType
from typing import Any

import game
from game.code import to_code
from game.tournament import Maker, Player, Tournament, seeded

FILE, BOT = "mybot.py", "mybot"
SECONDS_A_MOVE, SECONDS_A_BATCH = 3, 0.25
# In characters.
MOST_PRINTED, MOST_KEPT = 100_000, 1000


def _for_bots_to_import() -> None:
    """Never called. The build ships the modules that it sees imported."""
    import bisect, collections, copy, dataclasses, enum, functools, heapq  # noqa: E401, F401, I001
    import itertools, math, pprint, random, statistics, string  # noqa: E401, F401


class Fault(Exception):
    """Its one argument says what went wrong, as plain data."""


class _Flood(BaseException):
    """Not an `Exception`, which a bot might catch."""


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            raise _Flood
        return super().write(text)


class Runner:
    def __init__(self, alarm: Callable[[float], object]) -> None:
        """`alarm` has `KeyboardInterrupt` raised after so many seconds, or never if that is 0."""
        self._alarm, self._printed = alarm, ""
        self._players: dict[int, Player] = {}
        self._make: Maker

    def reply_to(self, request: str) -> str:
        name, arguments = json.loads(request)
        try:
            return json.dumps(getattr(self, name)(**arguments))
        except Fault as fault:
            return json.dumps({"fault": fault.args[0]})

    def load(self, source: str) -> dict[str, Any]:
        """The bot is the file's last class that has a method `choose`."""
        module = modules[BOT] = ModuleType(BOT)
        with self._guarded():
            exec(compile(source, FILE, "exec", dont_inherit=True, optimize=0), vars(module))
        own = (
            one for one in vars(module).values() if isinstance(one, type) and one.__module__ == BOT
        )
        if not (bots := [one for one in own if hasattr(one, "choose")]):
            raise Fault({"kind": "no_bot"})
        self._make = seeded(bots[-1])
        return {"name": bots[-1].__name__}

    def play(self, name: str, rival: str, players: int, games: int, first: int) -> dict[str, Any]:
        """A few of a tournament's matches, from number `first` on."""
        tournament, played = Tournament.of(name, [BOT, rival], players, games), []
        until = time.monotonic() + SECONDS_A_BATCH
        for number in range(first, tournament.matches):
            played.append(self._match(tournament, number))
            if time.monotonic() > until:
                break
        return {"matches": played}

    def choose(self, view: game.View, seed: int) -> dict[str, Any]:
        """Against a person. A new seed is a new match."""
        with self._guarded():
            if seed not in self._players:
                self._players = {seed: self._make(seed)}
            legal, move = list(view["legal"]), self._players[seed].choose(view)
        if not isinstance(move, str) or move not in legal:
            raise Fault({"kind": "illegal", "detail": repr(move)[:200], "legal": legal})
        return {"move": move}

    def _match(self, tournament: Tournament, number: int) -> dict[str, Any]:
        match, seats = tournament.begin(number)
        own, printed = [name for name, _ in seats].index(BOT), {}
        with self._guarded():
            players = [
                self._make(seed) if name == BOT else game.bot(name, seed) for name, seed in seats
            ]
        while (seat := match.to_move) is not None:
            if seat != own:
                match.play(players[seat].choose(match.view(seat)))
                continue
            try:
                self._players = {seats[own][1]: players[own]}
                move = self.choose(match.view(seat), seats[own][1])["move"]
            except Fault as fault:
                printed[len(match.history)] = self._printed
                fault.args[0]["match"] = {"code": to_code(match), "seat": own, "printed": printed}
                raise
            if self._printed:
                printed[len(match.history)] = self._printed
            match.play(move)
        return {"code": to_code(match), "seat": own, "printed": printed, "scores": match.scores()}

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        output = _Printed()
        try:
            with redirect_stdout(output), redirect_stderr(output):
                self._alarm(SECONDS_A_MOVE)
                try:
                    yield
                finally:
                    self._alarm(0)
        except BaseException as error:
            raise Fault(_described(error)) from None
        finally:
            self._printed = output.getvalue()[:MOST_KEPT]


def _described(error: BaseException) -> dict[str, Any]:
    line, trace = 0, error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == FILE else line
        trace = trace.tb_next
    detail = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line, detail = error.lineno or 0, f"{type(error).__name__}: {error.msg}"
    kind = "SyntaxError" if isinstance(error, SyntaxError) else type(error).__name__
    return {"kind": kind, "line": line, "detail": detail[:300]}

"""Talking to a stranger's code. Whatever comes back from it is checked, and is only ever text."""

import asyncio
import json
from collections.abc import Callable
from typing import Any, NamedTuple, Self, TypeVar

from game import Match, View
from game.code import from_code
from game.record import clean_name
from ui.kit.i18n import N_, _
from ui.shell.device import Sandbox

T = TypeVar("T")
EXPLANATIONS = {
    "KeyboardInterrupt": N_("Your bot thought for too long. Is there a loop that never ends?"),
    "MemoryError": N_("Your bot used too much memory."),
    "_Flood": N_("Your bot printed too much."),
    "RecursionError": N_("A function keeps calling itself."),
    "SyntaxError": N_("Python can’t read this line. Check its brackets, colons and indentation."),
    "NameError": N_("A name is used that was never given a value. Check its spelling."),
    "KeyError": N_("A dictionary has no such key."),
    "IndexError": N_("A list has no item at that place. It may be empty."),
    "ModuleNotFoundError": N_("That module isn’t available here."),
    "TypeError": N_("A value is of the wrong kind for what is done with it."),
    "AttributeError": N_("A value has no such attribute or method."),
    "ZeroDivisionError": N_("Something is divided by zero."),
    "no_bot": N_("The code needs a class with a method choose(self, view)."),
    "silent": N_(
        "Your bot stopped answering, so it was stopped. It may be in a loop, or out of memory."
    ),
    "no_walls": N_(
        "This browser can’t keep a bot away from your data and the network, so none is run."
    ),
}
WITHOUT_DETAIL = ("KeyboardInterrupt", "_Flood", "illegal")


class Played(NamedTuple):
    """One of a bot's matches."""

    code: str
    seat: int
    printed: dict[str, str]
    """By the number of moves made before."""
    scores: list[int]

    @classmethod
    def read(cls, said: Any) -> Self:
        printed = {str(at): str(text) for at, text in said["printed"].items()}
        return cls(
            str(said["code"]), int(said["seat"]), printed, [*map(int, said.get("scores", ()))]
        )

    def match(self) -> Match:
        return from_code(self.code)


class BotFailed(Exception):
    def __init__(self, said: Any) -> None:
        self.kind, self.line = str(said["kind"]), int(said.get("line", 0))
        self._detail, self._legal = str(said.get("detail", "")), [*map(str, said.get("legal", ()))]
        self.played = Played.read(said["match"]) if "match" in said else None

    @property
    def words(self) -> str:
        if self.kind == "illegal":
            return _(
                "Your bot chose {move}, which isn’t a legal move. It could choose from: {legal}.",
                move=self._detail,
                legal=", ".join(map(repr, self._legal)),
            )
        words = _(EXPLANATIONS.get(self.kind, N_("Your bot met an error.")))
        return _("Line {number}: {words}", number=self.line, words=words) if self.line else words

    @property
    def detail(self) -> str:
        return "" if self.kind in WITHOUT_DETAIL else self._detail


class RunningBot:
    """Each method raises `BotFailed`."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox

    async def load(self, source: str) -> str:
        """In a sandbox of its own. Gives the name of its class."""
        if not await self._sandbox.renew():
            raise BotFailed({"kind": "no_walls"})
        return await self._ask(
            lambda said: clean_name(said["name"][:20]), 10, "load", source=source
        )

    async def play(self, patience: float, **which: Any) -> list[Played]:
        def read(said: Any) -> list[Played]:
            played = [*map(Played.read, said["matches"])]
            if not played or any(not 0 <= one.seat < len(one.scores) for one in played):
                raise ValueError
            return played

        return await self._ask(read, patience, "play", **which)

    async def choose(self, view: View, seed: int) -> str:
        def read(said: Any) -> str:
            return view["legal"][view["legal"].index(said["move"])]

        return await self._ask(read, 10, "choose", view=view, seed=seed)

    async def _ask(
        self, read: Callable[[Any], T], patience: float, job: str, /, **arguments: object
    ) -> T:
        try:
            reply = await asyncio.wait_for(
                self._sandbox.ask(json.dumps([job, arguments])), patience
            )
            if "fault" in (said := json.loads(reply)):
                raise BotFailed(said["fault"])
            return read(said)
        except (
            TimeoutError,
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            self._sandbox.close()
            raise BotFailed({"kind": "silent"}) from None

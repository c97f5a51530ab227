"""From a bot's name on the command line to a way of making one."""

import inspect
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Protocol

import game
from game.bots import PLAYERS
from settecolori.errors import CommandError

FAILURES = (Exception, SystemExit)
"""What someone's bot may raise. Ctrl-C is not among them."""


class Player(Protocol):
    def choose(self, view: game.View) -> str: ...


@cache
def maker(name: str) -> Callable[[int], Player]:
    """A function from a seed to a new player."""
    if name in PLAYERS:
        return partial(game.bot, name)
    module_name, _, class_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise CommandError(
            f"{name!r} is not a bot. Name a level or a rival ({', '.join(PLAYERS)}), "
            "or module:Class, such as mybot:MyBot for a class in mybot.py in this folder."
        )
    module = _imported(module_name)
    found = getattr(module, class_name, None)
    if not callable(found):
        raise CommandError(f"There is no class {class_name} in {module}.")
    if inspect.isclass(found) and not hasattr(found, "choose"):
        raise CommandError(f"{name} needs a method choose(self, view) that returns a move.")
    return _seeded(found)


def trace(error: BaseException) -> str:
    """A traceback of the bot's own code, without the arena's."""
    summary = traceback.TracebackException.from_exception(error)
    ours = (str(Path(__file__).parent), inspect.getfile(import_module), "<frozen importlib")
    summary.stack[:] = [frame for frame in summary.stack if not frame.filename.startswith(ours)]
    return "".join(summary.format()).rstrip()


def _imported(name: str) -> object:
    here = str(Path.cwd())
    if here not in sys.path:
        sys.path.insert(0, here)
    try:
        with redirect_stdout(sys.stderr):
            return import_module(name)
    except FAILURES as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise CommandError(f"There is no module {name} in {here}, nor installed.") from None
        raise CommandError(f"{name} can't be imported:\n{trace(error)}") from None


def _seeded(make: Callable[..., Player]) -> Callable[[int], Player]:
    def accepts(*arguments: int, **named: int) -> bool:
        try:
            inspect.signature(make).bind(*arguments, **named)
        except (TypeError, ValueError):  # a compiled class may have no signature
            return False
        return True

    if accepts(seed=0):
        return lambda seed: make(seed=seed)
    if accepts(0) and not accepts():
        return make
    return lambda seed: make()

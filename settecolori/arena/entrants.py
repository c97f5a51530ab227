"""From a bot's name to a way of making one."""

import inspect
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import game
from game import tournament
from game.bots import NAMES
from game.tournament import Maker, Player
from settecolori.errors import CommandError

FAILURES = (Exception, SystemExit)
"""What someone's bot may raise. Ctrl-C is not among them."""

Entrant = str | Callable[..., Player]


class BotError(CommandError):
    """A bot can't be found or made, or it failed in a match."""


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))


@cache
def maker(entrant: Entrant) -> Maker:
    if isinstance(entrant, str) and entrant in NAMES:
        return partial(game.bot, entrant)
    found = _found(entrant) if isinstance(entrant, str) else entrant
    if not callable(found):
        raise BotError(
            f"{found!r} is not a class. Give the class itself: each match makes its own."
        )
    if inspect.isclass(found) and not hasattr(found, "choose"):
        raise BotError(f"{name_of(entrant)} needs a method choose(self, view) that returns a move.")
    return tournament.seeded(found)


def _found(name: str) -> object:
    module_name, _, class_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise BotError(
            f"{name!r} is not a bot. Name a level or a rival ({', '.join(NAMES)}), "
            "or module:Class, such as mybot:MyBot for a class in mybot.py in this folder."
        )
    module = _imported(module_name)
    found = getattr(module, class_name, None)
    if not callable(found):
        raise BotError(f"There is no class {class_name} in {module}.")
    return found


def trace(error: BaseException) -> str:
    """A traceback of the bot's own code, without the arena's."""
    summary = traceback.TracebackException.from_exception(error)
    ours = (str(Path(__file__).parent), inspect.getfile(import_module), "<frozen importlib")
    summary.stack[:] = [frame for frame in summary.stack if not frame.filename.startswith(ours)]
    return "".join(summary.format()).rstrip()


def _imported(name: str) -> object:
    here = str(Path.cwd())
    if here not in sys.path:
        sys.path.append(here)  # for whatever the bot imports later
    sys.path.insert(0, here)  # not for long, or its files would replace what the arena imports
    try:
        with redirect_stdout(sys.stderr):
            return _under_another_name(name) or import_module(name)
    except FAILURES as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise BotError(f"There is no module {name} in {here}, nor installed.") from None
        raise BotError(f"{name} can't be imported:\n{trace(error)}") from None
    finally:
        sys.path.remove(here)


def _under_another_name(name: str) -> object:
    """A file in this folder, such as game.py, whose own name a loaded module has taken."""
    file, loaded = Path(f"{name}.py").absolute(), sys.modules.get(name)
    if not loaded or not file.is_file() or getattr(loaded, "__file__", None) == str(file):
        return None
    spec = spec_from_file_location(f"bot_{name}", file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module

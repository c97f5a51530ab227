"""The engine's public names (docs/python.md), and the command (docs/command.md)."""

import sys
from pathlib import Path

HOME = Path(__file__).resolve().parents[1]
"""Where this package and `game` are: a checkout, or site-packages."""

if "game" not in sys.modules:
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec

    # A plain import would prefer a game.py in the working folder.
    _spec = PathFinder.find_spec("game", [str(HOME)])
    assert _spec and _spec.loader
    sys.modules["game"] = module_from_spec(_spec)
    _spec.loader.exec_module(sys.modules["game"])
elif not hasattr(sys.modules["game"], "GAMES"):
    raise ImportError(f"settecolori needs the name of {sys.modules['game']}. Rename that module.")

from game import *  # noqa: E402, F403
from game import __all__ as __all__  # noqa: E402

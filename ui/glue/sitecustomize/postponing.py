"""Modules that start-up imports but doesn't use. Each runs when it is first used."""

import sys
from _frozen_importlib import module_from_spec

from .zips import ZippedModules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import ModuleType

SELDOM_USED = ("_colorize", "base64", "codeop", "html", "ipaddress", "signal", "ssl")


def postpone(names: "Iterable[str]", modules: ZippedModules) -> None:
    for name in names:
        if name not in sys.modules and (spec := modules.find_spec(name)):
            sys.modules[name] = _run_at_first_use(module_from_spec(spec), modules)


def _run_at_first_use(module: "ModuleType", modules: ZippedModules) -> "ModuleType":
    # `importlib.util.LazyLoader` won't do: a second `import` counts as a use.
    def missing(name: str) -> object:
        if name == "__path__":  # which `from module import name` asks of any module
            raise AttributeError(name)
        del vars(module)["__getattr__"]
        modules.exec_module(module)
        return getattr(module, name)

    vars(module)["__getattr__"] = missing
    return module

"""Python runs this before Pyodide's own imports, which are much of the start-up.

The build puts it in the standard library's zip.
"""

import gc
import sys

from . import postponing
from .zips import ZippedModules

gc.disable()  # what starts Python lives for ever, so no collection need look at it

_modules = ZippedModules()
sys.meta_path.insert(-1, _modules)  # before the search of folders
with open(next(path for path in sys.path if path.endswith(".zip")), "rb") as _library:
    _modules.add_library(_library.read())
postponing.postpone(postponing.SELDOM_USED, _modules)

add_bundle = _modules.add_bundle


def started() -> None:
    """Collect garbage from here on."""
    gc.freeze()
    gc.enable()

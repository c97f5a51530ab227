"""The address bar and the tab's history. This module is the `Address`."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from ui.browser import shell


def link() -> str:
    return f"{js.location.search}{js.location.hash}".removeprefix("?")


def note() -> str:
    state = js.history.state
    return state if isinstance(state, str) else ""


def folder() -> str:
    return str(js.URL.new(shell.FOLDER).pathname)


def url(link: str = "") -> str:
    return shell.FOLDER + _ending(link)


def write(link: str, note: str, *, new_entry: bool) -> None:
    method = js.history.pushState if new_entry else js.history.replaceState
    with suppress(JsException):  # a sandboxed frame may refuse, and Safari if asked too often
        method(note, "", js.location.pathname + _ending(link))


def go_back(entries: int) -> None:
    js.history.go(-entries)


def is_framed() -> bool:
    # Touching a cross-site parent from Python would throw, so only the window's own facts are read.
    return bool(js.settecolori.framed)


def _ending(link: str) -> str:
    return f"?{link}" if link.partition("#")[0] else link

"""The address bar and the Back button."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException, create_proxy

from ui.browser import shell


def query() -> str:
    return str(js.location.search).removeprefix("?")


def folder() -> str:
    return str(js.URL.new(shell.FOLDER).pathname)


def url(query: str = "") -> str:
    """The page's full address with these parameters."""
    return shell.FOLDER + (f"?{query}" if query else "")


def show(query: str, *, new_entry: bool) -> None:
    # A frame must not add to its blog's history, and a sandboxed one may refuse altogether.
    write = js.history.pushState if new_entry and not is_framed() else js.history.replaceState
    with suppress(JsException):
        write(None, "", js.location.pathname + (f"?{query}" if query else ""))


def is_framed() -> bool:
    # Touching a cross-site parent from Python would throw, so only the window's own facts are read.
    return bool(js.settecolori.framed)


def on_travel(listener: Callable[[], None]) -> None:
    js.addEventListener("popstate", create_proxy(lambda _event: listener()))

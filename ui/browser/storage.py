"""`localStorage` and `sessionStorage`, under a prefix that keeps sites on one host apart."""

import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from ui.browser import address
from ui.model.shelf import ShelfError


class WebShelf:
    def __init__(self, storage: Any) -> None:
        self._storage = storage
        self._prefix = f"settecolori:{address.folder()}:"

    def get(self, key: str) -> str | None:
        text = self._storage.getItem(self._prefix + key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        try:
            self._storage.setItem(self._prefix + key, text)
        except JsException as error:
            raise ShelfError from error

    def remove(self, key: str) -> None:
        self._storage.removeItem(self._prefix + key)

    def keys(self) -> list[str]:
        # As one string: thousands of keys would cross from JavaScript slowly one by one.
        keys: list[str] = json.loads(js.JSON.stringify(js.Object.keys(self._storage)))
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]

    def persist(self) -> None:
        if not address.is_framed():  # where it is always refused
            with suppress(JsException, AttributeError):
                js.navigator.storage.persist()

    def may_expire(self) -> bool:
        # WebKit's rule, and so that of every browser on an iPhone. An installed app is exempt.
        is_installed = js.matchMedia("(display-mode: standalone)").matches
        return str(js.navigator.vendor).startswith("Apple") and not is_installed


def shelf(name: str) -> WebShelf | None:
    """None where storage is blocked, and merely reading the property throws."""
    try:
        storage = getattr(js, name, None)
        if not storage:
            return None
        storage.getItem("")
    except JsException:
        return None
    return WebShelf(storage)

"""Playing with the server gone. ui/glue/sw.js keeps the files."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from ui.browser import shell
from ui.shell.device import OfflineState

_registration: Any = None
_registering: asyncio.Task[None] | None = None


def watch(callback: Callable[[OfflineState], object]) -> None:
    """Keep the site for offline play. Where that isn't allowed, `callback` is never called."""
    global _registering
    _registering = asyncio.create_task(_register(callback))


def update() -> None:
    """Switch to the version that waits, and reload. Other tabs keep theirs."""
    # None waits if another tab has switched already.
    worker = _registration.waiting or _registration.active

    def reload_if_settled(_event: object = None) -> None:
        # It passes through "activating" first, and a second reload would abort the first.
        if worker.state in ("activated", "redundant"):
            js.location.reload()

    worker.onstatechange = create_proxy(reload_if_settled)  # one listener, however many clicks
    worker.postMessage("take over")
    reload_if_settled()


async def _register(callback: Callable[[OfflineState], object]) -> None:
    global _registration
    try:
        workers = js.navigator.serviceWorker
        registration = _registration = await workers.register(f"{shell.FOLDER}sw.js")
    except (JsException, AttributeError):  # a sandbox, blocked storage, or plain http
        return
    if not registration:  # what some privacy tools answer
        return
    first = registration.active
    told: OfflineState | None = None

    def report() -> None:
        nonlocal first, told
        if not registration.active:
            return
        first = first or registration.active
        state: OfflineState = (
            "update" if registration.waiting or registration.active != first else "ready"
        )
        if state != told:
            told = state
            callback(state)

    def follow() -> None:
        for worker in (registration.installing, registration.waiting):
            if worker:
                _listen(worker, "statechange", report)

    _listen(registration, "updatefound", follow)
    follow()
    report()
    if first:
        first.postMessage(f"running {shell.VERSION}")


def _listen(target: Any, event: str, action: Callable[[], object]) -> None:
    target.addEventListener(event, create_proxy(lambda _: action()))

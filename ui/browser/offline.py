"""Playing with the server gone. ui/glue/sw.js keeps the files. This module is the `Offline`."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from ui.browser import shell
from ui.shell.device import OfflineState

LOOK_EVERY_SECONDS = 3600

_registration: Any = None
_first_worker: Any = None
"""The one that this page started with. Any other belongs to a newer version."""
_tasks: dict[object, asyncio.Task[None]] = {}


def watch(callback: Callable[[OfflineState | None], object]) -> None:
    """Keep the site for offline play, where that is allowed. None says that it isn't kept."""
    told: OfflineState | None = None

    async def register() -> None:
        if await _register():
            _registration.addEventListener("updatefound", on_progress)
            _restart(report)

    async def report() -> None:
        nonlocal told
        if coming := _registration.installing or _registration.waiting:
            coming.addEventListener("statechange", on_progress)
        if (state := await _state()) != told:
            told = state
            callback(state)

    async def look_for_a_version() -> None:
        """A browser looks by itself only when a page is loaded, and a tab may stay for weeks."""
        if _registration:
            with suppress(JsException):  # no network
                await _registration.update()

    def on_return(_event: object = None) -> None:
        """While the player was away, files may have been deleted, or the network may be back."""
        if not js.document.hidden:
            _restart(register)
            _restart(look_for_a_version)

    on_progress = create_proxy(lambda _: _restart(report))
    for event in ("online", "visibilitychange"):
        js.addEventListener(event, create_proxy(on_return))
    js.setInterval(create_proxy(on_return), LOOK_EVERY_SECONDS * 1000)
    _restart(register)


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


def _restart(work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    if work in _tasks:
        _tasks[work].cancel()
    _tasks[work] = asyncio.create_task(work())


async def _register() -> bool:
    global _registration, _first_worker
    try:
        found = await js.navigator.serviceWorker.register(f"{shell.FOLDER}sw.js")
    except (JsException, AttributeError):  # a sandbox, blocked storage, plain http, or no network
        found = None
    if found and found != _registration:  # some privacy tools answer with nothing
        _registration, _first_worker = found, None
    return bool(_registration)


async def _state() -> OfflineState | None:
    global _first_worker
    active = _registration.active
    if not active or active.state == "redundant":
        return None
    if not _first_worker:
        _first_worker = active
        active.postMessage(f"running {shell.VERSION}")
    if _registration.waiting or active != _first_worker:
        return "update"
    return "ready" if await _has_every_file(active) else None


async def _has_every_file(worker: Any) -> bool:
    """The worker first fetches again whatever the browser has thrown away."""
    channel, answers = js.MessageChannel.new(), asyncio.Queue[bool]()
    channel.port1.onmessage = create_once_callable(lambda event: answers.put_nowait(event.data))
    worker.postMessage("fill", to_js([channel.port2]))
    return await answers.get()

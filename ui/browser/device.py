"""The real browser as a `Device`, and what it has to tell the app."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.browser import (
    address,
    bundles,
    files,
    keyboard,
    offline,
    page,
    shell,
    sound,
    storage,
    voice,
    worker,
)
from ui.browser.controls import Controls
from ui.shell.device import Application, Device, Sandbox

GATHERING_SECONDS = 0.03
"""Another tab's import is thousands of events, which should be one refresh."""


def this_browser() -> Device:
    bundles.apply_assets("app")
    return Device(
        page=page,
        address=address,
        files=files,
        sound=sound,
        voice=voice,
        thinker=worker,
        bundles=bundles,
        offline=offline,
        loader=shell,
        transport=_transport,
        sandbox=_sandbox,
        shelf=storage.shelf("localStorage"),
        tab_shelf=storage.shelf("sessionStorage"),
        relays=shell.RELAYS,
    )


def connect(app: Application) -> None:
    waiting: asyncio.TimerHandle | None = None

    def refresh_soon(_event: object) -> None:
        nonlocal waiting
        if waiting:
            waiting.cancel()
        waiting = asyncio.get_running_loop().call_later(GATHERING_SECONDS, app.refresh)

    def ask_before_closing(event: Any) -> None:
        if app.would_lose_something():
            event.preventDefault()

    def remember_menu_if_hidden(event: Any) -> None:
        if event.type == "pagehide" or js.document.hidden:
            app.remember_menu()

    Controls(app.press)
    keyboard.listen()
    _listen("popstate", lambda _event: app.arrive())
    _listen("beforeunload", ask_before_closing)
    for event in ("storage", "online", "visibilitychange"):
        _listen(event, refresh_soon)
    for event in ("pagehide", "visibilitychange"):
        _listen(event, remember_menu_if_hidden)


async def _transport() -> object:
    from ui.browser import relays

    return await relays.transport()


def _sandbox() -> Sandbox:
    from ui.browser import sandbox

    return sandbox.Sandbox()


def _listen(event: str, listener: Callable[[Any], object]) -> None:
    js.addEventListener(event, create_proxy(listener))

"""Whether the site is kept for offline play, and whether a newer version waits."""

import asyncio
from collections.abc import Callable

from ui.shell.device import Offline, OfflineState

QUIET_SECONDS = 0.5
"""So that keeping the site doesn't slow the first screen."""


class Versions:
    def __init__(self, offline: Offline, redraw: Callable[[], None]) -> None:
        self._offline, self._redraw = offline, redraw
        self.state: OfflineState | None = None

    def watch(self) -> None:
        asyncio.get_running_loop().call_later(QUIET_SECONDS, self._offline.watch, self._changed)

    def update(self) -> None:
        self._offline.update()

    def _changed(self, state: OfflineState | None) -> None:
        self.state = state
        self._redraw()

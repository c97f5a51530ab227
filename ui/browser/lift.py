"""A tap's first answer: its cards rise for a frame, since a phone is slow to lay a table out."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import js
from pyodide.ffi import create_once_callable

SCALE = "1.1"
TOUCH_SCREEN = "(hover: none)"


class Lift:
    def __init__(self) -> None:
        self.is_showing = False
        self.afterwards: Callable[[], None] = lambda: None
        """The drawing that waits for it, and puts the cards down again."""

    def begin(self, cards: Sequence[Any]) -> None:
        if self.is_showing or not cards:
            return
        self.is_showing = True
        for card in cards:
            card.style.scale = SCALE
        for control in js.document.querySelectorAll("[data-move]"):  # they may be legal no more
            control.removeAttribute("data-move")
        # A task that is queued in a frame runs once that frame is painted.
        loop = asyncio.get_running_loop()
        js.requestAnimationFrame(create_once_callable(lambda _time: loop.call_soon(self._end)))

    def _end(self) -> None:
        self.is_showing = False
        self.afterwards()


def touched(selector: str) -> Any:
    """The element under the finger, if it is a tap that is being answered right now."""
    event = js.event
    is_tap = event and event.type == "click" and event.detail
    return is_tap and js.matchMedia(TOUCH_SCREEN).matches and event.target.closest(selector)

"""Clicks, fields and keys, reported as named actions; and keeping the keyboard's place.

`data-action="x"` or, on a field, `data-field="x"` names the action, and `data-value` is its
first argument. `data-move` and `data-select` are the actions `move` and `select`.
"""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.browser.files import Upload

CLICKABLE = "[data-move], [data-select], [data-action]"
NEXT_STEP = ("[data-move]", "[data-select]", "#status", "h1")
ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Controls:
    def __init__(self, act: Callable[..., None]) -> None:
        self._act = act
        self._by_keyboard = False
        self._last_click_moved = False
        for event, listener in {
            "click": self._click,
            "input": self._input,
            "keydown": self._key,
            "pointerdown": self._point,
        }.items():
            js.document.addEventListener(event, create_proxy(listener))
        js.document.getElementById("dialog").addEventListener("close", create_proxy(self._closed))

    def keep_focus(self, choosing: bool) -> None:
        """Bring a keyboard player on to the next choice. Pointers and blog readers are left be."""
        if not self._by_keyboard or not js.document.hasFocus():
            return
        active = js.document.activeElement
        lost = not active or active.matches("body")
        idle = not lost and active.matches("#status, #screen .board [aria-disabled=true]")
        if lost or (idle and choosing):
            self.focus(*NEXT_STEP)

    def focus(self, *selectors: str) -> None:
        """Focus the first of these that exists, if the keyboard is in use."""
        root = js.document.querySelector("dialog[open]") or js.document.getElementById("screen")
        target = next(filter(None, map(root.querySelector, selectors)), None)
        if self._by_keyboard and target:
            target.focus()

    def mind_double_click(self) -> None:
        """Say that the click being handled makes a move."""
        self._last_click_moved = True

    def _click(self, event: Any) -> None:
        # The second half of a double click lands on whatever the first half's move put there.
        if event.detail > 1 and self._last_click_moved:
            return
        self._last_click_moved = False
        if event.target.matches("dialog"):
            self._act("close")
            return
        control = event.target.closest(CLICKABLE)
        if not control or control.getAttribute("aria-disabled") == "true":
            return
        if move := control.getAttribute("data-move"):
            self.mind_double_click()
            self._act("move", move)
        elif control.hasAttribute("data-select"):
            self._act("select", control.getAttribute("data-select"))
        else:
            self._act(control.getAttribute("data-action"), *_value(control))

    def _input(self, event: Any) -> None:
        field = event.target
        if not (action := field.getAttribute("data-field")):
            return
        if field.type != "file":
            self._act(action, *_value(field), field.value)
        elif file := field.files.item(0):
            self._act(action, Upload(file))
            field.value = ""  # so that the same file can be chosen again

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends a keydown without one
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        self._by_keyboard = True
        if event.target.matches("input, select, textarea"):
            return
        if event.repeat and key == "Enter":
            event.preventDefault()
        elif key in ARROWS and (group := event.target.closest("[data-arrows]")):
            event.preventDefault()
            _step_through(group, ARROWS[key])
        elif not js.document.querySelector("dialog[open]") and key.isalnum():
            shortcut = js.document.querySelector(f'[aria-keyshortcuts="{key}" i]')
            if shortcut and not (event.repeat and shortcut.hasAttribute("data-move")):
                event.preventDefault()
                shortcut.click()

    def _point(self, _event: object) -> None:
        self._by_keyboard = False

    def _closed(self, event: Any) -> None:
        if not event.target.open:
            self._act("close")


def _value(element: Any) -> list[str]:
    return [element.getAttribute("data-value")] if element.hasAttribute("data-value") else []


def _step_through(group: Any, step: int) -> None:
    buttons = list(group.querySelectorAll("button"))
    active = js.document.activeElement
    if active in buttons:
        buttons[(buttons.index(active) + step) % len(buttons)].focus()

"""Clicks and fields, reported as named actions.

`data-action="x"` or, on a field, `data-field="x"` names the action, and `data-value` is its
first argument. `data-move` and `data-select` are the actions `move` and `select`.
"""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.browser.files import ChosenFile
from ui.shell.device import Press

CLICKABLE = "[data-move], [data-select], [data-action]"


class Controls:
    def __init__(self, report: Callable[[Press], None]) -> None:
        self._report = report
        self._stayed_on_backdrop = False
        for event, listener in {
            "click": self._click,
            "input": self._input,
            "pointerdown": self._down,
            "pointerup": self._up,
        }.items():
            js.document.addEventListener(event, create_proxy(listener))
        js.document.getElementById("dialog").addEventListener("close", create_proxy(self._closed))

    def _click(self, event: Any) -> None:
        press = self._meaning(event.target)
        if press:
            where = {"x": event.clientX, "y": event.clientY, "seconds": event.timeStamp / 1000}
            self._report(press._replace(clicks=event.detail, **where))

    def _meaning(self, target: Any) -> Press | None:
        if target.matches("dialog"):
            # Dragging a selection past the dialog's edge also ends in a click on the backdrop.
            return Press("close") if self._stayed_on_backdrop else None
        control = target.closest(CLICKABLE)
        if not control or control.getAttribute("aria-disabled") == "true":
            return None
        for action in ("move", "select"):
            if control.hasAttribute(f"data-{action}"):
                return Press(action, (control.getAttribute(f"data-{action}"),), control.id)
        return Press(control.getAttribute("data-action"), _value(control), control.id)

    def _input(self, event: Any) -> None:
        field = event.target
        if not (action := field.getAttribute("data-field")):
            return
        if field.type != "file":
            self._report(Press(action, (*_value(field), field.value)))
        elif field.files.length:
            self._report(Press(action, (ChosenFile(field.files.item(0)),)))
            field.value = ""  # so that the same file can be chosen again

    def _down(self, event: Any) -> None:
        self._stayed_on_backdrop = event.target.matches("dialog")

    def _up(self, event: Any) -> None:
        self._stayed_on_backdrop &= event.target.matches("dialog")

    def _closed(self, event: Any) -> None:
        if not event.target.open and js.document.getElementById("sheet").firstChild:
            self._report(Press("close"))  # by Escape, since it has not been emptied


def _value(element: Any) -> tuple[str, ...]:
    return (element.getAttribute("data-value"),) if element.hasAttribute("data-value") else ()

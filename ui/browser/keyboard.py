"""Keys, and keeping the keyboard's place. Pointers and a blog's readers are left be."""

from typing import Any

import js
from pyodide.ffi import create_proxy

ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}

_is_in_use = False


def listen() -> None:
    global _is_in_use
    _is_in_use = bool(js.document.querySelector("#app :focus-visible"))  # while Python loaded
    js.document.addEventListener("keydown", create_proxy(_on_key))
    js.document.addEventListener("pointerdown", create_proxy(_on_pointer))


def focus(*selectors: str) -> None:
    if _is_in_use and js.document.hasFocus():
        root = js.document.querySelector("dialog[open]") or js.document.getElementById("screen")
        if target := next(filter(None, map(root.querySelector, selectors)), None):
            target.focus()


def recover_focus() -> None:
    """If its element has gone, to something that Enter can't set off."""
    if _is_in_use and (not (active := js.document.activeElement) or active.matches("body")):
        focus("#status", "h1", ".sheet-body")


def _on_key(event: Any) -> None:
    global _is_in_use
    key = getattr(event, "key", "")  # autofill sends a keydown without one
    if not key or event.ctrlKey or event.metaKey or event.altKey:
        return
    _is_in_use = True
    if event.target.matches("input, select, textarea"):
        if key == "Enter" and (button := event.target.getAttribute("data-enter")):
            js.document.querySelector(button).click()
        return
    if event.repeat and key == "Enter":
        event.preventDefault()
    elif key in ARROWS and (group := event.target.closest("[data-arrows]")):
        event.preventDefault()
        _step_through(group, ARROWS[key])
    elif not js.document.querySelector("dialog[open]") and (name := _latin_name(key, event.code)):
        shortcut = js.document.querySelector(f'[aria-keyshortcuts="{name}" i]')
        if shortcut and not (event.repeat and shortcut.hasAttribute("data-move")):
            event.preventDefault()
            shortcut.click()


def _on_pointer(_event: object) -> None:
    global _is_in_use
    _is_in_use = False


def _latin_name(key: str, code: str) -> str:
    """On a layout without Latin letters or plain digits, a key goes by where it lies."""
    if key.isascii() and key.isalnum():
        return key
    is_letter = code.startswith("Key") and key.isalpha()
    return code[-1] if is_letter or code.startswith("Digit") else ""


def _step_through(group: Any, step: int) -> None:
    buttons = list(group.querySelectorAll("button"))
    active = js.document.activeElement
    if active in buttons:
        buttons[(buttons.index(active) + step) % len(buttons)].focus()

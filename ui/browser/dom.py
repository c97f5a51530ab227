"""Putting markup on the page, and speaking to screen readers."""

from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from ui.markup import Markup, join, tag

ANNOUNCEMENTS_KEPT = 40

_drawn = ""
# Card faces are most of the page and seldom change, so the patcher is kept out of equal parts.
_differs = create_proxy(lambda old, new: not old.isEqualNode(new))


def mount(sprite: Markup) -> None:
    js.document.getElementById("app").innerHTML = join(
        sprite,
        tag("div", id="screen"),
        tag("dialog", id="dialog", aria_labelledby="dialog-title"),
        tag("div", id="flights", aria_hidden=True),
        tag("div.spoken", id="announcer", role="log", aria_live="polite"),
    )


def draw(markup: Markup) -> None:
    """Patch the page, keeping the elements that stay, and with them focus and scroll."""
    global _drawn
    if markup != _drawn:
        _drawn = markup
        _morph(js.document.getElementById("screen"), markup)


def draw_dialog(markup: Markup | None) -> None:
    dialog = js.document.getElementById("dialog")
    if markup is not None:
        _morph(dialog, markup)
        if not dialog.open:
            dialog.showModal()
    elif dialog.firstChild:
        dialog.close()
        dialog.replaceChildren()


def describe_page(title: str, language: str, **data: str | None) -> None:
    """Set the title, and the language and `data-*` attributes of `<html>`."""
    root = js.document.documentElement
    wanted = {"lang": language} | {f"data-{name}": value for name, value in data.items()}
    for name, value in wanted.items():
        if value is None:
            root.removeAttribute(name)
        elif root.getAttribute(name) != value:
            root.setAttribute(name, value)
    if js.document.title != title:
        js.document.title = title


def announce(text: str) -> None:
    """Lines are appended rather than replaced, so none is skipped and their order holds."""
    announcer = js.document.getElementById("announcer")
    announcer.insertAdjacentHTML("beforeend", str(tag("p", text)))
    if announcer.childElementCount > ANNOUNCEMENTS_KEPT:
        announcer.firstElementChild.remove()


def rewind(selector: str) -> None:
    """Scroll an element back to its start."""
    if element := js.document.querySelector(selector):
        element.scrollTo(0, 0)


def reveal(selector: str) -> None:
    """Scroll a strip sideways to one of its elements, leaving the page (or a blog) where it is."""
    if element := js.document.querySelector(selector):
        strip = element.parentElement
        strip.scrollTo(element.offsetLeft - (strip.clientWidth - element.offsetWidth) / 2, 0)


def preferred_languages() -> list[str]:
    return [str(language) for language in js.navigator.languages]


def print_page() -> None:
    js.print()


def _morph(element: Any, markup: Markup) -> None:
    # Only while typing: the option would also freeze the contents of a focused button.
    active = js.document.activeElement
    typing = bool(active and active.matches("input[type=text]"))
    callbacks = {"beforeNodeMorphed": _differs}
    options = {"morphStyle": "innerHTML", "ignoreActiveValue": typing, "callbacks": callbacks}
    js.Idiomorph.morph(element, str(markup), to_js(options))

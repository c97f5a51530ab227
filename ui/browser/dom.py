"""Putting markup on the page, and speaking to screen readers."""

import js
from pyodide.ffi import to_js

from ui.markup import Markup, join, tag

ANNOUNCEMENTS_KEPT = 40

_MORPH = to_js(
    {"morphStyle": "innerHTML", "ignoreActiveValue": True}, dict_converter=js.Object.fromEntries
)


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
    js.Idiomorph.morph(js.document.getElementById("screen"), str(markup), _MORPH)


def draw_dialog(markup: Markup | None) -> None:
    dialog = js.document.getElementById("dialog")
    if markup is not None:
        js.Idiomorph.morph(dialog, str(markup), _MORPH)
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


def preferred_languages() -> list[str]:
    return [str(language) for language in js.navigator.languages]


def print_page() -> None:
    js.print()

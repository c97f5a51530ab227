"""Putting markup on the page, and speaking to screen readers. This module is the `Page`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import js

from ui.board.scene import Flight
from ui.browser import keyboard, motion, shell
from ui.browser.dates import first_weekday as first_weekday
from ui.browser.dates import written_date as written_date
from ui.kit.markup import Markup, tag
from ui.shell.device import Picture

ANNOUNCEMENTS_KEPT = 40

_drawn = ""
_has_dialog = False
"""Not while the dialog is the loader's, with the rules in it."""
_after_drawing: list[Callable[[], None]] = []


def draw(picture: Picture) -> None:
    """Patch the page, keeping the elements that stay, and with them focus and scroll."""
    global _drawn
    if picture.screen != _drawn:
        _drawn = picture.screen
        _morph(_element("screen"), picture.screen)
    if picture.shapes or _replaced:
        _redefine(picture.shapes)
    _draw_dialog(picture.dialog)
    _describe(picture.title, picture.attributes)
    while _after_drawing:
        _after_drawing.pop(0)()
    keyboard.recover_focus()


def fly(flights: Sequence[Flight], redraw: Callable[[], None], seconds: float) -> None:
    if seconds and motion.is_wanted():
        _after_drawing.append(motion.prepare(flights, seconds))
    redraw()


def focus(*selectors: str) -> None:
    _after_drawing.append(lambda: keyboard.focus(*selectors))


def rewind(selector: str) -> None:
    _once_drawn(selector, lambda element: element.scrollTo(0, 0))


def reveal(selector: str) -> None:
    def centre(element: Any) -> None:  # scrollIntoView would move the page, or a blog, as well
        strip = element.parentElement
        strip.scrollTo(
            element.offsetLeft - (strip.clientWidth - element.offsetWidth) / 2,
            element.offsetTop - (strip.clientHeight - element.offsetHeight) / 2,
        )

    _once_drawn(selector, centre)


def announce(text: str) -> None:
    """Lines are appended rather than replaced, so none is skipped and their order holds."""
    announcer = _element("dialog-announcer" if _element("dialog").open else "announcer")
    announcer.insertAdjacentHTML("beforeend", str(tag("p", text)))
    if announcer.childElementCount > ANNOUNCEMENTS_KEPT:
        announcer.firstElementChild.remove()


def forget_announcements() -> None:
    for name in ("announcer", "dialog-announcer"):
        _element(name).replaceChildren()


def is_laid_out(selector: str) -> bool:
    element = js.document.querySelector(selector)
    return bool(element and element.getClientRects().length)


def preferred_languages() -> list[str]:
    return [str(language) for language in js.navigator.languages]


def print_page() -> None:
    js.print()


def load_element(name: str) -> None:
    script = js.document.createElement("script")
    script.type, script.src = "module", shell.app_file(f"{name}.js")
    js.document.head.append(script)


_replaced: dict[str, tuple[Markup, Any]] = {}
"""By the shape's name: what stands in for it, and our own element."""


def _redefine(shapes: Mapping[str, Markup]) -> None:
    """Every card uses the same few shapes, so a child's drawings cost a redraw nothing."""
    for name in [name for name, (shape, _) in _replaced.items() if shapes.get(name) != shape]:
        _shape(name).replaceWith(_replaced.pop(name)[1])
    for name in shapes.keys() - _replaced.keys():
        ours = _shape(name)
        ours.insertAdjacentHTML("afterend", tag("g", shapes[name], id=f"art-{name}", data_own=True))
        ours.remove()
        _replaced[name] = shapes[name], ours


def _shape(name: str) -> Any:
    return js.document.querySelector(f"#sprite #art-{name}")  # the loader may have one too


def stay_awake(is_wanted: bool) -> None:
    js.settecoloriNostr.stayAwake(is_wanted)


def vibrate() -> None:
    if hasattr(js.navigator, "vibrate") and js.navigator.userActivation.hasBeenActive:
        js.navigator.vibrate(60)


def is_hidden() -> bool:
    return bool(js.document.hidden)


def _element(name: str) -> Any:
    return js.document.getElementById(name)


def _once_drawn(selector: str, act: Callable[[Any], object]) -> None:
    def if_it_is_there() -> None:
        if element := js.document.querySelector(selector):
            act(element)

    _after_drawing.append(if_it_is_there)


def _draw_dialog(markup: Markup | None) -> None:
    global _has_dialog
    had_dialog, _has_dialog = _has_dialog, markup is not None
    dialog, sheet = _element("dialog"), _element("sheet")
    if markup is not None:
        _morph(sheet, markup)
        if not (dialog.open or had_dialog):  # else Escape closed it, and that news is on its way
            dialog.showModal()
    elif had_dialog:
        dialog.close()
        sheet.replaceChildren()
        _element("dialog-announcer").replaceChildren()


def _describe(title: str, attributes: Mapping[str, str | None]) -> None:
    root = js.document.documentElement
    for name, value in attributes.items():
        if value is None:
            root.removeAttribute(name)
        elif root.getAttribute(name) != value:
            root.setAttribute(name, value)
    if js.document.title != title:
        js.document.title = title


def _morph(element: Any, markup: Markup) -> None:
    js.settecolori.patch(element, str(markup))

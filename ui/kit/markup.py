"""Building HTML and SVG so that text stays text: whatever is not `Markup` is escaped."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias


class Markup(str):
    """Trusted markup. Only `tag`, `join` and the project's own artwork make it."""

    __slots__ = ()


Child: TypeAlias = "str | int | bool | Iterable[Child] | None"

VOID_TAGS = frozenset({"br", "hr", "img", "input"})


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def join(*children: Child) -> Markup:
    """Children side by side. None and booleans vanish, so `ready and tag(...)` works."""
    return Markup("".join(map(_render, children)))


def tag(name: str, /, *children: Child, **attributes: object) -> Markup:
    """`tag("p.note.quiet", "Hi", data_seat=0)` is `<p class="note quiet" data-seat="0">Hi</p>`.

    An attribute that is None or False is left out. `True` stands alone, except that `aria_*`
    attributes spell out "true" and "false". A trailing underscore is dropped, as in `for_`.
    """
    name, opening = _element(name)
    for key, value in attributes.items():
        if value is None:
            continue
        if type(value) is bool and key.startswith("aria"):
            value = "true" if value else "false"
        if value is not False:
            opening += f' {_attribute(key)}="{"" if value is True else escape(str(value))}"'
    if name in VOID_TAGS:
        return Markup(f"<{opening}>")
    return Markup(f"<{opening}>{''.join([_render(child) for child in children])}</{name}>")


@lru_cache(maxsize=1024)
def _element(selector: str) -> tuple[str, str]:
    """Its name, and the start of its opening tag."""
    name, _, classes = selector.partition(".")
    return name, f'{name} class="{escape(classes.replace(".", " "))}"' if classes else name


@lru_cache(maxsize=1024)
def _attribute(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _render(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Markup) else escape(child)
    if child is None or isinstance(child, bool):
        return ""
    if isinstance(child, int):
        return str(child)
    return "".join(map(_render, child))

"""Building HTML and SVG so that text stays text: whatever is not `Markup` is escaped."""

from collections.abc import Iterable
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
    name, _, classes = name.partition(".")
    opening = f'{name} class="{escape(classes.replace(".", " "))}"' if classes else name
    for key, value in attributes.items():
        if value is None:
            continue
        if isinstance(value, bool) and key.startswith("aria"):
            value = str(value).lower()
        if value is not False:
            text = "" if value is True else escape(str(value))
            opening += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    if name in VOID_TAGS:
        return Markup(f"<{opening}>")
    return Markup(f"<{opening}>{''.join(map(_render, children))}</{name}>")


def _render(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Markup) else escape(child)
    if child is None or isinstance(child, bool):
        return ""
    if isinstance(child, int):
        return str(child)
    return "".join(map(_render, child))

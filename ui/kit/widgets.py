"""Small pieces that every screen uses."""

import re
from collections.abc import Iterable, Mapping

from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag


def button(
    label: str,
    action: str,
    value: object = None,
    *,
    symbol: str = "",
    look: str = "",
    **more: object,
) -> Markup:
    """`look` is empty, "primary" or "quiet"."""
    return tag(
        f"button.button.{look}",
        symbol and icon(symbol),
        tag("span", label),
        data_action=action,
        data_value=value,
        **more,
    )


def tool(
    label: str,
    action: str,
    symbol: str,
    *,
    enabled: bool = True,
    key: str | None = None,
    **more: object,
) -> Markup:
    """An icon that stays in place when it can't be used, so that it keeps the focus."""
    return tag(
        "button.tool",
        icon(symbol),
        tag("span.tool-label", label),
        data_action=action,
        title=label,
        aria_label=label,
        aria_disabled=None if enabled else True,
        aria_keyshortcuts=key,
        **({"id": f"tool-{action}"} | more),
    )


def without_single_keys(markup: Markup) -> Markup:
    """For those who turn such shortcuts off. No text can match, since its quotes are escaped."""
    return Markup(re.sub(r' aria-keyshortcuts="\w"', "", markup))


def upload(label: str, action: str, look: str = "") -> Markup:
    chooser = tag("input.cover", type="file", data_field=action)
    return tag(f"label.button.{look}", icon("upload"), tag("span", label), chooser)


def text_field(label: str, action: str, value: str, most: int, **more: object) -> Markup:
    field = tag(
        "input",
        type="text",
        value=value,
        maxlength=most,
        data_field=action,
        autocomplete="off",
        **{"id": action, **more},
    )
    return tag("label.choice", tag("span.choice-label", label), field)


def outside_link(label: str, href: str, classes: str = "text-link") -> Markup:
    return tag(f"a.{classes}", label, href=href, target="_blank", rel="noopener")


def choice(
    label: str, action: str, labels: Mapping[str, str], chosen: str, note: str | None = None
) -> Markup:
    """One of a few values, side by side. `labels` maps each action value to its label."""
    buttons = (
        tag("button", text, data_action=action, data_value=value, aria_pressed=value == chosen)
        for value, text in labels.items()
    )
    return tag(
        "div.choice",
        tag("span.choice-label", label, aria_hidden=True),
        tag("div.segments", buttons, role="group", aria_label=label, data_arrows=True),
        note and tag("p.note", note),
    )


def top_bar(title: str, *tools: Child, subtitle: str = "", lead: Markup | None = None) -> Markup:
    return tag(
        "header.bar",
        lead or tool(_("Menu"), "menu", "home"),
        tag("div.titles", tag("h1", title, tabindex=-1), subtitle and tag("p", subtitle)),
        tools,
    )


def sheet(title: str, *body: Child, footer: Child = None) -> Markup:
    """The inside of a dialog."""
    close = tag("button.tool", icon("close"), data_action="close", aria_label=_("Close"))
    return join(
        tag("div.sheet-head", tag("h2", title, id="dialog-title"), close),
        tag("div.sheet-body", body, tabindex=0, role="group", aria_labelledby="dialog-title"),
        footer and tag("div.sheet-foot", footer),
    )


def data_table(caption: str, headings: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Markup:
    """The first cell of each row is its heading."""

    def line(cells: Iterable[Child]) -> Markup:
        first, *rest = cells
        return tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest))

    table = tag(
        "table.figures",
        tag("caption", caption),
        tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in headings))),
        tag("tbody", map(line, rows)),
    )
    return tag("div.scrolls", table, tabindex=0, role="region", aria_label=caption)


def card(face: Markup, name: str | None = None, **more: object) -> Markup:
    """A card that is only looked at. Without a name, whatever holds it must say what it is."""
    return tag("span.card", face, role=name and "img", aria_label=name, **more)


def mark(word: str | None) -> Markup:
    return join(word and tag("span.mark", word))


def spoken(text: str) -> Markup:
    return tag("span.spoken", text)


def points(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else points(number)


def select(label: str, action: str, labels: Mapping[str, str], chosen: str) -> Markup:
    options = (
        tag("option", text, value=key, selected=key == chosen or None)
        for key, text in labels.items()
    )
    return tag("select.chooser", options, data_field=action, aria_label=label or None)


def stored_row(content: Child, action: str, value: str, removal: Markup, look: str = "") -> Markup:
    """A line of a `.saves` list, which opens what it names. `removal` is its `remover`."""
    opener = tag("button.resume", content, data_action=action, data_value=value)
    return tag(f"li.{look}" if look else "li", opener, removal)


def remover(label: str, action: str, value: str) -> Markup:
    return tool(label, action, "close", id=None, data_value=value)

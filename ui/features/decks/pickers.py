"""What the dialogs for a card and for a character share."""

from collections.abc import Iterable

from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Child, Markup, tag


def picker(label: str, action: str, options: Iterable[tuple[str, str, Child]], on: str) -> Markup:
    """A row of pictures, of which one may be `on`. An option is a value, a name and a picture."""
    buttons = (
        tag(
            "button",
            picture,
            id=f"{action}-{value}",
            title=name,
            data_action=action,
            data_value=value,
            aria_label=name,
            aria_pressed=value == on,
        )
        for value, name, picture in options
    )
    return tag("div.picker", buttons, role="group", aria_label=label, data_arrows=True)


def easel(picture: Markup, previous: str, following: str) -> Markup:
    """What is being drawn, between the buttons that lead to its neighbours."""
    return tag(
        "div.easel",
        widgets.tool(previous, "turn", "previous", data_value=-1, id="turn-back"),
        picture,
        widgets.tool(following, "turn", "next", data_value=1, id="turn-on"),
    )


def footer(*tools: Child) -> list[Child]:
    return [tag("div.easel-tools", tools), widgets.button(_("Done"), "close", look="primary")]

"""Choosing what a game is played with, such as its deck: one that ships, or the player's own."""

from collections import Counter
from contextlib import suppress

from game.errors import Complaint
from game.record import clean_name, parse
from ui.board.game_page import OptionText
from ui.kit.i18n import _
from ui.kit.markup import Child, Markup, tag
from ui.model.store import Store, field


def chooser(store: Store, name: str, text: OptionText, chosen: str, beside: Child = None) -> Markup:
    """Its action is `material`, with the material's name and the value that was chosen."""
    titles = {str(value): _(label) for value, (label, _line) in text.values.items()}
    titles |= _own(store, name)
    titles.setdefault(chosen, _("Home-made"))
    options = (tag("option", t, value=v, selected=v == chosen) for v, t in titles.items())
    select = tag("select", options, id=f"material-{name}", data_field="material", data_value=name)
    return tag(
        "div.choice",
        tag("label.choice-label", _(text.label), for_=f"material-{name}"),
        tag("div.material", select, beside),
        chosen in text.values and tag("p.note", _(text.values[chosen][1])),
    )


def _own(store: Store, name: str) -> dict[str, str]:
    """Titles by code. Each is stored under `<name>:<id>`, with a `code` once it is whole."""
    titles, alike = {}, Counter[str]()
    for text in store.items(f"{name}:").values():
        with suppress(Complaint):  # the workshop is the one to report damage
            fields = parse(text)
            if isinstance(fields, dict) and (code := field(fields, "code", str)):
                title = clean_name(field(fields, "title", str)) or _("Home-made")
                alike[title] += 1
                titles[code] = f"{title} ({alike[title]})" if alike[title] > 1 else title
    return titles

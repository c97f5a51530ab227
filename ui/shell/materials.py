"""Choosing what a game is played with, such as its deck: one that ships, or the player's own."""

from ui.board.game_page import OptionText
from ui.kit.i18n import _
from ui.kit.markup import Child, Markup, tag
from ui.model.materials import own_titles
from ui.model.store import Store


def chooser(store: Store, name: str, text: OptionText, chosen: str, beside: Child = None) -> Markup:
    """Its action is `material`, with the material's name and the value that was chosen."""
    titles = {str(value): _(label) for value, (label, _line) in text.values.items()}
    titles |= own_titles(store, name)
    titles.setdefault(chosen, _("Home-made"))
    options = (tag("option", t, value=v, selected=v == chosen) for v, t in titles.items())
    select = tag("select", options, id=f"material-{name}", data_field="material", data_value=name)
    return tag(
        "div.choice",
        tag("label.choice-label", _(text.label), for_=f"material-{name}"),
        tag("div.material", select, beside),
        chosen in text.values and tag("p.note", _(text.values[chosen][1])),
    )

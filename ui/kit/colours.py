"""What the colours are called, in the language in use."""

from ui.kit.i18n import N_, _

COLOURS = {
    "red": N_("red"),
    "orange": N_("orange"),
    "yellow": N_("yellow"),
    "green": N_("green"),
    "lightblue": N_("light blue"),
    "blue": N_("blue"),
    "indigo": N_("indigo"),
    "violet": N_("violet"),
    "brown": N_("brown"),
}


def colour_name(colour: str) -> str:
    return _(COLOURS[colour])

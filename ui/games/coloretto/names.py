"""What Coloretto's cards are called, as plain text in the language in use."""

from ui.kit.colours import colour_name
from ui.kit.i18n import N_, _

SPECIAL_CARDS = {
    "plus2": N_("+2 card"),
    "joker": N_("rainbow joker"),
    "golden": N_("golden joker"),
    "last_round": N_("last-round card"),
    "back": N_("face-down card"),
}


def card_name(card: str) -> str:
    if card in SPECIAL_CARDS:
        return _(SPECIAL_CARDS[card])
    return _("{colour} chameleon", colour=colour_name(card))

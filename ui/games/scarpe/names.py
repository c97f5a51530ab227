"""What Scarpe's cards and characters are called, as plain text in the language in use."""

from game.scarpe.cards import COLOURS, Deck
from ui.kit.i18n import N_, _, isolated, listed

CHARACTERS = (N_("Fox"), N_("Bear"), N_("Rabbit"), N_("Cat"))
CHARACTERS_IN_A_SENTENCE = (N_("the Fox"), N_("the Bear"), N_("the Rabbit"), N_("the Cat"))

# Spelled out, because in many languages the colour's ending depends on the garment.
ITEMS = {
    "shoes": (
        N_("red shoes"), N_("orange shoes"), N_("yellow shoes"), N_("green shoes"),
        N_("blue shoes"), N_("indigo shoes"), N_("violet shoes"),
    ),
    "socks": (
        N_("red socks"), N_("orange socks"), N_("yellow socks"), N_("green socks"),
        N_("blue socks"), N_("indigo socks"), N_("violet socks"),
    ),
    "trousers": (
        N_("red trousers"), N_("orange trousers"), N_("yellow trousers"), N_("green trousers"),
        N_("blue trousers"), N_("indigo trousers"), N_("violet trousers"),
    ),
    "shirt": (
        N_("red shirt"), N_("orange shirt"), N_("yellow shirt"), N_("green shirt"),
        N_("blue shirt"), N_("indigo shirt"), N_("violet shirt"),
    ),
    "tie": (
        N_("red tie"), N_("orange tie"), N_("yellow tie"), N_("green tie"),
        N_("blue tie"), N_("indigo tie"), N_("violet tie"),
    ),
    "jacket": (
        N_("red jacket"), N_("orange jacket"), N_("yellow jacket"), N_("green jacket"),
        N_("blue jacket"), N_("indigo jacket"), N_("violet jacket"),
    ),
    "hat": (
        N_("red hat"), N_("orange hat"), N_("yellow hat"), N_("green hat"),
        N_("blue hat"), N_("indigo hat"), N_("violet hat"),
    ),
}  # fmt: skip


def item_name(garment: str, colour: str) -> str:
    return _(ITEMS[garment][COLOURS.index(colour)])


def card_name(deck: Deck, card_id: int) -> str:
    """The total first, since it is the quickest way to tell cards apart by ear."""
    quarters = [
        f"{item_name(quarter.garment, quarter.colour)} × {quarter.copies}"
        for quarter in deck.cards[card_id]
    ]
    return _("total {total}: {quarters}", total=deck.totals[card_id], quarters=listed(quarters))


def character_name(index: int, deck: Deck | None = None) -> str:
    return _given_name(index, deck) or _(CHARACTERS[index])


def the_character(index: int, deck: Deck | None = None) -> str:
    return _given_name(index, deck) or _(CHARACTERS_IN_A_SENTENCE[index])


def _given_name(index: int, deck: Deck | None) -> str:
    return isolated(deck.names[index]) if deck else ""

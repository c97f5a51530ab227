"""What games, colours, cards and characters are called, as plain text in the language in use."""

from game.scarpe.cards import COLOURS as RAINBOW
from game.scarpe.cards import Deck
from ui.i18n import N_, _, listed

GAMES = {"coloretto": N_("Coloretto"), "scarpe": N_("From Shoes to Hat")}
CHARACTERS = (N_("Fox"), N_("Bear"), N_("Rabbit"), N_("Cat"))
CHARACTERS_IN_A_SENTENCE = (N_("the Fox"), N_("the Bear"), N_("the Rabbit"), N_("the Cat"))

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

SPECIAL_CARDS = {
    "plus2": N_("+2 card"),
    "joker": N_("rainbow joker"),
    "golden": N_("golden joker"),
    "last_round": N_("last-round card"),
    "back": N_("face-down card"),
}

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


def game_name(game: str) -> str:
    return _(GAMES[game])


def colour_name(colour: str) -> str:
    return _(COLOURS[colour])


def coloretto_card(card: str) -> str:
    if card in SPECIAL_CARDS:
        return _(SPECIAL_CARDS[card])
    return _("{colour} chameleon", colour=colour_name(card))


def item_name(garment: str, colour: str) -> str:
    return _(ITEMS[garment][RAINBOW.index(colour)])


def scarpe_card(deck: Deck, card_id: int) -> str:
    """The total first, since it is the quickest way to tell cards apart by ear."""
    quarters = [
        f"{item_name(quarter.garment, quarter.colour)} × {quarter.copies}"
        for quarter in deck.cards[card_id]
    ]
    return _("total {total}: {quarters}", total=deck.totals[card_id], quarters=listed(quarters))


def character_name(index: int) -> str:
    return _(CHARACTERS[index])


def the_character(index: int) -> str:
    return _(CHARACTERS_IN_A_SENTENCE[index])

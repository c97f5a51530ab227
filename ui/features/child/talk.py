"""What is said to a child: short, and in words that a five-year-old has."""

from typing import NamedTuple

from game.match import Event
from game.scarpe.cards import Deck, Item
from ui.games.scarpe import aids
from ui.games.scarpe.names import item_name, the_character
from ui.kit.i18n import N_, _, listed, ngettext

COLOURS = ("red", "blue", "green", "yellow")
"""Of the children's places."""
CALLS = N_("Red’s turn!"), N_("Blue’s turn!"), N_("Green’s turn!"), N_("Yellow’s turn!")
NAMES = N_("Red"), N_("Blue"), N_("Green"), N_("Yellow")


class Saying(NamedTuple):
    """The pictures carry it where there is no voice."""

    words: str
    items: tuple[Item, ...] = ()
    sign: str = ""
    """Between two items."""


def why_they_match(deck: Deck, card: int, other: int) -> Saying:
    if item := aids.shared_item(deck, card, other):
        return Saying(
            _("Look: {item} here, and {item} there. Touch that card!", item=item_name(*item)),
            (item, item),
            "=",
        )
    words = _(
        "Count them: {count} things here, and {count} there. Touch that card!",
        count=deck.totals[card],
    )
    return Saying(words, sign=f"{deck.totals[card]} = {deck.totals[card]}")


def why_not(deck: Deck, card: int, other: int) -> Saying:
    alike = ((a, b) for a in sorted(deck.items[card]) for b in deck.items[other] if a[0] == b[0])
    if pair := next(alike, None):
        mine, its = (item_name(*item) for item in pair)
        return Saying(
            _("Nearly! {mine} and {its}: the colour is different.", mine=mine, its=its), pair, "≠"
        )
    return Saying(_("No picture is the same on those two. Try another."), sign="≠")


def after_a_move(deck: Deck, event: Event, is_childs: bool) -> Saying:
    dressed = listed([the_character(index, deck) for index in event["claimed"]])
    count = len(event["captured"]) + 1
    if not is_childs:
        return Saying(
            _("Pio takes some cards.") if event["captured"] else _("Pio puts a card down.")
        )
    if dressed:
        return Saying(_("Hooray! You have dressed {who}!", who=dressed))
    if event["captured"]:
        return Saying(
            ngettext("Yes! You take {count} card.", "Yes! You take {count} cards.", count)
        )
    return Saying(_("Now it is on the table."))


def praise(deck: Deck, dressed: list[int], cards: int, counted: int) -> str:
    who = listed([the_character(index, deck) for index in dressed])
    lines = (
        who and _("Hooray! You have dressed {who}!", who=who),
        cards and ngettext("You took {count} card!", "You took {count} cards!", cards),
        counted and ngettext("You counted {count} thing!", "You counted {count} things!", counted),
    )
    return " ".join(line for line in lines if line) or _("You played to the very end!")

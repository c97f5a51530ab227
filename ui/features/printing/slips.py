"""For a class: a page for the teacher, and a slip for each child with the cards to draw."""

from game.scarpe.cards import CHARACTERS, DECK_SIZE
from game.scarpe.workshop.drafts import Draft
from ui.games.scarpe import art
from ui.games.scarpe.names import character_name
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Markup, tag

MOST_PUPILS, CARDS_A_SLIP, SLIPS_A_PAGE = 30, 2, 4


def shares(pupils: int) -> list[range]:
    """The characters are numbered after the cards."""
    return [range(pupil, DECK_SIZE + CHARACTERS, pupils) for pupil in range(pupils)]


def class_pages(deck: Draft, pupils: int) -> list[Markup]:
    """A child with many cards gets several slips."""
    slips = [
        _slip(deck, pupil, share[first : first + CARDS_A_SLIP])
        for pupil, share in enumerate(shares(pupils), 1)
        for first in range(0, len(share), CARDS_A_SLIP)
    ]
    pages = (slips[first : first + SLIPS_A_PAGE] for first in range(0, len(slips), SLIPS_A_PAGE))
    return [
        _for_the_teacher(deck, pupils),
        *(tag("div.paper", tag("div.slips", page)) for page in pages),
    ]


def _slip(deck: Draft, pupil: int, numbers: range) -> Markup:
    def task(number: int) -> Markup:
        if number >= DECK_SIZE:
            index = number - DECK_SIZE
            model = art.character_in(index, frozenset(deck.outfits[index].items()))
            return tag("div.slip-task", widgets.card(model), tag("b", character_name(index)))
        rows = (
            tag(
                "li",
                tag("b", quarter.copies),
                [art.item(quarter.garment, quarter.colour)] * quarter.copies,
            )
            for quarter in deck.cards[number]
            if quarter
        )
        return tag("div.slip-task", tag("ul", rows))

    return tag("section.slip", tag("h3", _("Child {number}", number=pupil)), map(task, numbers))


def _for_the_teacher(deck: Draft, pupils: int) -> Markup:
    def total(number: int) -> str:
        if number >= DECK_SIZE:
            return character_name(number - DECK_SIZE)
        return str(sum(quarter.copies for quarter in deck.cards[number] if quarter))

    steps = (
        _(
            "Cut out the slips and the blank cards. "
            "Give each child their slips, and a card for each box."
        ),
        _(
            "A row on a slip is one corner of the card: "
            "draw that thing, in that colour, so many times."
        ),
        _("Then the child counts everything on the card, and writes the total in the middle."),
        _("Check the totals below. Together the cards are the deck that was chosen for printing."),
        _(
            "To play it on a screen, choose that deck in Set up. "
            "The workshop takes photographs of the drawings."
        ),
    )
    totals = (tag("li", ", ".join(map(total, share))) for share in shares(pupils))
    heading = ngettext("A deck drawn by {count} child", "A deck drawn by {count} children", pupils)
    return tag(
        "div.paper",
        tag(
            "div.teacher-page",
            tag("h2", heading),
            tag("ol", (tag("li", step) for step in steps)),
            tag("h3", _("Each child’s totals")),
            tag("ol.teacher-totals", totals),
        ),
    )

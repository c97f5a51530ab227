"""The pages to print: the rule sheet, then the 56 cards, nine to a page."""

from game.scarpe.cards import CHARACTERS, DECK_SIZE, QUARTERS
from game.scarpe.workshop.drafts import Draft
from ui.features.printing.rule_sheet import rule_sheet
from ui.features.printing.slips import class_pages
from ui.games.scarpe import art as scarpe
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.kit.shapes import CARD_HEIGHT, CARD_WIDTH

ACROSS = 3
PER_PAGE = 9
# In millimetres. Letter leaves 7.7 above and below the cards, so the marks are short.
MARK_GAP, MARK_REACH = 1, 5


def sheets(
    deck: Draft, title: str, paper: str, style: str, site_url: str, pupils: int = 0
) -> Markup:
    """`paper` is "a4" or "letter", and `style` is "colour", "outline" or "blank".

    With `pupils`, their slips come first.
    """
    cards = _blank_cards() if style == "blank" else _cards(deck, outline=style == "outline")
    pages = [cards[first : first + PER_PAGE] for first in range(0, len(cards), PER_PAGE)]
    return tag(
        "div.papers",
        class_pages(deck, pupils) if pupils else None,
        tag("div.paper", rule_sheet(style, title, site_url)),
        [
            tag(
                "div.paper",
                tag("div.paper-cards", _cut_marks(len(page)), page),
                role="img",
                aria_label=_("Cards, page {page} of {pages}", page=number, pages=len(pages)),
            )
            for number, page in enumerate(pages, 1)
        ],
        data_paper=paper,
    )


def _cards(deck: Draft, outline: bool) -> list[Markup]:
    characters = [
        tag(
            "div.paper-character",
            scarpe.character_in(n, frozenset(deck.outfits[n].items()), outline),
            name and tag("bdi", name),
        )
        for n, name in enumerate(deck.names)
    ]
    return characters + [scarpe.face_of(card, outline=outline) for card in deck.cards]


def _blank_cards() -> list[Markup]:
    undressed = [scarpe.character_in(n, frozenset(), outline=True) for n in range(CHARACTERS)]
    return undressed + [scarpe.face_of((None,) * QUARTERS, outline=True)] * DECK_SIZE


def _cut_marks(cards: int) -> Markup:
    """A mark at each end of every cut. Cards touch, so one cut serves the two beside it."""
    width = min(cards, ACROSS) * CARD_WIDTH
    height = -(-cards // ACROSS) * CARD_HEIGHT
    length = MARK_REACH - MARK_GAP
    marks = [
        f"M{x} {-MARK_GAP}v{-length}M{x} {height + MARK_GAP}v{length}"
        for x in range(0, width + 1, CARD_WIDTH)
    ] + [
        f"M{-MARK_GAP} {y}h{-length}M{width + MARK_GAP} {y}h{length}"
        for y in range(0, height + 1, CARD_HEIGHT)
    ]
    return tag(
        "svg.cut-marks",
        tag("path", d="".join(marks), stroke="#000", stroke_width=0.2),
        viewBox=f"0 0 {ACROSS * CARD_WIDTH} {PER_PAGE // ACROSS * CARD_HEIGHT}",
    )
